package pyramid_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/rouge/pyramid"
)

func TestCorrelateWithTiesAtAnyScale(t *testing.T) {
	for _, scale := range []float64{1, 1e300, 1e-300} {
		c, err := pyramid.Correlate([]float64{scale, 2 * scale, 2 * scale, 5 * scale}, []float64{1, 3, 2, 3})
		require.NoError(t, err)
		assert.InDelta(t, 3.5/math.Sqrt(9*2.75), c.Pearson, 1e-12)
		assert.InDelta(t, 3.75/4.5, c.Spearman, 1e-12)
		assert.InDelta(t, 4.0/5, c.Kendall, 1e-12)
	}
}

func TestKendallEqualsItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		x, y := []float64{0, 1}, []float64{1, 0}
		for range random.IntN(30) {
			x, y = append(x, float64(random.IntN(6))), append(y, float64(random.IntN(9)))
		}
		var sum, untiedX, untiedY int
		for i := range x {
			for j := range i {
				a, b := cmp.Compare(x[i], x[j]), cmp.Compare(y[i], y[j])
				sum, untiedX, untiedY = sum+a*b, untiedX+a*a, untiedY+b*b
			}
		}
		c, err := pyramid.Correlate(x, y)
		require.NoError(t, err)
		require.InDelta(t, float64(sum)/math.Sqrt(float64(untiedX*untiedY)), c.Kendall, 1e-12)
	}
}

func TestCorrelateRefusesWhatHasNoCorrelation(t *testing.T) {
	for _, y := range [][]float64{nil, {1}, {2, 2}, {1, math.NaN()}, {1, math.Inf(1)}} {
		_, err := pyramid.Correlate([]float64{1, 2}, y)
		require.ErrorIs(t, err, pyramid.ErrInvalid)
	}
}
