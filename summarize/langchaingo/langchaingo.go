// Package langchaingo fits Epitome into github.com/tmc/langchaingo. It is a module
// of its own, so that other programs do not depend on that framework.
package langchaingo

import (
	"cmp"
	"context"
	"errors"
	"maps"

	"github.com/tmc/langchaingo/embeddings"
	"github.com/tmc/langchaingo/schema"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/chunk"
)

// Retriever trims what another retriever finds to a summary that answers the query.
type Retriever struct {
	Base schema.Retriever
	// Budget bounds the passages of all the documents together.
	Budget summarize.Budget
	// Summarizer chooses the passages. Nil means [summarize.Default].
	Summarizer summarize.Summarizer
	// SourceKey is the metadata key whose string names the source of a chunk.
	// Empty means "source".
	SourceKey string
}

// GetRelevantDocuments returns the documents that have something to say, cut down
// to it. Each keeps its score and metadata, and gains the key "citations", a slice of
// [chunk.Quote] whose Chunk is an index in the results of Base.
func (r Retriever) GetRelevantDocuments(ctx context.Context, query string) ([]schema.Document, error) {
	found, err := r.Base.GetRelevantDocuments(ctx, query)
	if err != nil {
		return nil, err
	}
	chunks := make([]chunk.Chunk, len(found))
	for i, d := range found {
		chunks[i] = chunk.Chunk{Text: d.PageContent, Score: float64(d.Score)}
		chunks[i].Source, _ = d.Metadata[cmp.Or(r.SourceKey, "source")].(string)
		chunks[i].Title, _ = d.Metadata["title"].(string)
		// The best comes first, so scores that rise are distances.
		if found[0].Score < found[len(found)-1].Score {
			chunks[i].Score = -chunks[i].Score
		}
	}
	if r.Summarizer == nil {
		r.Summarizer = summarize.Default()
	}
	_, excerpts, err := chunk.Summarize(ctx, r.Summarizer, summarize.Request{Query: query, Budget: r.Budget}, chunks)
	if err != nil && !errors.Is(err, summarize.ErrNoDocuments) {
		return nil, err
	}
	trimmed := make([]schema.Document, len(excerpts))
	for i, e := range excerpts {
		trimmed[i] = schema.Document{PageContent: e.Text, Score: found[e.Chunk].Score, Metadata: map[string]any{}}
		maps.Copy(trimmed[i].Metadata, found[e.Chunk].Metadata)
		trimmed[i].Metadata["citations"] = e.Quotes
	}
	return trimmed, nil
}

// Embedding returns a scorer that uses one of the framework's embedders.
func Embedding(embedder embeddings.Embedder) *score.Embedding {
	return &score.Embedding{
		Embed: embedder.EmbedDocuments,
		EmbedQuery: func(ctx context.Context, queries []string) (vectors [][]float32, err error) {
			vectors = make([][]float32, len(queries))
			for i := 0; i < len(queries) && err == nil; i++ {
				vectors[i], err = embedder.EmbedQuery(ctx, queries[i])
			}
			return vectors, err
		},
	}
}
