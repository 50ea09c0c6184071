package score

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
)

// BM25 is the Okapi BM25 relevance of a passage's source sentences to the
// query's keywords, over that of the best sentence, so it runs from 0 to 1.
// It is 0 throughout for a generic query.
type BM25 struct {
	// K1 is how slowly repeats of a word stop counting. Zero means 1.2.
	K1 float64
	// B is how much length counts against a sentence, up to 1. Zero means 0.75.
	B float64
}

// Score implements [Scorer].
func (b BM25) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreSentences(ctx, topic, passages, "BM25 relevance to the query", b.Sentences)
}

// Sentences returns the value of every sentence, by position. The slice is shared.
func (b BM25) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	b.K1, b.B = cmp.Or(b.K1, 1.2), cmp.Or(b.B, 0.75)
	return perSentence(ctx, topic, b, func(k *keywords, values []float64) error {
		total := 0
		for position := range values {
			_, length := k.terms.Words(position)
			total += length
		}
		meanLength := float64(total) / float64(len(values))
		for _, word := range k.list {
			for _, hit := range word.hits {
				_, length := k.terms.Words(int(hit.position))
				values[hit.position] += word.idf * b.saturate(float64(hit.count), float64(length)/meanLength)
			}
		}
		return nil
	})
}

func (b BM25) saturate(count, relativeLength float64) float64 {
	return count / (count + b.K1*(1-b.B+b.B*relativeLength))
}
