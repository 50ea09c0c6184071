package experiment_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

var late = score.Each("late", func(_ *annotate.Topic, p annotate.Passage) float64 { return float64(p.Position()) })

func ablationScores(t *testing.T, scorer score.Scorer) map[string]float64 {
	systems, err := experiment.Ablate("all", summarize.Pipeline{Scorer: scorer, Selector: summarize.Top{}})
	require.NoError(t, err)
	result, err := experiment.Run(t.Context(), floods("floods", ""), systems...)
	require.NoError(t, err)
	require.NoError(t, result.Err())
	scores := map[string]float64{}
	for _, s := range systems {
		scores[s.Name] = result.Score(s.Name)
	}
	return scores
}

func TestAblationRemovesEachNamedPart(t *testing.T) {
	want := map[string]float64{"all": 100, "all without late": 0, "all without Lead": 100}
	sum := score.Linear{{Weight: 9, Scorer: score.Normalized{Scorer: late}}, {Weight: 1, Scorer: score.Lead{}}, {Weight: 0, Scorer: score.BM25{}}}
	assert.Equal(t, want, ablationScores(t, sum))
	assert.Equal(t, want, ablationScores(t, &score.Exp{Scorer: score.Needing(annotate.Stems, score.Vote{sum})}))

	features := learn.Features{{Name: "late", Scorer: late}, {Name: "Lead", Scorer: score.Lead{}}}
	model := &learn.Model{Features: features.Names(), Classifier: learn.Weights{Each: []float64{9, 1}}}
	assert.Equal(t, want, ablationScores(t, learn.Scorer{Features: features, Model: model}))

	misspelt := summarize.Pipeline{Scorer: learn.Scorer{Features: features.Without("Late"), Model: model}, Selector: summarize.Top{}}
	_, err := experiment.Run(t.Context(), floods("floods", ""), experiment.Named("misspelt", misspelt))
	require.ErrorContains(t, err, `"Late", which is no feature's name`)
}

func TestAblationNamesThePartsOfOurSystems(t *testing.T) {
	for part, pipeline := range map[string]summarize.Pipeline{
		"Centroid": papers.Peking(), "position": papers.Lethbridge(), "commas": papers.Ottawa(), "Focus": papers.FreeText(),
	} {
		systems, err := experiment.Ablate("paper", pipeline, part)
		require.NoError(t, err)
		assert.Len(t, systems, 2)
		_, err = experiment.Ablate("paper", pipeline, "Position")
		require.ErrorContains(t, err, `"`+part+`"`)
	}
	type mine struct{ score.Ranker }
	systems, err := experiment.Ablate("mine", summarize.Pipeline{Scorer: mine{}})
	require.NoError(t, err)
	assert.IsType(t, mine{}, systems[len(systems)-1].Summarizer.(summarize.Pipeline).Scorer)

	_, err = experiment.Ablate("plain", summarize.Pipeline{Scorer: score.BM25{}})
	require.ErrorContains(t, err, "no named parts")
}

func TestAblationReachesEveryReasonOfTheDefault(t *testing.T) {
	systems, err := experiment.Ablate("default", summarize.Default())
	require.NoError(t, err)
	request := summarize.Request{Query: "Which schools closed?", Budget: summarize.Sentences(1), Explain: true, Documents: floods("", "").Clusters[0].Documents}
	reasons := func(s experiment.System) string {
		summary, err := s.Summarizer.Summarize(t.Context(), request)
		require.NoError(t, err)
		return summary.Passages[0].Explanation.String()
	}
	whole, removed := reasons(systems[0]), 0
	for _, system := range systems[1:] {
		term := regexp.MustCompile(`× \S+ ` + regexp.QuoteMeta(strings.TrimPrefix(system.Name, "default without ")) + "\n")
		assert.NotRegexp(t, term, reasons(system))
		if term.MatchString(whole) {
			removed++
		}
	}
	assert.Greater(t, removed, 10)
}

func TestCrossValidationNeverTunesOnTheTopicThatItScores(t *testing.T) {
	// The even clusters reward the second sentence and the odd ones the first, so
	// whatever one fold teaches is wrong for the other.
	corpus := floods("floods", "", "", "", "")
	for _, odd := range []int{1, 3} {
		corpus.Clusters[odd].Topics[0].References = []string{"Rain fell all week."}
	}
	weight := 0.0
	reading := score.Each("late", func(_ *annotate.Topic, p annotate.Passage) float64 { return weight * float64(p.Position()) })
	tuner := experiment.Tuner{
		Settings: []experiment.Setting{experiment.Vary("weight", &weight, -1, 1)},
		Build:    func() summarize.Summarizer { return summarize.Pipeline{Scorer: reading, Selector: summarize.Top{}} },
	}
	heldOut, searches, err := tuner.CrossValidate(t.Context(), "held out", corpus, 2)
	require.NoError(t, err)
	assert.Zero(t, weight)
	require.Len(t, searches, 2)
	for _, search := range searches {
		assert.InDelta(t, 100, search.After["floods"], 1e-9)
	}
	result, err := experiment.Run(t.Context(), corpus, heldOut)
	require.NoError(t, err)
	require.NoError(t, result.Err())
	assert.Zero(t, result.Score("held out"))
	assert.Equal(t, "Two schools closed on Monday.", result.Systems[0].Outcomes[1].Summary)

	_, _, err = tuner.CrossValidate(t.Context(), "held out", corpus, 5)
	require.ErrorContains(t, err, "5 folds of the 4 clusters")

	// Tuning follows the corpus's headline metric.
	corpus.Metrics = []experiment.Metric{ownMetric{"length", func(s string) float64 { return float64(len(s)) }}}
	tuned, err := tuner.Tune(t.Context(), corpus)
	require.NoError(t, err)
	assert.InDelta(t, len("Two schools closed on Monday."), tuned.After["floods"], 1e-9)
}
