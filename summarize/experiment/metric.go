package experiment

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// Metric scores summaries. Reports, comparisons and tuning work on any metric:
// [Scoring] for ROUGE, [BasicElements], [Pyramids] or your own.
//
// A figure is finite and not negative, and a higher one is better, because a
// summary that fails scores 0. The metrics of this package run from 0 to 100.
type Metric interface {
	// Label names the metric in reports and in [Result.On]. It should mention
	// every setting that changes the figures.
	Label() string
	// Prepare reads a topic once, and returns the function that scores its
	// summaries, which have a passage on each line. That function is called from
	// several goroutines. It is nil if the metric does not apply to the topic,
	// and the topic is then left out of the metric's means and tests.
	Prepare(ctx context.Context, topic Topic) (func(summary string) (float64, error), error)
}

// judge scores the summaries of one topic.
type judge = func(summary string) (float64, error)

type metric struct {
	label   string
	prepare func(context.Context, Topic) (judge, error)
}

func (m metric) Label() string { return m.label }

func (m metric) Prepare(ctx context.Context, topic Topic) (judge, error) {
	return m.prepare(ctx, topic)
}

// metrics returns the corpus's own metrics, and then answeredMetric if any topic has
// evidence and they lack it.
func (c Corpus) metrics() []Metric {
	answered := answeredMetric()
	if slices.ContainsFunc(c.Topics(), func(t Topic) bool { return t.Evidence != nil }) &&
		!slices.ContainsFunc(c.Metrics, func(m Metric) bool { return m != nil && m.Label() == answered.Label() }) {
		return append(slices.Clip(c.Metrics), answered)
	}
	return c.Metrics
}

// figureOf calls a judge and checks what it returns.
func figureOf(j judge, summary string) (float64, error) {
	figure, err := j(summary)
	if err == nil && (!(figure >= 0) || math.IsInf(figure, 0)) {
		return 0, fmt.Errorf("it gave %v, and a figure must be finite and not negative", figure)
	}
	return figure, err
}
