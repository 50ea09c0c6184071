package score

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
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
	values, err := b.Sentences(ctx, topic)
	if err != nil {
		return nil, err
	}
	return BySentence(ctx, topic, passages, "BM25 relevance to the query", values)
}

// Sentences returns the value of every sentence, by position. The slice is shared.
func (b BM25) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	b.K1, b.B = cmp.Or(b.K1, 1.2), cmp.Or(b.B, 0.75)
	return annotate.Remember(ctx, topic.Memo(), b, func() ([]float64, error) {
		subject, err := question.SubjectOf(ctx, topic)
		if err != nil {
			return nil, err
		}
		terms, err := concept.TermsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		weights := make([]float64, terms.Len())
		for _, term := range subject.Terms {
			weights[term] = terms.IDF(term)
		}
		return overBest(b.match(terms, weights)), nil
	})
}

// match scores every sentence against a weight for each term.
func (b BM25) match(terms *concept.Terms, weights []float64) []float64 {
	values := make([]float64, terms.Sentences())
	total := 0
	for position := range values {
		_, length := terms.Words(position)
		total += length
	}
	meanLength := float64(total) / float64(len(values))
	counts := make([]int32, terms.Len())
	var found []concept.Term
	for position := range values {
		found = found[:0]
		for _, term := range terms.Sentence(position) {
			if term != concept.NoTerm && weights[term] != 0 {
				if counts[term]++; counts[term] == 1 {
					found = append(found, term)
				}
			}
		}
		for _, term := range found {
			_, length := terms.Words(position)
			count := float64(counts[term])
			values[position] += weights[term] * count * (b.K1 + 1) / (count + b.K1*(1-b.B+b.B*float64(length)/meanLength))
			counts[term] = 0
		}
	}
	return values
}
