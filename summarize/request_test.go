package summarize_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

func rivals() []annotate.Document {
	return []annotate.Document{
		{ID: "first", Text: "The port reopens to ferries on Monday.", Date: time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)},
		{ID: "second", Text: "The port stays shut to cargo ships.", Date: time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)},
	}
}

func TestAWeightDecidesBetweenDocuments(t *testing.T) {
	for i, want := range []string{"first", "second"} {
		request := summarize.Request{Query: "port", Documents: rivals(), Budget: summarize.Sentences(1)}
		request.Documents[i].Weight = 3
		assert.Equal(t, want, run(t, request).Passages[0].Document)
	}
}

func TestHalfLifeHalvesAnOlderDocument(t *testing.T) {
	request := summarize.Request{Query: "port", Documents: rivals(), Budget: summarize.Sentences(2)}
	request.Documents[1].Date = request.Documents[1].Date.AddDate(0, 0, 2)
	plain := run(t, request)
	request.HalfLife = 24 * time.Hour
	aged := run(t, request)
	assert.InDelta(t, plain.Passages[0].Score/4, aged.Passages[0].Score, 1e-9)
	assert.InDelta(t, plain.Passages[1].Score, aged.Passages[1].Score, 1e-9)
}

func TestMaxPerDocument(t *testing.T) {
	summary := run(t, summarize.Request{
		Query: "wheat", Budget: summarize.Words(250), MaxPerDocument: 1,
		Documents: documents(wheatAndPort(2000), "Rain ruined some wheat.", "Mills import their wheat."),
	})
	var from []string
	for _, p := range summary.Passages {
		from = append(from, p.Document)
	}
	assert.ElementsMatch(t, []string{"doc-1", "doc-2", "doc-3"}, from)
}

func TestStoppingWhenRelevanceRunsOut(t *testing.T) {
	request := summarize.Request{Query: "Why did the port shut?", Documents: documents(wheatAndPort(200)), Budget: summarize.Words(250)}
	cut, keywords := request, request
	cut.Cutoff, keywords.KeywordsOnly = 0.25, true
	assert.Equal(t, portSentence, run(t, cut).Text)
	assert.Equal(t, portSentence, run(t, keywords).Text)
}

func TestRankNeedsNoBudget(t *testing.T) {
	ranked, err := summarize.Default().Rank(t.Context(), summarize.Request{Query: "barley", Documents: documents(harvest, harvest)})
	require.NoError(t, err)
	require.Len(t, ranked, 3, "no text comes twice")
	assert.Equal(t, "Barley held firm.", ranked[0].Text)
	assert.True(t, slices.IsSortedFunc(ranked, func(a, b summarize.Citation) int { return cmp.Compare(b.Score, a.Score) }))
}

func TestAnExplanationAddsUpToItsScore(t *testing.T) {
	summary := run(t, summarize.Request{Query: "barley", Documents: documents(harvest), Budget: summarize.Sentences(3), Explain: true})
	require.NotEmpty(t, summary.Passages)
	for _, p := range summary.Passages {
		assert.InDelta(t, p.Score, p.Explanation.Value, 1e-12)
		assertSumsAddUp(t, p.Explanation)
	}
	assert.Contains(t, summary.Passages[len(summary.Passages)-1].Explanation.String(), "relevance to the query")
}

func assertSumsAddUp(t *testing.T, e *score.Explanation) {
	t.Helper()
	total := 0.0
	for _, part := range e.Parts {
		total += part.Value
		assertSumsAddUp(t, part)
	}
	if e.Reason == "sum of" {
		assert.InDelta(t, e.Value, total, 1e-9)
	}
}

func TestJSON(t *testing.T) {
	encoded, err := json.Marshal(ask(t, "", summarize.Words(3), "Oats (pictured) rose ﬁrst."))
	require.NoError(t, err)
	assert.JSONEq(t, `{"text": "Oats rose first.", "matched": true, "confidence": 1, "missing": [], "passages": [{"document": "doc-1", "text": "Oats rose first.",
		"spans": [[0, 4], [15, 28]], "substitutions": [{"span": [21, 24], "text": "fi"}], "score": 1}]}`, string(encoded))
}
