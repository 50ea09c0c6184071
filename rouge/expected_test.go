package rouge_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/rouge"
)

// A recordedCase holds what the two reference programs gave for one candidate.
type recordedCase struct {
	ID         string
	Candidate  string
	References []string
	Perl       map[string]map[string][3]float64 `json:"rouge155"`
	Google     map[string]map[string][3]float64 `json:"rouge_score"`
}

func readFile(tb testing.TB, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	return string(data)
}

func readJSONLines[T any](tb testing.TB, path string) (records []T) {
	for line := range strings.Lines(readFile(tb, path)) {
		var record T
		require.NoError(tb, json.Unmarshal([]byte(line), &record))
		records = append(records, record)
	}
	require.NotEmpty(tb, records)
	return records
}

func newScorer(tb testing.TB, config rouge.Config) *rouge.Scorer {
	scorer, err := rouge.New(config)
	require.NoError(tb, err)
	return scorer
}

func eachRecordedFile(t *testing.T, test func(*testing.T, []recordedCase)) {
	t.Run("small", func(t *testing.T) { test(t, readJSONLines[recordedCase](t, "testdata/small.jsonl")) })
	t.Run("public", func(t *testing.T) {
		test(t, readJSONLines[recordedCase](t, shareddata.Path(t, "rouge/public.jsonl")))
	})
}

func TestPerlEqualsROUGE155(t *testing.T) {
	const withStopWords = "-n 2 -m -s -2 4 -u -f A -p 0.2"
	configs := map[string]rouge.Config{
		"-n 4 -w 1.2 -m -2 4 -u -f A -p 0.5": {Stem: true},
		"-n 2 -w 1.2 -m -2 4 -u -f B -p 0.5": {Stem: true, Pooling: rouge.BestRecall},
		"-n 2 -2 -1 -U -f A -p 0.5":          {},
		"-n 2 -m -l 100 -2 4 -u -f A -p 0.5": {Stem: true, MaxWords: 100},
		"-n 2 -m -b 665 -f A -p 0.5":         {Stem: true, MaxBytes: 665},
		withStopWords:                        {Stem: true, Alpha: new(0.2)},
	}
	eachRecordedFile(t, func(t *testing.T, cases []recordedCase) {
		for flags, config := range configs {
			t.Run(flags, func(t *testing.T) {
				if config.Preset = rouge.Perl; flags == withStopWords {
					config.StopWords = strings.Fields(readFile(t, shareddata.Path(t, "rouge/stopwords.txt")))
				}
				var names []string
				for name := range cases[0].Perl[flags] {
					metric, err := rouge.ParseMetric(strings.Replace(name, "-L", "-Lsum", 1))
					require.NoError(t, err)
					names, config.Metrics = append(names, name), append(config.Metrics, metric)
				}
				scorer := newScorer(t, config)
				for _, c := range cases {
					require.Len(t, c.Perl, len(configs))
					require.Len(t, c.Perl[flags], len(names))
					scores, err := scorer.Score(c.Candidate, c.References...)
					require.NoError(t, err)
					for i, s := range scores {
						got := [3]float64{s.Recall, s.Precision, s.F}
						assert.Equal(t, c.Perl[flags][names[i]], got, "%s: %v", c.ID, s.Metric)
					}
				}
			})
		}
	})
}

func TestGoogleEqualsRougeScore(t *testing.T) {
	eachRecordedFile(t, func(t *testing.T, cases []recordedCase) {
		for _, mode := range []string{"stemmed", "unstemmed"} {
			scorer := newScorer(t, rouge.Config{Preset: rouge.Google, Stem: mode == "stemmed"})
			for _, c := range cases {
				scores, err := scorer.Score(c.Candidate, c.References...)
				require.NoError(t, err)
				for i, name := range []string{"rouge1", "rouge2", "rougeLsum", "rougeL"} {
					want, got := c.Google[mode][name], []float64{scores[i].Recall, scores[i].Precision, scores[i].F}
					// The values were recorded to eight places.
					assert.InDeltaSlice(t, want[:], got, 0.50001e-8, "%s, %s: %s", c.ID, mode, name)
				}
			}
		}
	})
}

func TestStemsEqualTheReferencePrograms(t *testing.T) {
	for file, preset := range map[string]rouge.Preset{"rouge/stems.tsv": rouge.Perl, "rouge/stems-nltk.tsv": rouge.Google} {
		scorer := newScorer(t, rouge.Config{Preset: preset, Stem: true})
		var wrong []string
		for line := range strings.Lines(readFile(t, shareddata.Path(t, file))) {
			word, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
			if got := strings.Join(scorer.Tokens(word), " "); got != want {
				wrong = append(wrong, fmt.Sprintf("%s: %s, want %s", word, got, want))
			}
		}
		assert.Empty(t, wrong, file)
	}
}
