package score_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestACallerCannotChangeACachedStatistic(t *testing.T) {
	topic := summarytest.Topic(t, "river flood", "The river rose. The river flood shut the port. Schools closed after the flood.")
	for i, statistic := range []func(context.Context, *annotate.Topic) ([]float64, error){score.BM25{}.Sentences, (&score.Embedding{Embed: embedThemes}).Sentences} {
		values, err := statistic(t.Context(), topic)
		require.NoError(t, err)
		want := slices.Clone(values)
		values[0] = -7
		values, err = statistic(t.Context(), topic)
		require.NoError(t, err)
		assert.Equal(t, want, values, i)
	}

	subject, err := question.SubjectOf(t.Context(), topic)
	require.NoError(t, err)
	subject.Terms[0] = -7
	again, err := question.SubjectOf(t.Context(), topic)
	require.NoError(t, err)
	assert.NotEqual(t, subject.Terms, again.Terms)
}
