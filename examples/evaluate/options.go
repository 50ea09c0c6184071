package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/summarize/experiment"
)

var formats = map[string]func(experiment.Report, io.Writer) error{
	"text":      experiment.Report.WriteText,
	"markdown":  experiment.Report.WriteMarkdown,
	"table":     experiment.Report.WriteTable,
	"latex":     experiment.Report.WriteLaTeX,
	"csv":       experiment.Report.WriteCSV,
	"topic-csv": experiment.Report.WriteTopicCSV,
	"json":      experiment.Report.WriteJSON,
	"html":      experiment.Report.WriteHTML,
}

const (
	formatNames  = "text, markdown, table, latex, csv, topic-csv, json or html"
	rootVariable = "EPITOME_ROOT"
)

type options struct {
	systems           []experiment.System
	paths, in         []string
	root, metric      string
	format, out, html string
	updates, lists    bool
	baselines         baselines
}

func parseOptions(args []string, stderr io.Writer) (options, error) {
	var o options
	flags := flag.NewFlagSet("evaluate", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	names := flags.String("system", "default", "the `systems` to run, separated by commas; the others are compared with the first. With -in it may be empty")
	flags.StringVar(&o.format, "format", "text", "the `form` of the report: "+formatNames)
	flags.StringVar(&o.metric, "metric", "", "compare systems on the metric with this `label`, such as \"ROUGE-1 F1\"")
	flags.StringVar(&o.root, "root", os.Getenv(rootVariable), "the `folder` under which each cluster's \"folder\" lies; the default is $"+rootVariable+", or else the corpus's own folder")
	flags.Func("in", "also score the systems in this `file`, which has lines as -out writes them; may be repeated", func(path string) error {
		o.in = append(o.in, path)
		return nil
	})
	flags.StringVar(&o.out, "out", "", "write a line of JSON for each system and topic to this `file`")
	flags.StringVar(&o.html, "html", "", "write a page with charts and every summary to this `file`")
	flags.BoolVar(&o.updates, "updates", false, `report only the topics that come "after" others`)
	flags.Func("baselines", "print each system's lead over this `list` of corpus=score pairs, or over the best of these systems", o.baselines.parse)

	// Flags may follow paths.
	for len(args) > 0 {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			fmt.Fprintln(stderr, "usage: evaluate [flags] CORPUS...\n\nA CORPUS is a JSON Lines file, or a folder of DUC 2005-2007 or TAC 2008.\n\nflags:")
			flags.SetOutput(stderr)
			flags.PrintDefaults()
			fmt.Fprint(stderr, "\nsystems:\n", systems.Help())
			fmt.Fprintf(stderr, "  %-16s %s\n", systems.Answer, "for corpora of list questions; runs alone")
			return o, err
		}
		if err != nil {
			return o, fmt.Errorf("%w; -h lists the flags", err)
		}
		paths := min(flags.NArg(), 1)
		if parsed := len(args) - flags.NArg(); parsed > 0 && args[parsed-1] == "--" {
			paths = flags.NArg()
		}
		o.paths, args = append(o.paths, flags.Args()[:paths]...), flags.Args()[paths:]
	}
	if formats[o.format] == nil {
		return o, fmt.Errorf("no format is named %q; choose %s", o.format, formatNames)
	}
	if *names == "" && len(o.in) == 0 {
		return o, errors.New("there is nothing to score; name systems with -system, or a file with -in")
	}
	for _, name := range slices.Concat(strings.FieldsFunc(*names, func(r rune) bool { return r == ',' }), o.baselines.systems) {
		if strings.TrimSpace(name) == systems.Answer {
			o.lists = true
			continue
		}
		entry, err := systems.Find(strings.TrimSpace(name))
		if err != nil {
			return o, err
		}
		if !slices.ContainsFunc(o.systems, func(s experiment.System) bool { return s.Name == entry.Name }) {
			o.systems = append(o.systems, entry.System())
		}
	}
	return o, o.checkLists()
}

func (o options) checkCorpora(corpora []experiment.Corpus) error {
	for _, corpus := range corpora {
		if err := o.checkKind(corpus); err != nil {
			return err
		}
		if o.updates && !slices.ContainsFunc(corpus.Topics(), isUpdate) {
			return fmt.Errorf(`no topic of %s comes "after" another; leave out -updates`, corpus.Name)
		}
	}
	return nil
}
