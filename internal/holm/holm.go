// Package holm corrects p-values for the number of tests.
package holm

import (
	"cmp"
	"slices"
)

// Correct corrects the p-values of several tests for their number, and returns them
// in the same order (Holm 1979). If you call a difference significant when its
// corrected value is under 0.05, the chance of any false finding is at most 0.05.
func Correct(p []float64) []float64 {
	ascending := make([]int, len(p))
	for i := range ascending {
		ascending[i] = i
	}
	slices.SortStableFunc(ascending, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	corrected, floor := make([]float64, len(p)), 0.0
	for rank, i := range ascending {
		floor = max(floor, min(float64(len(p)-rank)*p[i], 1))
		corrected[i] = floor
	}
	return corrected
}
