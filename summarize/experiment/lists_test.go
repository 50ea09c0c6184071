package experiment_test

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize/experiment"
)

// everyWord answers with the words of the first document.
type everyWord struct{}

func (everyWord) Phrases(_ context.Context, _, question string, documents []annotate.Document) ([]string, error) {
	if question == "panic" {
		panic("as asked")
	}
	return strings.Fields(documents[0].Text), nil
}

func TestListQuestions(t *testing.T) {
	corpus, err := experiment.ReadJSONL(strings.NewReader(`{"documents": [{"text": "Po, Arno."}], "topics": [` +
		`{"id": "a", "type": "LOC", "answers": ["the Po", "arno"]}, {"id": "b", "type": "LOC", "answers": ["Po", "Nile"]}, {"id": "c", "type": "=X", "query": "panic", "answers": ["Po"]}]}`))
	require.NoError(t, err)
	system := experiment.ListSystem{Name: "words", Answerer: everyWord{}}
	result, err := experiment.RunLists(t.Context(), corpus, system)
	require.NoError(t, err)
	assert.InDelta(t, 50, result.Score("words"), 1e-9)
	require.ErrorContains(t, result.Err(), `topic "c"`)

	report := experiment.ListReport{result}
	written := func(write func(io.Writer) error) string {
		var out strings.Builder
		require.NoError(t, write(&out))
		return out.String()
	}
	assert.Regexp(t, `(?m)^words +LOC +2 +75\.00 `, written(report.WriteText))
	assert.Regexp(t, `\| words +\| +all \| +3 \| +50\.00 `, written(report.WriteMarkdown))
	assert.Contains(t, written(report.WriteCSV), ",words,'=X,1,0,")
	assert.True(t, json.Valid([]byte(written(report.WriteJSON))))
	assert.Contains(t, written(report.WriteAnswers), `"topic":"a","answers":["Po,","Arno."]}`)
	assert.Contains(t, written(report.WriteAnswers), `"topic":"c","answers":[],"error":"panic`)

	_, err = experiment.RunLists(t.Context(), corpus, system, system)
	require.ErrorContains(t, err, "a Name of its own")
	corpus.Clusters[0].Topics[0] = experiment.Topic{ID: "a", Words: 5, References: []string{"Rivers."}}
	_, err = experiment.RunLists(t.Context(), corpus, system)
	require.ErrorIs(t, err, experiment.ErrInvalidCorpus)
}
