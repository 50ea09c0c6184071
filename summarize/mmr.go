package summarize

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/epitome/epitome/annotate"
)

// MMR selects by maximal marginal relevance (Carbonell and Goldstein 1998). At
// each step it takes the passage with the highest
//
//	Lambda × score − (1 − Lambda) × similarity to what the reader has
//
// where scores are scaled so that the best is 1, and the reader has the chosen
// passages and the topic's Known. A passage with a similarity of 1 says nothing
// new, and is never taken.
type MMR struct {
	// Lambda, up to 1, is the weight of the score. Zero means 0.7.
	Lambda float64
	// Similarity may be nil, which means the TF-IDF cosine with the nearest passage.
	Similarity Similarity
}

// Needs returns the layers that the similarity needs.
func (m MMR) Needs() annotate.Layer { return annotate.NeedsOf(m.Similarity) }

// Validate reports a Lambda that is out of range.
func (m MMR) Validate() error {
	if !(m.Lambda >= 0 && m.Lambda <= 1) {
		return fmt.Errorf("MMR.Lambda is %v; use a weight above 0 and up to 1", m.Lambda)
	}
	return nil
}

// Select implements [Selector].
func (m MMR) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	// A cosine of equal vectors can be a rounding error short of 1.
	const identical = 1 - 1e-5
	if err := m.Validate(); err != nil {
		return nil, err
	}
	lambda := cmp.Or(m.Lambda, 0.7)
	read, err := memoryOf(ctx, m.Similarity, problem.Topic, problem.Topic.Known)
	if err != nil {
		return nil, err
	}
	worst, span := 0.0, 0.0
	for _, s := range problem.Scores {
		worst = min(worst, s.Value)
	}
	for _, s := range problem.Scores {
		span = max(span, s.Value-worst)
	}
	worth := func(i int) float64 { return lambda * (problem.Scores[i].Value - worst) / cmp.Or(span, 1) }

	return problem.Greedy(ctx, func(i int) float64 {
		similarity := read.Resemblance(problem.Passages[i])
		if similarity >= identical {
			return math.Inf(-1)
		}
		return worth(i) - (1-lambda)*similarity
	}, func(i int) { read.Add(problem.Passages[i]) })
}

// Dissimilar is [Top], but passes over a passage that is too similar to what is
// already chosen, or to the topic's Known.
type Dissimilar struct {
	// Threshold is the greatest similarity allowed. Zero means 0.6.
	Threshold float64
	// Similarity may be nil, which means the TF-IDF cosine with the nearest passage.
	Similarity Similarity
	// KnownThreshold and KnownSimilarity are for Known. Unset, they are the two above.
	KnownThreshold  float64
	KnownSimilarity Similarity
}

// Needs returns the layers that the similarities need.
func (d Dissimilar) Needs() annotate.Layer { return annotate.NeedsOf(d.Similarity, d.KnownSimilarity) }

// Select implements [Selector].
func (d Dissimilar) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	threshold := cmp.Or(d.Threshold, 0.6)
	knownThreshold := cmp.Or(d.KnownThreshold, threshold)
	if !(threshold > 0 && knownThreshold > 0) {
		return nil, fmt.Errorf("the thresholds of Dissimilar are %v and %v; use similarities above 0", threshold, knownThreshold)
	}
	if d.KnownSimilarity == nil {
		d.KnownSimilarity = d.Similarity
	}
	chosen, err := memoryOf(ctx, d.Similarity, problem.Topic, nil)
	if err != nil {
		return nil, err
	}
	known, err := memoryOf(ctx, d.KnownSimilarity, problem.Topic, problem.Topic.Known)
	if err != nil {
		return nil, err
	}
	draft := problem.Draft()
	for i := range problem.Ranked() {
		if draft.Room() == 0 || ctx.Err() != nil {
			break
		}
		if p := problem.Passages[i]; draft.Fits(i) && chosen.Resemblance(p) <= threshold && known.Resemblance(p) <= knownThreshold {
			draft.Add(i)
			chosen.Add(p)
		}
	}
	return draft.Picks(), ctx.Err()
}
