package experiment_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/rouge/elements"
	"github.com/epitome/epitome/rouge/pyramid"
	"github.com/epitome/epitome/summarize/experiment"
)

func figure(t *testing.T, metric experiment.Metric, topic experiment.Topic, summary string) float64 {
	judge, err := metric.Prepare(t.Context(), topic)
	require.NoError(t, err)
	value, err := judge(summary)
	require.NoError(t, err)
	return value
}

func TestAnsweredMatchesWholeWords(t *testing.T) {
	topic := experiment.Topic{Evidence: []string{"shutil.rmtree() can", "Größe 42"}}
	for summary, want := range map[string]float64{
		"Use SHUTIL rmtree,\ncan you?": 100, "(größe: 42)": 100, "Größe 421": 0, "myshutil.rmtree() can": 0, "": 0,
	} {
		assert.InDelta(t, want, figure(t, experiment.Answered(), topic, summary), 0, summary)
	}
}

func TestContentMetrics(t *testing.T) {
	topic := experiment.Topic{ID: "flood", References: []string{"The river flooded the town."}}
	be := experiment.BasicElements(elements.Scorer{Annotator: english.Annotator{}})
	assert.InDelta(t, 100, figure(t, be, topic, "The town was flooded by the river."), 0)
	assert.Zero(t, figure(t, be, topic, ""))

	file, err := os.Open("../../rouge/pyramid/testdata/flood.pan")
	require.NoError(t, err)
	defer file.Close()
	peer, err := pyramid.Reader{}.Peer(file)
	require.NoError(t, err)
	peer.Name = "15"
	judged, err := peer.Pyramid.Score(peer.Content())
	require.NoError(t, err)
	pyramids := experiment.Pyramids(map[string][]*pyramid.Peer{"flood": {peer}})
	assert.InDelta(t, 100*judged.Modified, figure(t, pyramids, topic, peer.Text), 1e-9)
	assert.Zero(t, figure(t, pyramids, topic, "Bakers sold bread all day."))
}

func TestAnyMetricServesReportsAndComparisons(t *testing.T) {
	unstemmed := experiment.StandardScoring()
	unstemmed.ROUGE.Stem, unstemmed.Headline = false, rouge.N(1)
	corpus := floods("floods", "a", "b")
	corpus.Metrics = []experiment.Metric{
		ownMetric{"length", func(summary string) float64 { return float64(len(summary)) }},
		unstemmed,
	}
	result, err := experiment.Run(t.Context(), corpus, saying("short", "school"), saying("long", "Rain fell"))
	require.NoError(t, err)
	assert.InDelta(t, 9, result.Score("long"), 0)

	for label, lead := range map[string]float64{"length": -3, "ROUGE-1 F1": 33.333, "ROUGE-1 F1 (ROUGE-1.5.5 -f A)": 0} {
		on, err := result.On(label)
		require.NoError(t, err)
		comparison, err := on.Compare("short", "long")
		require.NoError(t, err)
		assert.InDelta(t, lead, comparison.Difference.Mean, 1e-9, label)
		assert.Contains(t, written(t, experiment.Report{on}.WriteTable), "Table: "+label)
	}
	_, err = result.On("BLEU")
	require.ErrorContains(t, err, `"length"`)

	corpus.Metrics = []experiment.Metric{ownMetric{"broken", func(string) float64 { return math.NaN() }}}
	result, err = experiment.Run(t.Context(), corpus, saying("a", "Rain"))
	require.NoError(t, err)
	require.ErrorContains(t, result.Err(), "must be finite")
	assert.Zero(t, result.Score("a"))
}

func TestConfidenceIsJudgedOnAllQuestions(t *testing.T) {
	corpus, lines := floods("questions", "", "", "", "", ""), ""
	for i, c := range []struct {
		summary    string
		confidence float64
	}{{"yes", 0.9}, {"yes", 0.5}, {"no", 0.5}, {"no", 0.1}, {"yes", 1}} {
		corpus.Clusters[i].Topics[0].References, corpus.Clusters[i].Topics[0].Evidence = nil, []string{"yes"}
		lines += fmt.Sprintf(`{"system": "s", "topic": "t%d", "summary": %q, "confidence": %v}`+"\n", i, c.summary, c.confidence)
	}
	corpus.Clusters[4].Topics[0].Evidence = []string{}
	systems, err := experiment.ReadSummaries(strings.NewReader(lines))
	require.NoError(t, err)
	result, err := experiment.Run(t.Context(), corpus, systems[0], saying("silent", "yes"))
	require.NoError(t, err)
	rows, err := result.Rows()
	require.NoError(t, err)
	assert.InDelta(t, 50, rows[0].Score.Mean, 0)
	// Of the six pairs of a hit and a miss, three are in order and one is tied.
	assert.InDelta(t, 3.5/6, *rows[0].AUC, 1e-9)
	// The bins are {0.1}, {0.5, 0.5} and {0.9, 1}.
	assert.InDelta(t, (0.1+0+0.9)/5, *rows[0].Calibration, 1e-9)
	assert.Nil(t, rows[1].AUC)
	assert.Nil(t, rows[1].Calibration)
	assert.Contains(t, written(t, experiment.Report{result}.WriteSummaries), `"confidence":0.9`)
}

// ownMetric is a caller's metric, which scores a summary whatever its topic.
type ownMetric struct {
	label string
	score func(summary string) float64
}

func (m ownMetric) Label() string { return m.label }

func (m ownMetric) Prepare(context.Context, experiment.Topic) (func(string) (float64, error), error) {
	return func(summary string) (float64, error) { return m.score(summary), nil }, nil
}
