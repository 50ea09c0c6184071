package annotate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/seeded"
)

func prepared(t *testing.T, texts ...string) *annotate.Collection {
	t.Helper()
	documents := make([]annotate.Document, len(texts))
	for i, text := range texts {
		documents[i].Text = text
	}
	collection, err := annotate.Preparer{}.Prepare(t.Context(), documents...)
	require.NoError(t, err)
	return collection
}

func tokens(from, to int) annotate.Range { return annotate.Range{From: from, To: to} }

func TestCutLeavesTheRightSpace(t *testing.T) {
	for _, c := range []struct {
		text string
		cuts []annotate.Range
		want string
	}{
		{"The old dam burst.", []annotate.Range{tokens(1, 2)}, "The dam burst."},
		{"The dam burst today.", []annotate.Range{tokens(3, 4)}, "The dam burst."},
		{"Today the dam burst.", []annotate.Range{tokens(0, 1)}, "the dam burst."},
		{"The dam (very old) burst.", []annotate.Range{tokens(3, 4)}, "The dam (old) burst."},
		{"The dam (very old) burst.", []annotate.Range{tokens(2, 6)}, "The dam burst."},
		{"The dam—old—burst.", []annotate.Range{tokens(2, 5)}, "The dam burst."},
		{"The dam burst late today.", []annotate.Range{tokens(3, 4), tokens(4, 5)}, "The dam burst."},
		{"The very old dam burst.", []annotate.Range{tokens(2, 3), tokens(1, 2)}, "The dam burst."},
	} {
		p := prepared(t, c.text).Passages()[0]
		for _, cut := range c.cuts {
			p = p.Cut(cut)
		}
		assert.Equal(t, c.want, p.Text(), c.text)
	}
}

func TestPassageCitesWhatItKeeps(t *testing.T) {
	whole := prepared(t, "However, she left\nthe ﬁrm.").Passages()[0]
	p := whole.Cut(tokens(0, 2)).Replace(tokens(2, 3), "Ines")
	assert.Equal(t, "Ines left the firm.", p.Text())
	assert.Equal(t, []annotate.Span{{Start: 9, End: 28}}, p.Spans())
	require.Len(t, p.Substitutions(), 2, "the name, and the mended ligature")
	assert.Equal(t, annotate.Edit{Span: annotate.Span{Start: 9, End: 12}, Text: "Ines"}, p.Substitutions()[0])
	assert.False(t, p.Keeps(0))
	assert.True(t, p.Keeps(2))
	assert.Equal(t, "However, she left the firm.", whole.Text(), "the original is not changed")
	assert.True(t, whole.Cut(whole.Tokens()).IsBlank())
}

func TestAnyEditsStayTraceable(t *testing.T) {
	d := prepared(t, `Café owners (all 40), "furious" at the ﬂood, didn't re-open; the mayor—finally—came. Then it rained.`).Document(0)
	seeded.Check(t, func(t *rapid.T) {
		p := d.Excerpt(tokens(0, len(d.Tokens)))
		for range rapid.IntRange(0, 6).Draw(t, "edits") {
			from := rapid.IntRange(0, len(d.Tokens)-1).Draw(t, "from")
			r := tokens(from, rapid.IntRange(from+1, min(from+4, len(d.Tokens))).Draw(t, "to"))
			if rapid.Bool().Draw(t, "cut") {
				p = p.Cut(r)
			} else {
				p = p.Replace(r, "X")
			}
		}
		require.NoError(t, p.Validate())

		var rebuilt strings.Builder
		substitutions := p.Substitutions()
		for _, span := range p.Spans() {
			for ; len(substitutions) > 0 && substitutions[0].End <= span.End; substitutions = substitutions[1:] {
				if e := substitutions[0]; e.Start >= span.Start {
					rebuilt.WriteString(d.Text[span.Start:e.Start] + e.Text)
					span.Start = e.End
				}
			}
			rebuilt.WriteString(d.Text[span.Start:span.End])
		}
		require.Equal(t, strings.Join(strings.Fields(rebuilt.String()), ""), strings.ReplaceAll(p.Text(), " ", ""))

		kept := map[int]bool{}
		for i := range p.Kept() {
			kept[i] = true
		}
		for i := range d.Tokens {
			require.Equal(t, p.Keeps(i), kept[i], "token %d", i)
		}
	})
}

func TestCountWords(t *testing.T) {
	for text, want := range map[string]int{"": 0, " a  b\nc ": 3, "don't re-open": 2, "река течёт": 2, "洪水关闭。": 4, "a\u00a0b": 2, "น้ำท่วมปิดท่าเรือ": 4} {
		assert.Equal(t, want, annotate.CountWords(text), text)
	}
}
