package score

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/tfidf"
)

// typicality is the summed TF-IDF cosine of a passage's sentences to all the
// others, over that of the best sentence: its degree in the similarity graph. It
// ignores the query.
type typicality struct{}

// Score implements [Scorer].
func (t typicality) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return t.statistic().Score(ctx, topic, passages)
}

func (t typicality) statistic() statistic {
	return statistic{"likeness to the other sentences", t.values}
}

// values returns the value of every sentence, by position.
func (t typicality) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Documents.Memo(), t, func() ([]float64, error) {
		vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		// A sum of cosines is the product with a sum of vectors, so no pair is visited.
		terms := vectors.Terms
		weight := func(position int) float64 { return topic.Documents.Document(terms.DocumentOf(position)).Importance() }
		sum, values := make([]float64, terms.Len()), make([]float64, terms.Sentences())
		for position := range values {
			if terms.Original(position) == position {
				vectors.Sentence(position).AddTo(sum, weight(position))
			}
		}
		for position := range values {
			// What is left after taking out the sentence itself may be rounding error.
			own := weight(terms.Original(position))
			if others := vectors.Sentence(position).Dot(sum) - own; others > 1e-4*own {
				values[position] = math.Sqrt(others)
			}
		}
		return overBest(values), nil
	})
}

// Frequency is how common a passage's content words are in the documents: the
// mean logarithm of the number of sentences that hold each, over the highest
// mean. It ignores the query.
type Frequency struct{}

// Score implements [Scorer].
func (f Frequency) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return f.statistic().Score(ctx, topic, passages)
}

func (f Frequency) statistic() statistic {
	return statistic{"frequency of its words", f.values}
}

// values returns the value of every sentence, by position.
func (f Frequency) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Documents.Memo(), f, func() ([]float64, error) {
		vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		frequency := make([]float64, vectors.Terms.Len())
		for term := range frequency {
			if holding := vectors.Terms.SentenceFrequency(concept.Term(term)); holding > 1 {
				frequency[term] = math.Log(float64(holding))
			}
		}
		values := make([]float64, vectors.Terms.Sentences())
		meanOfWords(vectors, frequency, 1, values)
		return overBest(values), nil
	})
}
