// Package eino fits Epitome into github.com/cloudwego/eino. It is a module of its
// own, so that other programs do not depend on that framework.
package eino

import (
	"cmp"
	"context"
	"errors"
	"maps"

	"github.com/cloudwego/eino/components/embedding"
	"github.com/cloudwego/eino/components/retriever"
	"github.com/cloudwego/eino/schema"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/chunk"
)

// Retriever trims what another retriever finds to a summary that answers the query.
type Retriever struct {
	Base retriever.Retriever
	// Budget bounds the passages of all the documents together.
	Budget summarize.Budget
	// Summarizer chooses the passages. Nil means [summarize.Default].
	Summarizer summarize.Summarizer
	// SourceKey is the metadata key whose string names the source of a chunk.
	// Empty means "_source", which Eino's parsers set.
	SourceKey string
}

// Retrieve returns the documents that have something to say, cut down to it. Each
// keeps its id and metadata, and gains the key "citations", a slice of
// [chunk.Quote] whose Chunk is an index in the results of Base, which gets the options.
func (r Retriever) Retrieve(ctx context.Context, query string, options ...retriever.Option) ([]*schema.Document, error) {
	found, err := r.Base.Retrieve(ctx, query, options...)
	if err != nil {
		return nil, err
	}
	chunks := make([]chunk.Chunk, len(found))
	for i, d := range found {
		chunks[i] = chunk.Chunk{Text: d.Content, Score: d.Score()}
		chunks[i].Source, _ = d.MetaData[cmp.Or(r.SourceKey, "_source")].(string)
		chunks[i].Title, _ = d.MetaData["title"].(string)
		// The best comes first, so scores that rise are distances.
		if found[0].Score() < found[len(found)-1].Score() {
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
	trimmed := make([]*schema.Document, len(excerpts))
	for i, e := range excerpts {
		trimmed[i] = &schema.Document{ID: found[e.Chunk].ID, Content: e.Text, MetaData: map[string]any{}}
		maps.Copy(trimmed[i].MetaData, found[e.Chunk].MetaData)
		trimmed[i].MetaData["citations"] = e.Quotes
	}
	return trimmed, nil
}

// Embedding returns a scorer that uses one of the framework's embedders.
func Embedding(embedder embedding.Embedder, options ...embedding.Option) *score.Embedding {
	return &score.Embedding{Embed: func(ctx context.Context, texts []string) ([][]float32, error) {
		wide, err := embedder.EmbedStrings(ctx, texts, options...)
		vectors := make([][]float32, len(wide))
		for i, vector := range wide {
			vectors[i] = make([]float32, len(vector))
			for n, value := range vector {
				vectors[i][n] = float32(value)
			}
		}
		return vectors, err
	}}
}
