package irregular_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/irregular"
)

func TestBase(t *testing.T) {
	for word, want := range map[string]string{
		"went": "go", "mice": "mouse", "is": "be", "gas": "gas", "better": "well", "leaves": "leaf",
		"walked": "", "": "", "wen": "", "went go": "", "comics": "",
	} {
		base, ok := irregular.Base(word)
		assert.Equal(t, want, base, word)
		assert.Equal(t, want != "", ok, word)
	}
}

func TestEveryLineIsFound(t *testing.T) {
	text, err := os.ReadFile("forms.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		base, _ := irregular.Listed(words[0])
		require.Equal(t, words[1], base)
	}
}

func TestListedKeepsPhrases(t *testing.T) {
	base, ok := irregular.Listed("comics")
	assert.True(t, ok)
	assert.Equal(t, "comic_strip", base)
}
