package novelty_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/novelty"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var tagged = summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.Tags}

func phrasesOf(t *testing.T, kit summarytest.Kit, text string) (texts []string) {
	p := kit.Topic(t, "", text).Documents.Passages()[0]
	for _, phrase := range novelty.Phrases(p) {
		texts = append(texts, p.Document.TextOf(phrase))
	}
	return texts
}

func TestPhrasesEndAtStopWordsAndBetweenNounsAndVerbs(t *testing.T) {
	const text = "The rescue teams quickly reached small villages, and the damaged bridge collapsed."
	assert.Equal(t, []string{"rescue teams", "quickly reached", "small villages", "damaged bridge", "collapsed"}, phrasesOf(t, tagged, text))
	assert.Equal(t, []string{"rescue teams quickly reached small villages", "damaged bridge collapsed"}, phrasesOf(t, summarytest.Kit{}, text))
}

func TestMeasureIsTheMeanShareOfNewWordsInAPhrase(t *testing.T) {
	topic := tagged.Topic(t, "", "The rivers flooded the town. The river police arrived. Schools closed. It is.")
	assert.Equal(t, []float64{1, 1, 1, 0}, summarytest.Scores(t, novelty.Measure{}, topic))
	assert.Equal(t, []float64{0, 0.75, 1, 0}, summarytest.Scores(t, novelty.Measure{}, summarytest.Known(t, topic, "A river floods a town.")))
}

func given(values ...float64) score.Scorer {
	return score.Each("given", func(_ *annotate.Topic, p annotate.Passage) float64 { return values[p.Position()] })
}

func TestRankingAdjustsByUpToAHalf(t *testing.T) {
	topic := tagged.Topic(t, "", "Schools closed. Prices rose. Ships waited. The river flooded.")
	ranking := novelty.Ranking{
		Relevance: given(2, 2, 2, 2),
		Raise:     []score.Scorer{given(9, 5, 9, 9), given(1, 0, 0.5, 1)},
		Lower:     []score.Scorer{given(0, 1, 1, 0)},
	}
	assert.Equal(t, []float64{2, 2, 2, 2}, summarytest.Scores(t, ranking, topic), "the first summary is no update")
	update := summarytest.Known(t, topic, "The river flooded.")
	assert.InDeltaSlice(t, []float64{3, 1, 2, 0}, summarytest.Scores(t, ranking, update), 1e-9)
	ranking.Raise, ranking.Lower = nil, []score.Scorer{given(1, 1, 1, 1)}
	assert.InDeltaSlice(t, []float64{2, 2, 2, 0}, summarytest.Scores(t, ranking, update), 1e-9, "what all share adjusts none")
}

func TestScorersConform(t *testing.T) {
	kit := summarytest.Kit{Annotator: english.Annotator{}, Cases: 6}
	kit.CheckScorer(t, novelty.Measure{})
	kit.CheckScorer(t, novelty.Ranking{Relevance: score.BM25{}, Raise: []score.Scorer{score.Early}, Lower: []score.Scorer{score.Quoted}})
}

func ExampleRanking() {
	pipeline := summarize.Pipeline{
		Annotator: english.Annotator{},
		Scorer:    novelty.Ranking{Relevance: score.BM25{}},
		Selector:  summarize.Top{},
	}
	summary, err := pipeline.Summarize(context.Background(), summarize.Request{
		Query:     "the levee",
		Known:     []annotate.Document{{Text: "The levee burst on Monday."}},
		Documents: []annotate.Document{{Text: "The levee burst. Engineers have now sealed the levee."}},
		Budget:    summarize.Sentences(1),
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(summary)
	// Output: Engineers have now sealed the levee.
}
