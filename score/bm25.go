package score

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// BM25 is the Okapi BM25 relevance of a passage's source sentences to the
// query's keywords, scaled so that the best sentence scores 1.
// It is 0 throughout for a generic query.
type BM25 struct {
	// K1 is how slowly repeats of a word stop counting. Zero means 1.2.
	K1 float64
	// B is how much length counts against a sentence, up to 1. Zero means 0.75.
	B float64
}

// Score implements [Scorer].
func (b BM25) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return b.statistic().Score(ctx, topic, passages)
}

func (b BM25) statistic() statistic { return statistic{"BM25 relevance to the query", b.values} }

// The usual values of BM25's parameters.
const usualK1, usualB = 1.2, 0.75

// Sentences returns the value of every sentence, by position.
func (b BM25) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	values, err := b.values(ctx, topic)
	return slices.Clone(values), err
}

func (b BM25) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	b.K1, b.B = cmp.Or(b.K1, usualK1), cmp.Or(b.B, usualB)
	return fromPostings(ctx, topic, b, exactPostings, b.add)
}

type relevanceKey struct{}

// relevance is [BM25] with keywords matched as [Ranker] matches them.
func relevance(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return fromPostings(ctx, topic, relevanceKey{}, forgivingPostings, BM25{usualK1, usualB}.add)
}

func (b BM25) add(k *postings, values []float64) error {
	total := 0
	for position := range values {
		_, length := k.terms.Words(position)
		total += length
	}
	meanLength := float64(max(total, 1)) / float64(len(values))
	for _, word := range k.lists {
		for _, hit := range word.hits {
			_, length := k.terms.Words(int(hit.position))
			values[hit.position] += word.idf * b.saturate(float64(hit.count), float64(length)/meanLength)
		}
	}
	return nil
}

func (b BM25) saturate(count, relativeLength float64) float64 {
	return count / (count + b.K1*(1-b.B+b.B*relativeLength))
}

// documentRelevance is the BM25 relevance of the whole document that a passage
// is in, over that of the best document.
type documentRelevance struct{}

// Score implements [Scorer].
func (r documentRelevance) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return r.statistic().Score(ctx, topic, passages)
}

func (r documentRelevance) statistic() statistic {
	return statistic{"relevance of the document", r.values}
}

// values returns the value of every sentence, by position.
func (r documentRelevance) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	// Repeats go on counting for longer in a document than in a sentence.
	const documentK1 = 3
	return fromPostings(ctx, topic, r, forgivingPostings, func(k *postings, values []float64) error {
		documents := topic.Documents
		meanLength := 0.0
		for d := range documents.All() {
			meanLength += float64(len(d.Tokens)) / float64(documents.Len())
		}
		relevance := make([]float64, documents.Len())
		for _, word := range k.lists {
			count := 0.0
			for n, hit := range word.hits {
				count += float64(hit.count)
				index := k.terms.DocumentOf(int(hit.position))
				if n+1 == len(word.hits) || k.terms.DocumentOf(int(word.hits[n+1].position)) != index {
					length := float64(len(documents.Document(index).Tokens))
					relevance[index] += word.idf * BM25{documentK1, usualB}.saturate(count, length/meanLength)
					count = 0
				}
			}
		}
		for position := range values {
			values[position] = relevance[k.terms.DocumentOf(position)]
		}
		return nil
	})
}
