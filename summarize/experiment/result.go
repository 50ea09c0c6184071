package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/epitome/epitome/rouge"
)

// Report holds a result for each corpus, and writes them in several formats.
type Report []Result

// Result records how some systems did on one corpus. Its figures are means over the
// topics that a metric applies to.
type Result struct {
	Corpus  string
	Scoring Scoring
	// Metrics has the label of every metric. The first is the headline metric,
	// which Score, Interval and Compare use. [Result.On] chooses another.
	Metrics   []string
	Bootstrap rouge.Bootstrap
	Topics    []Topic
	Systems   []SystemResult

	// isPart marks a result of ByType, which repeats topics of a whole one.
	isPart bool
}

// SystemResult holds what one system did on every topic.
type SystemResult struct {
	Name string
	// Oracle says that the system saw the references.
	Oracle bool
	// Outcomes has an entry for each of the result's topics.
	Outcomes []Outcome
}

// Outcome records what one system did on one topic.
type Outcome struct {
	// Summary has a passage on each line.
	Summary string
	// Confidence is the system's estimate of the chance that it answered the question.
	Confidence float64
	// Cut says that the summary was read from a file and cut to the budget.
	Cut bool
	// Figures has, by label, the figure of each metric that applies to the topic.
	// They are all 0 if the system failed.
	Figures map[string]float64
	// Scores has ROUGE's recall, precision and F, from 0 to 1. It is nil if the
	// system failed or the topic has no references.
	Scores      []rouge.Score
	Err         error
	Readability Readability
	// Annotating is the topic's share of the time that its cluster's annotation
	// took, and Summarizing is the time after that.
	Annotating, Summarizing time.Duration
}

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

// On returns the result with another of its Metrics as the headline, so that any
// score, comparison or table can be had on any metric:
//
//	unigrams, err := result.On("ROUGE-1 F1")
func (r Result) On(metric string) (Result, error) {
	i := slices.Index(r.Metrics, metric)
	if i < 0 {
		return Result{}, fmt.Errorf("no metric has the label %q; the result for %q has %q", metric, r.Corpus, r.Metrics)
	}
	r.Metrics = slices.Concat([]string{metric}, r.Metrics[:i], r.Metrics[i+1:])
	return r, nil
}

func (r Result) headline() string {
	if len(r.Metrics) == 0 {
		return ""
	}
	return r.Metrics[0]
}

// Score returns a system's mean on the headline metric. It is NaN if no system has that name.
func (r Result) Score(system string) float64 {
	s, err := r.system(system)
	if err != nil {
		return math.NaN()
	}
	return mean(s.figures(r.headline()))
}

// figures returns a metric's figure for each topic that it applies to.
func (s SystemResult) figures(metric string) []float64 {
	var values []float64
	for _, outcome := range s.Outcomes {
		if value, applies := outcome.Figures[metric]; applies {
			values = append(values, value)
		}
	}
	return values
}

// scored returns the number of topics that the headline metric applies to.
func (r Result) scored() int {
	if len(r.Systems) == 0 {
		return 0
	}
	return len(r.Systems[0].figures(r.headline()))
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
	return r.Bootstrap.Estimate(s.figures(r.headline()))
}

// Compare says how far one system is ahead of another on the headline metric, and
// how likely so large a gap is by chance. If you make several comparisons, correct
// their p-values for the number of tests, as reports do.
func (r Result) Compare(system, other string) (rouge.Comparison, error) {
	first, firstErr := r.system(system)
	second, secondErr := r.system(other)
	if err := errors.Join(firstErr, secondErr); err != nil {
		return rouge.Comparison{}, err
	}
	return r.Bootstrap.Compare(first.figures(r.headline()), second.figures(r.headline()))
}

// Only returns the result for the topics that keep accepts.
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
// NIST's update sets. It is empty if all topics have the same type. It leaves
// out a type that the headline metric does not apply to.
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
		part.Corpus, part.isPart = r.Corpus+"/"+cmp.Or(kind, "no type"), true
		if part.scored() > 0 {
			parts = append(parts, part)
		}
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
