package baseline

import (
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// KL is KLSum, from Haghighi and Vanderwende, "Exploring Content Models for
// Multi-Document Summarization" (2009). At each step it takes the sentence that
// leaves the least Kullback-Leibler divergence from the documents' distribution of
// words to the summary's.
func KL() summarize.Pipeline { return extract(nil, summarize.SelectFunc(klSum)) }

// klSmoothing is added to the summary's count of every word, so that a missing
// word does not make the divergence infinite.
const klSmoothing = 0.01

// klSum uses that, apart from a constant, the divergence is the logarithm of the
// summary's length less the sum over words of probability × log(count).
func klSum(ctx context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
	probability, err := wordProbabilities(ctx, problem.Topic.Documents)
	if err != nil {
		return nil, err
	}
	bags, terms, err := bagsOf(ctx, problem.Topic.Documents, problem.Passages)
	if err != nil {
		return nil, err
	}
	counts, length := slices.Repeat([]float64{klSmoothing}, terms), klSmoothing
	for _, p := range probability {
		length += klSmoothing * math.Ceil(p)
	}
	// What a passage adds to the sum only falls, so its last value bounds the next. The
	// cost of its length falls too, which is why Problem.Greedy does not apply.
	bounds, draft := slices.Repeat([]float64{math.Inf(1)}, len(bags)), problem.Draft()
	for draft.Room() > 0 && ctx.Err() == nil {
		best, bestGain := -1, math.Inf(-1)
		for i, b := range bags {
			cost := math.Log1p(b.size / length)
			if b.size == 0 {
				cost = math.MaxFloat64 // such a passage is taken only if there is nothing else
			}
			if bounds[i]-cost <= bestGain {
				continue
			}
			bounds[i] = 0
			for _, c := range b.counts {
				bounds[i] += probability[c.term] * math.Log1p(c.count/counts[c.term])
			}
			switch gain := bounds[i] - cost; {
			case gain <= bestGain:
			case !draft.Fits(i) || b.size == 0 && len(draft.Chosen()) > 0:
				bounds[i] = math.Inf(-1)
			default:
				best, bestGain = i, gain
			}
		}
		if best < 0 {
			break
		}
		draft.Add(best)
		length += bags[best].size
		for _, c := range bags[best].counts {
			counts[c.term] += c.count
		}
	}
	return draft.Picks(), ctx.Err()
}
