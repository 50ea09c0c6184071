package holm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/internal/holm"
)

func TestHolmStepsDownAndNeverReordersTests(t *testing.T) {
	assert.InDeltaSlice(t, []float64{0.03, 0.06, 0.06, 0.02}, holm.Correct([]float64{0.01, 0.04, 0.03, 0.005}), 1e-12)
	assert.Equal(t, []float64{1, 1}, holm.Correct([]float64{0.6, 0.9}))
	assert.Empty(t, holm.Correct(nil))
}
