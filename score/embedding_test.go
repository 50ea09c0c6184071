package score_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// embedThemes stands in for a model: it has one dimension for water and one for schools.
func embedThemes(_ context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		text = strings.ToLower(text)
		water := strings.Count(text, "river") + strings.Count(text, "flood")
		schools := strings.Count(text, "school") + strings.Count(text, "education")
		vectors[i] = []float32{float32(water), float32(schools)}
	}
	return vectors, nil
}

func ExampleEmbedding() {
	e := &score.Embedding{Embed: embedThemes}
	p := summarize.Default()
	p.Scorer, p.Matcher = e, e

	summary, err := p.Summarize(context.Background(), summarize.Request{
		Query:     "education",
		Budget:    summarize.Sentences(1),
		Documents: []annotate.Document{{Text: "The river rose overnight. Two schools will stay closed."}},
	})
	fmt.Println(summary, err)
	// Output: Two schools will stay closed. <nil>
}

func TestEmbeddingConforms(t *testing.T) {
	e := &score.Embedding{Embed: embedThemes}
	summarytest.Kit{}.CheckScorer(t, e)
	summarytest.Kit{}.CheckPipeline(t, summarize.Pipeline{Matcher: e, Scorer: e, Selector: summarize.Top{}})
}

func TestEmbeddingScoresCosinesAndEmbedsEachSentenceOnce(t *testing.T) {
	var batches []int
	e := &score.Embedding{BatchSize: 2, Embed: func(ctx context.Context, texts []string) ([][]float32, error) {
		batches = append(batches, len(texts))
		return embedThemes(ctx, texts)
	}}
	topic := summarytest.Topic(t, "flood", "The river rose. A school flooded. It rained.", "The river rose.")
	assert.InDeltaSlice(t, []float64{1, math.Sqrt(0.5), 0, 1}, summarytest.Scores(t, e, topic), 1e-6)

	for query, want := range map[string]bool{"education": true, "penguins": false} {
		other, err := annotate.NewTopic(t.Context(), annotate.Ask(query), topic.Documents, nil, annotate.Basic)
		require.NoError(t, err)
		matched, err := e.Match(t.Context(), other)
		require.NoError(t, err)
		assert.Equal(t, want, matched, query)
		summarytest.Scores(t, e, other)
	}
	assert.Equal(t, []int{2, 1, 1, 1, 1}, batches, "three distinct sentences, and then three queries")
}

func TestEmbeddingWithNoQueryPrefersTheCentre(t *testing.T) {
	scores := summarytest.Scores(t, &score.Embedding{Embed: embedThemes}, summarytest.Topic(t, "", "The river rose. A school shut. The flood ended."))
	assert.InDeltaSlice(t, []float64{2 / math.Sqrt(5), 1 / math.Sqrt(5), 2 / math.Sqrt(5)}, scores, 1e-6)
}

func TestEmbeddingReportsABadFunction(t *testing.T) {
	topic := summarytest.Topic(t, "river", "The river rose. It rained.")
	for want, vectors := range map[string][][]float32{
		"1 vectors for 2 texts": {{1}}, "vectors of 1 and 2": {{1}, {1, 2}}, "vectors of 0": {{}, {}}, "NaN": {{1}, {float32(math.NaN())}},
	} {
		e := &score.Embedding{Embed: func(context.Context, []string) ([][]float32, error) { return vectors, nil }}
		_, err := e.Sentences(t.Context(), topic)
		require.ErrorIs(t, err, summarize.ErrBadStage)
		require.ErrorContains(t, err, want)
	}
	down := errors.New("the service is down")
	_, err := (&score.Embedding{Embed: embedThemes, EmbedQuery: func(context.Context, []string) ([][]float32, error) { return nil, down }}).Sentences(t.Context(), topic)
	require.ErrorIs(t, err, down)
	_, err = (&score.Embedding{}).Sentences(t.Context(), topic)
	require.ErrorIs(t, err, fault.ErrNilStage)
}
