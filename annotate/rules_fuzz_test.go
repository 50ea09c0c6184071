package annotate_test

import (
	"context"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// requireWellFormed checks what Rules promises of any text.
func requireWellFormed(t require.TestingT, text string) {
	d := &annotate.Document{Text: text}
	err := (&annotate.Rules{}).Annotate(context.Background(), d, annotate.Basic)
	if !utf8.ValidString(text) {
		require.ErrorIs(t, err, fault.ErrInvalidUTF8)
		return
	}
	require.NoError(t, err)
	require.NoError(t, d.Validate())

	owner := make([]int, len(text))
	for i, token := range d.Tokens {
		require.Equal(t, d.TextOf(annotate.Range{From: i, To: i + 1}), token.Text)
		require.False(t, strings.ContainsFunc(token.Text, unicode.IsSpace), "space in %q", token.Text)
		require.False(t, strings.ContainsFunc(token.Text, unicode.IsControl), "control in %q", token.Text)
		for at := token.Start; at < token.End; at++ {
			owner[at] = i + 1
		}
	}
	removed := make([]bool, len(text))
	for _, m := range d.Mends {
		for at := m.Start; at < m.End; at++ {
			require.Equal(t, owner[m.Start], owner[at], "the mend %v crosses the edge of a token", m)
			removed[at] = m.IsCut()
		}
	}
	for at, r := range text {
		require.True(t, owner[at] > 0 || removed[at] || unicode.IsSpace(r), "byte %d is lost", at)
	}
	paragraph := 0
	for i, s := range d.Sentences {
		require.True(t, s.Paragraph == paragraph || i > 0 && s.Paragraph == paragraph+1)
		paragraph = s.Paragraph
	}
}

var awkwardPieces = []string{
	" ", " ", " ", "\n", "\n", "\n\n", "\r\n", "\r", "\f", "\t", "\u00a0", "\u0085", "\u2029", ".", ".", ". ", "...", "…", "!", "?", ",", ":",
	"-", "-\n", "- ", "\u2011", "\u00ad", "\u00ad\n", "\u200b", "\u200d", "\ufeff", "\u202e", "\x00", "\x1b", "\x1b[1m", "\x1b]0;x\a",
	"\u0301", "\u0338", "\u0323", "ﬁ", "ﬆ", "'", "’", `"`, "”", "»", "(", ")", "[1]", "[", "•", "#", "*", "---", "@", "/", "://", "_", "=", "`",
	"1", "2", "1. ", "2) ", "a. ", "5pm", "a", "n", "t", "s", "I", "The", "the", "Dr", "U.S", "etc", "river", "Crews", "www", "com", "cannot",
	"é", "река", "水", "。", "「", "」", "カ", "น้ำ", "क़", "।", "؟", "\u1100", "\u1161", "\u212b", "👩", "🏽", strings.Repeat("ﬃ", 700), strings.Repeat("so ", 80),
}

func TestRulesOnAwkwardText(t *testing.T) {
	texts := rapid.SliceOfN(rapid.SampledFrom(awkwardPieces), 0, 24)
	for seed := range 3000 {
		text := strings.Join(texts.Example(seed), "")
		func() {
			defer func() {
				if t.Failed() {
					t.Logf("text: %+q", text)
				}
			}()
			requireWellFormed(t, text)
		}()
	}
}

func FuzzRules(f *testing.F) {
	f.Add(strings.Join(awkwardPieces[:len(awkwardPieces)-2], ""))
	f.Add("Title\n\n1. Dr. Reyes can't stay (see p. 4).[2] \"Why?\" Ana asked.\n- inter-\nnational a@b.org")
	f.Fuzz(func(t *testing.T, text string) { requireWellFormed(t, text) })
}
