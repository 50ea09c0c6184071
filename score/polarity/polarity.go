// Package polarity says how much an English passage praises or blames.
//
// [Scorer] is a [score.Scorer], so it mixes with any other. This pipeline prefers
// complaints:
//
//	p := summarize.Default()
//	p.Scorer = score.Linear{
//		{Weight: 1, Scorer: p.Scorer},
//		{Weight: 1, Scorer: polarity.Scorer{Negative: true}},
//	}
//
// The embedded model is a linear one over stems, word pairs, negation and two
// model-written lists of opinion words. It is fitted to rated sentences from product
// and film reviews, editorials and tweets (Hutto and Gilbert 2014), and reads
// [annotate.Basic] alone. It rates the wording, so it misses irony and does not know
// what the opinion is about. [Training] fits a model to other text.
package polarity

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Scorer scores a passage from -1, for blame, to 1, for praise. Plain statements
// score near 0. The zero value uses the embedded model.
type Scorer struct {
	// Model may be nil, which means the embedded one.
	Model *Model
	// Negative turns the scale round, so that blame scores highest.
	Negative bool
	// Strict keeps high scores for what is plain. A clause that leans the other way
	// pulls a passage down, so that "Fast, but noisy" is neither praise nor blame, and
	// one with no known word of opinion after its last "but" counts for a third.
	Strict bool
}

// Score implements [score.Scorer].
func (s Scorer) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	m, err := s.Model.orEmbedded()
	if err != nil {
		return nil, err
	}
	sign, reason := 1.0, "praise"
	if s.Negative {
		sign, reason = -1, "blame"
	}
	var r reading
	return score.Map(ctx, topic, passages, reason, func(p annotate.Passage) float64 {
		r.read(p)
		value := sign * m.rate(r.features)
		if s.Strict && value > 0 {
			start, against := 0, 0.0
			for _, end := range r.clauses {
				against, start = min(against, sign*m.rate(r.features[start:end])), end
			}
			value = max(0, value+mixedWeight*against)
			if sign*m.rate(r.opinions) <= 0 {
				value /= 3
			}
		}
		return max(-1, min(value, 1))
	})
}

// mixedWeight is how many times a contrary clause counts against a passage.
const mixedWeight = 2
