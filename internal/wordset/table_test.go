package wordset_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/internal/seeded"
	"github.com/epitome/epitome/internal/wordset"
)

func TestTableAgreesWithAMap(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		want := rapid.MapOf(rapid.StringMatching(`[abé']{1,10}`), rapid.Int()).Draw(t, "words")
		var table wordset.Table[int]
		for word, value := range want {
			table.Set(word, value)
		}
		for word, value := range want {
			require.Equal(t, value, table.Get(word))
		}
		other := rapid.StringMatching(`[abé']{0,10}`).Draw(t, "other")
		require.Equal(t, want[other], table.Get(other))
	})
}
