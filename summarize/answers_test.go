package summarize_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

func ExampleSummary_missing() {
	summary, err := summarize.Default().Summarize(context.Background(), summarize.Request{
		Query:     "What is the connetion timeout in Oracle?",
		Documents: []annotate.Document{{Text: "The connection timeout is 30 seconds. Backups run at night."}},
		Budget:    summarize.Words(50),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Text)
	fmt.Println(summary.Missing, summary.ReadAs)
	// Output:
	// The connection timeout is 30 seconds.
	// [Oracle] [{connetion connection}]
}

func TestHeadingsAndTitlesCountForWhatStandsUnderThem(t *testing.T) {
	const text = "Travel\n\nThe city is small.\n\nFerries\n\nA ticket costs 4 euros. Dogs ride free.\n\nTrams\n\nA ticket costs 2 euros. Bicycles are welcome."
	assert.Contains(t, ask(t, "How much does a tram ticket cost?", summarize.Words(7), text).Text, "2 euros")
	assert.Contains(t, ask(t, "How much does a ferry ticket cost?", summarize.Words(7), text).Text, "4 euros")
	assert.NotContains(t, ask(t, "dogs", summarize.Words(100), text).Text, "Trams", "relevance does not leak into the next section")

	titled := []annotate.Document{{Title: "Ferries", Text: "A ticket costs 4 euros."}, {Title: "Trams", Text: "A ticket costs 2 euros."}}
	summary := run(t, summarize.Request{Query: "trams", Documents: titled, Budget: summarize.Words(50)})
	assert.Contains(t, summary.Text, "2 euros")
	assert.NotContains(t, summary.Text, "4 euros")
	assert.Empty(t, summary.Missing)
}

func TestAContractsDefinitionAnswersWhatIs(t *testing.T) {
	const definition = `"Larger Work" means a work that combines the software with other material.`
	text := "You may distribute a Larger Work. A Larger Work must carry this notice.\n\nSome terms are special. " + definition
	assert.Equal(t, definition, ask(t, "What is a Larger Work?", summarize.Sentences(1), text).Text)
	assert.Empty(t, ask(t, "How long is a Larger Work?", summarize.Sentences(1), text).Missing)
}

func TestEachPartOfAQuestionGetsItsTurn(t *testing.T) {
	const text = "The granite harbour wall was designed by Ines Okafor. The granite harbour wall was designed with care. " +
		"Crowds admire the granite harbour wall.\n\nTickets cost 4 euros."
	summary := ask(t, "Who designed the granite harbour wall, and how much do tickets cost?", summarize.Sentences(2), text)
	assert.Contains(t, summary.Text, "Okafor")
	assert.Contains(t, summary.Text, "4 euros")
}

func TestSpareBudgetIsNotFilledWithAnotherSubject(t *testing.T) {
	const text = "Wheat prices rose in spring. Floods shut the port on Monday. It will reopen next week. The fat man chuckled. Schools held a concert."
	assert.Equal(t, "Floods shut the port on Monday. It will reopen next week.", ask(t, "Why did the port shut?", summarize.Words(100), text).Text)
	assert.Contains(t, ask(t, "", summarize.Words(100), text).Text, "Wheat", "a generic query has no subject to stay on")
}

func TestShortFieldsAppearOnlyWhenAskedFor(t *testing.T) {
	const review = "The kettle boils quickly and the handle stays cool.\n\nColour: Black\nHelpful: 1\nRating: 5"
	assert.NotContains(t, ask(t, "", summarize.Words(100), review).Text, "Helpful")
	assert.NotContains(t, ask(t, "kettle", summarize.Words(100), review).Text, "Helpful")
	assert.Contains(t, ask(t, "What is the rating?", summarize.Words(100), review).Text, "Rating: 5")
}

const bridgeNews = "The steel bridge over the Tarn opened in 1932. Crowds love the market. Oats rose sharply. Rye fell again. The school has a new roof."

func TestConfidenceFallsAsLessOfTheQuestionIsFound(t *testing.T) {
	sure := ask(t, "When did the steel bridge over the Tarn open?", summarize.Words(20), bridgeNews)
	unsure := ask(t, "When was the railway bridge painted?", summarize.Words(20), bridgeNews)
	assert.Greater(t, sure.Confidence, 0.8)
	assert.Less(t, unsure.Confidence, 0.5)
	assert.Equal(t, []string{"railway", "painted"}, unsure.Missing)
	assert.InDelta(t, 1, ask(t, "", summarize.Words(20), bridgeNews).Confidence, 0)

	request := summarize.Request{Query: "When was the railway bridge painted?", Documents: documents(bridgeNews), Budget: summarize.Words(20), MinConfidence: 0.7}
	assert.Equal(t, summarize.Summary{Passages: []summarize.Citation{}, Missing: unsure.Missing}, run(t, request))
	request.MinConfidence = math.NaN()
	_, err := summarize.Default().Summarize(t.Context(), request)
	require.ErrorIs(t, err, summarize.ErrInvalidRequest)
}

func TestOneStrayWordIsNotAMatch(t *testing.T) {
	request := summarize.Request{Query: "How do I configure a Kubernetes network bridge for pods?", Documents: documents(bridgeNews), Budget: summarize.Words(50)}
	summary := run(t, request)
	assert.False(t, summary.Matched)
	assert.Empty(t, summary.Text)
	assert.Contains(t, summary.Missing, "Kubernetes")

	request.MinConfidence = -1
	assert.Contains(t, run(t, request).Text, "bridge")
}

func withRanker(t *testing.T, ranker score.Ranker, query, text string) (summarize.Summary, error) {
	t.Helper()
	p := summarize.Default()
	p.Scorer = ranker
	return p.Summarize(t.Context(), summarize.Request{Query: query, Documents: documents(text), Budget: summarize.Sentences(1), Explain: true})
}

func TestAnEmbeddingFindsAnAnswerInOtherWords(t *testing.T) {
	embed := func(_ context.Context, texts []string) (vectors [][]float32, _ error) {
		for _, text := range texts {
			vector := []float32{0.1, 1}
			if strings.Contains(text, "viaduct") || strings.Contains(text, "bridge") {
				vector = []float32{1, 0}
			}
			vectors = append(vectors, vector)
		}
		return vectors, nil
	}
	summary, err := withRanker(t, score.Ranker{Embedding: &score.Embedding{Embed: embed}}, "How old is the viaduct?", "Oats rose. Rye fell. The bridge dates from 1932.")
	require.NoError(t, err)
	assert.Equal(t, "The bridge dates from 1932.", summary.Text)
	assert.Contains(t, summary.Passages[0].Explanation.String(), "embedding")
}

func TestARerankerCountsTheSameOnAnyScale(t *testing.T) {
	const text = "The bridge is popular. The bridge is grey. The bridge sways in wind. The bridge is long."
	var confidences []float64
	for _, scale := range [][2]float64{{-8, 5}, {0.01, 0.99}, {1e300, 2e300}, {-2e-9, -1e-9}} {
		rerank := func(_ context.Context, _ string, texts []string) (scores []float64, _ error) {
			for _, text := range texts {
				scores = append(scores, scale[min(strings.Count(text, "sways"), 1)])
			}
			return scores, nil
		}
		summary, err := withRanker(t, score.Ranker{Rerank: rerank}, "Is the bridge safe?", text)
		require.NoError(t, err)
		assert.Equal(t, "The bridge sways in wind.", summary.Text, scale)
		confidences = append(confidences, summary.Confidence)
		assert.InDelta(t, confidences[0], summary.Confidence, 1e-4)
	}
}

func TestARerankerThatBreaksItsContractIsAnError(t *testing.T) {
	down := errors.New("down")
	for _, c := range []struct {
		scores    []float64
		err, want error
	}{{nil, down, down}, {[]float64{1}, nil, summarize.ErrBadStage}, {[]float64{1, math.NaN()}, nil, summarize.ErrBadStage}} {
		rerank := func(context.Context, string, []string) ([]float64, error) { return c.scores, c.err }
		_, err := withRanker(t, score.Ranker{Rerank: rerank}, "bridge", "The bridge is grey. The bridge is long.")
		require.ErrorIs(t, err, c.want)
	}
}
