package summarize_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

func documents(texts ...string) []annotate.Document {
	documents := make([]annotate.Document, len(texts))
	for i, text := range texts {
		documents[i].Text = text
	}
	return documents
}

func ask(t *testing.T, query string, budget summarize.Budget, texts ...string) summarize.Summary {
	t.Helper()
	summary, err := summarize.Default().Summarize(t.Context(), summarize.Request{Query: query, Budget: budget, Documents: documents(texts...)})
	require.NoError(t, err)
	return summary
}

func TestAnswersTheQuery(t *testing.T) {
	summary := ask(t, "oats and barley", summarize.Sentences(2), "Oats rose. Rye fell. Barley held.")
	assert.Equal(t, "Oats rose. Barley held.", summary.Text)
}
