package main

import (
	"context"

	"github.com/epitome/epitome/score/factor"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

// tuneFreeText climbs from the defaults of package factor.
func (o options) tuneFreeText(ctx context.Context) error {
	// The narrative's 1 is the unit. The bounds keep every feature alive, and the
	// three levels of focus in the paper's order.
	q := factor.New(papers.Lexicon())
	askedMore, adjacentMore := q.Focus.Asked-q.Focus.Other, q.Focus.Adjacent-q.Focus.Asked
	whole := func(name string, value *int, lowest, highest float64) experiment.Setting {
		parameter := learn.Parameter{Name: name, Start: float64(*value), Min: lowest, Max: highest, Whole: true}
		return experiment.Setting{Parameter: parameter, Set: func(v float64) { *value = int(v) }}
	}
	tuner := experiment.Tuner{
		Settings: []experiment.Setting{
			whole("Terms.Cooccurring", &q.Terms.Cooccurring, 5, 85),
			whole("Genre.MaxWords", &q.Genre.MaxWords, 40, 120),
			experiment.Vary("Genre.Indirect", &q.Genre.Indirect, 0.1, 1.7),
			experiment.Vary("Relevance.Derivative", &q.Relevance.Derivative, 0.2, 1),
			experiment.Vary("Relevance.Cooccurring", &q.Relevance.Cooccurring, 0.05, 0.85),
			experiment.Vary("Relevance.Rare", &q.Relevance.Rare, 1.25, 5.25),
			experiment.Vary("Relevance.Contrast", &q.Relevance.Contrast, 1.1, 2.7),
			experiment.Vary("Relevance.Phrase", &q.Relevance.Phrase, 0.25, 4.25),
			experiment.Vary("Relevance.Groups", &q.Relevance.Groups, 0.1, 3.3),
			experiment.Vary("Relevance.Incompatible", &q.Relevance.Incompatible, 0.1, 1.7),
			experiment.Vary("Relevance.LengthPower", &q.Relevance.LengthPower, 0.2, 1),
			experiment.Vary("Focus.Other", &q.Focus.Other, 0.1, 1.7),
			experiment.Vary("Focus.Asked - Other", &askedMore, 0.1, 1.7),
			experiment.Vary("Focus.Adjacent - Asked", &adjacentMore, 0.1, 1.7),
			experiment.Vary("Cohesion.Repeat", &q.Cohesion.Repeat, 0.05, 0.85),
			experiment.Vary("Cohesion.MaxRepeated", &q.Cohesion.MaxRepeated, 0.4, 0.8),
			experiment.Vary("Coverage.Asked", &q.Coverage.Asked, 0.25, 4.25),
			experiment.Vary("Coverage.Cooccurring", &q.Coverage.Cooccurring, 0.05, 0.85),
		},
		Build: func() summarize.Summarizer {
			q.Focus.Asked = q.Focus.Other + askedMore
			q.Focus.Adjacent = q.Focus.Asked + adjacentMore
			return papers.FreeTextWith(q)
		},
		Climber: learn.Climber{Seed: o.seed, Rounds: 2, MaxEvaluations: 200, MinGain: 0.02},
	}
	return o.tune(ctx, tuner)
}
