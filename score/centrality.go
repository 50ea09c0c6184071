package score

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Typicality is the summed TF-IDF cosine of a passage's sentences to all the
// others, over that of the best sentence: its degree in the similarity graph. It
// ignores the query.
type Typicality struct{}

// Score implements [Scorer].
func (t Typicality) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreSentences(ctx, topic, passages, "likeness to the other sentences", t.sentences)
}

func (t Typicality) sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Documents.Memo(), t, func() ([]float64, error) {
		vectors, err := concept.VectorsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		return likeness(vectors, func(position int) float64 {
			return topic.Documents.Document(vectors.Terms.DocumentOf(position)).Importance()
		}), nil
	})
}

// Feedback is [Typicality] among the sentences that are relevant to the query.
// It finds those that are on the subject in other words than the query's.
type Feedback struct{}

// Score implements [Scorer].
func (f Feedback) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreSentences(ctx, topic, passages, "likeness to the relevant sentences", f.sentences)
}

func (f Feedback) sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Memo(), f, func() ([]float64, error) {
		vectors, err := concept.VectorsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		relevance, err := BM25{}.Sentences(ctx, topic)
		if err != nil {
			return nil, err
		}
		return likeness(vectors, func(position int) float64 { return relevance[position] * relevance[position] }), nil
	})
}

// likeness returns each sentence's weighted sum of cosines to the others. The
// sum of cosines is the product with a sum of vectors, so no pair is visited.
func likeness(vectors *concept.Vectors, weight func(position int) float64) []float64 {
	terms := vectors.Terms
	sum := make([]float64, terms.Len())
	values := make([]float64, terms.Sentences())
	for position := range values {
		if w := weight(position); w != 0 && terms.Original(position) == position {
			vectors.Sentence(position).AddTo(sum, w)
		}
	}
	for position := range values {
		// What is left after taking out the sentence itself may be rounding error.
		if others := vectors.Sentence(position).Dot(sum) - weight(terms.Original(position)); others > 1e-4 {
			values[position] = math.Sqrt(others)
		}
	}
	return overBest(values)
}

// Frequency is how common a passage's content words are in the documents: the
// mean logarithm of the number of sentences that hold each, over the highest
// mean. It ignores the query.
type Frequency struct{}

// Score implements [Scorer].
func (f Frequency) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreSentences(ctx, topic, passages, "frequency of its words", f.sentences)
}

func (f Frequency) sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Documents.Memo(), f, func() ([]float64, error) {
		vectors, err := concept.VectorsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		frequency := make([]float64, vectors.Terms.Len())
		for term := range frequency {
			frequency[term] = math.Log(float64(max(vectors.Terms.SentenceFrequency(concept.Term(term)), 1)))
		}
		values := make([]float64, vectors.Terms.Sentences())
		for position := range values {
			vector := vectors.Sentence(position)
			for _, w := range vector {
				// One more than the words, so that a lone common word is not enough.
				values[position] += frequency[w.Term] / float64(len(vector)+1)
			}
		}
		return overBest(values), nil
	})
}
