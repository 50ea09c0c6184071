package order_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var byNouns = order.Clusters{Finder: concept.Finder{Kinds: concept.NounKind}}

func inClusters(t *testing.T, texts []string, sentences, groups []int) []string {
	t.Helper()
	topic := summarytest.Kit{Annotator: english.Annotator{}, Layers: byNouns.Needs()}.Topic(t, "", texts...)
	picks := summarytest.Picks(t, topic, sentences...)
	for i, group := range groups {
		picks[i].Group = group
	}
	picks, err := byNouns.Order(t.Context(), topic, picks)
	require.NoError(t, err)
	return summarytest.Texts(picks)
}

func TestClustersChainDocumentsByTheirConcepts(t *testing.T) {
	texts := []string{
		"It is May. The school closed.",
		"The dam burst. It is late. The river rose.",
		"It is May. It is late. The river reached the school.",
	}
	assert.Equal(t, []string{"The dam burst.", "The river rose.", "The river reached the school.", "The school closed."},
		inClusters(t, texts, []int{1, 4, 7, 2}, nil))
}

func TestClustersStayTogetherAndOpenWithAFirstSentence(t *testing.T) {
	texts := []string{"The dam burst. The shop closed. The mill stopped. The river rose. The river fell."}
	assert.Equal(t, []string{"The dam burst.", "The river rose.", "The river fell.", "The shop closed.", "The mill stopped."},
		inClusters(t, texts, []int{2, 1, 4, 3, 0}, []int{0, 0, 1, 2, 2}))
}

func TestClustersTieAPartToItsWhole(t *testing.T) {
	kit := summarytest.Kit{Annotator: wordnet.Tagger{Base: english.Annotator{}}, Layers: order.Clusters{}.Needs()}
	topic := kit.Topic(t, "", "The car stopped.", "It is May. The choir sang.", "It is May. It is late. The fender rusted.")
	second := func(c order.Clusters) string {
		picks, err := c.Order(t.Context(), topic, summarytest.Picks(t, topic, 0, 2, 5))
		require.NoError(t, err)
		return picks[1].Passage.Text()
	}
	assert.Equal(t, "The choir sang.", second(order.Clusters{}))
	assert.Equal(t, "The fender rusted.", second(order.Clusters{Lexicon: wordnet.Lexicon{}}))
}

func TestClustersConform(t *testing.T) {
	summarytest.Kit{Annotator: english.Annotator{}, Cases: 3}.CheckOrderer(t, byNouns)
}
