package sentence_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/sentence"
	"github.com/epitome/epitome/internal/shareddata"
)

func split(text string) []string {
	var texts []string
	for _, s := range sentence.Split(text) {
		texts = append(texts, strings.Join(strings.Fields(text[s.Start:s.End]), " "))
	}
	return texts
}

func TestGoldenRules(t *testing.T) {
	data, err := os.ReadFile(shareddata.Path(t, "nlp/measure/golden-rules/english.jsonl"))
	require.NoError(t, err)
	passed := 0
	for line := range bytes.Lines(data) {
		var rule struct {
			Text      string
			Sentences []string
		}
		require.NoError(t, json.Unmarshal(line, &rule))
		if got := split(rule.Text); slices.Equal(got, rule.Sentences) {
			passed++
		} else {
			t.Logf("got %q, want %q", got, rule.Sentences)
		}
	}
	t.Logf("%d rules pass", passed)
	assert.GreaterOrEqual(t, passed, 47)
}
