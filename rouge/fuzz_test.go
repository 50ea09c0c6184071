package rouge_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/rouge"
)

func TestMetricNames(t *testing.T) {
	for name, want := range map[string]rouge.Metric{
		"2": rouge.N(2), "rouge1": rouge.N(1), "rougeLsum": rouge.SummaryL(), "lwhole": rouge.WholeL(),
		"ROUGE-W-1.2": rouge.W(1.2), "w2": rouge.W(2), "S*": rouge.S(-3), " ROUGE-SU4 ": rouge.SU(4),
	} {
		got, err := rouge.ParseMetric(name)
		require.NoError(t, err)
		assert.Equal(t, want, got, name)
	}
	for name, want := range map[string]string{
		"ROUGE-L": "ambiguous", "rougeL": "ambiguous", "": "unknown", "SU": "unknown", "W": "unknown", "BE": "unknown", "0": "from 1", "W-9": "weight",
	} {
		_, err := rouge.ParseMetric(name)
		require.ErrorContains(t, err, want, name)
	}
}

func FuzzParseMetric(f *testing.F) {
	for _, metric := range everyKind {
		f.Add(metric.String())
	}
	f.Fuzz(func(t *testing.T, name string) {
		metric, err := rouge.ParseMetric(name)
		if err != nil {
			return
		}
		data, err := json.Marshal(rouge.Score{Metric: metric})
		require.NoError(t, err)
		var back rouge.Score
		require.NoError(t, json.Unmarshal(data, &back))
		assert.Equal(t, metric, back.Metric)
	})
}

func FuzzScore(f *testing.F) {
	f.Add("The dam held.\nCrews left.", "Crews left. The dam held", uint8(0), int8(0))
	f.Add("a b\nc d\n e f g h", "e f\na b c d e f g", uint8(1), int8(-5))
	f.Add("東京 İ\xff\u0301", "ｶﾞ \u212a 東京", uint8(5), int8(2))
	f.Fuzz(func(t *testing.T, candidate, reference string, choice uint8, limit int8) {
		scorer := newScorer(t, rouge.Config{
			Preset: rouge.Preset(choice % 3), Stem: choice&4 != 0, Pooling: rouge.Pooling(choice >> 3 & 3),
			Jackknife: choice&32 != 0, Splitting: rouge.Splitting(choice >> 6 % 3),
			MaxWords: max(int(limit), 0), MaxBytes: max(-int(limit), 0), Metrics: everyKind,
		})
		if len(candidate)+len(reference) > 10_000 {
			t.Skip("near the limit for W")
		}
		scores, err := scorer.Score(candidate, reference, reference+" tide")
		require.NoError(t, err)
		for _, s := range scores {
			for _, figure := range []float64{s.Recall, s.Precision, s.F} {
				require.True(t, figure >= 0 && figure <= 1+1e-12, "%+v", s)
			}
		}
		tokens := scorer.Tokens(candidate)
		require.NotContains(t, tokens, "")
		require.True(t, utf8.ValidString(strings.Join(tokens, " ")))
		self, err := scorer.Score(candidate, candidate)
		require.NoError(t, err)
		require.InDelta(t, min(len(tokens), 1), self[0].F, 1e-12)
	})
}

func FuzzFindingSentencesKeepsTheTokens(f *testing.F) {
	for _, text := range []string{
		"1. The dam held.Crews left.\n\n- flood-\ning", "cafÃ©. Oats &amp; rye.", "狗叫。猫睡。",
		strings.Repeat("x", 9000), strings.Repeat("река", 2000), strings.Repeat("tide,", 2000), strings.Repeat("น้ำ", 2000),
	} {
		f.Add(text)
	}
	var finding rouge.Scorer
	byLine := newScorer(f, rouge.Config{Splitting: rouge.SentencePerLine})
	f.Fuzz(func(t *testing.T, text string) {
		require.True(t, slices.Equal(byLine.Tokens(text), finding.Tokens(text)))
	})
}
