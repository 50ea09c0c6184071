package summarize_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// haystack returns a collection that is large enough to be searched, with the
// given documents at its end.
func haystack(t *testing.T, needles ...annotate.Document) *annotate.Collection {
	t.Helper()
	w := &writer{Rand: rand.New(rand.NewPCG(1, 1))}
	var documents []annotate.Document
	for range 700 {
		documents = append(documents, w.document())
	}
	c, err := summarize.Default().Prepare(t.Context(), append(documents, needles...)...)
	require.NoError(t, err)
	return c
}

func TestALargeCollectionMatchesAsASmallOneDoes(t *testing.T) {
	needles := []annotate.Document{
		{Text: "The connection timeout is thirty seconds."},
		{Text: "The office in Zürich opens at nine."},
		{Text: "Every change goes to the write-ahead log (WAL)."},
		{Text: "A checkpoint truncates the write-ahead log."},
		{Text: "Set max_heap_size to limit memory."},
		{Text: "The login needs a badge."},
		{Text: "An automobile costs four euros to park."},
		{Title: "Penguins", Text: "They eat krill."},
		{Text: "Die Hauptaufgabe ist die Wartung."},
		{Text: "She left a will."},
		{Text: "Hypertension needs treatment."},
	}
	c, pipeline := haystack(t, needles...), summarize.Default()
	pipeline.Scorer = score.Ranker{Synonyms: [][]string{{"lorry", "truck"}, {"car", "automobile"}}}
	for query, want := range map[string]string{
		"connction timout": "thirty seconds", "Zurich": "opens at nine", "WAL": "A checkpoint truncates", "heap size": "max_heap_size",
		"log in badge": "needs a badge", "car": "four euros", "penguins": "krill", "Aufgabe": "Wartung", "will": "left a will",
	} {
		summary, err := pipeline.Summarize(t.Context(), summarize.Request{Query: query, Prepared: c, Budget: summarize.Words(30)})
		require.NoError(t, err)
		require.Contains(t, summary.Text, want, query)
		assert.Empty(t, summary.Missing, query)
		assert.False(t, c.Owns(summary.Passages[0].Source.Document), "%q must be answered from the index", query)
	}

	summary, err := pipeline.Summarize(t.Context(), summarize.Request{Query: "hypotension", Prepared: c, Budget: summarize.Words(30)})
	require.NoError(t, err)
	assert.False(t, summary.Matched)
	assert.Equal(t, []string{"hypotension"}, summary.Missing)

	for _, query := range []string{"", "Summarize this contract"} {
		summary, err = pipeline.Summarize(t.Context(), summarize.Request{Query: query, Prepared: c, Budget: summarize.Words(30)})
		require.NoError(t, err)
		assert.True(t, c.Owns(summary.Passages[0].Source.Document), "%q is about all the documents", query)
	}
}

func TestTheBestDocumentsCrowdOutNothingThatIsAskedFor(t *testing.T) {
	// crowd matches "ferry timetable" better than the last document does.
	crowd := func(text func(i int) string) (documents []annotate.Document) {
		for i := range 100 {
			documents = append(documents, annotate.Document{Text: text(i), Date: time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)})
		}
		return documents
	}
	routes := crowd(func(i int) string { return fmt.Sprintf("The ferry timetable lists route %d.", i) })
	copies := crowd(func(int) string { return "The ferry timetable is long." })
	const last = "A new ferry timetable starts in the spring on all northern crossings."
	for name, test := range map[string]struct {
		others  []annotate.Document
		last    annotate.Document
		request summarize.Request
	}{
		"copies": {copies, annotate.Document{Text: last}, summarize.Request{}},
		"known":  {routes, annotate.Document{Text: last}, summarize.Request{Known: routes}},
		"weight": {routes, annotate.Document{Text: last, Weight: 50}, summarize.Request{}},
		"age":    {routes, annotate.Document{Text: last, Date: time.Date(2021, 1, 1, 0, 0, 0, 0, time.UTC)}, summarize.Request{HalfLife: 720 * time.Hour}},
	} {
		request := test.request
		request.Query, request.Prepared, request.Budget = "ferry timetable", haystack(t, append(test.others, test.last)...), summarize.Words(20)
		summary, err := summarize.Default().Summarize(t.Context(), request)
		require.NoError(t, err)
		assert.Contains(t, summary.Text, last, name)
	}
}

func TestAnEmbeddingFindsWhatTheIndexCannot(t *testing.T) {
	var asked []string
	pipeline := summarize.Default()
	pipeline.Scorer = score.Ranker{Embedding: &score.Embedding{Embed: func(_ context.Context, texts []string) (vectors [][]float32, _ error) {
		for _, text := range texts {
			vectors = append(vectors, []float32{float32(strings.Count(text, "Refund") + strings.Count(text, "money")), 0.1})
		}
		asked = append(asked, texts...)
		return vectors, nil
	}}}
	c := haystack(t, annotate.Document{}, annotate.Document{ID: "policy", Text: "We open at nine. Refunds take five days."}, annotate.Document{})
	request := summarize.Request{Query: "money back", Prepared: c, Budget: summarize.Sentences(1)}
	summary, err := pipeline.Summarize(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, "Refunds take five days.", summary.Text)

	asked = nil
	request.Prepared, err = c.Replace(t.Context(), annotate.Document{ID: "policy", Text: "We open at nine. Refunds take two days."})
	require.NoError(t, err)
	summary, err = pipeline.Summarize(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, "Refunds take two days.", summary.Text)
	assert.Equal(t, []string{"Refunds take two days.", "money back"}, asked)
}

func TestTheOneDocumentFoundIsStillOneOfMany(t *testing.T) {
	c := haystack(t, annotate.Document{Title: "Baby aspirin", Text: "The dose is one tablet a day."})
	request := summarize.Request{Query: "dose", Prepared: c, Budget: summarize.Words(12)}
	searched, err := summarize.Default().Summarize(t.Context(), request)
	require.NoError(t, err)
	assert.Contains(t, searched.Text, "Baby aspirin")
}
