package summarize_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/tfidf"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

const (
	mmrFirst = "The river flooded the old bridge."
	mmrAgain = "The river flooded the old bridge again."
	mmrOther = "Schools closed early."
)

func TestMMRAndDissimilarConform(t *testing.T) {
	summarytest.Kit{}.CheckSelector(t, summarize.MMR{})
	summarytest.Kit{}.CheckSelector(t, summarize.Dissimilar{})
}

func TestMMRPicksAsItsDefinitionDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("river bridge school farm pump wall road barn quay mill dam lock")
	for range 20 {
		var texts []string
		var scores []float64
		for i := range 25 {
			texts = append(texts, fmt.Sprintf("Site%d %s %s %s.", i, words[random.IntN(12)], words[random.IntN(12)], words[random.IntN(12)]))
			scores = append(scores, random.Float64())
		}
		scores[7] = 1
		topic := summarytest.Topic(t, "", texts...)
		vectors, err := tfidf.VectorsOf(t.Context(), topic.Documents)
		require.NoError(t, err)

		var want []string
		nearest := make([]float64, len(texts))
		for range 8 {
			best := 0
			for i := range texts {
				if 0.4*scores[i]-0.6*nearest[i] > 0.4*scores[best]-0.6*nearest[best] {
					best = i
				}
			}
			for i := range texts {
				nearest[i] = max(nearest[i], vectors.Sentence(i).Cosine(vectors.Sentence(best)))
			}
			want, nearest[best] = append(want, texts[best]), math.Inf(1)
		}
		assert.Equal(t, want, summarytest.Selected(t, summarize.MMR{Lambda: 0.4}, summarytest.Problem(t, topic, summarize.Sentences(8), scores...)))
	}
}

func TestDissimilarSkipsWhatIsChosenOrKnown(t *testing.T) {
	topic := summarytest.Topic(t, "", mmrFirst, mmrAgain, mmrOther)
	selected := func(s summarize.Selector, known ...string) []string {
		return summarytest.Selected(t, s, summarytest.Problem(t, summarytest.Known(t, topic, known...), summarize.Sentences(2), 3, 2, 1))
	}
	unlike := summarize.Pairwise(func(_, _ annotate.Passage) float64 { return 0.5 })

	assert.Equal(t, []string{mmrFirst, mmrOther}, selected(summarize.Dissimilar{}))
	assert.Equal(t, []string{mmrFirst, mmrAgain}, selected(summarize.Dissimilar{Similarity: unlike}))
	assert.Equal(t, []string{mmrOther}, selected(summarize.Dissimilar{}, mmrFirst))
	assert.Equal(t, []string{mmrFirst}, selected(summarize.MMR{}, mmrOther)[:1])
	assert.Empty(t, selected(summarize.MMR{}, mmrFirst, mmrAgain, mmrOther))
	assert.Empty(t, selected(summarize.Dissimilar{KnownSimilarity: unlike, KnownThreshold: 0.45}, "Anything."))
	assert.Contains(t, selected(summarize.Dissimilar{}, "Teachers at schools in Lyon want higher wages and smaller classes, and shops closed."), mmrOther,
		"words that the documents lack make a known sentence less alike")
}

func TestCosineFindsARepeatInALongKnown(t *testing.T) {
	var known []string
	for i := range 1000 {
		known = append(known, fmt.Sprintf("The river flooded farm%d.", i))
	}
	topic := summarytest.Known(t, summarytest.Topic(t, "", known[3], known[990], mmrOther), known...)
	assert.Equal(t, []string{mmrOther}, summarytest.Selected(t, summarize.MMR{}, summarytest.Problem(t, topic, summarize.Sentences(3), 3, 2, 1)))
}

func TestMMRAndDissimilarRefuseBadSettings(t *testing.T) {
	problem := summarytest.Problem(t, summarytest.Topic(t, "", mmrFirst), summarize.Words(10), 1)
	_, err := summarize.MMR{Lambda: 2}.Select(t.Context(), problem)
	require.ErrorContains(t, err, "Lambda is 2")
	_, err = summarize.Dissimilar{Threshold: math.NaN()}.Select(t.Context(), problem)
	require.ErrorContains(t, err, "use similarities above 0")
}

func ExampleMMR() {
	p := summarize.Pipeline{Scorer: score.BM25{}, Selector: summarize.MMR{Lambda: 0.3}}
	summary, err := p.Summarize(context.Background(), summarize.Request{
		Query:  "river flood",
		Budget: summarize.Sentences(2),
		Documents: []annotate.Document{
			{Text: "The river flooded the town."},
			{Text: "On Monday the river flooded the town. The flood closed two schools."},
		},
	})
	fmt.Println(summary, err)
	// Output: The river flooded the town. The flood closed two schools. <nil>
}
