package score_test

import (
	"math"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func TestWordOverlapFormula(t *testing.T) {
	// Two stop words and two keywords in five words; then neither.
	topic := summarytest.Topic(t, "river floods", "The river flooded the town. Schools closed.")
	assert.InDeltaSlice(t, []float64{(-0.5*2 + 3*2) / 5, 0}, summarytest.Scores(t, score.WordOverlap{Stop: -0.5, Keyword: 3}, topic), 1e-9)
	assert.InDeltaSlice(t, []float64{0.4, 0}, summarytest.Scores(t, score.WordOverlap{Stop: score.Off}, topic), 1e-9)
}

func TestQueryCosineFormula(t *testing.T) {
	// Every word is in one sentence, so all have the same IDF.
	topic := summarytest.Topic(t, "river floods", "The river flooded the town. Schools closed.")
	assert.InDeltaSlice(t, []float64{2 / math.Sqrt(2*3), 0}, summarytest.Scores(t, score.QueryCosine{}, topic), 1e-6)
}

func TestSenseSimilarityFormula(t *testing.T) {
	var wn wordnet.Lexicon
	topic := conceptKit.Topic(t, "poodles and terriers", "The beagle and the poodle.")
	sum := 0.0
	for _, word := range []string{"beagle.n.01", "poodle.n.01"} {
		for _, asked := range []string{"poodle.n.01", "terrier.n.01"} {
			sum += wn.Similarity(wn.Named(word), wn.Named(asked))
		}
	}
	require.Greater(t, sum, 1.0)
	assert.InDeltaSlice(t, []float64{sum / 5}, summarytest.Scores(t, score.SenseSimilarity{Lexicon: wn}, topic), 1e-9)
	assert.InDeltaSlice(t, []float64{sum / 5 / 2}, summarytest.Scores(t, score.SenseSimilarity{Lexicon: wn, PerKeyword: true}, topic), 1e-9)

	_, err := score.SenseSimilarity{}.Score(t.Context(), topic, nil)
	assert.ErrorIs(t, err, fault.ErrNilStage)
}

func TestCentroidCountsOnlyItsWords(t *testing.T) {
	topic := summarytest.Topic(t, "", "Rain, rain and more rain fell. Rain stopped. Schools closed. Crews left. Shops opened.")
	assert.InDeltaSlice(t, []float64{1, 1.0 / 3, 0, 0, 0}, summarytest.Scores(t, score.Centroid{Words: 1}, topic), 1e-9)
	assert.NotContains(t, summarytest.Scores(t, score.Centroid{}, topic), 0.0)
}

func TestEntityDensityFollowsTheQuestion(t *testing.T) {
	const text = "Maria Okafor visited the clinic. The clinic opened in 1932. The clinic is in Norway."
	for query, want := range map[string][]float64{
		"Who visited the clinic?":                        {1.0 / 5, 0.25 / 5, 0.25 / 5},
		"When did the clinic open?":                      {0.25 / 5, 1.0 / 5, 0.25 / 5},
		"Where is the clinic? When did the clinic open?": {0.25 / 5, 1.0 / 5, 1.0 / 5},
	} {
		assert.InDeltaSlice(t, want, summarytest.Scores(t, score.EntityDensity{}, conceptKit.Topic(t, query, text)), 1e-9, query)
	}
}

func TestEntityOverlapDividesByTheQuerysEntities(t *testing.T) {
	const text = "Maria Okafor flew from Kenya to Norway. Okafor met John Lund. The clinic opened."
	assert.Equal(t, []float64{1, 0.5, 0}, summarytest.Scores(t, score.EntityOverlap{}, conceptKit.Topic(t, "Why did Maria Okafor go to Norway?", text)))
	assert.Equal(t, []float64{0, 0, 0}, summarytest.Scores(t, score.EntityOverlap{}, conceptKit.Topic(t, "clinic", text)))
}

func TestPatternPenalty(t *testing.T) {
	penalty := score.PatternPenalty{More: []*regexp.Regexp{regexp.MustCompile(`(?i)click here`)}}
	for text, want := range map[string]float64{
		`The mayor said, "We will rebuild."`:         -1,
		"Maps are at https://example.com/flood.":     -1,
		"TOWN FIGHTS FOR ITS HARBOUR.":               -1,
		"Click here for maps.":                       -1,
		`He said, "SEE THE MAP at www.example.com."`: -1,
		"The mayor said that the town will rebuild.": 0,
		"The UN, EU and NATO sent aid.":              0,
	} {
		assert.Equal(t, []float64{want}, summarytest.Scores(t, penalty, summarytest.Topic(t, "", text)), text)
	}
}

func TestBigramFrequencyFavoursTheQuery(t *testing.T) {
	const text = "Wheat prices. Wheat prices rose. Wheat prices fell. Port strike."
	assert.InDeltaSlice(t, []float64{3.0 / 2, 4.0 / 3, 4.0 / 3, 1.0 / 2}, summarytest.Scores(t, score.BigramFrequency{}, summarytest.Topic(t, "", text)), 1e-9)
	assert.InDelta(t, (1+10*4)/2.0, summarytest.Scores(t, score.BigramFrequency{}, summarytest.Topic(t, "port", text))[3], 1e-9)
}

func TestSentenceFeaturesConform(t *testing.T) {
	kit := conceptKit
	kit.Layers = 0
	for _, s := range []score.Scorer{
		score.WordOverlap{}, score.QueryCosine{}, score.Centroid{}, score.SenseSimilarity{Lexicon: wordnet.Lexicon{}},
		score.EntityDensity{}, score.EntityOverlap{}, score.PatternPenalty{}, score.BigramFrequency{},
	} {
		kit.CheckScorer(t, s)
	}
}
