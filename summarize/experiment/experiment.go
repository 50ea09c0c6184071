package experiment

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/epitome/epitome/rouge"
)

// Experiment runs systems over corpora.
type Experiment struct {
	// Systems are compared with the first of them.
	Systems []System
	// Bootstrap holds the settings for intervals and significance.
	Bootstrap rouge.Bootstrap
	// Progress, if set, is called after each summary, by one goroutine at a time.
	Progress func(done, total int)
}

// Run is [Experiment.Run] for one corpus.
func Run(ctx context.Context, corpus Corpus, systems ...System) (Result, error) {
	report, err := Experiment{Systems: systems}.Run(ctx, corpus)
	if err != nil {
		return Result{}, err
	}
	return report[0], nil
}

// Run has every system summarize every topic, on all cores, and scores the
// summaries. A topic on which a system fails or panics scores 0 and keeps its
// error in [Outcome.Err]; Run itself fails if a corpus or a pipeline is
// invalid, which it checks before the first topic. If it is cancelled, it returns
// the corpora that it finished with the error.
func (e Experiment) Run(ctx context.Context, corpora ...Corpus) (Report, error) {
	if len(corpora) == 0 {
		return nil, errors.New("no corpora: give the experiment at least one")
	}
	if _, err := e.Bootstrap.Estimate([]float64{0}); err != nil {
		return nil, err
	}
	if err := validateCorpora(corpora); err != nil {
		return nil, err
	}
	if err := validateSystems(ctx, e.Systems, corpora); err != nil {
		return nil, err
	}
	trials := make([]*trial, len(corpora))
	done, total := 0, 0
	for i, corpus := range corpora {
		systems := systemsFor(corpus, e.Systems)
		if len(systems) == 0 {
			return nil, fmt.Errorf("no system has output for the corpus %q; leave it out", corpus.Name)
		}
		var err error
		if trials[i], err = newTrial(ctx, corpus, systems, false); err != nil {
			return nil, err
		}
		total += len(trials[i].topics) * len(systems)
	}
	var mu sync.Mutex
	step := func() {
		mu.Lock()
		defer mu.Unlock()
		if done++; e.Progress != nil {
			e.Progress(done, total)
		}
	}
	var report Report
	for _, t := range trials {
		result, err := t.run(ctx, step)
		if err != nil {
			return report, fmt.Errorf("corpus %q: %w", t.corpus.Name, err)
		}
		result.Bootstrap = e.Bootstrap
		report = append(report, result)
	}
	return report, nil
}
