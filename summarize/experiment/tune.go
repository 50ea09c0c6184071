package experiment

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
)

// Setting is a number that a [Tuner] may change. Give it either Value or Set.
//
// Many stages read a field of 0 as its default, so give such a setting a Min above 0.
type Setting struct {
	learn.Parameter
	// Value points to the variable to change. The search starts from its present
	// value, and Start is ignored.
	Value *float64
	// Set is called with each value to try. Use it for a variable that is not a float64.
	Set func(float64)
}

// Vary returns the setting that moves a variable between two bounds.
func Vary(name string, value *float64, lowest, highest float64) Setting {
	return Setting{Parameter: learn.Parameter{Name: name, Min: lowest, Max: highest}, Value: value}
}

// Tuner finds the settings with which a summarizer scores best. It annotates the
// documents and reads the references once, so they must fit in memory, and the
// settings must not change the annotator.
type Tuner struct {
	Settings []Setting
	// Build returns the summarizer for the settings' present values.
	Build   func() summarize.Summarizer
	Climber learn.Climber
	// Objective combines the headline scores of the corpora, keyed by name, into the
	// figure to maximize. Nil means their geometric mean, which weighs each corpus equally.
	Objective func(scores map[string]float64) float64
}

// Tuned holds the result of one search by a [Tuner].
type Tuned struct {
	learn.Ascent
	// Names are those of the settings, in the order of each point's values.
	Names []string
	// Before and After hold the headline score on each corpus, by name, at the
	// start and at the best point.
	Before, After map[string]float64
	// LeftOut names the corpora that played no part in the search, so that their
	// scores in After say how well the settings carry over.
	LeftOut []string
}

// String lists the best settings and the scores.
func (t Tuned) String() string {
	var text strings.Builder
	for i, value := range t.Best.Values {
		fmt.Fprintf(&text, "%s: %.4g -> %.4g\n", t.Names[i], t.Start.Values[i], value)
	}
	for _, name := range slices.Sorted(maps.Keys(t.After)) {
		fmt.Fprintf(&text, "on %s: %.2f -> %.2f", name, t.Before[name], t.After[name])
		if slices.Contains(t.LeftOut, name) {
			text.WriteString(" (left out)")
		}
		text.WriteString("\n")
	}
	return text.String()
}

// Tune searches on all the corpora, and leaves the settings at the best values
// that it found. If it is cancelled, it returns those with the error.
func (t Tuner) Tune(ctx context.Context, corpora ...Corpus) (Tuned, error) {
	s, err := t.begin(ctx, corpora)
	if err != nil {
		return Tuned{}, err
	}
	tuned, err := s.tune(ctx, nil)
	if tuned.Best.Values == nil {
		s.apply(s.start)
	} else {
		s.apply(tuned.Best.Values)
	}
	return tuned, err
}

// LeaveOneOut tunes once for each corpus, on all the others, and returns the
// results in that order. Corpora of one Family are left out together, and have
// one result. It leaves the settings as they were.
func (t Tuner) LeaveOneOut(ctx context.Context, corpora ...Corpus) ([]Tuned, error) {
	var families [][]string
	for i, corpus := range corpora {
		var family []string
		for j, other := range corpora {
			if i == j || corpus.Family != "" && other.Family == corpus.Family {
				family = append(family, other.Name)
			}
		}
		if family[0] == corpus.Name {
			families = append(families, family)
		}
	}
	if len(families) < 2 {
		return nil, errors.New("leaving one corpus out takes at least two, of different families")
	}
	s, err := t.begin(ctx, corpora)
	if err != nil {
		return nil, err
	}
	defer s.apply(s.start)
	var folds []Tuned
	for _, family := range families {
		tuned, err := s.tune(ctx, family)
		if err != nil {
			return folds, err
		}
		folds = append(folds, tuned)
	}
	return folds, nil
}

// tuning is the work that the searches of one call share.
type tuning struct {
	Tuner
	parameters []learn.Parameter
	start      []float64
	trials     []*trial
	scores     map[string]float64 // by corpus and values
}

func (t Tuner) begin(ctx context.Context, corpora []Corpus) (*tuning, error) {
	if t.Build == nil || len(t.Settings) == 0 || len(corpora) == 0 {
		return nil, errors.New("a Tuner needs Build, at least one setting and at least one corpus")
	}
	s := &tuning{Tuner: t, scores: map[string]float64{}}
	for _, setting := range t.Settings {
		if (setting.Value == nil) == (setting.Set == nil) {
			return nil, fmt.Errorf("setting %q needs one of Value and Set", setting.Name)
		}
		if setting.Value != nil {
			setting.Start = *setting.Value
		}
		s.parameters, s.start = append(s.parameters, setting.Parameter), append(s.start, setting.Start)
	}
	if err := validateCorpora(corpora); err != nil {
		return nil, err
	}
	s.apply(s.start)
	if err := validateSystems(ctx, s.systems(), corpora); err != nil {
		return nil, err
	}
	for _, corpus := range corpora {
		trial, err := newTrial(ctx, corpus, s.systems(), true)
		if err != nil {
			return nil, err
		}
		s.trials = append(s.trials, trial)
	}
	return s, nil
}

func (s *tuning) systems() []System { return []System{Named("tuned", s.Build())} }

func (s *tuning) apply(values []float64) {
	for i, setting := range s.Settings {
		if setting.Value != nil {
			*setting.Value = values[i]
		} else {
			setting.Set(values[i])
		}
	}
}

func (s *tuning) tune(ctx context.Context, leftOut []string) (Tuned, error) {
	tuned := Tuned{LeftOut: leftOut}
	for _, p := range s.parameters {
		tuned.Names = append(tuned.Names, p.Name)
	}
	objective := s.Objective
	if objective == nil {
		// With a floor, one corpus at 0 does not hide what the others gain.
		objective = func(scores map[string]float64) float64 { return geometricMean(scores, 1e-3) }
	}
	var err error
	tuned.Ascent, err = s.Climber.Climb(ctx, s.parameters, func(ctx context.Context, values []float64) (float64, error) {
		scores, err := s.measure(ctx, values, leftOut)
		if err != nil {
			return 0, err
		}
		return objective(scores), nil
	})
	if err == nil {
		tuned.Before, err = s.measure(ctx, s.start, nil)
	}
	if err == nil {
		tuned.After, err = s.measure(ctx, tuned.Best.Values, nil)
	}
	return tuned, err
}

// measure returns the score of some values on each corpus that is not left out.
func (s *tuning) measure(ctx context.Context, values []float64, leftOut []string) (map[string]float64, error) {
	s.apply(values)
	systems, scores := s.systems(), map[string]float64{}
	for _, t := range s.trials {
		name := t.corpus.Name
		if slices.Contains(leftOut, name) {
			continue
		}
		key := fmt.Sprintf("%q%v", name, values)
		if _, known := s.scores[key]; !known {
			t.replace(systems[0])
			result, err := t.run(ctx, func() {})
			if err != nil {
				return nil, err
			}
			s.scores[key] = result.Score(systems[0].Name)
			// Later points may be ones that a stage refuses, and those just score 0.
			if err := result.Err(); err != nil && s.scores[key] == 0 && slices.Equal(values, s.start) {
				return nil, fmt.Errorf("the summarizer fails with its first settings: %w", err)
			}
		}
		scores[name] = s.scores[key]
	}
	return scores, nil
}
