package token

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/char"
)

func TestMarksAndWideDigitsStayInTheirWord(t *testing.T) {
	for _, want := range [][]string{
		{"น้ำ", "ดื่", "ม"}, {"ນ້ຳ", "ດີ"}, {"ខ្", "មែ", "រ"}, {"မြ", "န်", "မာ"},
		{"２０２４", "年"}, {"約", "１，２００", "円"}, {"３．５", "％"}, {"ＡＢ１２"}, {"1２3"},
	} {
		text := strings.Join(want, "")
		var s Scanner
		s.Reset(text)
		var tokens []string
		for start := 0; start < len(text); start += len(tokens[len(tokens)-1]) {
			tokens = append(tokens, text[start:s.End(start)])
		}
		require.Equal(t, want, tokens)
	}
}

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
