package ranking_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/ranking"
)

func TestDescendingAgreesWithAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{1, 100, 1024, 1025, 5000} {
		for _, distinct := range []int{1, 3, 1 << 20} {
			values, want := make([]float64, n), make([]int, n)
			for i := range values {
				values[i], want[i] = float64(random.IntN(distinct)), i
			}
			slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
			require.Equal(t, want, slices.Collect(ranking.Descending(n, func(i int) float64 { return values[i] })))
		}
	}
}
