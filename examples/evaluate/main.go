// Evaluate runs summarizers over corpora, and prints their scores and times.
//
//	evaluate [-system S,S...] [-out FILE] CORPUS...
//
// A CORPUS is a JSON Lines file, or a folder of DUC 2005 to 2007 or TAC 2008.
// One of list questions takes -system answer. With none it uses the bundled sample. Run it with -h for all the flags.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize/experiment"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "evaluate:", terminal.Safe(err.Error()))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, err := parseOptions(args, stderr)
	if err != nil {
		return err
	}
	corpora, err := loadCorpora(o.paths)
	if err != nil {
		return err
	}
	if err := errors.Join(o.checkOutputs(), o.checkCorpora(corpora)); err != nil {
		return err
	}

	if o.lists {
		return runLists(ctx, o, corpora, stdout)
	}

	progress, clearProgress := progressBar(stderr)
	whole, err := experiment.Experiment{Systems: o.systems, Progress: progress}.Run(ctx, corpora...)
	clearProgress()
	if len(whole) == 0 {
		return err
	}

	var report, detailed experiment.Report
	for _, result := range whole {
		if o.updates {
			result = result.Only(isUpdate)
		}
		report = append(report, result)
		detailed = slices.Concat(detailed, experiment.Report{result}, result.ByType())
	}
	// The lead is prose, so it stays out of what a program will parse.
	notes := stdout
	if o.format != "text" && o.format != "markdown" {
		notes = stderr
	}
	return errors.Join(err,
		formats[o.format](detailed, stdout),
		o.baselines.writeLeads(notes, report),
		writeFile(o.out, whole.WriteSummaries),
		writeFile(o.html, detailed.WriteHTML),
		whole.Err())
}

func isUpdate(topic experiment.Topic) bool { return len(topic.After) > 0 }

func loadCorpora(paths []string) ([]experiment.Corpus, error) {
	if len(paths) == 0 {
		corpus, err := experiment.ReadJSONL(sample.Corpus())
		corpus.Name = "made-up sample"
		return []experiment.Corpus{corpus}, err
	}
	corpora := make([]experiment.Corpus, len(paths))
	uses := map[string]int{}
	for i, path := range paths {
		var err error
		if corpora[i], err = experiment.Load(path); err != nil {
			return nil, err
		}
		uses[corpora[i].Name]++
	}
	for i, path := range paths {
		if uses[corpora[i].Name] > 1 {
			corpora[i].Name = filepath.ToSlash(path)
		}
	}
	return corpora, nil
}

func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o666)
}
