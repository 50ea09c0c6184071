package score

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
)

// EmbedFunc returns a vector for each text, all of one length. They need not be
// normalized, and are copied. It is called by one goroutine for each request.
type EmbedFunc func(ctx context.Context, texts []string) ([][]float32, error)

// ErrBadEmbedding means that an [EmbedFunc] broke its contract.
var ErrBadEmbedding = errors.New("bad embedding")

// Embedding scores a passage by the cosine, from -1 to 1, of its source
// sentences and the query, in the caller's own embedding. For a generic query
// the mean of the sentences stands in.
//
// It can match without a shared word, so make it the pipeline's Matcher too:
//
//	e := &score.Embedding{Embed: embed}
//	p.Scorer, p.Matcher = e, e
//
// Each distinct sentence is embedded once for each collection and *Embedding, so
// keep both and do not change its fields. Further queries then cost one call each.
type Embedding struct {
	Embed EmbedFunc
	// EmbedQuery is for a model that embeds queries differently. Nil means Embed.
	EmbedQuery EmbedFunc
	// BatchSize is the most texts in one call. Zero means 64.
	BatchSize int
	// MinCosine is how near a sentence must be for a query to match without a
	// shared keyword. Zero means 0.3; set it to suit the model.
	MinCosine float64
}

type embeddingKey struct{ *Embedding }

// Score implements [Scorer].
func (e *Embedding) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	cosines, err := e.Sentences(ctx, topic)
	if err != nil {
		return nil, err
	}
	return BySentence(ctx, topic, passages, "cosine of embeddings", cosines)
}

// Match reports whether the query is generic, shares a keyword with the
// documents, or is within MinCosine of a sentence.
func (e *Embedding) Match(ctx context.Context, topic *annotate.Topic) (bool, error) {
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil || subject.Matched() {
		return err == nil, err
	}
	cosines, err := e.Sentences(ctx, topic)
	return slices.ContainsFunc(cosines, func(cosine float64) bool { return cosine >= cmp.Or(e.MinCosine, 0.3) }), err
}

// Sentences returns the value of every sentence, by position. The slice is shared.
func (e *Embedding) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	switch {
	case e == nil || e.Embed == nil:
		return nil, fmt.Errorf("%w: set Embedding.Embed", annotate.ErrNilStage)
	case e.BatchSize < 0:
		return nil, fmt.Errorf("Embedding.BatchSize is %d; use a positive size, or 0 for the default", e.BatchSize)
	}
	return annotate.Remember(ctx, topic.Memo(), embeddingKey{e}, func() ([]float64, error) {
		vectors, err := annotate.Remember(ctx, topic.Documents.Memo(), embeddingKey{e}, func() (embedded, error) { return e.embedAll(ctx, topic.Documents) })
		if err != nil || len(vectors.distinct) == 0 {
			return nil, err
		}
		target, err := e.target(ctx, topic, vectors.distinct)
		if err != nil {
			return nil, err
		}
		cosines := make([]float64, len(vectors.ofSentence))
		for position, i := range vectors.ofSentence {
			for n, value := range vectors.distinct[i] {
				cosines[position] += float64(value) * float64(target[n])
			}
		}
		return cosines, nil
	})
}

// embedded is a unit vector for each distinct text, and which each sentence has.
type embedded struct {
	distinct   [][]float32
	ofSentence []int
}

func (e *Embedding) embedAll(ctx context.Context, documents *annotate.Collection) (embedded, error) {
	var all embedded
	var texts []string
	index := map[string]int{}
	for _, p := range documents.Passages() {
		text := p.Text()
		if _, found := index[text]; !found {
			index[text], texts = len(texts), append(texts, text)
		}
		all.ofSentence = append(all.ofSentence, index[text])
	}
	size := 0
	for batch := range slices.Chunk(texts, cmp.Or(e.BatchSize, 64)) {
		vectors, err := e.Embed.units(ctx, batch, size)
		if err != nil {
			return embedded{}, err
		}
		all.distinct, size = append(all.distinct, vectors...), len(vectors[0])
	}
	return all, nil
}

// target returns the unit vector that sentences are compared with.
func (e *Embedding) target(ctx context.Context, topic *annotate.Topic, sentences [][]float32) ([]float32, error) {
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	if subject.Generic {
		sum := make([]float32, len(sentences[0]))
		for _, vector := range sentences {
			for n, value := range vector {
				sum[n] += value
			}
		}
		return unitVector(sum)
	}
	var parts []string
	for part := range topic.Query.Parts() {
		parts = append(parts, part.Text)
	}
	embed := e.EmbedQuery
	if embed == nil {
		embed = e.Embed
	}
	vectors, err := embed.units(ctx, []string{strings.Join(parts, "\n")}, len(sentences[0]))
	if err != nil {
		return nil, err
	}
	return vectors[0], nil
}

// units calls f and checks its vectors, which must have the given size unless that is 0.
func (f EmbedFunc) units(ctx context.Context, texts []string, size int) ([][]float32, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	vectors, err := f(ctx, texts)
	if err != nil {
		return nil, fmt.Errorf("embedding: %w", err)
	}
	if len(vectors) != len(texts) {
		return nil, fmt.Errorf("%w: %d vectors for %d texts; return one for each", ErrBadEmbedding, len(vectors), len(texts))
	}
	size = cmp.Or(size, len(vectors[0]))
	units := make([][]float32, len(vectors))
	for i, vector := range vectors {
		if len(vector) != size || size == 0 {
			return nil, fmt.Errorf("%w: vectors of %d and %d numbers; return all with one length above 0", ErrBadEmbedding, size, len(vector))
		}
		if units[i], err = unitVector(vector); err != nil {
			return nil, err
		}
	}
	return units, nil
}

// unitVector returns a copy of length 1, or of zeros.
func unitVector(vector []float32) ([]float32, error) {
	squares := 0.0
	for _, value := range vector {
		squares += float64(value) * float64(value)
	}
	if !(squares <= math.MaxFloat64) {
		return nil, fmt.Errorf("%w: a vector holds NaN or an infinity; return finite numbers", ErrBadEmbedding)
	}
	unit, length := make([]float32, len(vector)), cmp.Or(math.Sqrt(squares), 1)
	for n, value := range vector {
		unit[n] = float32(float64(value) / length)
	}
	return unit, nil
}
