package eino_test

import (
	"context"
	"strings"
	"testing"

	"github.com/cloudwego/eino/components/document/parser"
	"github.com/cloudwego/eino/components/embedding"
	"github.com/cloudwego/eino/components/retriever"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/schema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/chunk"
	"github.com/epitome/epitome/summarize/eino"
)

const answer = "Refunds are paid within five working days of the return."

// store finds its first documents, whatever the query.
type store []*schema.Document

func (s store) Retrieve(_ context.Context, _ string, options ...retriever.Option) ([]*schema.Document, error) {
	return s[:*retriever.GetCommonOptions(&retriever.Options{TopK: new(len(s))}, options...).TopK], nil
}

func policies() store {
	piece := func(id, source, text string, score float64) *schema.Document {
		return (&schema.Document{ID: id, Content: text, MetaData: map[string]any{parser.MetaKeySource: source}}).WithScore(score)
	}
	return store{
		piece("policy-2", "policy.md", "within five working days of the return. Gift cards are not", 0.9),
		piece("menu-1", "menu.md", "The canteen serves soup on Fridays.", 0.8),
		piece("policy-1", "policy.md", "The shop opens at nine. Refunds are paid within five working days", 0.7),
	}
}

func TestRetrieverTrimsAndCitesInAChain(t *testing.T) {
	found := policies()
	chain, err := compose.NewChain[string, []*schema.Document]().
		AppendRetriever(eino.Retriever{Base: found, Budget: summarize.Words(12)}).
		Compile(t.Context())
	require.NoError(t, err)
	documents, err := chain.Invoke(t.Context(), "When are refunds paid?")
	require.NoError(t, err)
	require.Len(t, documents, 1)
	assert.Equal(t, answer, documents[0].Content)
	assert.Equal(t, "policy-1", documents[0].ID)
	assert.InDelta(t, 0.7, documents[0].Score(), 0)
	var quoted strings.Builder
	for _, q := range documents[0].MetaData["citations"].([]chunk.Quote) {
		quoted.WriteString(found[q.Chunk].Content[q.Start:q.End])
	}
	assert.Equal(t, answer, quoted.String())
	assert.Equal(t, policies(), found)

	documents, err = chain.Invoke(t.Context(), "When are refunds paid?", compose.WithRetrieverOption(retriever.WithTopK(0)))
	require.NoError(t, err)
	assert.Empty(t, documents)
}

// money has a dimension for refunds, and one for everything.
type money struct{}

func (money) EmbedStrings(_ context.Context, texts []string, _ ...embedding.Option) (vectors [][]float64, _ error) {
	for _, text := range texts {
		vectors = append(vectors, []float64{float64(strings.Count(text, "Refund") + strings.Count(text, "money")), 0.1})
	}
	return vectors, nil
}

func TestEmbeddingMatchesWithNoSharedWord(t *testing.T) {
	pipeline, e := summarize.Default(), eino.Embedding(money{})
	pipeline.Scorer, pipeline.Matcher = e, e
	documents, err := eino.Retriever{Base: policies(), Budget: summarize.Words(12), Summarizer: pipeline}.Retrieve(t.Context(), "money back")
	require.NoError(t, err)
	require.Len(t, documents, 1)
	assert.Equal(t, answer, documents[0].Content)
}
