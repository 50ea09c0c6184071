package score

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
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
	return scoreStatistic(ctx, topic, passages, b)
}

func (BM25) reason() string { return "BM25 relevance to the query" }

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

// Standout is a passage's share of all the evidence that [BM25] finds: 1 if it
// alone matches the query, and near 0 if many match as well. It keeps the one
// sentence that answers from being outvoted by the many around it.
type Standout struct{}

// Score implements [Scorer].
func (s Standout) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, s)
}

func (Standout) reason() string { return "matches better than the others" }

// Sentences returns the value of every sentence, by position.
func (Standout) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	relevance, err := BM25{}.Sentences(ctx, topic)
	if err != nil {
		return nil, err
	}
	terms, err := concept.TermsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	values, total := make([]float64, len(relevance)), 0.0
	for position, r := range relevance {
		values[position] = r * r * r * r
		if r > 0 && terms.Original(position) == position {
			total += values[position]
		}
	}
	for position := range values {
		values[position] /= max(total, 1)
	}
	return values, nil
}

// DocumentRelevance is the BM25 relevance of the whole document that a passage
// is in, over that of the best document.
type DocumentRelevance struct{}

// Score implements [Scorer].
func (r DocumentRelevance) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, r)
}

func (DocumentRelevance) reason() string { return "relevance of the document" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (r DocumentRelevance) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return perSentence(ctx, topic, r, func(k *keywords, values []float64) error {
		documents := topic.Documents
		meanLength := 0.0
		for d := range documents.All() {
			meanLength += float64(len(d.Tokens)) / float64(documents.Len())
		}
		relevance := make([]float64, documents.Len())
		for _, word := range k.list {
			count := 0.0
			for n, hit := range word.hits {
				count += float64(hit.count)
				index := k.terms.DocumentOf(int(hit.position))
				if n+1 == len(word.hits) || k.terms.DocumentOf(int(word.hits[n+1].position)) != index {
					length := float64(len(documents.Document(index).Tokens))
					relevance[index] += word.idf * BM25{K1: 3, B: 0.75}.saturate(count, length/meanLength)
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
