package conllu_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/internal/shareddata"
)

func TestReadsTheEnglishWebTreebank(t *testing.T) {
	documents, err := conllu.ReadFile(shareddata.Path(t, "nlp/train/ewt/en_ewt-ud-dev.conllu"))
	require.NoError(t, err)
	sentences := 0
	for _, d := range documents {
		sentences += len(d.Sentences)
		assert.Equal(t, annotate.Tokens|annotate.Tags|annotate.Lemmas|annotate.Trees, d.Layers)
	}
	assert.Len(t, documents, 318)
	assert.Equal(t, 2001, sentences)
}

func TestGUMSurvivesBeingStored(t *testing.T) {
	documents, err := conllu.ReadFile(shareddata.Path(t, "nlp/train/gum/open-dev.conllu"))
	require.NoError(t, err)
	require.NotEmpty(t, documents[0].Mentions)
	again, err := conllu.Read(strings.NewReader(written(t, documents...)))
	require.NoError(t, err)
	assert.Equal(t, documents, again)
}
