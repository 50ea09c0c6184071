package rouge_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/rouge"
)

func normal(random *rand.Rand, n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = random.NormFloat64()
	}
	return values
}

func TestIntervalIsSeededAndAsWideAsTheorySays(t *testing.T) {
	values := normal(rand.New(rand.NewPCG(3, 3)), 400)
	estimate := func(b rouge.Bootstrap) rouge.Estimate {
		e, err := b.Estimate(values)
		require.NoError(t, err)
		return e
	}
	first, reseeded := estimate(rouge.Bootstrap{}), estimate(rouge.Bootstrap{Seed: 1})
	assert.Equal(t, first, estimate(rouge.Bootstrap{}))
	assert.NotEqual(t, first, reseeded)
	assert.InDelta(t, first.Mean, reseeded.Mean, 0)
	for confidence, z := range map[float64]float64{95: 1.96, 80: 1.28} {
		e := estimate(rouge.Bootstrap{Confidence: confidence})
		assert.InEpsilon(t, 2*z/math.Sqrt(400), e.High-e.Low, 0.12)
	}
}

func TestIntervalAtTheExtremes(t *testing.T) {
	for _, preset := range presets {
		for _, samples := range []int{1, 2, 3, 7, 50} {
			for _, confidence := range []float64{1, 50, 99.5, 100} {
				e, err := rouge.Bootstrap{Preset: preset, Samples: samples, Confidence: confidence}.Estimate([]float64{0, 0.3, 1})
				require.NoError(t, err)
				assert.True(t, slices.IsSorted([]float64{0, e.Low, e.High, 1}), "%+v", e)
			}
		}
	}
}

func TestExactP(t *testing.T) {
	for want, differences := range map[float64][]float64{
		2.0 / 32: {0.1, 0.2, 0.3, 0.1, 0.1},
		6.0 / 8:  {0.1, -0.2, 0.3},
		1:        {0, 0, 0},
	} {
		c, err := rouge.Bootstrap{}.Compare(differences, make([]float64, len(differences)))
		require.NoError(t, err)
		assert.InDelta(t, want, c.P, 0, differences)
	}
}

func TestPIsCalibrated(t *testing.T) {
	random, b := rand.New(rand.NewPCG(4, 4)), rouge.Bootstrap{Samples: 50}
	falseAlarms := 0
	for range 400 {
		c, err := b.Compare(normal(random, 70), normal(random, 70))
		require.NoError(t, err)
		if c.P < 0.05 {
			falseAlarms++
		}
	}
	assert.InDelta(t, 20, falseAlarms, 12)

	// A gain far smaller than the spread between topics shows, if it is steady.
	second := normal(random, 70)
	first := slices.Clone(second)
	for i := range first {
		first[i] += 0.01
	}
	c, err := b.Compare(first, second)
	require.NoError(t, err)
	assert.InDelta(t, 1.0/500, c.P, 0)
	assert.InDelta(t, 0.01, c.Difference.Low, 1e-12)
}

func TestBadStatisticsAreNamed(t *testing.T) {
	for want, b := range map[string]rouge.Bootstrap{"samples": {Samples: -1}, "percentage": {Confidence: 0.95}} {
		_, err := b.Estimate([]float64{1})
		require.ErrorContains(t, err, want)
	}
	var b rouge.Bootstrap
	_, err := b.Average([][]rouge.Score{nil})
	require.ErrorContains(t, err, "nothing to average")
	_, err = b.Average([][]rouge.Score{{{Metric: rouge.N(1)}}, {{Metric: rouge.N(2)}}})
	require.ErrorContains(t, err, "other metrics")
	_, err = b.Estimate([]float64{math.NaN()})
	require.ErrorContains(t, err, "finite")
	_, err = b.Compare([]float64{1}, nil)
	require.ErrorContains(t, err, "same topics")
}
