package langchaingo_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tmc/langchaingo/embeddings"
	"github.com/tmc/langchaingo/schema"
	"github.com/tmc/langchaingo/textsplitter"
	"github.com/tmc/langchaingo/vectorstores"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/chunk"
	"github.com/epitome/epitome/summarize/langchaingo"
)

const answer = "Refunds are paid to the original card within five working days of the return."

// store is a vector store that finds its first documents, whatever the query.
type store []schema.Document

func (store) AddDocuments(context.Context, []schema.Document, ...vectorstores.Option) ([]string, error) {
	return nil, nil
}

func (s store) SimilaritySearch(_ context.Context, _ string, n int, _ ...vectorstores.Option) ([]schema.Document, error) {
	return s[:min(n, len(s))], nil
}

func policies(t *testing.T) store {
	t.Helper()
	splitter := textsplitter.NewRecursiveCharacter(textsplitter.WithChunkSize(70), textsplitter.WithChunkOverlap(30))
	documents, err := textsplitter.SplitDocuments(splitter, []schema.Document{
		{PageContent: "The shop opens at nine on weekdays. " + answer + " Parking is free for customers.", Metadata: map[string]any{"source": "policy.md", "page": 3}},
		{PageContent: "The canteen serves soup on Fridays."},
	})
	require.NoError(t, err)
	require.Greater(t, len(documents), 3)
	slices.Reverse(documents)
	return documents
}

func TestRetrieverTrimsAndCites(t *testing.T) {
	found := policies(t)
	var retriever schema.Retriever = langchaingo.Retriever{Base: vectorstores.ToRetriever(found, 10), Budget: summarize.Words(15)}
	documents, err := retriever.GetRelevantDocuments(t.Context(), "When are refunds paid?")
	require.NoError(t, err)
	require.Len(t, documents, 1)
	assert.Equal(t, answer, documents[0].PageContent)
	assert.Equal(t, 3, documents[0].Metadata["page"])
	var quoted strings.Builder
	for _, q := range documents[0].Metadata["citations"].([]chunk.Quote) {
		quoted.WriteString(found[q.Chunk].PageContent[q.Start:q.End])
		assert.NotContains(t, found[q.Chunk].Metadata, "citations")
	}
	assert.Equal(t, answer, quoted.String())

	retriever = langchaingo.Retriever{Base: vectorstores.ToRetriever(store{}, 10), Budget: summarize.Words(15)}
	documents, err = retriever.GetRelevantDocuments(t.Context(), "When are refunds paid?")
	require.NoError(t, err)
	assert.Empty(t, documents)
}

func TestScoresMayBeDistances(t *testing.T) {
	for _, scores := range [][2]float32{{0.9, 0.1}, {0.1, 0.9}} {
		found := store{{PageContent: "Refunds take five days.", Score: scores[0]}, {PageContent: "Refunds take nine days.", Score: scores[1]}}
		documents, err := langchaingo.Retriever{Base: vectorstores.ToRetriever(found, 2), Budget: summarize.Sentences(1)}.GetRelevantDocuments(t.Context(), "refunds")
		require.NoError(t, err)
		require.Len(t, documents, 1)
		assert.Equal(t, found[0].PageContent, documents[0].PageContent)
		assert.InDelta(t, scores[0], documents[0].Score, 0)
	}
}

func TestEmbeddingMatchesWithNoSharedWord(t *testing.T) {
	embedder, err := embeddings.NewEmbedder(embeddings.EmbedderClientFunc(func(_ context.Context, texts []string) (vectors [][]float32, _ error) {
		for _, text := range texts {
			vectors = append(vectors, []float32{float32(strings.Count(text, "Refund") + strings.Count(text, "money")), 0.1})
		}
		return vectors, nil
	}))
	require.NoError(t, err)
	pipeline, embedding := summarize.Default(), langchaingo.Embedding(embedder)
	pipeline.Scorer, pipeline.Matcher = embedding, embedding
	retriever := langchaingo.Retriever{Base: vectorstores.ToRetriever(policies(t), 10), Budget: summarize.Words(15), Summarizer: pipeline}
	documents, err := retriever.GetRelevantDocuments(t.Context(), "money back")
	require.NoError(t, err)
	require.Len(t, documents, 1)
	assert.Equal(t, answer, documents[0].PageContent)
}
