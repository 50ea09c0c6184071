package learn_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/internal/seeded"
	"github.com/epitome/epitome/score/learn"
)

func objectiveOf(f func(v []float64) float64) func(context.Context, []float64) (float64, error) {
	return func(_ context.Context, v []float64) (float64, error) { return f(v), nil }
}

func ExampleClimber() {
	parameters := []learn.Parameter{
		{Name: "question concept", Start: 200, Sign: learn.NonNegative},
		{Name: "propositions", Start: 2, Min: 1, Max: 4, Whole: true},
	}
	ascent, err := learn.Climber{Restarts: 2}.Climb(context.Background(), parameters, func(_ context.Context, v []float64) (float64, error) {
		return -math.Abs(v[0]-1000) - math.Abs(v[1]-3), nil
	})
	fmt.Println(ascent.Best.Values, len(ascent.Peaks), err)
	// Output: [1000 3] 3 <nil>
}

func TestRestartsLeaveALocalPeak(t *testing.T) {
	twoHills := objectiveOf(func(v []float64) float64 { return max(1-math.Abs(v[0]), 3-math.Abs(v[0]-4)) })
	parameters := []learn.Parameter{{Step: 0.75}}
	alone, err := learn.Climber{}.Climb(t.Context(), parameters, twoHills)
	require.NoError(t, err)
	assert.Equal(t, []float64{0}, alone.Best.Values)

	restarted, err := learn.Climber{Restarts: 8, Seed: 1}.Climb(t.Context(), parameters, twoHills)
	require.NoError(t, err)
	assert.InDelta(t, 4, restarted.Best.Values[0], 0.1)
	again, err := learn.Climber{Restarts: 8, Seed: 1}.Climb(t.Context(), parameters, twoHills)
	require.NoError(t, err)
	assert.Equal(t, restarted, again)
}

func TestPullAndMinGainKeepNearTheStart(t *testing.T) {
	slope := objectiveOf(func(v []float64) float64 { return v[0] })
	for want, climber := range map[float64]learn.Climber{100: {}, 2: {Pull: 0.25}, 0: {MinGain: 1}} {
		ascent, err := climber.Climb(t.Context(), []learn.Parameter{{Step: 1, Max: 100}}, slope)
		require.NoError(t, err)
		assert.Equal(t, []float64{want}, ascent.Best.Values)
	}
}

func TestClimbKeepsItsLimits(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		number := func(low, high int) float64 { return float64(rapid.IntRange(low, high).Draw(t, "number")) }
		parameters := []learn.Parameter{
			{Start: number(-3, 3), Min: -3.5, Max: 3.5, Whole: true},
			{Start: number(0, 9) / 7, Sign: learn.NonNegative},
			{Start: number(-9, 0), Sign: learn.NonPositive, Step: 0.1},
		}
		peak, limit := []float64{number(-9, 9), number(-9, 9), number(-9, 9)}, int(number(1, 200))
		seen, highest := map[[3]float64]bool{}, math.Inf(-1)
		ascent, err := learn.Climber{Restarts: 2, MaxEvaluations: limit}.Climb(t.Context(), parameters, objectiveOf(func(v []float64) float64 {
			require.False(t, seen[[3]float64(v)], "%v is evaluated twice", v)
			require.True(t, math.Abs(v[0]) <= 3 && v[0] == math.Round(v[0]) && v[1] >= 0 && v[2] <= 0, "%v is out of bounds", v)
			height := -math.Hypot(v[0]-peak[0], math.Hypot(v[1]-peak[1], v[2]-peak[2]))
			seen[[3]float64(v)], highest = true, max(highest, height)
			return height
		}))
		require.NoError(t, err)
		assert.Len(t, seen, ascent.Evaluations)
		assert.LessOrEqual(t, ascent.Evaluations, limit)
		assert.InDelta(t, highest, ascent.Best.Score, 0)
	})
}

func TestClimbEndsOnAnEndlessSlope(t *testing.T) {
	ascent, err := learn.Climber{}.Climb(t.Context(), []learn.Parameter{{}}, objectiveOf(func(v []float64) float64 { return v[0] }))
	require.NoError(t, err)
	assert.Equal(t, []float64{math.MaxFloat64}, ascent.Best.Values)
}

func TestClimbReportsFaults(t *testing.T) {
	flat := objectiveOf(func([]float64) float64 { return 0 })
	for want, p := range map[string]learn.Parameter{
		"outside 0 to": {Start: -1, Sign: learn.NonNegative}, "starts at NaN": {Start: math.NaN()}, "is Whole": {Start: 0.5, Whole: true}, "the step -1": {Step: -1},
	} {
		_, err := learn.Climber{}.Climb(t.Context(), []learn.Parameter{p}, flat)
		require.ErrorContains(t, err, want)
	}
	_, err := learn.Climber{}.Climb(t.Context(), []learn.Parameter{{}}, objectiveOf(func([]float64) float64 { return math.NaN() }))
	require.ErrorContains(t, err, "returned NaN")

	stop := errors.New("stop")
	ascent, err := learn.Climber{}.Climb(t.Context(), []learn.Parameter{{}}, func(_ context.Context, v []float64) (float64, error) {
		if v[0] > 5 {
			return 0, stop
		}
		return v[0], nil
	})
	require.ErrorIs(t, err, stop)
	assert.Equal(t, []float64{3}, ascent.Best.Values, "the best so far is kept")
}
