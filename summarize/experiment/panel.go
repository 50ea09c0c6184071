package experiment

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/epitome/epitome/rouge"
)

// panel holds the metrics of one corpus, each prepared for every topic.
type panel struct {
	// labels names the corpus's metrics and then the members of ROUGE. The first is the headline.
	labels  []string
	metrics []Metric
	judges  [][]judge // by topic and metric

	// The members of ROUGE share one reading of the summary, so they are scored together.
	scoring    Scoring
	references []func() (*rouge.References, error) // by topic; nil if it has none
}

// newPanel prepares the metrics. With onlyHeadline it leaves out the others.
func newPanel(ctx context.Context, corpus Corpus, onlyHeadline bool) (*panel, error) {
	p := &panel{metrics: corpus.metrics(), scoring: corpus.scoring()}
	topics := corpus.Topics()
	withROUGE := slices.ContainsFunc(topics, func(t Topic) bool { return len(t.References) > 0 })
	if onlyHeadline {
		p.metrics, p.scoring.ROUGE.Metrics = p.metrics[:min(len(p.metrics), 1)], []rouge.Metric{p.scoring.Headline}
		withROUGE = len(p.metrics) == 0
	}
	if err := p.label(withROUGE); err != nil {
		return nil, err
	}
	scorer, err := rouge.New(p.scoring.ROUGE)
	if err != nil {
		return nil, err
	}
	p.references, p.judges = make([]func() (*rouge.References, error), len(topics)), make([][]judge, len(topics))
	for i, topic := range topics {
		if withROUGE && len(topic.References) > 0 {
			p.references[i] = sync.OnceValues(func() (*rouge.References, error) { return scorer.Prepare(topic.References...) })
		}
		for _, m := range p.metrics {
			j, err := m.Prepare(ctx, topic)
			if err != nil {
				return nil, fmt.Errorf("metric %q on topic %q: %w", m.Label(), topic.ID, err)
			}
			p.judges[i] = append(p.judges[i], j)
		}
	}
	for m, metric := range p.metrics {
		if !slices.ContainsFunc(p.judges, func(judges []judge) bool { return judges[m] != nil }) {
			return nil, fmt.Errorf("the metric %q applies to no topic; give a topic what the metric scores it by", metric.Label())
		}
	}
	return p, nil
}

func (p *panel) label(withROUGE bool) error {
	for _, m := range p.metrics {
		if m == nil || m.Label() == "" {
			return errors.New("a metric is nil or has no label")
		}
		p.labels = append(p.labels, m.Label())
	}
	if withROUGE {
		p.labels = append(p.labels, p.scoring.label(p.scoring.Headline))
		for _, member := range p.scoring.ROUGE.Metrics {
			if member != p.scoring.Headline {
				p.labels = append(p.labels, p.scoring.label(member))
			}
		}
	}
	for i, label := range p.labels {
		if slices.Contains(p.labels[:i], label) {
			return fmt.Errorf("two metrics have the label %q; give each its own", label)
		}
	}
	return nil
}

// zeros returns a figure of 0 for each metric that applies to a topic.
func (p *panel) zeros(topic int) map[string]float64 {
	figures := map[string]float64{}
	for m, label := range p.labels {
		if m < len(p.metrics) && p.judges[topic][m] != nil || m >= len(p.metrics) && p.references[topic] != nil {
			figures[label] = 0
		}
	}
	return figures
}

// score sets the figures of an outcome, or leaves it unchanged if a metric fails.
func (p *panel) score(topic int, o *Outcome) (err error) {
	figures := map[string]float64{}
	for m, j := range p.judges[topic] {
		if j == nil {
			continue
		}
		if figures[p.labels[m]], err = figureOf(j, o.Summary); err != nil {
			return fmt.Errorf("metric %q: %w", p.labels[m], err)
		}
	}
	if p.references[topic] != nil {
		references, err := p.references[topic]()
		if err != nil {
			return err
		}
		if o.Scores, err = references.Score(o.Summary); err != nil {
			return err
		}
		for _, score := range o.Scores {
			figures[p.scoring.label(score.Metric)] = p.scoring.figure(score)
		}
	}
	o.Figures = figures
	return nil
}
