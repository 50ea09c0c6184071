package experiment_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// writer is a summarizer that is not a pipeline.
type writer func(summarize.Request) (string, error)

func (w writer) Summarize(_ context.Context, r summarize.Request) (summarize.Summary, error) {
	text, err := w(r)
	return summarize.Summary{Text: text}, err
}

func saying(name, text string) experiment.System {
	return experiment.Named(name, writer(func(summarize.Request) (string, error) { return text, nil }))
}

// floods has a cluster for each query, with one topic whose reference is the second sentence.
func floods(name string, queries ...string) experiment.Corpus {
	corpus := experiment.Corpus{Name: name}
	for i, query := range queries {
		corpus.Clusters = append(corpus.Clusters, experiment.Cluster{
			Documents: summarytest.Documents("Rain fell all week. Two schools closed on Monday."),
			Topics:    []experiment.Topic{{ID: fmt.Sprint("t", i), Query: query, Words: 5, References: []string{"Two schools closed on Monday."}}},
		})
	}
	return corpus
}

func TestAFailingTopicScoresZeroAndLosesNoOther(t *testing.T) {
	down := errors.New("down")
	flaky := writer(func(r summarize.Request) (string, error) {
		switch r.Query {
		case "fail":
			return "", down
		case "panic":
			panic("fell over")
		case "empty":
			return "", nil
		case "long":
			return r.Documents[0].Text, nil
		}
		return "Two schools closed on Monday.", nil
	})
	var steps []int
	e := experiment.Experiment{Systems: []experiment.System{experiment.Named("flaky", flaky)}, Progress: func(done, total int) { steps = append(steps, done, total) }}
	report, err := e.Run(t.Context(), floods("floods", "fail", "panic", "empty", "long", "fine"))
	require.NoError(t, err)
	assert.Equal(t, []int{1, 5, 2, 5, 3, 5, 4, 5, 5, 5}, steps)
	assert.InDelta(t, 20, report[0].Score("flaky"), 1e-9)
	assert.True(t, math.IsNaN(report[0].Score("other")))

	require.ErrorIs(t, report.Err(), down)
	require.ErrorContains(t, report.Err(), "over its budget: 9 words against 5")
	require.ErrorContains(t, report.Err(), `system "flaky" on topic "t1" of "floods": panic: fell over`)
	rows, err := report[0].Rows()
	require.NoError(t, err)
	assert.Equal(t, []int{3, 1}, []int{rows[0].Failed, rows[0].Empty})
}

func TestAChainKnowsTheSystemsOwnSummaries(t *testing.T) {
	corpus := floods("chain", "")
	cluster := &corpus.Clusters[0]
	cluster.Documents, cluster.Known = summarytest.Documents("Pumps came late. Rain fell hard. Schools closed early. Roads were cut."), summarytest.Documents("Pumps came late.")
	cluster.Topics = nil
	for i, after := range [][]string{nil, {"0"}, {"0", "1"}, nil} {
		cluster.Topics = append(cluster.Topics, experiment.Topic{ID: fmt.Sprint(i), Words: 3, After: after, References: []string{"Roads were cut."}})
	}
	counting := writer(func(r summarize.Request) (string, error) {
		return fmt.Sprint(len(r.Known), r.Known[len(r.Known)-1].Text[:1]), nil
	})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 8} {
		runtime.GOMAXPROCS(cores)
		result, err := experiment.Run(t.Context(), corpus, experiment.Named("bm25", baseline.BM25()), experiment.Named("counting", counting))
		require.NoError(t, err)
		var summaries []string
		for _, s := range result.Systems {
			for _, o := range s.Outcomes {
				summaries = append(summaries, o.Summary)
			}
		}
		assert.Equal(t, []string{"Rain fell hard.", "Schools closed early.", "Roads were cut.", "Rain fell hard.", "1P", "21", "32", "1P"}, summaries)
		assert.InDelta(t, 50, result.Only(func(t experiment.Topic) bool { return len(t.After) > 0 }).Score("bm25"), 1e-9)
	}
}

// countingAnnotator counts the documents, not the queries, that it annotates.
type countingAnnotator struct{ documents *atomic.Int64 }

func (c *countingAnnotator) Annotate(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
	if d.ID != "" {
		c.documents.Add(1)
	}
	return (&annotate.Rules{}).Annotate(ctx, d, want)
}

func TestEachClusterIsAnnotatedOnce(t *testing.T) {
	var documents atomic.Int64
	lead, mmr := baseline.Lead(), baseline.MMR()
	lead.Annotator, mmr.Annotator = &countingAnnotator{&documents}, &countingAnnotator{&documents}
	result, err := experiment.Run(t.Context(), floods("floods", "rain", "schools", "Monday"),
		experiment.Named("lead", lead), experiment.Named("mmr", mmr), experiment.Named("pointer", &mmr))
	require.NoError(t, err)
	require.NoError(t, result.Err())
	assert.EqualValues(t, 3, documents.Load())
}

func TestAPipelineThatCannotRunIsRefusedOnceBeforeAnyTopic(t *testing.T) {
	needy := baseline.Lead()
	needy.Selector = summarize.Needing(annotate.Trees, needy.Selector)
	never := experiment.Named("never", writer(func(summarize.Request) (string, error) {
		t.Error("a topic was run")
		return "", nil
	}))
	for fix, broken := range map[string]summarize.Pipeline{
		"annotate/english":      needy,
		"the Scorer of term 1":  {Scorer: score.Linear{{Weight: 1}}, Selector: summarize.Top{}},
		"set Pipeline.Selector": {Scorer: needy.Scorer},
		"set Pipeline.Scorer":   {Selector: summarize.Top{}},
		"use a weight above 0":  {Scorer: needy.Scorer, Selector: summarize.MMR{Lambda: 7}},
	} {
		_, err := experiment.Run(t.Context(), floods("floods", "schools", "rain"), never, experiment.Named("broken", broken))
		require.ErrorContains(t, err, `system "broken" cannot run`)
		assert.Equal(t, 1, strings.Count(err.Error(), fix), err)
	}
}

func TestOtherScriptsAreScored(t *testing.T) {
	corpus := floods("russian", "")
	corpus.Clusters[0].Topics[0].References = []string{"Две школы закрыли."}
	result, err := experiment.Run(t.Context(), corpus, saying("same", "Две школы закрыли."))
	require.NoError(t, err)
	assert.InDelta(t, 100, result.Score("same"), 1e-9)
}

func TestRunRefusesWhatItCannotStart(t *testing.T) {
	corpus, system := floods("floods", ""), saying("a", "")
	list := floods("list", "")
	list.Clusters[0].Topics[0] = experiment.Topic{ID: "q", Answers: []string{"x"}}
	for want, run := range map[string]struct {
		experiment.Experiment
		corpora []experiment.Corpus
	}{
		"no systems":        {corpora: []experiment.Corpus{corpus}},
		"no corpora":        {Experiment: experiment.Experiment{Systems: []experiment.System{system}}},
		"two systems":       {experiment.Experiment{Systems: []experiment.System{system, system}}, []experiment.Corpus{corpus}},
		"two corpora":       {experiment.Experiment{Systems: []experiment.System{system}}, []experiment.Corpus{corpus, corpus}},
		"needs one of":      {experiment.Experiment{Systems: []experiment.System{{Name: "a"}}}, []experiment.Corpus{corpus}},
		"list question":     {experiment.Experiment{Systems: []experiment.System{system}}, []experiment.Corpus{list}},
		"confidence of 200": {experiment.Experiment{Systems: []experiment.System{system}, Bootstrap: rouge.Bootstrap{Confidence: 200}}, []experiment.Corpus{corpus}},
	} {
		_, err := run.Run(t.Context(), run.corpora...)
		require.ErrorContains(t, err, want)
	}
}

func TestCancellingKeepsFinishedCorpora(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	e := experiment.Experiment{Systems: []experiment.System{saying("a", "")}, Progress: func(done, _ int) {
		if done == 2 {
			cancel()
		}
	}}
	report, err := e.Run(ctx, floods("first", ""), floods("second", "", "", ""))
	require.ErrorIs(t, err, context.Canceled)
	assert.Len(t, report, 1)
}

func TestCompareByTypeAndLead(t *testing.T) {
	corpus := floods("floods", strings.Fields("a b c d e f")...)
	corpus.Clusters[0].Topics[0].Type = "B"
	e := experiment.Experiment{Systems: []experiment.System{saying("part", "Two schools closed"), saying("whole", "Two schools closed on Monday")}}
	report, err := e.Run(t.Context(), corpus)
	require.NoError(t, err)
	comparison, err := report[0].Compare("whole", "part")
	require.NoError(t, err)
	assert.InDelta(t, 100.0/3, comparison.Difference.Mean, 1e-2)
	assert.InDelta(t, 2.0/64, comparison.P, 1e-9)

	parts := report[0].ByType()
	require.Len(t, parts, 2)
	assert.Equal(t, "floods/B", parts[1].Corpus)
	assert.Len(t, parts[1].Systems[0].Outcomes, 1)

	best, err := report.Best("whole", "part")
	require.NoError(t, err)
	assert.Equal(t, map[string]float64{"floods": 100}, best)

	lead, err := experiment.Lead(map[string]float64{"a": 50, "b": 9, "no baseline": 1}, map[string]float64{"a": 10, "b": 10, "not run": 5})
	require.NoError(t, err)
	assert.InDelta(t, math.Sqrt(1.6*0.9), lead, 1e-9)
	_, err = experiment.Lead(best, map[string]float64{"other": 1})
	require.ErrorContains(t, err, "no corpus has both")
}

func TestReadability(t *testing.T) {
	topic := summarytest.Topic(t, "", `Marta Olsen runs the pumps. She said, "The river is high. We are tired." It is hard to sleep. `+
		"Marta Olsen runs both pumps (day and night). This year was wet.", "pumps and sandbags")
	for _, c := range []struct {
		sentences []int
		want      experiment.Readability
	}{
		{[]int{0, 1, 2}, experiment.Readability{Unused: 6}},
		{[]int{1, 2, 0}, experiment.Readability{Dangling: 1, Unused: 6}},
		{[]int{0, 1}, experiment.Readability{Unbalanced: 1, Unused: 9}},
		{[]int{3, 5}, experiment.Readability{Unused: 11}},
		{[]int{4, 0}, experiment.Readability{Repeats: 1, Unused: 7}},
		{[]int{6}, experiment.Readability{Fragments: 1, Unused: 17}},
	} {
		var summary summarize.Summary
		for _, pick := range summarytest.Picks(t, topic, c.sentences...) {
			summary.Passages = append(summary.Passages, summarize.Citation{Text: pick.Passage.Text(), Source: pick.Passage})
		}
		assert.Equal(t, c.want, readability(t, summary, 20), "%v", c.sentences)
	}
	assert.Equal(t, experiment.Readability{Dangling: 1, Unbalanced: 1}, readability(t, summarize.Summary{Text: "He left. She stayed (for now."}, 6))
	framed := summarize.Summary{Passages: []summarize.Citation{{Text: "Pumps", IsFrame: true}, {Text: "They are old.", Source: topic.Documents.Passages()[2]}}}
	assert.Zero(t, readability(t, framed, 4))
}

type fixed summarize.Summary

func (f fixed) Summarize(context.Context, summarize.Request) (summarize.Summary, error) {
	return summarize.Summary(f), nil
}

func readability(t *testing.T, summary summarize.Summary, words int) experiment.Readability {
	corpus := floods("floods", "")
	corpus.Clusters[0].Topics[0].Words = words
	result, err := experiment.Run(t.Context(), corpus, experiment.Named("fixed", fixed(summary)))
	require.NoError(t, err)
	require.NoError(t, result.Err())
	return result.Systems[0].Outcomes[0].Readability
}
