package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// model is a summarizer with its numbers laid open.
type model struct {
	base     summarize.Pipeline
	scorer   score.Exp
	coverage summarize.Coverage
	// features has each weighted scorer alone, under the blend that it is part of.
	// Its weight is the setting with the same index.
	features []score.Scorer
	settings []setting
}

// setting is a number that the search moves, in steps from its start. The start
// is a round guess and not the shipped value, so that a corpus that is left out
// has had no say in it. A search on every corpus starts from the shipped value.
type setting struct {
	name            string
	value           *float64
	start, step     float64
	lowest, highest float64
	// scales makes a step a factor, for a number that must stay positive.
	scales bool
}

func newDefaultModel() *model {
	m := &model{base: summarize.Default(), scorer: score.Salience()}
	sum := m.scorer.Scorer.(score.Linear)
	m.addBlend(sum[0].Scorer.(blend), 1)
	m.addWeights("always", sum[1:], 0.5, func(s score.Scorer) score.Scorer { return s })

	c, w := &m.coverage, &m.coverage.Weights
	for _, s := range []setting{
		{name: "Pool", value: &c.Pool, start: 8, step: 0.3, lowest: 2, highest: 12},
		{name: "Anchor", value: &c.Anchor, start: 0.3, step: 0.3, lowest: 0.25, highest: 1},
		{name: "OwnScore", value: &c.OwnScore, start: 0.2, step: 0.5, lowest: 0.01, highest: 2},
		{name: "LengthPower", value: &c.LengthPower, start: 0.9, step: 0.08, lowest: 0.5, highest: 1},
		{name: "Adjacent", value: &c.Adjacent, start: 1.1, step: 0.08, lowest: 1.03, highest: 2},
		{name: "MaxSimilarity", value: &c.MaxSimilarity, start: 0.6, step: 0.1, lowest: 0.4, highest: 0.65},
		{name: "Enough", value: &c.Enough, start: 0.3, step: 0.3, lowest: 0.1, highest: 0.9},
		{name: "Focus", value: &w.Focus, start: 5, step: 0.4, lowest: 0.5, highest: 30},
		{name: "FocusPower", value: &w.FocusPower, start: 0.5, step: 0.4, lowest: 0.01, highest: 4},
		{name: "Sharpen", value: &w.Sharpen, start: 0.2, step: 0.4, lowest: 0.01, highest: 0.6},
		{name: "Background", value: &w.Background, start: 3, step: 0.7, lowest: 0.1, highest: 100},
		{name: "Power", value: &w.Power, start: 0.8, step: 0.15, lowest: 0.2, highest: 2},
		{name: "WordPower", value: &w.WordPower, start: 0.3, step: 0.4, lowest: 0.02, highest: 2},
		{name: "Repeat", value: &w.Repeat, start: 0.6, step: 0.3, lowest: 0.05, highest: 1},
		{name: "Linking", value: &w.Linking, start: 1, step: 0.2, lowest: 0.1, highest: 3},
		{name: "Stop", value: &w.Stop, start: 0.5, step: 0.2, lowest: 0.1, highest: 3},
		{name: "Talk", value: &w.Talk, start: 0.2, step: 0.4, lowest: 0.02, highest: 1},
		{name: "Keyword", value: &w.Keyword, start: 1.2, step: 0.2, lowest: 1, highest: 5},
		{name: "Compound", value: &w.Compound, start: 1, step: 0.2, lowest: 0.2, highest: 3},
		{name: "Lone", value: &w.Lone, start: 0.7, step: 0.3, lowest: 0.05, highest: 1},
	} {
		s.scales = true
		m.settings = append(m.settings, s)
	}
	return m
}

// fromShipped makes the search start from the settings that the library has now.
func (m *model) fromShipped() *model {
	m.coverage = m.coverage.WithDefaults()
	for i, s := range m.settings {
		m.settings[i].start = *s.value
	}
	return m
}

// blend is the first term of [score.Salience].
type blend interface {
	Parts() (selective, broad score.Scorer, join func(selective, broad score.Scorer) score.Scorer)
}

func (m *model) addBlend(b blend, start float64) {
	selective, broad, join := b.Parts()
	nothing := score.Linear{}
	m.addWeights("selective", selective.(score.Linear), start, func(s score.Scorer) score.Scorer { return join(s, nothing) })
	m.addWeights("broad", broad.(score.Linear), start, func(s score.Scorer) score.Scorer { return join(nothing, s) })
}

// addWeights makes a setting of each weight, which keeps its sign.
func (m *model) addWeights(part string, sum score.Linear, start float64, within func(score.Scorer) score.Scorer) {
	for i := range sum {
		term := &sum[i]
		reason := fmt.Sprint(term.Scorer)
		s := setting{name: part + ": " + reason, value: &term.Weight, start: start, step: 0.5, lowest: 0.1, highest: 8}
		// A reader minds these more than ROUGE does.
		switch reason {
		case "relevance to the query":
			s.lowest = 0.8
		case "is code, a row or a field":
			s.start, s.lowest = 1.5, 1.5
		case "in a recent document":
			s.highest = 0.5
		}
		if term.Weight < 0 {
			s.start, s.lowest, s.highest = -s.start, -s.highest, -s.lowest
		}
		m.features, m.settings = append(m.features, within(term.Scorer)), append(m.settings, s)
	}
}

// at returns the value that lies some steps from the start, within the bounds.
func (s setting) at(steps float64) float64 {
	steps = s.bound(steps)
	if s.scales {
		return s.start * math.Exp(steps*s.step)
	}
	return s.start + steps*s.step
}

func (s setting) bound(steps float64) float64 {
	if s.scales {
		return min(max(steps, math.Log(s.lowest/s.start)/s.step), math.Log(s.highest/s.start)/s.step)
	}
	return min(max(steps, (s.lowest-s.start)/s.step), (s.highest-s.start)/s.step)
}

func (m *model) moveTo(steps func(i int) float64) {
	for i, s := range m.settings {
		*s.value = s.at(steps(i))
	}
}

func (m *model) pipeline() summarize.Pipeline {
	p := m.base
	p.Scorer, p.Selector = score.Ranker{Salience: m.scorer}, m.coverage
	return p
}

func (m *model) String() string {
	var text strings.Builder
	for _, s := range m.settings {
		fmt.Fprintf(&text, "%6.2f %s\n", *s.value, s.name)
	}
	return text.String()
}
