package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/summarize"
)

const usage = `Usage: summarize [flags] [PATH...]

Prints a cited summary. A PATH is a file or a folder, and - is standard input.
With none it summarizes a made-up sample. Flags may come before or after paths.

`

type options struct {
	// request has everything but the documents.
	request summarize.Request
	system  string

	paths, known []string
	loader       load.Loader

	historyPath string
	summaryOnly bool

	json, markdown, explain bool
	pagePath                string
}

func (o *options) define(flags *flag.FlagSet) {
	r := &o.request
	flags.StringVar(&o.system, "system", "default", "the summarizer's `NAME`, from the list below")
	flags.StringVar(&r.Query, "query", "", "a question or keywords; with no `TEXT` the summary is generic")
	flags.Func("title", "`TEXT` that names the query's subject in a few words", func(title string) error {
		r.Statement.Title = &annotate.Document{Text: title}
		return nil
	})
	flags.Func("granularity", "the `LEVEL` of detail, general or specific, for systems that use it", o.setGranularity)

	r.Budget = summarize.Words(100)
	flags.Func("words", "at most `N` words (default 100)", o.setBudget(summarize.Words))
	flags.Func("sentences", "at most `N` sentences", o.setBudget(summarize.Sentences))
	flags.Func("bytes", "at most `N` bytes", o.setBudget(summarize.Bytes))
	flags.IntVar(&r.MaxPerDocument, "max-per-document", 0, "at most `N` passages from one document")
	flags.Float64Var(&r.Cutoff, "cutoff", 0, "leave out passages that score under this `SHARE` of the best, from 0 to 1")
	flags.Func("half-life", "prefer recent documents: one older by this `AGE`, such as 7d or 12h, counts half", o.setHalfLife)

	flags.StringVar(&o.loader.Encoding, "encoding", "", "the `NAME` of the files' encoding, such as windows-1252 (default UTF-8)")
	flags.TextVar(&o.loader.Format, "format", load.Format(0), "the files' `FORMAT`: text, markdown, html, jsonl, sgml, mail, csv, captions, feed or docx")
	flags.BoolVar(&r.SkipBad, "skip-bad", false, "report a bad document and go on without it")
	flags.Func("known", "say only what is new beside this `PATH`: documents or a saved history; may be repeated", func(path string) error {
		o.known = append(o.known, path)
		return nil
	})
	flags.StringVar(&o.historyPath, "remember", "", "say only what is new beside the history in `FILE`, then add the summary to it, and the documents as told for this query")
	flags.BoolVar(&o.summaryOnly, "summary-only", false, "with -remember, add the summary and not the documents")

	flags.BoolVar(&o.json, "json", false, "print JSON")
	flags.BoolVar(&o.markdown, "markdown", false, "print Markdown")
	flags.BoolVar(&o.explain, "explain", false, "show each passage's place, edits and reasons for its score")
	flags.StringVar(&o.pagePath, "html", "", "also write a page of evidence to `FILE`; with -, print only the page")
}

// parseFlags prints help, and returns [flag.ErrHelp], if that is asked for.
func parseFlags(args []string, help io.Writer) (*options, error) {
	o, flags := &options{}, flag.NewFlagSet("summarize", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	o.define(flags)
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Fprint(help, usage)
			flags.SetOutput(help)
			flags.PrintDefaults()
			fmt.Fprint(help, "\nSystems:\n", systems.Help())
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%w; -h lists the flags", err)
		}
		// Package flag stops at the first path, and after "--".
		rest, paths := flags.Args(), min(1, flags.NArg())
		if parsed := len(args) - len(rest); parsed > 0 && args[parsed-1] == "--" {
			paths = len(rest)
		}
		o.paths, args = append(o.paths, rest[:paths]...), rest[paths:]
	}
	o.request.Explain = o.explain || o.pagePath != ""
	return o, o.check(flags)
}

func (o *options) check(flags *flag.FlagSet) error {
	var budgets []string
	var swallowed error
	flags.Visit(func(f *flag.Flag) {
		if f.Name == "words" || f.Name == "sentences" || f.Name == "bytes" {
			budgets = append(budgets, "-"+f.Name)
		}
		if value := f.Value.String(); strings.HasPrefix(value, "-") && flags.Lookup(strings.TrimLeft(value, "-")) != nil {
			swallowed = fmt.Errorf("-%s needs a value before %s", f.Name, value)
		}
	})
	switch r := &o.request; {
	case swallowed != nil:
		return swallowed
	case len(budgets) > 1:
		return fmt.Errorf("%s each set the length; keep one", strings.Join(budgets, " and "))
	case o.json && o.markdown, o.pagePath == "-" && (o.json || o.markdown):
		return errors.New("-json, -markdown and -html - each set what is printed; keep one")
	case o.markdown && o.explain:
		return errors.New("-markdown has no place for -explain; drop one, or use -html FILE")
	case o.summaryOnly && o.historyPath == "":
		return errors.New("-summary-only needs -remember FILE")
	case r.MaxPerDocument < 0:
		return errors.New("-max-per-document takes a positive number, or 0 for no cap")
	case !(r.Cutoff >= 0 && r.Cutoff <= 1):
		return errors.New("-cutoff takes a share from 0 to 1, such as 0.1")
	}
	return nil
}

func (o *options) setBudget(budget func(int) summarize.Budget) func(string) error {
	return func(value string) error {
		n, err := strconv.ParseInt(value, 10, 32)
		if err != nil || n <= 0 {
			return errors.New("give a whole number from 1 to 2147483647")
		}
		o.request.Budget = budget(int(n))
		return nil
	}
}

func (o *options) setGranularity(value string) error {
	level, ok := map[string]annotate.Granularity{"general": annotate.General, "specific": annotate.Specific}[value]
	if !ok {
		return errors.New("give general or specific")
	}
	o.request.Statement.Granularity = level
	return nil
}

func (o *options) setHalfLife(value string) error {
	scale := time.Duration(1)
	if days, ok := strings.CutSuffix(value, "d"); ok {
		value, scale = days+"h", 24
	}
	age, err := time.ParseDuration(value)
	if err != nil || age < 0 || age*scale/scale != age {
		return errors.New("give an age such as 7d or 12h")
	}
	o.request.HalfLife = age * scale
	return nil
}

// flagNames puts this program's flags in place of the fields that the library's
// errors tell a caller to set.
var flagNames = strings.NewReplacer("Loader.Encoding", "-encoding", "Loader.Format", "-format")

// advice says in this program's terms what went wrong and how to fix it.
func advice(err error) string {
	message := flagNames.Replace(err.Error())
	if errors.Is(err, summarize.ErrNoDocuments) {
		return "there is no text to summarize; name a file or folder that has some"
	}
	if _, ok := errors.AsType[*annotate.DocumentError](err); ok && !errors.As(err, new(*annotate.LayerError)) {
		return message + " (-skip-bad goes on without it)"
	}
	return message
}
