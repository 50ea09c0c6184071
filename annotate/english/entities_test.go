package english_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
)

func entitiesOf(t *testing.T, a english.Annotator, text string) string {
	t.Helper()
	d := &annotate.Document{Text: text}
	require.NoError(t, a.Annotate(t.Context(), d, annotate.Entities))
	var entities []string
	for _, e := range d.Entities {
		entities = append(entities, fmt.Sprint(e.Type, " ", d.TextOf(e.Tokens)))
	}
	return strings.Join(entities, "; ")
}

func TestNamesAndDatesAreFound(t *testing.T) {
	for text, want := range map[string]string{
		"President Tarvel Okwonga met the Bank of Zambia's governor in Kesembe on Tuesday.": "PERSON Tarvel Okwonga; ORGANIZATION Bank of Zambia; LOCATION Kesembe; DATE Tuesday",
		"The Kenyan farmers sold more tea than before.":                                     "",
		"The National Water Authority (NWA) met. Nobody trusts NWA.":                        "ORGANIZATION National Water Authority; ORGANIZATION NWA; ORGANIZATION NWA",
		"Mirela Dravik won the seat. Many had come to see Dravik.":                          "PERSON Mirela Dravik; PERSON Dravik",
	} {
		assert.Equal(t, want, entitiesOf(t, english.Annotator{}, text), text)
	}
}

func TestAmountsAreFound(t *testing.T) {
	for text, want := range map[string]string{
		"It cost $3.5 million, or 40 euros a head.":            "MONEY $3.5 million; MONEY 40 euros",
		"It cost US$20,000 and then £5m and 3bn yen.":          "MONEY US$20,000; MONEY £5m; MONEY 3bn yen",
		"They paid USD 300 and 12 US dollars.":                 "MONEY USD 300; MONEY 12 US dollars",
		"Prices rose 4.5% and then six per cent.":              "NUMBER 4.5%; NUMBER six per cent",
		"Some 1500 people and twenty-five dogs came.":          "NUMBER 1500; NUMBER twenty-five",
		"No one saw the two hundred and ten sheep.":            "NUMBER two hundred and ten",
		"1. Buy bread for the trip.\n2. Buy 3 large melons.\n": "NUMBER 3",
	} {
		assert.Equal(t, want, entitiesOf(t, english.Annotator{}, text), text)
	}
}

func TestCallersTrainTheirOwnEntityTypes(t *testing.T) {
	var documents []annotate.Document
	for _, drug := range strings.Fields("aspirin warfarin insulin codeine heparin morphine") {
		d := annotate.Document{Text: "The patient took " + drug + " with food."}
		require.NoError(t, english.Annotator{}.Annotate(t.Context(), &d, annotate.Basic))
		d.Entities = []annotate.Entity{{Tokens: annotate.Range{From: 3, To: 4}, Type: "DRUG"}}
		d.Layers |= annotate.Entities
		documents = append(documents, d)
	}
	trained, err := english.Training{Layers: annotate.Entities}.Train(t.Context(), documents...)
	require.NoError(t, err)
	var file bytes.Buffer
	_, err = trained.WriteTo(&file)
	require.NoError(t, err)
	loaded, err := english.ParseModels(file.Bytes())
	require.NoError(t, err)
	assert.Equal(t, "DRUG digoxin", entitiesOf(t, english.Annotator{Models: loaded}, "The patient took digoxin with food."))
}

func TestAnyTextGetsValidEntitiesDatesAndChains(t *testing.T) {
	words := strings.Fields(`Ada Obi she her it they and of the , . ( ) " - / $ US 3 12 2020 1/2 May Monday last next ago in
		days year WHO Bank said will hundred per cent 's mid- é 東京`)
	texts := rapid.SliceOfN(rapid.SampledFrom(append(words, " ", " ", "\n\n")), 0, 40)
	for seed := range 1500 {
		d := &annotate.Document{Text: strings.Join(texts.Example(seed), []string{" ", " ", ""}[seed%3]), Date: time.Unix(1e9, 0)}
		require.NoError(t, english.Annotator{}.Annotate(t.Context(), d, annotate.Entities|annotate.Dates|annotate.Coreference))
		require.NoError(t, d.Validate(), d.Text)
		for i := 1; i < len(d.Entities); i++ {
			require.LessOrEqual(t, d.Entities[i-1].Tokens.To, d.Entities[i].Tokens.From, d.Text)
		}
		seen := map[int]bool{}
		for _, m := range d.Mentions {
			require.True(t, m.Confidence == 1 || seen[m.Chain] && m.Confidence > 0 && m.Confidence < 1, d.Text)
			seen[m.Chain] = true
		}
	}
}
