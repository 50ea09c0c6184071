package irregular_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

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

func TestListedKeepsPhrases(t *testing.T) {
	base, ok := irregular.Listed("comics")
	assert.True(t, ok)
	assert.Equal(t, "comic_strip", base)
}
