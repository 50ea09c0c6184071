package wordnet_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/concept/wordnet/internal/corpus"
	"github.com/epitome/epitome/internal/model"
	"github.com/epitome/epitome/internal/seeded"
	"github.com/epitome/epitome/internal/shareddata"
)

var tagger = wordnet.Tagger{Base: english.Annotator{}}

func tag(tb testing.TB, t wordnet.Tagger, text string) *annotate.Document {
	tb.Helper()
	d := &annotate.Document{Text: text}
	require.NoError(tb, t.Annotate(tb.Context(), d, annotate.Senses))
	require.NoError(tb, d.Validate())
	return d
}

// senseNames gives the name of each sense under its text.
func senseNames(d *annotate.Document) map[string]string {
	found := map[string]string{}
	for _, s := range d.Senses {
		found[d.TextOf(s.Tokens)] = wn.Name(s.ID)
	}
	return found
}

func TestContextChoosesTheSense(t *testing.T) {
	for _, c := range []struct{ text, word, want string }{
		{"The bank raised its interest rate on loans and deposits.", "bank", "depository_financial_institution.n.01"},
		{"They fished from the bank of the river.", "bank", "bank.n.01"},
	} {
		assert.Equal(t, c.want, senseNames(tag(t, tagger, c.text))[c.word], c.text)
	}
	first := wordnet.Tagger{Base: english.Annotator{}, FirstSense: true}
	assert.Equal(t, "bank.n.01", senseNames(tag(t, first, "The bank raised its interest rate on loans and deposits."))["bank"])
}

func TestPhrases(t *testing.T) {
	const text = "The search took place in the city, where law-enforcement agencies had police dogs. He went to study Alzheimer's disease."
	found := senseNames(tag(t, tagger, text))
	assert.Subset(t, found, map[string]string{
		"took place": "happen.v.01", "police dogs": "police_dog.n.01", "city": "city.n.01",
		"law-enforcement agencies": "law_enforcement_agency.n.01", "Alzheimer's disease": "alzheimer's_disease.n.01",
	})
	assert.NotContains(t, found, "went to")
	assert.NotContains(t, found, "the")
	assert.Contains(t, senseNames(tag(t, wordnet.Tagger{Base: english.Annotator{}, NoPhrases: true}, text)), "dogs")
}

func TestTaggerGivesOnlyWhatIsAsked(t *testing.T) {
	d := &annotate.Document{Text: "Rain fell."}
	require.NoError(t, tagger.Annotate(t.Context(), d, annotate.Basic))
	assert.Equal(t, annotate.Basic, d.Layers&^annotate.Blocks)

	own := []annotate.Sense{{Tokens: annotate.Range{To: 1}, ID: 7}}
	d.Senses, d.Layers = own, d.Layers|annotate.Senses
	require.NoError(t, tagger.Annotate(t.Context(), d, annotate.Senses|annotate.Tags))
	assert.Equal(t, own, d.Senses)
	assert.True(t, d.Layers.Has(annotate.Tags))
}

func TestTaggerGivesNoSensesWithoutTags(t *testing.T) {
	_, err := annotate.Preparer{Annotator: wordnet.Tagger{}, Layers: annotate.Senses}.Prepare(t.Context(), annotate.Document{Text: "Rain fell."})
	require.ErrorAs(t, err, new(*annotate.LayerError))
}

func TestTaggerStopsWhenCancelled(t *testing.T) {
	d := tag(t, tagger, "Rain fell.")
	d.Layers &^= annotate.Senses
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, tagger.Annotate(ctx, d, annotate.Senses), context.Canceled)
	assert.False(t, d.Layers.Has(annotate.Senses))
}

func TestALongDocumentIsTaggedThroughout(t *testing.T) {
	d := tag(t, tagger, strings.Repeat("Heavy rain flooded the valley. ", 1500))
	assert.Len(t, d.Senses, 4*1500)
}

func TestAnEndlessSentenceIsTaggedThroughout(t *testing.T) {
	const words = 9000
	d := &annotate.Document{Text: strings.Repeat("rain ", words), Layers: annotate.Tokens | annotate.Tags | annotate.Lemmas}
	for i := range words {
		d.Tokens = append(d.Tokens, annotate.Token{Span: annotate.Span{Start: 5 * i, End: 5*i + 4}})
		d.Tags, d.Lemmas = append(d.Tags, annotate.Tag{Universal: annotate.Noun}), append(d.Lemmas, "rain")
	}
	d.Sentences = []annotate.Sentence{{Span: annotate.Span{End: 5*words - 1}, Tokens: annotate.Range{To: words}}}
	require.NoError(t, wordnet.Tagger{}.Annotate(t.Context(), d, annotate.Senses))
	assert.Len(t, d.Senses, words)
}

func TestAnyTextGetsSensesThatDoNotOverlap(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"police", "dogs", "took", "place", "at", "least", "New", "York", " ", " ", " ", "-", "'s", ".", "\n\n", "é", "3"})
	seeded.Check(t, func(rt *rapid.T) {
		end := 0
		for _, s := range tag(t, tagger, strings.Join(rapid.SliceOfN(pieces, 0, 30).Draw(rt, "pieces"), "")).Senses {
			require.GreaterOrEqual(rt, s.Tokens.From, end)
			require.NotEmpty(rt, wn.Words(s.ID))
			end = s.Tokens.To
		}
	})
}

func TestTrainSaveAndLoad(t *testing.T) {
	const text = "The club opened."
	golf := named(t, "golf_club.n.02")
	require.NotEqual(t, wn.Name(golf), senseNames(tag(t, tagger, text))["club"])
	example := *tag(t, tagger, text)
	example.Senses = []annotate.Sense{{Tokens: annotate.Range{From: 1, To: 2}, ID: golf}}
	train := func() []byte {
		m, err := wordnet.Training{Seed: 3}.Train(t.Context(), slices.Repeat([]annotate.Document{example}, 20)...)
		require.NoError(t, err)
		var file bytes.Buffer
		_, err = m.WriteTo(&file)
		require.NoError(t, err)
		return file.Bytes()
	}
	file := train()
	assert.Equal(t, file, train())

	m, err := wordnet.ParseModel(file)
	require.NoError(t, err)
	assert.Equal(t, wn.Name(golf), senseNames(tag(t, wordnet.Tagger{Base: english.Annotator{}, Model: m}, text))["club"])

	file[len(file)/2]++
	_, err = wordnet.ParseModel(file)
	require.ErrorIs(t, err, model.ErrDamaged)
}

// FuzzModel damages one section and mends the checksum, which would otherwise
// stop every input.
func FuzzModel(f *testing.F) {
	const text = "The club took place by the bank."
	m, err := wordnet.Training{}.Train(f.Context(), *tag(f, tagger, text))
	require.NoError(f, err)
	var saved bytes.Buffer
	_, err = m.WriteTo(&saved)
	require.NoError(f, err)
	f.Add("senses", uint(4), []byte{2})
	f.Add("phrases apart", uint(0), []byte{9})
	f.Fuzz(func(t *testing.T, name string, at uint, damage []byte) {
		file, err := model.Decode(bytes.Clone(saved.Bytes()))
		require.NoError(t, err)
		copy(file[name].Data[at%uint(len(file[name].Data)+1):], damage)
		damaged, err := wordnet.ParseModel(file.Encode())
		if err != nil {
			require.ErrorIs(t, err, model.ErrDamaged)
			return
		}
		assert.NotEmpty(t, tag(t, wordnet.Tagger{Base: english.Annotator{}, Model: damaged}, text).Senses)
	})
}

func TestTrainingNeedsSenses(t *testing.T) {
	_, err := wordnet.Training{}.Train(t.Context(), annotate.Document{Text: "The club opened."})
	require.ErrorAs(t, err, new(*annotate.LayerError))
	_, err = wordnet.Training{}.Train(t.Context())
	require.ErrorContains(t, err, "ids of Lexicon")
}

func TestTaggerBeatsTheFirstSense(t *testing.T) {
	stem := shareddata.Path(t, "nlp/measure/senses/semeval2013")
	keys, err := corpus.ReadKeys("/usr/share/wordnet")
	if err != nil {
		t.Skip(err)
	}
	texts, err := corpus.ReadAllWords(stem, keys)
	require.NoError(t, err)
	f1 := func(first bool) float64 {
		score, err := corpus.Measure(t.Context(), wordnet.Tagger{Base: english.Annotator{}, FirstSense: first}, texts, true)
		require.NoError(t, err)
		return score.F1()
	}
	assert.Greater(t, f1(false), f1(true)+1)
}
