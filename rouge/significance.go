package rouge

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// A Comparison says how far one system is ahead of another.
type Comparison struct {
	// Difference is the mean of first minus second.
	Difference Estimate `json:"difference"`
	// P is the chance of a difference at least as large, in either direction,
	// if the two systems were interchangeable. It is never zero.
	P float64 `json:"p"`
}

// exactTopics is the most topics whose swaps are all tried.
const exactTopics = 16

// Compare tests whether one system scores higher than another. It takes their
// scores on the same topics, in the same order.
//
// P comes from a two-sided paired permutation test, which swaps the two systems'
// scores on some of the topics. The test is exact for up to 16 topics. With more,
// it tries ten random swaps for each of Samples. Preset is ignored.
func (b Bootstrap) Compare(first, second []float64) (Comparison, error) {
	if len(first) != len(second) {
		return Comparison{}, fmt.Errorf("rouge: %d scores against %d: a paired test needs both systems on the same topics", len(first), len(second))
	}
	differences := make([]float64, len(first))
	for i := range differences {
		differences[i] = first[i] - second[i]
	}
	if err := b.settle(differences); err != nil {
		return Comparison{}, err
	}
	b.Preset = Default
	difference, err := b.Estimate(differences)
	return Comparison{difference, b.permutationTest(differences)}, err
}

func (b Bootstrap) permutationTest(differences []float64) float64 {
	var sum, magnitude float64
	for _, d := range differences {
		sum, magnitude = sum+d, magnitude+math.Abs(d)
	}
	// Sums that differ only by rounding count as equal.
	observed := math.Abs(sum) - 1e-12*magnitude
	exact, trials := len(differences) <= exactTopics, 10*b.Samples
	if exact {
		trials = 1 << len(differences)
	}
	random := rand.NewPCG(b.Seed, 1)
	asLarge := 0
	for trial := range trials {
		// Trial zero swaps nothing, so the observed result always counts.
		swaps, sum := uint64(trial), 0.0
		for i, d := range differences {
			if i%64 == 0 && !exact && trial > 0 {
				swaps = random.Uint64()
			}
			sum += math.Float64frombits(math.Float64bits(d) ^ swaps<<63)
			swaps >>= 1
		}
		if math.Abs(sum) >= observed {
			asLarge++
		}
	}
	return float64(asLarge) / float64(trials)
}
