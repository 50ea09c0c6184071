package experiment

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/epitome/epitome/rouge"
)

// Report has a result for each corpus.
type Report []Result

// Result is how some systems did on one corpus. Its figures are means over the
// topics, from 0 to 100.
type Result struct {
	Corpus    string
	Scoring   Scoring
	Bootstrap rouge.Bootstrap
	Topics    []Topic
	Systems   []SystemResult
}

// SystemResult is what one system did.
type SystemResult struct {
	Name string
	// Outcomes has one for each of the result's topics.
	Outcomes []Outcome
}

// Outcome is what one system did on one topic.
type Outcome struct {
	// Summary has a passage on each line.
	Summary string
	// Scores has one for each metric, from 0 to 1. It is nil if Err is not.
	Scores      []rouge.Score
	Err         error
	Readability Readability
	// Annotating is the topic's share of the time that its cluster's annotation
	// took, and Summarizing is the time after that.
	Annotating, Summarizing time.Duration
}

// ErrOverBudget is the error of an outcome whose summary has too many words.
var ErrOverBudget = errors.New("the summary is over its budget")

// system returns the named system's result, or an error that lists the names.
func (r Result) system(name string) (SystemResult, error) {
	var names []string
	for _, s := range r.Systems {
		if s.Name == name {
			return s, nil
		}
		names = append(names, s.Name)
	}
	return SystemResult{}, fmt.Errorf("no system is named %q; the result has %q", name, names)
}

// Score returns a system's headline figure, which unless the corpus says
// otherwise is ROUGE-2 F1. It is NaN if no system has that name.
func (r Result) Score(system string) float64 {
	s, err := r.system(system)
	if err != nil {
		return math.NaN()
	}
	return mean(r.figures(s, r.Scoring.Headline))
}

func (r Result) figures(s SystemResult, metric rouge.Metric) []float64 {
	values := make([]float64, len(s.Outcomes))
	for i, outcome := range s.Outcomes {
		values[i] = r.Scoring.figure(outcome.Scores, metric)
	}
	return values
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(max(len(values), 1))
}

// Interval returns a system's headline figure with its confidence interval.
func (r Result) Interval(system string) (rouge.Estimate, error) {
	s, err := r.system(system)
	if err != nil {
		return rouge.Estimate{}, err
	}
	return r.Bootstrap.Estimate(r.figures(s, r.Scoring.Headline))
}

// Compare says how far one system is ahead of another on the headline figure,
// and how likely so large a gap is by chance.
func (r Result) Compare(system, other string) (rouge.Comparison, error) {
	first, firstErr := r.system(system)
	second, secondErr := r.system(other)
	if err := errors.Join(firstErr, secondErr); err != nil {
		return rouge.Comparison{}, err
	}
	return r.Bootstrap.Compare(r.figures(first, r.Scoring.Headline), r.figures(second, r.Scoring.Headline))
}

// Only returns the result over some of its topics, such as the updates of a chain.
func (r Result) Only(keep func(Topic) bool) Result {
	part := r
	part.Topics, part.Systems = nil, slices.Clone(r.Systems)
	for s := range part.Systems {
		part.Systems[s].Outcomes = nil
	}
	for i, topic := range r.Topics {
		if keep(topic) {
			part.Topics = append(part.Topics, topic)
			for s := range part.Systems {
				part.Systems[s].Outcomes = append(part.Systems[s].Outcomes, r.Systems[s].Outcomes[i])
			}
		}
	}
	return part
}

// ByType returns a result for each Type of topic, in order of name, such as
// NIST's update sets. It is empty if all topics have the same.
func (r Result) ByType() Report {
	var types []string
	for _, topic := range r.Topics {
		types = append(types, topic.Type)
	}
	slices.Sort(types)
	if types = slices.Compact(types); len(types) < 2 {
		return nil
	}
	var parts Report
	for _, kind := range types {
		part := r.Only(func(t Topic) bool { return t.Type == kind })
		part.Corpus += "/" + kind
		parts = append(parts, part)
	}
	return parts
}

// Err joins the errors of all the outcomes. It is nil if none failed.
func (r Result) Err() error {
	var failures []error
	for _, s := range r.Systems {
		for i, outcome := range s.Outcomes {
			if outcome.Err != nil {
				failures = append(failures, fmt.Errorf("system %q on topic %q of %q: %w", s.Name, r.Topics[i].ID, r.Corpus, outcome.Err))
			}
		}
	}
	return errors.Join(failures...)
}

// Err joins the errors of all the results.
func (r Report) Err() error {
	var failures []error
	for _, result := range r {
		failures = append(failures, result.Err())
	}
	return errors.Join(failures...)
}
