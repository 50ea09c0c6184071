package train

import (
	"cmp"
	"context"
	"fmt"

	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

// FromReferences labels candidates by ROUGE, as in Chali, Hasan and Joty, "UofL at
// TAC 2008", section 2.4. The candidates that score best against a topic's
// references are positive, until they fill its budget. It leaves out a topic whose
// query matches nothing. A topic that updates earlier ones is treated as if it came
// first.
func (c Collector) FromReferences(ctx context.Context, corpora ...experiment.Corpus) (Set, error) {
	var all []Topic
	for _, corpus := range corpora {
		topics, err := c.fromCorpus(ctx, corpus)
		if err != nil {
			return Set{}, fmt.Errorf("corpus %q: %w", corpus.Name, err)
		}
		all = append(all, topics...)
	}
	return c.set(all), nil
}

func (c Collector) fromCorpus(ctx context.Context, corpus experiment.Corpus) (all []Topic, err error) {
	if err := corpus.Validate(); err != nil {
		return nil, err
	}
	scoring := *cmp.Or(corpus.Scoring, &experiment.Scoring{ROUGE: rouge.Config{Stem: true}})
	scoring.ROUGE.Metrics = []rouge.Metric{cmp.Or(scoring.Headline, rouge.N(2))}
	judge, err := rouge.New(scoring.ROUGE)
	if err != nil {
		return nil, err
	}
	if scoring.ROUGE.Metrics = c.Metrics; len(c.Metrics) == 0 {
		scoring.ROUGE.Metrics = []rouge.Metric{rouge.N(1), rouge.N(2), rouge.SU(4)}
	}
	scoring.ROUGE.Alpha = new(cmp.Or(c.Alpha, 0.97))
	labeller, err := rouge.New(scoring.ROUGE)
	if err != nil {
		return nil, err
	}
	for _, cluster := range corpus.Clusters {
		documents, err := c.capturing(nil).Prepare(ctx, cluster.Documents...)
		if err != nil {
			return nil, fmt.Errorf("cluster %q: %w", cluster.ID, err)
		}
		topics := make([]Topic, len(cluster.Topics))
		err = parallel.For(ctx, len(topics), func(i int) (err error) {
			asked, t := cluster.Topics[i], &topics[i]
			request := asked.Request()
			request.Prepared, request.Known = documents, cluster.Known
			if *t, err = c.candidates(ctx, corpus.Name, request); err == nil && t.problem != nil {
				t.classes, err = label(ctx, t.problem, labeller, asked.References)
			}
			if err == nil {
				t.judge, err = meanOf(judge, asked.References, scoring.Recall)
			}
			if err != nil {
				return fmt.Errorf("topic %q: %w", asked.ID, err)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		all = append(all, topics...)
	}
	return all, nil
}

// meanOf returns a function that gives a text's mean F, or recall, over a scorer's metrics.
func meanOf(scorer *rouge.Scorer, references []string, recall bool) (func(string) (float64, error), error) {
	prepared, err := scorer.Prepare(references...)
	return func(text string) (mean float64, err error) {
		scores, err := prepared.Score(text)
		for _, s := range scores {
			if recall {
				s.F = s.Recall
			}
			mean += s.F / float64(len(scores))
		}
		return mean, err
	}, err
}

func label(ctx context.Context, problem *summarize.Problem, scorer *rouge.Scorer, references []string) ([]class, error) {
	mean, err := meanOf(scorer, references, false)
	values := make([]float64, len(problem.Passages))
	for i := 0; i < len(values) && err == nil; i++ {
		if err = ctx.Err(); err == nil {
			values[i], err = mean(problem.Passages[i].Text())
		}
	}
	if err != nil {
		return nil, err
	}
	// A threshold gives copies of one sentence the same label.
	threshold, room := 0.0, problem.Budget.Limit()
	for i := range ranking.Descending(len(values), func(i int) float64 { return values[i] }) {
		if threshold, room = values[i], room-problem.Cost(i); room <= 0 {
			break
		}
	}
	labels := make([]class, len(values))
	for i, value := range values {
		if labels[i] = negative; value >= threshold && value > 0 {
			labels[i] = positive
		}
	}
	return labels, nil
}
