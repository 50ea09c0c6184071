// Evaluate runs summarizers over corpora, and prints their scores and times.
//
//	evaluate [-system S,S...] [-in FILE] [-out FILE] [-format F] CORPUS...
//
// A CORPUS is a JSON Lines file, or a folder of DUC 2005 to 2007 or TAC 2008. With
// none it uses the bundled sample. A corpus with references is scored by ROUGE, and
// one with evidence by the share of questions answered. One of list questions takes
// -system answer. Run it with -h for all the flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"

	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/render"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "evaluate:", render.Printable(err.Error()))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, err := parseOptions(args, stderr)
	if err != nil {
		return err
	}
	if err := o.checkOutputs(); err != nil {
		return err
	}
	corpora, err := o.loadCorpora(ctx)
	if err != nil {
		return err
	}
	if err := o.checkCorpora(corpora); err != nil {
		return err
	}

	if o.lists {
		return runLists(ctx, o, corpora, stdout, stderr)
	}
	return runSummaries(ctx, o, corpora, stdout, stderr)
}

func runSummaries(ctx context.Context, o options, corpora []experiment.Corpus, stdout, stderr io.Writer) error {
	systems, err := readOutside(o.systems, o.in, experiment.ReadSummaries, func(s *experiment.System) *string { return &s.Name })
	if err != nil {
		return err
	}
	progress, clearProgress := progressBar(stderr)
	whole, err := experiment.Experiment{Systems: systems, Progress: progress}.Run(ctx, corpora...)
	clearProgress()
	if len(whole) == 0 {
		return err
	}

	var report, detailed experiment.Report
	for _, result := range whole {
		for _, s := range result.Systems {
			err = errors.Join(err, reportFailures(stderr, result.Corpus, s.Name, result.Topics, func(i int) error { return s.Outcomes[i].Err }))
		}
		if o.metric != "" {
			if chosen, metricErr := result.On(o.metric); metricErr == nil {
				result = chosen
			} else {
				// The summaries are worth keeping even so.
				return errors.Join(metricErr, writeFile(o.out, whole.WriteSummaries))
			}
		}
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
		writeFile(o.html, detailed.WriteHTML))
}

func isUpdate(topic experiment.Topic) bool { return len(topic.After) > 0 }
