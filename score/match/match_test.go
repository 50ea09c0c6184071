package match_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/match"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var (
	kit     = summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.Tags | annotate.Lemmas | annotate.Trees}
	lexicon = wordnet.Lexicon{}
)

func assertScores(t *testing.T, s score.Scorer, topic *annotate.Topic, want ...float64) {
	t.Helper()
	assert.InDeltaSlice(t, want, summarytest.Scores(t, s, topic), 1e-9, "%#v", s)
}

func TestRougeComparesContentWordsWithKeywords(t *testing.T) {
	topic := summarytest.Topic(t, "Describe river flood damage in Oslo", "The river flood caused damage. Damage by the river grew. Schools closed.")
	assertScores(t, match.Rouge{Recall: true}, topic, 3.0/4, 2.0/4, 0)
	assertScores(t, match.Rouge{Metric: rouge.N(2), Recall: true}, topic, 1.0/3, 0, 0)
	assertScores(t, match.Rouge{Metric: rouge.WholeL()}, topic, 3.0/4, 2.0/7, 0)
	assertScores(t, match.Rouge{Metric: rouge.S(4)}, topic, 3.0/6, 0, 0)
	assertScores(t, match.Rouge{Metric: rouge.W(2), Recall: true}, topic, math.Sqrt(2*2+1)/4, 1.0/4, 0)
}

func TestWordsFindSynonymsAndRelatives(t *testing.T) {
	topic := kit.Topic(t, "the car", "The car crashed. The automobile crashed. The ambulance crashed. The bicycle crashed.")
	assertScores(t, match.Words{}, topic, 0.5, 0, 0, 0)
	assertScores(t, match.Words{Lexicon: lexicon}, topic, 0.5, 0.5, 0, 0)
	assertScores(t, match.Words{Lexicon: lexicon, Links: concept.Hypernym | concept.Hyponym}, topic, 0, 0, 0.5, 0)
}

func TestHeadsLeaveOutModifiers(t *testing.T) {
	topic := kit.Topic(t, "the police car", "The old car crashed. The car factory closed. The police arrived. The ambulance crashed.")
	assertScores(t, match.Heads{}, topic, 0.5, 0, 0, 0)
	assertScores(t, match.Heads{Lexicon: lexicon}, topic, 0.5, 0, 0, 0.5)
}

const (
	floodQuery = "The flood destroyed the bridge."
	floodText  = "The flood destroyed the bridge. The flood destroyed the school. The bridge survived the flood. Prices rose."
)

func TestElementsCreditWholeAndPartialMatches(t *testing.T) {
	topic := kit.Topic(t, floodQuery, floodText)
	assertScores(t, match.Elements{Partial: -1}, topic, 1, 0.5, 0, 0)
	assertScores(t, match.Elements{}, topic, 1, 1.25/2, 0.25, 0)
}

func TestTreeKernelCountsSharedFragments(t *testing.T) {
	// A head with two dependents has three fragments of one word, two of two and one of three.
	const own = 3*0.5 + 2*0.25 + 0.125
	assertScores(t, match.TreeKernel{Decay: 0.5}, kit.Topic(t, floodQuery, floodText), 1, (2*0.5+0.25)/own, 2*0.5/own, 0)
}

func TestGraphCountsNodesAndEdges(t *testing.T) {
	topic := kit.Topic(t, floodQuery, floodText+" The deluge destroyed the footbridge.")
	assertScores(t, match.Graph{EdgeWeight: 10}, topic, 23, 12, 2, 0, 1)
	assertScores(t, match.Graph{Lexicon: lexicon}, topic, 5, 3, 2, 0, 5)
}

func TestConflatedFollowsThePapersFormula(t *testing.T) {
	query := annotate.Query{Title: &annotate.Document{Text: "The big floods"}, Narrative: &annotate.Document{Text: floodQuery}}
	topic := kit.TopicOf(t, query, annotate.Document{Text: "A big flood destroyed the school. Rivers flooded the town. Prices rose."})
	narrative, title := (2+2+2*2)/7.0, (1.5+2+2*1.75)/6.0
	// In the second, "flood" is a verb and the query's a noun.
	assertScores(t, match.Conflated{}, topic, narrative+2*title, 1/6.0+2*1/5.0, 0)
}

func TestScorersConform(t *testing.T) {
	for _, s := range []score.Scorer{
		match.Rouge{Metric: rouge.W(1.2)}, match.Words{}, match.Words{Lexicon: lexicon, Links: concept.Hyponym}, match.Heads{Lexicon: lexicon},
		match.Elements{}, match.TreeKernel{}, match.Graph{Lexicon: lexicon}, match.Conflated{},
	} {
		summarytest.Kit{Annotator: english.Annotator{}, Cases: 2}.CheckScorer(t, s)
	}
}

func Example() {
	pipeline := summarize.Pipeline{
		Annotator: english.Annotator{},
		Scorer:    score.Vote{match.Graph{Lexicon: wordnet.Lexicon{}}, match.TreeKernel{}},
		Selector:  summarize.Top{},
	}
	summary, err := pipeline.Summarize(context.Background(), summarize.Request{
		Query:     "What destroyed the bridge?",
		Documents: []annotate.Document{{Text: "Fire destroyed a shop near the bridge. A barge destroyed the old bridge."}},
		Budget:    summarize.Sentences(1),
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(summary)
	// Output: A barge destroyed the old bridge.
}
