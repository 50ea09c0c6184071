// Answer asks a series of list questions of some documents, and prints each answer
// with its source.
//
//	answer [-target T] [-question Q]... [-json] [-explain] [PATH...]
//
// A PATH is a file or a folder, and "-" is standard input. With none it uses the
// bundled sample, and with no question either it asks a few of its own.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/render"
)

var sampleQuestions = []string{"Who leads the inquiry?", "Which crops were spoiled?", "Who resigned?", "Why did the sirens fail?"}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "answer:", render.Printable(err.Error()))
		os.Exit(1)
	}
}

type options struct {
	request          answer.Request
	questions, paths []string
	loader           load.Loader
	system           answer.System
	json             bool
}

func parseOptions(args []string, stderr io.Writer) (options, error) {
	var o options
	flags := flag.NewFlagSet("answer", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("question", "a `question`; repeat the flag for a series", func(q string) error { o.questions = append(o.questions, q); return nil })
	flags.StringVar(&o.request.Target, "target", "", "the `subject` of the series, which pronouns may refer to")
	flags.StringVar((*string)(&o.request.Kind), "kind", "", "the `kind` of list, rigid or squishy; by default each question decides")
	flags.IntVar(&o.request.Words, "words", 250, "the most `words` in a squishy list")
	flags.BoolVar(&o.request.Explain, "explain", false, "say why each answer scored as it did")
	flags.BoolVar(&o.system.IgnoreStance, "plain", false, "answer questions about likes and dislikes with a plain summary, as the paper does")
	flags.BoolVar(&o.json, "json", false, "print JSON")
	flags.StringVar(&o.loader.Encoding, "encoding", "", "the `encoding` of files that are not UTF-8")
	// Flags may follow paths.
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Fprintln(stderr, "usage: answer [flags] [PATH...]")
			flags.SetOutput(stderr)
			flags.PrintDefaults()
			return o, err
		} else if err != nil {
			return o, fmt.Errorf("%w; -h lists the flags", err)
		}
		paths := min(flags.NArg(), 1)
		if parsed := len(args) - flags.NArg(); parsed > 0 && args[parsed-1] == "--" {
			paths = flags.NArg()
		}
		o.paths, args = append(o.paths, flags.Args()[:paths]...), flags.Args()[paths:]
	}
	if len(o.questions) == 0 {
		if len(o.paths) > 0 {
			return o, errors.New("nothing is asked; give a -question")
		}
		o.questions = sampleQuestions
	}
	return o, nil
}

func (o options) documents(ctx context.Context, stdin io.Reader, stderr io.Writer) ([]annotate.Document, error) {
	if len(o.paths) == 0 {
		return sample.Documents(), nil
	}
	o.loader.Skip = func(err error) { fmt.Fprintln(stderr, "answer: left out:", render.Printable(err.Error())) }
	files := slices.DeleteFunc(slices.Clone(o.paths), func(path string) bool { return path == "-" })
	documents, err := o.loader.Paths(ctx, files...)
	if err != nil || len(files) == len(o.paths) {
		return documents, err
	}
	piped, err := o.loader.Read(ctx, stdin, "-")
	return append(documents, piped...), err
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	o, err := parseOptions(args, stderr)
	if err != nil {
		return err
	}
	if o.request.Documents, err = o.documents(ctx, stdin, stderr); err != nil {
		return err
	}
	lists, err := o.system.Series(ctx, o.request, o.questions...)
	if err != nil {
		return err
	}
	var out strings.Builder
	if o.json {
		encoder := json.NewEncoder(&out)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(lists); err != nil {
			return err
		}
	} else {
		for _, list := range lists {
			write(&out, list)
		}
	}
	_, err = io.WriteString(stdout, render.Printable(out.String()))
	return err
}

func write(out *strings.Builder, list answer.List) {
	fmt.Fprintln(out, list.Question.Text)
	if len(list.Answers) == 0 {
		fmt.Fprintln(out, "  The documents do not say.")
	}
	for _, a := range list.Answers {
		fmt.Fprintf(out, "- %s [%s, bytes %d-%d]\n", a.Text, strings.Join(strings.Fields(a.Document), " "), a.Span.Start, a.Span.End)
		if a.Support != a.Text {
			fmt.Fprintf(out, "    %s\n", a.Support)
		}
		if a.Explanation != nil {
			for line := range strings.Lines(a.Explanation.String()) {
				fmt.Fprintf(out, "      %s\n", strings.TrimSuffix(line, "\n"))
			}
		}
	}
	fmt.Fprintln(out)
}
