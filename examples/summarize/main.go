// Summarize prints a cited summary of files, folders or standard input.
//
//	go run ./examples/summarize -query "Why did the levee fail?" -words 60 news/
//
// With no path it summarizes a made-up sample. Run it with -h for the flags.
//
// A file in a folder that cannot be read is reported on standard error and left out.
// Flags may come before or after paths, and "--" ends them.
//
// -remember makes its file on the first run, saves it after the summary is printed, and
// adds nothing if nothing matched. Runs that overlap both keep what they add, and a
// failed -html leaves the old page. Neither flag overwrites a file of another kind, and
// their files are not read as documents when they lie in a folder that is summarized.
//
// The exit status is 2 for a mistake in the flags, and 1 for other failures. It is 0
// when nothing matched or nothing is new.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/summarize/render"
)

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run returns the exit status: 0, 1 for a failure, or 2 for a bad command line.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	o, err := parseFlags(args, stdout)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		report(stderr, err.Error())
		return 2
	}
	if err := o.summarize(ctx, stdin, stdout, stderr); err != nil {
		report(stderr, advice(err))
		return 1
	}
	return 0
}

// report takes care, since a message may quote a file's name or text.
func report(stderr io.Writer, message string) {
	fmt.Fprintln(stderr, "summarize:", render.Printable(message))
}

func (o *options) summarize(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) error {
	pipeline, err := systems.Pipeline(o.system)
	if err != nil {
		return err
	}
	if err := o.checkPage(); err != nil {
		return err
	}
	history, err := o.openHistory()
	if err != nil {
		return err
	}

	request, in := o.request, &input{options: o, stdin: stdin, stderr: stderr}
	if len(o.paths) == 0 {
		report(stderr, "no PATH was given, so this is the made-up sample; use - for standard input")
		request.Documents = sample.Documents()
	} else if request.Documents, err = in.read(ctx, o.paths...); err != nil {
		return err
	}
	if request.Known, err = in.readKnown(ctx, history); err != nil {
		return err
	}

	summary, err := pipeline.Summarize(ctx, request)
	if err != nil {
		return err
	}
	for _, err := range summary.Skipped {
		in.skip(err)
	}
	summary.Skipped = in.skipped
	if err := o.write(stdout, summary); err != nil {
		return err
	}
	// Only what was delivered counts as read.
	return o.saveHistory(history, request, summary)
}
