package polarity_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
	"github.com/epitome/epitome/score/polarity"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func ExampleScorer() {
	p := summarize.Pipeline{Scorer: polarity.Scorer{Negative: true}, Selector: summarize.Top{}}
	summary, err := p.Summarize(context.Background(), summarize.Request{
		Documents: []annotate.Document{{Text: "The view was lovely. We stayed two nights. The beds were not comfortable."}},
		Budget:    summarize.Sentences(1),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary)
	// Output: The beds were not comfortable.
}

func rate(t *testing.T, s polarity.Scorer, text string) float64 {
	t.Helper()
	return summarytest.Scores(t, s, summarytest.Topic(t, "", text))[0]
}

func TestSigns(t *testing.T) {
	for _, text := range []string{"The staff were courteous.", "We had no problems at all.", "It is not only fast but beautiful."} {
		assert.Positive(t, rate(t, polarity.Scorer{}, text), text)
	}
	for _, text := range []string{"The carpet was filthy.", "The screen isn't good.", "The room was too small."} {
		assert.Negative(t, rate(t, polarity.Scorer{}, text), text)
		assert.InDelta(t, -rate(t, polarity.Scorer{}, text), rate(t, polarity.Scorer{Negative: true}, text), 1e-12)
	}
	assert.Less(t, math.Abs(rate(t, polarity.Scorer{}, "The box holds four cables.")), 0.1)
}

func TestStrictDistrustsAMixedVerdict(t *testing.T) {
	const mixed, plain = "The food was awful, but the view was wonderful and we loved the pool.", "The view was wonderful."
	assert.Less(t, rate(t, polarity.Scorer{Strict: true}, mixed), rate(t, polarity.Scorer{}, mixed)/2)
	assert.InDelta(t, rate(t, polarity.Scorer{}, plain), rate(t, polarity.Scorer{Strict: true}, plain), 1e-12)
}

func TestKeepsTheContract(t *testing.T) {
	summarytest.Kit{}.CheckScorer(t, polarity.Scorer{})
	summarytest.Kit{}.CheckScorer(t, polarity.Scorer{Negative: true, Strict: true})
}

func TestTrainsAndStoresAModel(t *testing.T) {
	examples := slices.Repeat([]polarity.Rated{{Text: "It is zorby.", Rating: 1}, {Text: "It is glumpish.", Rating: -1}, {}}, 30)
	var files [2]bytes.Buffer
	for i := range files {
		m, err := polarity.Training{Seed: 7}.Train(t.Context(), examples...)
		require.NoError(t, err)
		_, err = m.WriteTo(&files[i])
		require.NoError(t, err)
	}
	assert.Equal(t, files[0].Bytes(), files[1].Bytes())
	m, err := polarity.ParseModel(files[0].Bytes())
	require.NoError(t, err)
	assert.Greater(t, rate(t, polarity.Scorer{Model: m}, "It is zorby."), 0.5)
	assert.Less(t, rate(t, polarity.Scorer{Model: m}, "It is glumpish."), -0.5)

	_, err = polarity.ParseModel(files[1].Bytes()[:files[1].Len()-1])
	require.ErrorIs(t, err, model.ErrDamaged)
	_, err = polarity.Training{}.Train(t.Context(), polarity.Rated{Text: "Good.", Rating: 4})
	require.ErrorContains(t, err, "from -1 to 1")
}
