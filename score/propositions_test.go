package score_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var (
	conceptKit  = summarytest.Kit{Annotator: wordnet.Tagger{Base: english.Annotator{}}, Layers: score.Propositions{}.Needs(), Cases: 3}
	paperPoints = score.ConceptPoints{Ontology: question.Ontology{Lexicon: wordnet.Lexicon{}}}
)

func pointsByName(t *testing.T, c score.ConceptPoints, topic *annotate.Topic) map[string]float64 {
	t.Helper()
	weights, err := c.Weights(t.Context(), topic)
	require.NoError(t, err)
	concepts, err := c.Ontology.Finder.Concepts(t.Context(), topic)
	require.NoError(t, err)
	points := map[string]float64{}
	for id, weight := range weights {
		points[concepts.Concept(concept.ID(id)).Name] = weight
	}
	return points
}

// The paper's example: "drug" is in the question and eight documents, "Colombia" in two.
func TestConceptPointsFollowThePaper(t *testing.T) {
	texts := append(slices.Repeat([]string{"Police seized the drug."}, 6), "Police seized the drug in Colombia.", "Police found the drug in Colombia.")
	topic := conceptKit.Topic(t, "Which drug was it?", texts...)
	points := pointsByName(t, paperPoints, topic)
	assert.InDelta(t, 1000+8*12, points["drug"], 1e-9)
	assert.InDelta(t, -7+2*12, points["Colombia"], 1e-9)

	// Its text adds 10 for each document, not the 12 that it states.
	points = pointsByName(t, score.ConceptPoints{Question: score.Off, Entity: score.Off, Document: 10}, topic)
	assert.InDelta(t, 80, points["drug"], 1e-9)
	assert.InDelta(t, 20, points["Colombia"], 1e-9)
}

func TestConceptPointsRewardWhatIsBelowAQuestionConcept(t *testing.T) {
	topic := conceptKit.Topic(t, "What dogs are used?", "The german shepherd is an animal.")
	for depth, want := range map[int]float64{0: 512, 3: 512, 2: 12, -1: 12} {
		c := paperPoints
		c.Ontology.Depth = depth
		points := pointsByName(t, c, topic)
		assert.InDelta(t, want, points["german shepherd"], 1e-9, "depth %d", depth)
		assert.InDelta(t, 12, points["animal"], 1e-9)
	}

	points := pointsByName(t, paperPoints, conceptKit.Topic(t, "What improves automobile safety?", "A car hit the station wagon and lost its accelerator pedal."))
	assert.InDelta(t, 1012, points["car"], 1e-9, "a synonym")
	assert.InDelta(t, 512, points["station wagon"], 1e-9, "a kind")
	assert.InDelta(t, 512, points["accelerator pedal"], 1e-9, "a part")
}

func TestConceptPointsIgnoreInstructions(t *testing.T) {
	points := pointsByName(t, paperPoints, conceptKit.Topic(t, "Describe the flood.", "Farmers describe the flood."))
	assert.InDelta(t, 12, points["describe"], 1e-9)
	assert.InDelta(t, 1012, points["flood"], 1e-9)
}

// Each concept of these one-document topics has 12 points.
func TestPropositionsPenaliseManyConcepts(t *testing.T) {
	nouns := strings.Fields("apples boats candles drums eagles forks goats hats islands jars kites")
	for n, share := range map[int]float64{1: 1, 2: 0.9, 6: 0.5, 10: 0.1, 11: 0} {
		topic := conceptKit.Topic(t, "", "There were the "+strings.Join(nouns[:n], " and the ")+".")
		assert.InDeltaSlice(t, []float64{12 * float64(n) * share}, summarytest.Scores(t, score.Propositions{WholeSentences: true}, topic), 1e-9, "%d concepts", n)
	}
}

// The paper's example: concepts of 0.8 and 0.7 make a proposition of 1.5.
func TestPropositionsSumTheirConcepts(t *testing.T) {
	ranking := score.Propositions{Points: score.ConceptPoints{Document: 0.7, Entity: 0.1}, FewConcepts: 2}
	assert.InDeltaSlice(t, []float64{1.5}, summarytest.Scores(t, ranking, conceptKit.Topic(t, "", "Maria Okafor resigned.")), 1e-9)
}

func TestPropositionsDecayToHalfAtTheEndOfADocument(t *testing.T) {
	topic := conceptKit.Topic(t, "", "The dam burst. The school closed. The ferry sank.")
	assert.InDeltaSlice(t, []float64{21.6, 21.6 * 0.75, 21.6 * 0.5}, summarytest.Scores(t, score.Propositions{}, topic), 1e-9)
	assert.InDeltaSlice(t, []float64{21.6, 21.6, 21.6}, summarytest.Scores(t, score.Propositions{Lateness: score.Off}, topic), 1e-9)
}

func TestPropositionsCountOnlyTheFirstOfASentence(t *testing.T) {
	topic := conceptKit.Topic(t, "ferry", "The dam failed, the school was closed, the workers went home, and the ferry sank.")
	assert.Less(t, summarytest.Scores(t, score.Propositions{}, topic)[0], 100.0)
	assert.InDelta(t, 1024*0.9, summarytest.Scores(t, score.Propositions{PerSentence: 4}, topic)[0], 1e-9)
}

func TestPropositionsFindASmallPartOfALongSentence(t *testing.T) {
	topic := conceptKit.Topic(t, "Who saved a life?", "At the harbour dinner the weary editor of the town paper thanked the sailor who saved the pilot's life.")
	assert.Greater(t, summarytest.Scores(t, score.Propositions{}, topic)[0], 2*summarytest.Scores(t, score.Propositions{WholeSentences: true}, topic)[0])
}

func TestPropositionsRefuseBadSettings(t *testing.T) {
	for _, r := range []score.Propositions{{Lateness: 2}, {FewConcepts: 11}, {PerSentence: -1}} {
		_, err := r.Lister(t.Context(), conceptKit.Topic(t, "", "The dam burst."))
		require.ErrorContains(t, err, "use positive counts")
	}
}

func TestConceptScorersConform(t *testing.T) {
	kit := conceptKit
	kit.Layers = 0
	for _, s := range []score.Scorer{paperPoints, score.Propositions{Points: paperPoints}, score.Propositions{WholeSentences: true}} {
		kit.CheckScorer(t, s)
	}
}

func ExamplePropositions() {
	ctx := context.Background()
	ranking := score.Propositions{Points: score.ConceptPoints{Ontology: question.Ontology{Lexicon: wordnet.Lexicon{}}}}
	preparer := annotate.Preparer{Annotator: wordnet.Tagger{Base: english.Annotator{}}, Layers: ranking.Needs()}
	documents, _ := preparer.Prepare(ctx, annotate.Document{Text: "The poodle barked."})
	topic, _ := annotate.NewTopic(ctx, annotate.Ask("What did the dog do?"), documents, nil, ranking.Needs())
	topic.Explain = true
	scores, _ := ranking.Score(ctx, topic, documents.Passages())
	fmt.Print(scores[0].Explanation)
	// Output:
	// 471.6 the proposition of "barked", as the product of
	//   524 points of the concepts
	//     512 "poodle"
	//       500 = 1 × 500 for a super concept in the query
	//       12 = 1 × 12 for each document that has it
	//     12 "bark"
	//       12 = 1 × 12 for each document that has it
	//   0.9 for having 2 concepts
	//   1 for being sentence 1 of 1
}
