package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/experiment"
)

var listFormats = map[string]func(experiment.ListReport, io.Writer) error{
	"text":     experiment.ListReport.WriteText,
	"markdown": experiment.ListReport.WriteMarkdown,
	"csv":      experiment.ListReport.WriteCSV,
	"json":     experiment.ListReport.WriteJSON,
}

// checkLists refuses the flags that only apply to summaries.
func (o options) checkLists() error {
	switch {
	case !o.lists:
		return nil
	case len(o.systems) > 0:
		return fmt.Errorf("%q answers list questions and %q writes summaries; run them apart", systems.Answer, o.systems[0].Name)
	case len(o.paths) == 0:
		return errors.New(`the sample has no list questions; name a corpus whose topics have "answers"`)
	case listFormats[o.format] == nil:
		return errors.New("list questions are reported as text, markdown, csv or json; choose one with -format")
	case o.html != "" || o.updates || o.baselines.figures != nil || o.metric != "":
		return errors.New("-html, -metric, -updates and -baselines are for summaries; leave them out")
	}
	return nil
}

func isList(topic experiment.Topic) bool { return len(topic.References) == 0 && topic.Evidence == nil }

func (o options) checkKind(corpus experiment.Corpus) error {
	if !o.lists && slices.ContainsFunc(corpus.Topics(), isList) {
		return fmt.Errorf("%s has list questions; run it with -system %s", corpus.Name, systems.Answer)
	}
	return nil
}

func runLists(ctx context.Context, o options, corpora []experiment.Corpus, stdout, stderr io.Writer) error {
	ours := []experiment.ListSystem{{Name: systems.Answer, Answerer: answer.System{}}}
	answerers, err := readOutside(ours, o.in, experiment.ReadAnswers, func(s *experiment.ListSystem) *string { return &s.Name })
	if err != nil {
		return err
	}
	var (
		report experiment.ListReport
		errs   []error
	)
	for _, corpus := range corpora {
		result, err := experiment.RunLists(ctx, corpus, answerers...)
		if errs = append(errs, err); err == nil {
			report = append(report, result)
		}
		for _, s := range result.Systems {
			errs = append(errs, reportFailures(stderr, result.Corpus, s.Name, result.Topics, func(i int) error { return s.Outcomes[i].Err }))
		}
	}
	if len(report) > 0 {
		errs = append(errs, listFormats[o.format](report, stdout), writeFile(o.out, report.WriteAnswers))
	}
	return errors.Join(errs...)
}
