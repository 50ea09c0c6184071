package experiment

import (
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/summarize"
)

// CrossValidate measures tuning fairly on one corpus. It deals the clusters in turn
// into so many folds. For each fold it tunes on the other folds, and then summarizes
// the fold's topics with those settings.
//
// It returns a system of the given name that holds those held-out summaries. Run it
// on the same corpus beside other systems, to score and test it like any of them.
// It also returns what each fold's search found, with the scores on the folds that
// were tuned on. It leaves the settings as they were.
func (t Tuner) CrossValidate(ctx context.Context, name string, corpus Corpus, folds int) (System, []Tuned, error) {
	// Whole clusters are held out because the topics of one share their documents.
	corpus.Clusters = slices.DeleteFunc(slices.Clone(corpus.Clusters), func(c Cluster) bool { return len(c.Topics) == 0 })
	if folds < 2 || folds > len(corpus.Clusters) {
		return System{}, nil, fmt.Errorf("cannot make %d folds of the %s of %q; use from 2 folds up to one for each cluster", folds, plural(len(corpus.Clusters), "cluster"), corpus.Name)
	}
	s, err := t.begin(ctx, []Corpus{corpus})
	if err != nil {
		return System{}, nil, err
	}
	defer s.apply(s.start)
	trial, heldOut := s.trials[0], map[string]record{}
	trial.written = make([]summarize.Summary, len(trial.topics))
	var searches []Tuned
	for fold := range folds {
		trial.include = func(cluster int) bool { return cluster%folds != fold }
		clear(s.scores)
		tuned, err := s.tune(ctx, nil)
		if err != nil {
			return System{}, searches, fmt.Errorf("fold %d: %w", fold+1, err)
		}
		searches = append(searches, tuned)

		// The summaries are written now, because a stage may read a setting's variable as it runs.
		s.apply(tuned.Best.Values)
		trial.replace(s.systems()[0])
		trial.include = func(cluster int) bool { return cluster%folds == fold }
		result, err := trial.run(ctx, func() {})
		if err != nil {
			return System{}, searches, err
		}
		for i, o := range result.Systems[0].Outcomes {
			if o.Figures != nil {
				heldOut[result.Topics[i].ID] = record{summary: trial.written[i], confidence: o.Confidence, err: o.Err, took: o.Annotating + o.Summarizing}
			}
		}
	}
	return Named(name, recorded{corpus.Name: heldOut}), searches, nil
}
