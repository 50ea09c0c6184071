package rouge_test

import (
	"context"
	"math"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/rouge"
)

var (
	presets    = []rouge.Preset{rouge.Default, rouge.Perl, rouge.Google}
	everyKind  = []rouge.Metric{rouge.N(1), rouge.N(2), rouge.SummaryL(), rouge.WholeL(), rouge.W(1.2), rouge.S(4), rouge.SU(rouge.AnyGap)}
	bothKindsL = []rouge.Metric{rouge.SummaryL(), rouge.WholeL()}
)

func score(t *testing.T, config rouge.Config, candidate string, references ...string) []rouge.Score {
	t.Helper()
	scores, err := newScorer(t, config).Score(candidate, references...)
	require.NoError(t, err)
	return scores
}

func assertF(t *testing.T, want []float64, scores []rouge.Score, about ...any) {
	t.Helper()
	got := make([]float64, len(scores))
	for i, s := range scores {
		got[i] = s.F
	}
	require.Len(t, got, len(want))
	assert.InDeltaSlice(t, want, got, 1e-12, about...)
}

func TestSwappedSentences(t *testing.T) {
	for _, preset := range presets {
		config := rouge.Config{Preset: preset, Metrics: bothKindsL}
		assertF(t, []float64{1, 0.5}, score(t, config, "Dogs bark.\nCats nap.", "Cats nap.\nDogs bark."))
	}
	for config, want := range map[*rouge.Config]float64{
		{}:                                 1,
		{Splitting: rouge.SentencePerLine}: 0.5,
		{Preset: rouge.Google}:             0.5,
		{Preset: rouge.Google, Splitting: rouge.FindSentences}: 1,
	} {
		config.Metrics = bothKindsL
		assertF(t, []float64{want, 0.5}, score(t, *config, "Dogs bark. Cats nap.", "Cats nap. Dogs bark."), "%+v", *config)
	}
}

func TestDefaultFindsSentences(t *testing.T) {
	config := rouge.Config{Metrics: []rouge.Metric{rouge.SummaryL()}}
	for candidate, reference := range map[string]string{
		"dogs bark .\ncats nap .":     "cats nap .\ndogs bark .",
		"Dogs bark.\r\nCats nap.\r\n": "\ufeffCats nap.\r\nDogs bark.",
		"- dogs bark\n- cats nap":     "- cats nap\n- dogs bark",
		"Dogs bark\nCats nap":         "Cats nap\nDogs bark",
		"Псы лают. Коты спят.":        "Коты спят. Псы лают.",
		"狗叫。猫睡。":                      "猫睡。狗叫。",
	} {
		assertF(t, []float64{1}, score(t, config, candidate, reference), candidate)
	}
	assert.Equal(t,
		score(t, config, "The ferry left at noon today.", "Noon today the ferry left at."),
		score(t, config, "The ferry left at\nnoon today.", "Noon today the ferry left at."),
		"wrapping a line makes no new sentence")
}

func TestOnlyThePresetsKeepASCIITokens(t *testing.T) {
	assertF(t, []float64{1, 1, 1, 1}, score(t, rouge.Config{}, "река течёт", "река течёт"))
	assertF(t, []float64{0, 0, 0, 0}, score(t, rouge.Config{Preset: rouge.Perl}, "река течёт", "река течёт"))
	assertF(t, []float64{0, 0, 0, 0}, score(t, rouge.Config{Preset: rouge.Google}, "река течёт", "река течёт"))
}

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		config     rouge.Config
		text, want string
	}{
		{text: "Zoë’s CAFE\u0301, São-Paulo", want: "zoë s café são paulo"},
		{text: "Straße STRASSE ΟΔΟΣ οδος İzmir", want: "strasse strasse οδοσ οδοσ izmir"},
		{text: "ﬁnal ＡＢ１ co\u00adop a\u200bb c\u00a0d Acme™", want: "final ab1 coop a b c d acme"},
		{text: "東京にGoで行く", want: "東 京 に go で 行 く"},
		{text: "ｶﾞス コーヒーcup", want: "ガ ス コ ー ヒ ー cup"},
		{text: "น้ำท่วม ๒๕", want: "น้ ํา ท่ ว ม ๒๕"},
		{text: "नदी बहती है। 강이 흐른다", want: "नदी बहती है 강이 흐른다"},
		{text: "a\xffb\x00c ❤️ \u0301", want: "a b c"},
		{text: "abcdefgh abcdefghijklmnop abcdefghijklmnopq abcdefghijklmnopr", want: "abcdefgh abcdefghijklmnop abcdefghijklmnopq abcdefghijklmnopr"},
		{rouge.Config{Preset: rouge.Perl}, "Zoë \u212aİt", "zo t"},
		{rouge.Config{Preset: rouge.Google}, "Zoë \u212aİt", "zo ki t"},
		{rouge.Config{Stem: true}, "geese goose ran running cafés counterrevolutionaries", "goos goos run run cafés counterrevolutionari"},
		{rouge.Config{Stem: true, Preset: rouge.Perl}, "geese goose ran ashes", "goose goos ran ash"},
		{rouge.Config{Stem: true, Preset: rouge.Google}, "geese goose was", "gees goos was"},
		{rouge.Config{Stem: true, StopWords: []string{"The", "ÜBER ", "dam", ""}}, "the über dam dams", "dam"},
		{rouge.Config{MaxWords: 2}, " well-known\u00a0dam held", "well known dam"},
		{rouge.Config{MaxWords: 3, Preset: rouge.Perl}, "a\n \n b c", "a b"},
		{rouge.Config{MaxWords: 2, Preset: rouge.Perl}, "a\n b c", "a"},
		{rouge.Config{MaxBytes: 5}, "ab\r\nрека", "ab р"},
		{rouge.Config{MaxBytes: 4, Preset: rouge.Perl}, "ab\ncde", "ab cd"},
	} {
		assert.Equal(t, strings.Fields(c.want), newScorer(t, c.config).Tokens(c.text), c.text)
	}
}

func TestBestReferenceInEitherOrder(t *testing.T) {
	for _, pooling := range []rouge.Pooling{rouge.BestRecall, rouge.BestF} {
		config := rouge.Config{Metrics: []rouge.Metric{rouge.N(2)}, Pooling: pooling}
		assertF(t, []float64{1}, score(t, config, "owls hunt mice", "mice hunt owls", "owls hunt mice"))
		assertF(t, []float64{1}, score(t, config, "owls hunt mice", "owls hunt mice", "mice hunt owls"))
	}
}

func TestATextScoresOneAgainstItself(t *testing.T) {
	const text = "The dam held. Crews went home at noon."
	assertF(t, []float64{1, 1, 1, 1, 1, 1, 1}, score(t, rouge.Config{Metrics: everyKind}, text, text))
	assertF(t, []float64{1}, score(t, rouge.Config{Metrics: []rouge.Metric{rouge.SU(4)}}, "Floods", "Floods"))
}

// The figures are those of section 4 of Lin's paper.
func TestWPrefersAdjacentMatches(t *testing.T) {
	config := rouge.Config{Metrics: []rouge.Metric{rouge.W(2)}}
	assertF(t, []float64{4.0 / 7}, score(t, config, "a b c d h i k", "a b c d e f g"))
	assertF(t, []float64{2.0 / 7}, score(t, config, "a h b k c i d", "a b c d e f g"))
}

func TestNothingInCommon(t *testing.T) {
	for _, preset := range presets {
		for candidate, reference := range map[string]string{
			strings.Repeat("tide ", 5000): strings.Repeat("sand ", 5000),
			"tide":                        "...",
			"...":                         "tide",
			"":                            "",
		} {
			for i, s := range score(t, rouge.Config{Preset: preset, Metrics: everyKind}, candidate, reference) {
				assert.Equal(t, rouge.Score{Metric: everyKind[i]}, s)
			}
		}
	}
}

func TestJackknifeAndCrossScore(t *testing.T) {
	const candidate = "The council approved the new tram line."
	texts := []string{"After a debate the council approved a tram line.", "A new tram line was approved.", "The council voted."}
	others := [][]string{texts[1:], {texts[0], texts[2]}, texts[:2]}
	for _, pooling := range []rouge.Pooling{rouge.Pooled, rouge.BestRecall} {
		plain := rouge.NIST()
		plain.Pooling, plain.Jackknife = pooling, false
		jackknifed := plain
		jackknifed.Jackknife = true
		references, err := newScorer(t, jackknifed).Prepare(texts...)
		require.NoError(t, err)
		humans, err := references.CrossScore()
		require.NoError(t, err)

		want := make([]float64, len(plain.Metrics))
		for i := range texts {
			assert.Equal(t, score(t, plain, texts[i], others[i]...), humans[i])
			for m, s := range score(t, plain, candidate, others[i]...) {
				want[m] += s.F / 3
			}
		}
		got, err := references.Score(candidate)
		require.NoError(t, err)
		assertF(t, want, got)
		assert.Equal(t, score(t, plain, candidate, texts[0]), score(t, jackknifed, candidate, texts[0]))
	}
}

func TestTooFewReferences(t *testing.T) {
	var scorer rouge.Scorer
	_, err := scorer.Score("tide")
	require.ErrorIs(t, err, rouge.ErrNoReferences)
	_, err = scorer.Prepare()
	require.ErrorIs(t, err, rouge.ErrNoReferences)
	_, err = new(rouge.References).Score("tide")
	require.ErrorIs(t, err, rouge.ErrNoReferences)
	_, err = rouge.PrepareTokens[int](rouge.Config{})
	require.ErrorIs(t, err, rouge.ErrNoReferences)
	one, err := scorer.Prepare("tide")
	require.NoError(t, err)
	_, err = one.CrossScore()
	require.ErrorIs(t, err, rouge.ErrNoReferences)
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, config := range map[string]rouge.Config{
		"unset":     {Metrics: []rouge.Metric{{}}},
		"ROUGE-0":   {Metrics: []rouge.Metric{rouge.N(0)}},
		"weight":    {Metrics: []rouge.Metric{rouge.W(math.NaN())}},
		"alpha":     {Alpha: new(1.5)},
		"negative":  {MaxWords: -1},
		"not both":  {MaxWords: 1, MaxBytes: 1},
		"Preset":    {Preset: 9},
		"Pooling":   {Pooling: 9},
		"Splitting": {Splitting: 9},
	} {
		_, err := rouge.New(config)
		require.ErrorContains(t, err, want)
	}
	_, err := rouge.PrepareTokens(rouge.Config{Stem: true}, [][]string{{"tide"}})
	require.ErrorContains(t, err, "work on text")
}

func TestABadPairDoesNotLoseTheBatch(t *testing.T) {
	var scorer rouge.Scorer
	pairs := []rouge.Pair{{"high tide", []string{"..."}}, {"high tide", nil}, {"high tide", []string{"high tide"}}}
	scores, err := scorer.ScoreAll(t.Context(), pairs)
	var failure *rouge.PairError
	require.ErrorAs(t, err, &failure)
	require.ErrorIs(t, err, rouge.ErrNoReferences)
	assert.Equal(t, 1, failure.Index)
	assertF(t, []float64{0, 0, 0, 0}, scores[0])
	assert.Nil(t, scores[1])
	assertF(t, []float64{1, 1, 1, 1}, scores[2])

	averages, err := rouge.Bootstrap{}.Average(scores)
	require.NoError(t, err)
	assert.Equal(t, rouge.Estimate{Mean: 0.5, Low: 0, High: 1}, averages[0].F)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	scores, err = scorer.ScoreAll(ctx, pairs)
	require.ErrorIs(t, err, context.Canceled)
	assert.Nil(t, scores[2])
}

func TestOverlongTextsAreRefused(t *testing.T) {
	text := strings.Repeat("tide ", 300_000)
	for _, metric := range []rouge.Metric{rouge.SummaryL(), rouge.WholeL(), rouge.W(1.2), rouge.S(rouge.AnyGap)} {
		_, err := newScorer(t, rouge.Config{Preset: rouge.Google, Metrics: []rouge.Metric{metric}}).Score(text, text)
		require.ErrorIs(t, err, rouge.ErrTooLong)
		require.ErrorContains(t, err, metric.String())
	}
	assertF(t, []float64{1, 1}, score(t, rouge.Config{Metrics: []rouge.Metric{rouge.N(2), rouge.SU(4)}}, text, text))
}

func TestMemoryForLIsNotAProduct(t *testing.T) {
	scorer := newScorer(t, rouge.Config{Preset: rouge.Google, Metrics: bothKindsL})
	allocated := func(words int) uint64 {
		var text strings.Builder
		for i := range words {
			text.WriteString(strconv.Itoa(i) + " ")
		}
		// Two collections empty the pools, so the call must allocate all it uses.
		runtime.GC()
		runtime.GC()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		scores, err := scorer.Score(text.String(), text.String())
		runtime.ReadMemStats(&after)
		require.NoError(t, err)
		assertF(t, []float64{1, 1}, scores)
		return after.TotalAlloc - before.TotalAlloc
	}
	small, large := allocated(2000), allocated(20_000)
	assert.Less(t, large, 25*small)
	assert.Less(t, large, uint64(20_000*20_000/32), "a quarter of a bit for each cell of the table")
}

func TestTokenReferencesAreScoredAgainstEachOther(t *testing.T) {
	references, err := rouge.PrepareTokens(rouge.Config{Metrics: []rouge.Metric{rouge.N(1)}}, [][]int{{1, 2}}, [][]int{{1, 2, 3, 4}})
	require.NoError(t, err)
	scores, err := references.CrossScore()
	require.NoError(t, err)
	require.Len(t, scores, 2)
	assert.Equal(t, []float64{0.5, 1}, []float64{scores[0][0].Recall, scores[1][0].Recall})
}
