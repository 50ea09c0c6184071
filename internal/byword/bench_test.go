package byword_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/byword"
	"github.com/epitome/epitome/internal/shareddata"
)

// BenchmarkAgainstMap shows what the cache saves over a map keyed by the same pointers.
func BenchmarkAgainstMap(b *testing.B) {
	documents, err := annotate.Preparer{}.Prepare(b.Context(), annotate.Document{Text: strings.Join(shareddata.Small(b), "\n\n")})
	require.NoError(b, err)
	tokens := documents.Document(0).Tokens
	length := func(w *annotate.Word) int { return len(w.Stem) }
	values := make([]int, 0, len(tokens))
	b.Run("cache", func(b *testing.B) {
		for b.Loop() {
			values = byword.New(len(tokens), length).Append(values[:0], tokens)
		}
	})
	b.Run("map", func(b *testing.B) {
		for b.Loop() {
			seen := make(map[*annotate.Word]int, len(tokens)/4)
			for i, token := range tokens {
				value, found := seen[token.Word]
				if !found {
					value = length(token.Word)
					seen[token.Word] = value
				}
				values = append(values[:i], value)
			}
		}
	})
}
