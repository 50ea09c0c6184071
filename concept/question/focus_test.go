package question_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
)

func TestFocusOf(t *testing.T) {
	for query, want := range map[string]question.Focus{
		"Why did the dam fail?":                         question.Causes,
		"What led to the flood, and with what effects?": question.Causes | question.Consequences,
		"How was the dam built?":                        question.Methods,
		"How many people left?":                         question.Extent,
		"pros and cons of dams":                         question.AdvantagesAndDisadvantages,
		"What is being done about silt?":                question.Solutions,
		"Flights via Arden":                             0,
		"":                                              0,
	} {
		assert.Equal(t, want.String(), question.FocusOf(ask(t, query)).String(), query)
	}
}

func TestFindTakesTheLongestTermThatIsKept(t *testing.T) {
	d := ask(t, "Rain led to floods because of silt, via the canal.").Narrative
	terms := func(f question.Focus, p annotate.Passage) (found []string) {
		for _, term := range f.Find(p) {
			found = append(found, term.Term+"="+d.TextOf(term.Tokens))
		}
		return found
	}
	p := d.Passage(0)
	assert.Equal(t, []string{"lead to=led to", "because of=because of"}, terms(question.Causes, p))
	assert.Equal(t, []string{"via=via"}, terms(question.Methods, p))
	assert.Equal(t, []string{"lead to=led to"}, terms(question.Causes, p.Cut(annotate.Range{From: 4, To: 7})))
	assert.Empty(t, terms(0, p))
}

func TestEveryTermOfEighteenVocabulariesIsFound(t *testing.T) {
	require.Len(t, strings.Split(anyFocus.String(), "|"), 18)
	for f := question.Causes; f < anyFocus; f <<= 1 {
		assert.GreaterOrEqual(t, len(f.Vocabulary()), 20, f)
		for _, term := range f.Vocabulary() {
			d := ask(t, term+" silt").Narrative
			assert.Equal(t, []question.FocusTerm{{Tokens: annotate.Range{To: len(d.Tokens) - 1}, Term: term, Focus: f}}, f.Find(d.Passage(0)))
		}
	}
}

// The examples of Soubbotin and Soubbotin 2005, section 5.
func TestVocabulariesHaveThePapersTerms(t *testing.T) {
	assert.Subset(t, question.Causes.Vocabulary(), []string{"cause", "reason", "impact", "factor", "account for", "lead to", "because of"})
	assert.Subset(t, question.Methods.Vocabulary(), []string{"means of", "remedy", "technique", "via"})
}

func BenchmarkFind(b *testing.B) {
	p := ask(b, "Officials said on Monday that weeks of heavy rain had led to the worst flood in the valley since the dam was built.").Narrative.Passage(0)
	for b.Loop() {
		anyFocus.Find(p)
	}
}

// anyFocus is all eighteen categories.
const anyFocus = question.Regulation<<1 - 1
