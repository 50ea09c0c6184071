package experiment

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/summarize/answer/tac"
)

// Answerer answers list questions with short phrases, as a System of package
// summarize/answer does. It is called from several goroutines, and never sees a topic's Type.
type Answerer interface {
	// Phrases returns the answers. The target is the topic's Title.
	Phrases(ctx context.Context, target, question string, documents []annotate.Document) ([]string, error)
}

// ListSystem is an answerer under test.
type ListSystem struct {
	Name     string
	Answerer Answerer
}

// ListResult is how some systems did on one corpus of list questions.
type ListResult struct {
	Corpus  string
	Topics  []Topic
	Systems []ListSystemResult
}

// ListSystemResult is what one system did.
type ListSystemResult struct {
	Name string
	// Outcomes has one for each of the result's topics.
	Outcomes []ListOutcome
}

// ListOutcome is what one system did on one list question.
type ListOutcome struct {
	Answers []string
	// Score has instance precision, recall and F, as [tac.Rigid] gives them.
	Score tac.Score
	Err   error
	Took  time.Duration
}

// RunLists has every system answer every topic of a corpus, on all cores, and
// scores the answers. A topic on which a system fails or panics scores 0 and keeps
// its error; RunLists itself fails only if it cannot start or is cancelled.
func RunLists(ctx context.Context, corpus Corpus, systems ...ListSystem) (ListResult, error) {
	if err := corpus.Validate(); err != nil {
		return ListResult{}, fmt.Errorf("corpus %q: %w", corpus.Name, err)
	}
	result := ListResult{Corpus: corpus.Name, Topics: corpus.Topics()}
	var documents [][]annotate.Document
	for _, cluster := range corpus.Clusters {
		for _, topic := range cluster.Topics {
			if len(topic.Answers) == 0 {
				return ListResult{}, fmt.Errorf(`corpus %q: %w: topic %q has no "answers", so it is no list question; run a summarizer on it`, corpus.Name, ErrInvalidCorpus, topic.ID)
			}
			documents = append(documents, cluster.Documents)
		}
	}
	if len(systems) == 0 {
		return ListResult{}, errors.New("no systems: give the experiment at least one")
	}
	for i, system := range systems {
		if system.Name == "" || system.Answerer == nil || slices.ContainsFunc(systems[:i], func(s ListSystem) bool { return s.Name == system.Name }) {
			return ListResult{}, fmt.Errorf("system %d needs an Answerer, and a Name of its own", i+1)
		}
		if outputs, ok := system.Answerer.(recorded); ok {
			if err := outputs.check(system.Name, corpus); err != nil {
				return ListResult{}, err
			}
		}
		result.Systems = append(result.Systems, ListSystemResult{system.Name, make([]ListOutcome, len(result.Topics))})
	}
	err := parallel.For(ctx, len(result.Topics)*len(systems), func(job int) error {
		i, s := job/len(systems), job%len(systems)
		result.Systems[s].Outcomes[i] = attemptList(ctx, systems[s].Answerer, corpus.Name, result.Topics[i], documents[i])
		return ctx.Err()
	})
	if err != nil {
		return ListResult{}, fmt.Errorf("corpus %q: %w", corpus.Name, err)
	}
	return result, nil
}

func attemptList(ctx context.Context, answerer Answerer, corpus string, topic Topic, documents []annotate.Document) (outcome ListOutcome) {
	defer catch(&outcome.Err)
	start := time.Now()
	var output record
	if outputs, ok := answerer.(recorded); ok {
		output, _ = outputs.find(corpus, topic.ID)
	} else {
		output.answers, output.err = answerer.Phrases(ctx, topic.Title, topic.Query, slices.Clone(documents))
	}
	if outcome.Took, outcome.Err = time.Since(start), output.err; output.err == nil {
		outcome.Answers, outcome.Score = output.answers, tac.Rigid(output.answers, tac.InstancesOf(topic.Answers...))
	}
	return outcome
}

// Score returns a system's mean instance F, from 0 to 100. It is NaN if no system
// has that name.
func (r ListResult) Score(system string) float64 {
	for _, s := range r.Systems {
		if s.Name == system {
			return mean(s.figures(func(score tac.Score) float64 { return score.F }))
		}
	}
	return math.NaN()
}

func (s ListSystemResult) figures(figure func(tac.Score) float64) []float64 {
	figures := make([]float64, len(s.Outcomes))
	for i, o := range s.Outcomes {
		figures[i] = 100 * figure(o.Score)
	}
	return figures
}

// Err joins the errors of all the outcomes. It is nil if none failed.
func (r ListResult) Err() error {
	var errs []error
	for _, s := range r.Systems {
		for i, o := range s.Outcomes {
			if o.Err != nil {
				errs = append(errs, fmt.Errorf("%s on topic %q of %q: %w", s.Name, r.Topics[i].ID, r.Corpus, o.Err))
			}
		}
	}
	return errors.Join(errs...)
}

// Only returns the result over some of its topics.
func (r ListResult) Only(keep func(Topic) bool) ListResult {
	only := ListResult{Corpus: r.Corpus, Systems: make([]ListSystemResult, len(r.Systems))}
	for s, system := range r.Systems {
		only.Systems[s].Name = system.Name
	}
	for i, topic := range r.Topics {
		if keep(topic) {
			only.Topics = append(only.Topics, topic)
			for s, system := range r.Systems {
				only.Systems[s].Outcomes = append(only.Systems[s].Outcomes, system.Outcomes[i])
			}
		}
	}
	return only
}
