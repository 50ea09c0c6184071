package score_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/tfidf"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

const lexRankText = "The river flooded the town. The town closed its schools. Schools by the river flooded. " +
	"Pumps drained the town. Engineers mended the pumps. Penguins swim."

func TestLexRankConforms(t *testing.T) {
	for _, l := range []score.LexRank{{}, {Generic: true}, {Relevance: score.Lead{}, Restart: 1}} {
		summarytest.Kit{}.CheckScorer(t, l)
	}
}

func TestLexRankEqualsAWalkOnTheFullMatrix(t *testing.T) {
	topic := summarytest.Topic(t, "pumps and penguins", lexRankText)
	vectors, err := tfidf.VectorsOf(t.Context(), topic.Documents)
	require.NoError(t, err)
	walk := func(restart float64, start []float64) []float64 {
		rank := slices.Clone(start)
		for range 200 {
			next := make([]float64, len(rank))
			for i := range rank {
				edges, degree, total := make([]float64, len(rank)), 0.0, 0.0
				for j := range edges {
					if i != j {
						edges[j] = vectors.Sentence(i).Cosine(vectors.Sentence(j))
					}
					degree, total = degree+edges[j], total+start[j]
				}
				for j := range next {
					if degree == 0 {
						next[j] += rank[i] * start[j] / total
					} else {
						next[j] += rank[i] * (restart*start[j]/total + (1-restart)*edges[j]/degree)
					}
				}
			}
			rank = next
		}
		best := slices.Max(rank)
		for i := range rank {
			rank[i] /= best
		}
		return rank
	}
	assert.InDeltaSlice(t, walk(0.15, slices.Repeat([]float64{1}, 6)), summarytest.Scores(t, score.LexRank{Generic: true}, topic), 1e-4)
	assert.InDeltaSlice(t, walk(0.7, summarytest.Scores(t, score.BM25{}, topic)), summarytest.Scores(t, score.LexRank{}, topic), 1e-4)
	assert.InDeltaSlice(t, walk(0.3, summarytest.Scores(t, score.Lead{}, topic)), summarytest.Scores(t, score.LexRank{Restart: 0.3, Relevance: score.Lead{}}, topic), 1e-4)
}

func TestLexRankGivesCopiesNoVote(t *testing.T) {
	once := summarytest.Scores(t, score.LexRank{}, summarytest.Topic(t, "", lexRankText))
	copied := summarytest.Scores(t, score.LexRank{}, summarytest.Topic(t, "", lexRankText, "Penguins swim.", "Penguins swim."))
	assert.Equal(t, append(once, once[5], once[5]), copied)
}

func TestLexRankRefusesAWalkThatWouldNotEnd(t *testing.T) {
	_, err := score.LexRank{Restart: 1e-9}.Score(t.Context(), summarytest.Topic(t, "", lexRankText), nil)
	assert.ErrorContains(t, err, "from 0.01 to 1")
}

func TestACallerCanWalkTheSimilarityGraph(t *testing.T) {
	documents := summarytest.Topic(t, "", "Floods shut the port. Floods hit farms. The port lost ships. Oats rose.").Documents
	graph, err := score.LexRank{}.Graph(t.Context(), documents)
	require.NoError(t, err)
	edges := graph.Edges(0, nil)
	assert.Positive(t, edges[1])
	assert.Zero(t, edges[3])
	ranks, err := score.LexRank{Restart: 0.15}.PageRank(t.Context(), graph.Multiplier(), []float64{1, 1, 1, 1})
	require.NoError(t, err)
	assert.InDelta(t, slices.Max(ranks), ranks[0], 0)
}
