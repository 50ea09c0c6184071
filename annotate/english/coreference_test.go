package english_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
)

// chainsOf lists the mentions of each chain, with a "?" after one that is not confident.
func chainsOf(t *testing.T, a english.Annotator, text string) (chains []string) {
	t.Helper()
	d := &annotate.Document{Text: text}
	require.NoError(t, a.Annotate(t.Context(), d, annotate.Coreference))
	for _, m := range d.Mentions {
		if m.Chain == len(chains) {
			chains = append(chains, "")
		}
		chains[m.Chain] = strings.TrimPrefix(chains[m.Chain]+", "+d.TextOf(m.Tokens), ", ")
		if m.Confidence < english.Confident {
			chains[m.Chain] += "?"
		}
	}
	return chains
}

func TestPronounsAndNamesAreLinked(t *testing.T) {
	for text, want := range map[string][]string{
		"Maria Lopez won the race. She thanked her coach. Lopez will retire.":        {"Maria Lopez, She, her, Lopez"},
		"John Baker hired Susan Clark in May. She had impressed him.":                {"John Baker, him", "Susan Clark, She"},
		"The World Health Organization met in Geneva. The WHO issued a report.":      {"World Health Organization, WHO"},
		"The farmers sold their cattle.":                                             {"The farmers, their"},
		"Anna Berg and Peter Berg run the farm.":                                     nil,
		"The storm passed. It is important to check the roof before the next rains.": nil,
	} {
		var got []string
		for _, chain := range chainsOf(t, english.Annotator{}, text) {
			got = append(got, strings.ReplaceAll(chain, "?", ""))
		}
		assert.Equal(t, want, got, text)
	}
}

func TestOnlyAClearPronounIsConfident(t *testing.T) {
	assert.Equal(t, []string{"Maria Lopez, she"}, chainsOf(t, english.Annotator{}, "Maria Lopez said she would retire."))
	// The doubt about "she" carries over to "her".
	ambiguous := chainsOf(t, english.Annotator{}, "The prize went to Maria Lopez and to Susan Clark. Later she sold her medal.")
	require.Len(t, ambiguous, 1)
	assert.Contains(t, ambiguous[0], "she?, her?")
}

func TestCallersTrainTheirOwnCoreference(t *testing.T) {
	// In these documents the pronoun is always of the object, which the embedded model would not guess.
	text := func(subject, object string) string { return fmt.Sprintf("%s met %s. He smiled.", subject, object) }
	names := []string{"John Baker", "Peter Clark", "David Moore", "Paul Wright", "James Hill"}
	var documents []annotate.Document
	for i := range 4 {
		d := annotate.Document{Text: text(names[i], names[i+1])}
		require.NoError(t, english.Annotator{}.Annotate(t.Context(), &d, annotate.Basic))
		d.Mentions = []annotate.Mention{{Tokens: annotate.Range{From: 3, To: 5}}, {Tokens: annotate.Range{From: 6, To: 7}}}
		d.Layers |= annotate.Coreference
		documents = append(documents, d)
	}
	trained, err := english.Training{Layers: annotate.Coreference}.Train(t.Context(), documents...)
	require.NoError(t, err)
	unseen := text("Simon Reed", "Martin Cole")
	assert.Contains(t, chainsOf(t, english.Annotator{}, unseen)[0], "Simon Reed, He")
	assert.Contains(t, chainsOf(t, english.Annotator{Models: trained}, unseen)[0], "Martin Cole, He")
}
