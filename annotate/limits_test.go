package annotate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

func TestSentencesAreLimitedBeforeTheyAreSplit(t *testing.T) {
	p := annotate.Preparer{Limits: annotate.Limits{Sentences: 100}}
	for _, unit := range []string{"OK\n", "OK\r\n\r\n", "- a\n", "Ok. ", "好。", "Version 1.2 of example.com was wrapped after this word\nand goes on. "} {
		_, err := p.Prepare(t.Context(), annotate.Document{Text: strings.Repeat(unit, 100)})
		require.NoError(t, err, unit)
		_, err = p.Prepare(t.Context(), annotate.Document{ID: "log", Text: strings.Repeat(unit, 101)})
		require.ErrorIs(t, err, annotate.ErrTooLarge, unit)
		assert.Regexp(t, `log.*Limits\.Sentences`, err.Error())
	}

	sixty := annotate.Document{ID: "a", Text: strings.Repeat("It rained. ", 60)}
	c, err := p.Prepare(t.Context(), sixty)
	require.NoError(t, err)
	_, err = c.Replace(t.Context(), sixty)
	require.NoError(t, err)
	_, err = c.Add(t.Context(), annotate.Document{Text: sixty.Text})
	require.ErrorIs(t, err, annotate.ErrTooLarge)
}

func TestRaisingTotalBytesRaisesSentences(t *testing.T) {
	assert.Equal(t, 16<<20, annotate.Limits{TotalBytes: 1 << 30}.WithDefaults().Sentences)
}
