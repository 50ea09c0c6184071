package token

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/char"
)

func TestPlainRunsEndWhereTheSegmenterEndsThem(t *testing.T) {
	alphabet := []rune("aZ7 ,'Àÿž×ЀяёЙџ一水龥のカ。’·\u0301\u200d")
	random := rand.New(rand.NewPCG(1, 2))
	plain := 0
	for range 20_000 {
		runes := make([]rune, 1+random.IntN(5))
		for i := range runes {
			runes[i] = alphabet[random.IntN(len(alphabet))]
		}
		text := string(runes)
		if end := plainRunEnd(text, 0); end > 0 && char.InWord(runes[0]) {
			plain++
			require.Equal(t, (&Scanner{text: text}).segmentEnd(0), end, "%q", text)
		}
	}
	require.Greater(t, plain, 1000)
}
