package compress_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestConnectives(t *testing.T) {
	cut := func(text string) []string {
		return summarytest.Variants(t, compress.Connectives{}, summarytest.Topic(t, "", text), 0)
	}
	for _, text := range []string{
		"Besides that, the dam held.", "Yet the dam held.", "Nonetheless, the dam held.", "Moreover, the dam held.", "Indeed, the dam held.",
		"In other words, the dam held.", "In addition, the dam held.", "The dam, however, held.", "The dam, on the other hand, held.", "The dam held, though.",
	} {
		assert.Equal(t, []string{"The dam held."}, cut(text), text)
	}
	for _, text := range []string{
		"The dam held, however hard it rained.", "The levee broke; the dam, however, held.", "In addition to the dam, a levee held.",
		"The office dealt with five cases in May, however, none was serious.",
	} {
		assert.Equal(t, []string{text}, cut(text))
	}
	summarytest.Kit{}.CheckCompressor(t, compress.Connectives{})
}
