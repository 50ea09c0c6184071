package main

import (
	"context"
	"math/rand/v2"
)

// search climbs a smoothed objective by simultaneous perturbation (Spall, 1992).
// Each trial summarizes one topic with every setting nudged one way at random,
// and again with each nudged the other way. Unlike hill-climbing on whole
// corpora, it cannot settle on a lucky spike in the score of a few topics.
func search(ctx context.Context, m *model, groups []group, rounds int) (*model, error) {
	const (
		trials = 24     // for each group in a round
		nudge  = 0.6    // in steps
		rate   = 6      // falls by three fifths over the rounds
		pull   = 0.0006 // towards the start
	)
	random := rand.New(rand.NewPCG(1, 2))
	n := len(m.settings)
	steps, mean, signs := make([]float64, n), make([]float64, n), make([]float64, n)
	for round := range rounds {
		slope := make([]float64, n)
		for trial := range trials * len(groups) {
			g := groups[trial%len(groups)]
			topic := g.topics[random.IntN(len(g.topics))]
			// A budget that varies keeps the settings from suiting one exact length.
			stretch := 0.9 + 0.2*random.Float64()
			for i := range signs {
				signs[i] = float64(2*random.IntN(2) - 1)
			}
			rise := 0.0
			for _, way := range []float64{1, -1} {
				m.moveTo(func(i int) float64 { return steps[i] + way*nudge*signs[i] })
				score, err := topic.score(ctx, m, stretch)
				if err != nil {
					return nil, err
				}
				rise += way * score / g.baseline * g.weight
			}
			for i, sign := range signs {
				slope[i] += min(max(rise, -0.5), 0.5) * sign / (2 * nudge) / float64(trials*len(groups))
			}
		}
		for i, s := range m.settings {
			steps[i] = s.bound(steps[i] + rate*(1-0.6*float64(round)/float64(rounds))*(slope[i]-pull*steps[i]))
			if settling := rounds - rounds/2; round >= rounds/2 {
				mean[i] += steps[i] / float64(settling)
			}
		}
	}
	m.moveTo(func(i int) float64 { return mean[i] })
	return m, nil
}
