package score

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/tfidf"
)

// feedback expands the query from the documents themselves. It finds the words
// that are commoner around the keywords than elsewhere, and scores a passage by
// how many of its words are among them, from 0 to 1.
type feedback struct {
	// Around says what counts as around the keywords.
	Around nearby
}

// Score implements [Scorer].
func (f feedback) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return f.statistic().Score(ctx, topic, passages)
}

func (f feedback) statistic() statistic {
	return statistic{"words that go with the keywords", f.values}
}

// values returns the value of every sentence, by position.
func (f feedback) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return fromPostings(ctx, topic, f, forgivingPostings, func(k *postings, values []float64) error {
		vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
		if err != nil {
			return err
		}
		nearness, err := f.Around.values(ctx, topic)
		if err != nil {
			return err
		}
		lift, total := make([]float64, k.terms.Len()), 0.0
		for position, near := range nearness {
			// The power keeps to the very nearest sentences.
			if weight := near * near * near * near; weight > 1e-3 && k.terms.Original(position) == position {
				total += weight
				for _, w := range vectors.Sentence(position) {
					lift[w.Term] += weight
				}
			}
		}
		for term, seen := range lift {
			lift[term] = 0
			if expected := total * float64(k.terms.SentenceFrequency(concept.Term(term))) / float64(k.terms.Distinct()); seen > expected {
				lift[term] = math.Log((seen + 1) / (expected + 1))
			}
		}
		meanOfWords(vectors, lift, 2, values)
		return nil
	})
}

// meanOfWords sets each sentence's value to the mean of its content words'. It
// counts some extra words of no value, so that one good word is not enough.
func meanOfWords(vectors *tfidf.Vectors, byTerm []float64, extra int, values []float64) {
	for position := range values {
		vector, sum := vectors.Sentence(position), 0.0
		for _, w := range vector {
			sum += byTerm[w.Term]
		}
		values[position] = sum / float64(len(vector)+extra)
	}
}
