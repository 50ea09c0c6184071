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
	return scoreStatistic(ctx, topic, passages, t)
}

func (Typicality) reason() string { return "likeness to the other sentences" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (t Typicality) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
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
	return scoreStatistic(ctx, topic, passages, f)
}

func (Feedback) reason() string { return "likeness to the relevant sentences" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (f Feedback) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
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
	return scoreStatistic(ctx, topic, passages, f)
}

func (Frequency) reason() string { return "frequency of its words" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (f Frequency) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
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

type Distinctive struct {
	Words float64
	Mode  int
}

func (f Distinctive) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, f)
}
func (Distinctive) reason() string { return "" }
func (f Distinctive) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	vectors, _ := concept.VectorsOf(ctx, topic.Documents)
	near, _ := Nearby{Words: f.Words, Before: 0.5}.Sentences(ctx, topic)
	terms := vectors.Terms
	if f.Mode == 0 {
		return likeness(vectors, func(p int) float64 { return math.Pow(near[p], 4) }), nil
	}
	local := make([]float64, terms.Len())
	total := 0.0
	for p, w := range near {
		w = w * w * w * w
		total += w
		for _, x := range vectors.Sentence(p) {
			local[x.Term] += w
		}
	}
	values := make([]float64, len(near))
	if total == 0 {
		return values, nil
	}
	for t := range local {
		e := total * float64(terms.SentenceFrequency(concept.Term(t))) / float64(terms.Distinct())
		local[t] = max(math.Log((local[t]+1)/(e+1)), 0)
	}
	for p := range values {
		v := vectors.Sentence(p)
		for _, x := range v {
			values[p] += local[x.Term] / float64(len(v)+2)
		}
	}
	return overBest(values), nil
}
