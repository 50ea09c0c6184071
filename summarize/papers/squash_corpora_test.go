package papers_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

// firstClusters returns at most n clusters of a corpus.
func firstClusters(tb testing.TB, name string, n int) experiment.Corpus {
	tb.Helper()
	corpus, err := experiment.Load(shareddata.Path(tb, "corpora/"+name+".jsonl"))
	require.NoError(tb, err)
	corpus.Clusters = corpus.Clusters[:min(n, len(corpus.Clusters))]
	return corpus
}

const allClusters = 1 << 30

// onlyOnRequest skips a study, which takes minutes and prints its figures.
func onlyOnRequest(t *testing.T) {
	t.Helper()
	if os.Getenv("EPITOME_STUDY") == "" {
		t.Skip("set EPITOME_STUDY=1 to run it")
	}
}

func TestSQUASHAndPekingBeatTheBaselines(t *testing.T) {
	for _, corpus := range []experiment.Corpus{firstClusters(t, "tdqfs.dev", allClusters), firstClusters(t, "qmsum.dev", 8)} {
		result, err := experiment.Run(t.Context(), corpus,
			experiment.Named("lead", baseline.Lead()), experiment.Named("lexrank", baseline.GenericLexRank()),
			experiment.Named("squash", papers.SQUASH()), experiment.Named("greens", papers.GREENS()), experiment.Named("peking", papers.Peking()))
		require.NoError(t, err)
		for _, system := range []string{"squash", "greens", "peking"} {
			summarytest.Beats(t, result, system, "lead", "lexrank")
		}
	}
}

func squashVariant(name string, change func(*score.Propositions)) experiment.System {
	ranking := papers.SQUASH().Scorer.(score.Propositions)
	change(&ranking)
	return experiment.Named(name, papers.SQUASHWith(ranking))
}

func TestSQUASHAblations(t *testing.T) {
	onlyOnRequest(t)
	uncompressed := papers.SQUASH()
	uncompressed.Compressor = compress.Chain{compress.Statements{}, compress.Trim{}, compress.Attribution{}}
	systems := []experiment.System{
		experiment.Named("SQUASH", papers.SQUASH()),
		squashVariant("no ontology", func(r *score.Propositions) { r.Points.Ontology.Depth = -1 }),
		squashVariant("whole sentences", func(r *score.Propositions) { r.WholeSentences = true }),
		squashVariant("no position", func(r *score.Propositions) { r.Lateness = score.Off }),
		experiment.Named("no compression", uncompressed),
		squashVariant("1 proposition", func(r *score.Propositions) { r.PerSentence = 1 }),
		squashVariant("2 propositions", func(r *score.Propositions) { r.PerSentence = 2 }),
		squashVariant("4 propositions", func(r *score.Propositions) { r.PerSentence = 4 }),
		squashVariant("2 points a document", func(r *score.Propositions) { r.Points.Document = 2 }),
	}
	rows := make([]string, len(systems))
	for _, name := range []string{"tdqfs", "mediqa", "squality", "qmsum", "opinosis", "multiling"} {
		result, err := experiment.Run(t.Context(), firstClusters(t, name+".dev", allClusters), systems...)
		require.NoError(t, err)
		require.NoError(t, result.Err())
		for i, system := range systems {
			comparison, err := result.Compare(system.Name, "SQUASH")
			require.NoError(t, err)
			rows[i] += fmt.Sprintf(" %.2f", result.Score(system.Name))
			if i > 0 && comparison.P < 0.05 {
				rows[i] += "*"
			}
			rows[i] += " |"
		}
	}
	for i, row := range rows {
		fmt.Printf("| %s |%s\n", systems[i].Name, row)
	}
}

// climbingCorpora is a part of each corpus, small enough to summarize hundreds of times.
func climbingCorpora(t *testing.T) []experiment.Corpus {
	return []experiment.Corpus{
		firstClusters(t, "tdqfs.dev", allClusters), firstClusters(t, "mediqa.dev", 25), firstClusters(t, "squality.train", 6),
		firstClusters(t, "qmsum.train", 8), firstClusters(t, "opinosis.dev", 15), firstClusters(t, "multiling.dev", allClusters),
	}
}

// TestPekingClimb finds the weights in peking.go, from a start that is not them.
func TestPekingClimb(t *testing.T) {
	onlyOnRequest(t)
	features := papers.Peking().Scorer.(score.Linear)
	weights := []float64{1, 1, 0.5, 0.3, 0.5, 0.1, 0.1}
	tuner := experiment.Tuner{
		Climber: learn.Climber{Seed: 1, Restarts: 3, Rounds: 2, MinGain: 0.01},
		Build: func() summarize.Summarizer {
			p := papers.Peking()
			linear := make(score.Linear, len(features))
			for i, term := range features {
				linear[i] = score.Term{Weight: weights[i], Scorer: scoredOnce(term.Scorer)}
			}
			p.Splitter, p.Compressor, p.Scorer = compressedOnce(p.Compressor), nil, linear
			return p
		},
	}
	for i, term := range features {
		// Only ratios matter, so the cosine's weight stays 1. No feature may be dropped.
		if _, fixed := term.Scorer.(score.QueryCosine); !fixed {
			setting := experiment.Vary(fmt.Sprintf("%T", term.Scorer), &weights[i], 0.02, 10)
			setting.Step = weights[i] * 0.8
			tuner.Settings = append(tuner.Settings, setting)
		}
	}
	corpora := climbingCorpora(t)
	single := tuner
	single.Climber.Restarts = 0
	folds, err := single.LeaveOneOut(t.Context(), corpora...)
	require.NoError(t, err)
	for _, fold := range folds {
		fmt.Printf("%s, left out: %.2f\n", fold.LeftOut[0], fold.After[fold.LeftOut[0]])
	}
	tuned, err := tuner.Tune(t.Context(), corpora...)
	require.NoError(t, err)
	fmt.Println(tuned, "peaks:", tuned.Peaks, "evaluations:", tuned.Evaluations)
	assert.Greater(t, tuned.Best.Score, tuned.Start.Score)
}

type askedOnce struct{ stage, query string }

// scoredOnce and compressedOnce spare a climb the work that no weight changes.
func scoredOnce(s score.Scorer) score.Scorer {
	return score.Needing(annotate.NeedsOf(s), score.Func(func(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
		scores, err := annotate.Remember(ctx, topic.Documents.Memo(), askedOnce{fmt.Sprintf("%T", s), topic.Query.Narrative.Text}, func() ([]score.Score, error) {
			return s.Score(ctx, topic, passages)
		})
		return slices.Clone(scores), err
	}))
}

func compressedOnce(c compress.Compressor) summarize.Splitter {
	return summarize.SplitFunc(func(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error) {
		passages, err := annotate.Remember(ctx, topic.Documents.Memo(), askedOnce{"compress", topic.Query.Narrative.Text}, func() (all []annotate.Passage, err error) {
			for _, p := range topic.Documents.Passages() {
				variants, err := c.Compress(ctx, topic, p)
				if err != nil {
					return nil, err
				}
				all = append(all, variants...)
			}
			return all, nil
		})
		return slices.Clone(passages), err
	})
}
