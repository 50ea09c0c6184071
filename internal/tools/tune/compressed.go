package main

import (
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/papers"
)

// newCompressedModel lays open the weights that papers.Compressed adds to the
// default's, which stay as they are shipped.
func newCompressedModel() *model {
	m := &model{base: papers.Compressed(), coverage: summarize.Coverage{}.WithDefaults()}
	m.scorer = m.base.Scorer.(score.Exp)
	sum := m.scorer.Scorer.(score.Linear)
	m.features = []score.Scorer{sum[0].Scorer}
	m.settings = []setting{{name: "salience", value: &sum[0].Weight, start: 1, step: 1, lowest: 1, highest: 1}}
	m.addBlend(sum[1].Scorer.(score.Blend), 0.5)
	m.addWeights("always", sum[2:], 1, func(s score.Scorer) score.Scorer { return s })
	return m
}
