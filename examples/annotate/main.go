// Annotate prints English text as CoNLL-U, with tags, lemmas, trees and entities.
//
//	echo "Ada Obi flew to Lagos on Monday." | go run ./examples/annotate
//
// With no file it reads standard input. Run it with -h for the flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/summarize/render"
)

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

type options struct {
	tokenized, all bool
	date           time.Time
	models, path   string
	loader         load.Loader
}

// run returns the exit status: 0, 1 for a failure, or 2 for a bad command line.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	o, err := parseFlags(args, stdout)
	status := 2
	if err == nil {
		status, err = 1, o.annotate(ctx, stdin, stdout)
	}
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	// A message may quote a file's name or text.
	fmt.Fprintln(stderr, "annotate:", render.Printable(strings.ReplaceAll(err.Error(), "Loader.Encoding", "-encoding")))
	return status
}

func parseFlags(args []string, help io.Writer) (*options, error) {
	o := &options{}
	flags := flag.NewFlagSet("annotate", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.tokenized, "tokenized", false, "the input is a sentence a line, with spaces between tokens")
	flags.BoolVar(&o.all, "all", false, "add stems, chunks, role frames, coreference and dates")
	flags.StringVar(&o.models, "models", "", "a `file` of your own models, in place of the embedded ones")
	flags.StringVar(&o.loader.Encoding, "encoding", "", "the `name` of the encoding, such as windows-1252, if it is not UTF-8")
	flags.Func("date", "the `day` of writing, such as 2024-03-01, for a text that does not give it", func(day string) (err error) {
		if o.date, err = time.Parse(time.DateOnly, day); err != nil {
			return errors.New("give a day such as 2024-03-01")
		}
		return nil
	})
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		o.path, err = flags.Arg(0), flags.Parse(flags.Args()[1:])
	}
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(help, "usage: annotate [flags] [FILE]")
		flags.SetOutput(help)
		flags.PrintDefaults()
	} else if err == nil && flags.NArg() > 0 {
		err = errors.New("give one file or folder at most")
	}
	return o, err
}

func (o *options) annotate(ctx context.Context, stdin io.Reader, stdout io.Writer) error {
	documents, err := o.read(ctx, stdin)
	if err != nil {
		return err
	}
	var annotator english.Annotator
	if o.models != "" {
		if annotator.Models, err = english.LoadModels(o.models); err != nil {
			return err
		}
	}
	layers := annotate.Tokens | annotate.Tags | annotate.Lemmas | annotate.Trees | annotate.Entities
	if o.all {
		layers |= annotate.Stems | annotate.Chunks | annotate.Frames | annotate.Coreference | annotate.Dates
	}
	collection, err := annotate.Preparer{Annotator: annotator, Layers: layers}.Prepare(ctx, documents...)
	if err != nil {
		return err
	}
	for i := range documents {
		documents[i] = *collection.Document(i)
		documents[i].Layers &= layers
	}
	return conllu.Write(stdout, documents...)
}

func (o *options) read(ctx context.Context, stdin io.Reader) (documents []annotate.Document, err error) {
	if o.tokenized {
		o.loader.Format = load.Text
	}
	if o.path == "" || o.path == "-" {
		documents, err = o.loader.Read(ctx, stdin, "stdin")
	} else {
		documents, err = o.loader.Paths(ctx, o.path)
	}
	for i := range documents {
		if documents[i].Date.IsZero() {
			documents[i].Date = o.date
		}
		if o.tokenized {
			keepTokens(&documents[i])
		}
	}
	return documents, err
}

var token = regexp.MustCompile(`[^\s\x{FEFF}]+`) // a byte-order mark is no token

// keepTokens shows how a caller brings sentences and tokens of their own.
func keepTokens(d *annotate.Document) {
	offset := 0
	for line := range strings.Lines(d.Text) {
		from := len(d.Tokens)
		for _, at := range token.FindAllStringIndex(line, -1) {
			d.Tokens = append(d.Tokens, annotate.Token{Span: annotate.Span{Start: offset + at[0], End: offset + at[1]}})
		}
		if tokens := (annotate.Range{From: from, To: len(d.Tokens)}); tokens.Len() > 0 {
			d.Sentences = append(d.Sentences, annotate.Sentence{Span: d.SpanOf(tokens), Tokens: tokens})
		}
		offset += len(line)
	}
	d.Layers = annotate.Tokens
}
