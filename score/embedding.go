package score

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/internal/ranking"
)

// Embedding scores a passage by the cosine, from -1 to 1, of its source
// sentences and the query, in the caller's own embedding. For a generic query
// the mean of the sentences stands in.
//
// To mix it into the default, give it to a [Ranker]:
//
//	p.Scorer = score.Ranker{Embedding: &score.Embedding{Embed: embed}}
//
// Used alone, it should be the pipeline's Matcher as well as its Scorer, since
// it can match without a shared word.
//
// Each distinct sentence is embedded once. The vectors stay with a prepared
// collection when it is changed, filtered or saved, so further queries cost one
// call each. Do not change the fields after the first use.
type Embedding struct {
	// Embed returns a vector for each text, all of one length. They need not be
	// normalized, and are copied. It is called by one goroutine for each request.
	Embed func(ctx context.Context, texts []string) ([][]float32, error)
	// Model names the model, and must change when the model does. With no name the
	// vectors belong to this *Embedding, and one sentence of an opened collection
	// is embedded again to check that the saved ones are from the same model.
	Model string
	// EmbedQuery is for a model that embeds queries differently. Nil means Embed.
	EmbedQuery func(ctx context.Context, texts []string) ([][]float32, error)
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
	return mapSentences(ctx, topic, passages, "cosine of embeddings", cosines)
}

// Match reports whether the query is generic, shares a keyword with the
// documents, or is within MinCosine of a sentence.
func (e *Embedding) Match(ctx context.Context, topic *annotate.Topic) (bool, error) {
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil || subject.Matched() {
		return err == nil, err
	}
	cosines, err := e.Sentences(ctx, topic)
	return e.anyNear(cosines), err
}

func (e *Embedding) anyNear(cosines []float64) bool {
	return slices.ContainsFunc(cosines, func(cosine float64) bool { return cosine >= cmp.Or(e.MinCosine, 0.3) })
}

// Sentences returns the value of every sentence, by position.
func (e *Embedding) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	cosines, err := annotate.Remember(ctx, topic.Memo(), embeddingKey{e}, func() ([]float64, error) {
		vectors, err := e.vectors(ctx, topic.Documents)
		if err != nil || len(vectors) == 0 {
			return nil, err
		}
		target, err := e.target(ctx, topic, vectors)
		if err != nil {
			return nil, err
		}
		return products(ctx, vectors, target)
	})
	return slices.Clone(cosines), err
}

// Narrow returns the part of a topic's collection that has the documents with the
// given ids, and those with the n distinct sentences nearest to the query. It reads
// every vector. A pipeline calls it for a large collection, and goes on with the part.
func (e *Embedding) Narrow(ctx context.Context, topic *annotate.Topic, ids []string, n int) (*annotate.Collection, error) {
	vectors, err := e.vectors(ctx, topic.Documents)
	if err != nil || len(vectors) == 0 {
		return topic.Documents.Only(ids...), err
	}
	target, err := e.embedQuery(ctx, topic.Query, len(vectors[0]))
	if err != nil {
		return nil, err
	}
	cosines, err := products(ctx, vectors, target)
	if err != nil {
		return nil, err
	}
	all, seen := topic.Documents, map[*float32]bool{}
	ids = slices.Clone(ids)
	for position := range ranking.Descending(len(cosines), func(i int) float64 { return cosines[i] }) {
		if len(seen) >= n {
			break
		}
		if vector := &vectors[position][0]; !seen[vector] {
			seen[vector] = true
			ids = append(ids, documentAt(all, position).ID)
		}
	}
	part := all.Only(ids...)
	_, err = annotate.Remember(ctx, part.Memo(), embeddingKey{e}, func() (embeddedQuery, error) { return embeddedQuery{topic.Query, target}, nil })
	return part, err
}

// embeddedQuery is kept with the part that Narrow found for it, so that it is embedded once.
type embeddedQuery struct {
	query  annotate.Query
	vector []float32
}

// documentAt returns the document that has the sentence with a position.
func documentAt(c *annotate.Collection, position int) *annotate.Document {
	first := func(i int) int { return annotate.Passage{Document: c.Document(i)}.Position() }
	return c.Document(sort.Search(c.Len(), func(i int) bool { return first(i) > position }) - 1)
}

func (e *Embedding) vectors(ctx context.Context, c *annotate.Collection) ([][]float32, error) {
	switch {
	case e == nil || e.Embed == nil:
		return nil, fmt.Errorf("%w: set Embedding.Embed", fault.ErrNilStage)
	case e.BatchSize < 0:
		return nil, fmt.Errorf("Embedding.BatchSize is %d; use a positive size, or 0 for the default", e.BatchSize)
	}
	return c.Vectors(ctx, embedder{e})
}

// products returns the dot product of each vector with the target.
func products(ctx context.Context, vectors [][]float32, target []float32) ([]float64, error) {
	values := make([]float64, len(vectors))
	for i, a := range vectors {
		if i%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// Four sums do not wait for one another.
		var s0, s1, s2, s3 float32
		b := target
		for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
			s0, s1, s2, s3 = s0+a[0]*b[0], s1+a[1]*b[1], s2+a[2]*b[2], s3+a[3]*b[3]
		}
		for n, value := range a {
			s0 += value * b[n]
		}
		values[i] = float64(s0 + s1 + s2 + s3)
	}
	return values, nil
}

// embedder is an Embedding as an [annotate.Embedder], which gives unit vectors.
type embedder struct{ e *Embedding }

func (m embedder) Model() string { return m.e.Model }

func (m embedder) Embed(ctx context.Context, texts []string) (all [][]float32, err error) {
	size := 0
	for batch := range slices.Chunk(texts, cmp.Or(m.e.BatchSize, 64)) {
		vectors, err := unitVectors(ctx, m.e.Embed, batch, size)
		if err != nil {
			return nil, err
		}
		all, size = append(all, vectors...), len(vectors[0])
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
		// Sentences with the same text share one vector, which counts once.
		sum, counted := make([]float32, len(sentences[0])), map[*float32]bool{}
		for _, vector := range sentences {
			for n := 0; n < len(vector) && !counted[&vector[0]]; n++ {
				sum[n] += vector[n]
			}
			counted[&vector[0]] = true
		}
		return unitVector(sum)
	}
	known, err := annotate.Remember(ctx, topic.Documents.Memo(), embeddingKey{e}, func() (embeddedQuery, error) { return embeddedQuery{}, nil })
	if err != nil || known.vector != nil && known.query == topic.Query {
		return known.vector, err
	}
	return e.embedQuery(ctx, topic.Query, len(sentences[0]))
}

func (e *Embedding) embedQuery(ctx context.Context, query annotate.Query, size int) ([]float32, error) {
	var parts []string
	for part := range query.Parts() {
		parts = append(parts, part.Text)
	}
	embed := e.EmbedQuery
	if embed == nil {
		embed = e.Embed
	}
	vectors, err := unitVectors(ctx, embed, []string{strings.Join(parts, "\n")}, size)
	if err != nil {
		return nil, err
	}
	return vectors[0], nil
}

// unitVectors calls f and checks its vectors, which must have the given size unless that is 0.
func unitVectors(ctx context.Context, f func(context.Context, []string) ([][]float32, error), texts []string, size int) ([][]float32, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	vectors, err := f(ctx, texts)
	if err != nil {
		return nil, fmt.Errorf("embedding: %w", err)
	}
	if len(vectors) != len(texts) {
		return nil, fmt.Errorf("%w: %d vectors for %d texts; return one for each", fault.ErrBadStage, len(vectors), len(texts))
	}
	size = cmp.Or(size, len(vectors[0]))
	units := make([][]float32, len(vectors))
	for i, vector := range vectors {
		if len(vector) != size || size == 0 {
			return nil, fmt.Errorf("%w: vectors of %d and %d numbers; return all with one length above 0", fault.ErrBadStage, size, len(vector))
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
		return nil, fmt.Errorf("%w: a vector holds NaN or an infinity; return finite numbers", fault.ErrBadStage)
	}
	unit, length := make([]float32, len(vector)), cmp.Or(math.Sqrt(squares), 1)
	for n, value := range vector {
		unit[n] = float32(float64(value) / length)
	}
	return unit, nil
}
