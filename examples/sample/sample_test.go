package sample_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/sample"
)

func ExampleBatches() {
	for _, batch := range sample.Batches() {
		fmt.Println(batch[0].Date.Format(time.DateOnly), len(batch), batch[0].Title)
	}
	// Output:
	// 2024-03-04 2 Twelve dead as levee gives way at Port Averly
	// 2024-03-07 2 Port Averly flood toll rises to 27 as breach is sealed
	// 2024-03-15 2 Inquiry blames neglected drain for Port Averly levee failure
}

func TestDocumentsAreSoundAndTheCallersOwn(t *testing.T) {
	documents := sample.Documents()
	require.Len(t, documents, 6)
	assert.Equal(t, documents, slices.Concat(sample.Batches()...))
	_, err := annotate.Preparer{}.Prepare(t.Context(), documents...)
	require.NoError(t, err)

	documents[0].Text = ""
	assert.NotEmpty(t, sample.Documents()[0].Text)
}

func TestReferencesKeepToTheirBudgets(t *testing.T) {
	topics := sample.Topics()
	require.Len(t, topics, 3)
	assert.Empty(t, topics[0].Query)
	for _, topic := range topics {
		assert.GreaterOrEqual(t, len(topic.References), 2, topic.ID)
		for _, reference := range topic.References {
			assert.LessOrEqual(t, annotate.CountWords(reference), topic.Words, topic.ID)
		}
	}
}

func TestCorpusIsOneLine(t *testing.T) {
	corpus, err := io.ReadAll(sample.Corpus())
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(string(corpus), "\n"))
}
