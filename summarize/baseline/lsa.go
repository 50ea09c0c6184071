package baseline

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// LSA is the method of Steinberger and Ježek, "Using Latent Semantic Analysis in
// Text Summarization and Summary Evaluation" (2004). It decomposes the matrix of
// word counts by sentence, and ranks each sentence by its length along the main
// singular vectors: up to ten whose singular value is at least half of the largest.
func LSA() summarize.Pipeline { return extract(score.Func(lsa), summarize.Top{}) }

type lsaKey struct{}

func lsa(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	const mostDimensions = 10
	lengths, err := annotate.Remember(ctx, topic.Documents.Memo(), lsaKey{}, func() ([]float64, error) {
		bags, terms, err := bagsOf(ctx, topic.Documents, topic.Documents.Passages())
		if err != nil {
			return nil, err
		}
		lengths, largest := make([]float64, len(bags)), 0.0
		var found [][]float64
		for len(found) < mostDimensions {
			vector, value := nextSingularVector(ctx, bags, terms, found)
			if largest = max(largest, value); value == 0 || value < largest/2 {
				break
			}
			found = append(found, vector)
			for i := range lengths {
				lengths[i] = math.Hypot(lengths[i], value*vector[i])
			}
		}
		return lengths, ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	return bySentence(ctx, topic, passages, "length along the main latent topics", lengths)
}

// nextSingularVector finds, by power iteration, the largest singular value whose
// vector of sentences is at right angles to those found already.
func nextSingularVector(ctx context.Context, bags []bag, terms int, found [][]float64) (vector []float64, value float64) {
	const mostSteps, tolerance = 200, 1e-6
	random := rand.New(rand.NewPCG(uint64(len(found)), 0))
	vector, byTerm := make([]float64, len(bags)), make([]float64, terms)
	for i := range vector {
		vector[i] = random.Float64()
	}
	for step := 0; step < mostSteps && ctx.Err() == nil; step++ {
		clear(byTerm)
		for i, b := range bags {
			for _, c := range b.counts {
				byTerm[c.term] += c.count * vector[i]
			}
		}
		for i, b := range bags {
			vector[i] = 0
			for _, c := range b.counts {
				vector[i] += c.count * byTerm[c.term]
			}
		}
		for _, other := range found {
			addScaled(vector, other, -dot(vector, other))
		}
		norm, before := math.Sqrt(dot(vector, vector)), value
		if value = math.Sqrt(norm); norm < tolerance {
			return vector, 0
		}
		for i := range vector {
			vector[i] /= norm
		}
		if math.Abs(value-before) < tolerance*value {
			break
		}
	}
	return vector, value
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func addScaled(sum, part []float64, scale float64) {
	for i := range sum {
		sum[i] += scale * part[i]
	}
}
