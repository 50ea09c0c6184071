package learn_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/score/learn"
)

func TestSVMDecidesByDistanceFromTheHyperplane(t *testing.T) {
	e := learn.Examples{Features: []string{"x", "y"}, Rows: [][]float64{{0, 0}, {3, 4}}, Labels: []bool{false, true}}
	assert.InDelta(t, 7.5, trained(t, learn.SVM{C: 100, Linear: true}, e).Classifier.Decide([]float64{6, 8}), 1e-6)
	// The kernel puts the two points at a squared distance of 26² - 2 + 1.
	assert.InDelta(t, math.Sqrt(675)/2, trained(t, learn.SVM{C: 100}, e).Classifier.Decide([]float64{3, 4}), 1e-6)
}

// libsvm trains Debian's svm-train, and returns the distance from its hyperplane.
func libsvm(t *testing.T, e learn.Examples, c float64) func([]float64) float64 {
	t.Helper()
	var data strings.Builder
	for i, row := range e.Rows {
		fmt.Fprintf(&data, "%d 1:%v 2:%v 3:%v 4:%v\n", map[bool]int{true: 1, false: -1}[e.Labels[i]], row[0], row[1], row[2], row[3])
	}
	in, out := filepath.Join(t.TempDir(), "examples"), filepath.Join(t.TempDir(), "model")
	require.NoError(t, os.WriteFile(in, []byte(data.String()), 0o600))
	require.NoError(t, exec.Command("svm-train", "-q", "-t", "1", "-d", "2", "-g", "1", "-r", "1", "-e", "1e-6", "-c", fmt.Sprint(c), in, out).Run())
	model, err := os.ReadFile(out)
	require.NoError(t, err)
	head, vectors, _ := strings.Cut(strings.TrimSpace(string(model)), "\nSV\n")
	require.Contains(t, head, "label 1 -1")
	var rho float64
	_, err = fmt.Sscan(head[strings.Index(head, "rho")+3:], &rho)
	require.NoError(t, err)
	var support [][5]float64
	for line := range strings.Lines(vectors) {
		var v [5]float64
		_, err := fmt.Sscanf(line, "%g 1:%g 2:%g 3:%g 4:%g", &v[0], &v[1], &v[2], &v[3], &v[4])
		require.NoError(t, err)
		support = append(support, v)
	}
	unbiased := func(x []float64) (sum float64) {
		for _, v := range support {
			base := 1 + v[1]*x[0] + v[2]*x[1] + v[3]*x[2] + v[4]*x[3]
			sum += v[0] * base * base
		}
		return sum
	}
	squared := 0.0
	for _, v := range support {
		squared += v[0] * unbiased(v[1:])
	}
	return func(x []float64) float64 { return (unbiased(x) - rho) / math.Sqrt(squared) }
}

func TestSVMAgreesWithLibsvm(t *testing.T) {
	if _, err := exec.LookPath("svm-train"); err != nil {
		t.Skip("needs svm-train, from Debian's libsvm-tools")
	}
	// The largest has more rows than the kernel cache holds.
	for n, c := range map[int]float64{200: 0.03125, 300: 0.0625, 400: 1, 500: 32, 4500: 0.25} {
		e := drawn(n, 3, func(x, y float64) bool { return x*x > y-0.2 })
		for i := 0; i < n; i += 3 {
			e.Labels[i] = i%2 == 0
		}
		ours, theirs := trained(t, learn.SVM{C: c, Tolerance: 1e-6}, e).Classifier, libsvm(t, e, c)
		for _, row := range drawn(200, 4, disc).Rows {
			require.InDelta(t, theirs(row), ours.Decide(row), 1e-3, "C = %v", c)
		}
	}
}

func TestGridSearchClimbsToTheCThatTheDataNeeds(t *testing.T) {
	e := drawn(300, 1, disc)
	costs, err := learn.GridSearch{Seed: 1}.Search(t.Context(), e)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, costs[0], 8.0, "a clean curved boundary wants a hard margin")
	better := 1.0
	for _, c := range costs {
		accuracy, err := learn.CrossValidate(t.Context(), learn.SVM{C: c}, e, 3, 1)
		require.NoError(t, err)
		assert.LessOrEqual(t, accuracy, better)
		better = accuracy
	}
}

// memorizer says yes to just the positive rows that it has seen.
type memorizer map[float64]float64

func (memorizer) Learn(_ context.Context, e learn.Examples) (learn.Classifier, error) {
	seen := memorizer{}
	for i, row := range e.Rows {
		if e.Labels[i] {
			seen[row[0]] = 1
		}
	}
	return seen, nil
}

func (m memorizer) Decide(row []float64) float64 { return m[row[0]] }

func TestCrossValidationDoesNotRewardMemory(t *testing.T) {
	e, memory := drawn(400, 1, disc), memorizer{}
	e.Labels = drawn(400, 2, rightHalf).Labels
	assert.InDelta(t, 1, accuracy(trained(t, memory, e).Classifier, e), 0)
	held, err := learn.CrossValidate(t.Context(), memory, e, 3, 1)
	require.NoError(t, err)
	assert.InDelta(t, 0.5, held, 0.1)

	// A copy of each row would give its answer away, unless the two are one group.
	twice := learn.Examples{Features: e.Features, Rows: slices.Concat(e.Rows[:100], e.Rows[:100]), Labels: slices.Concat(e.Labels[:100], e.Labels[:100])}
	leaky, err := learn.CrossValidate(t.Context(), memory, twice, 3, 1)
	require.NoError(t, err)
	for i := range twice.Rows {
		twice.Groups = append(twice.Groups, i%100)
	}
	held, err = learn.CrossValidate(t.Context(), memory, twice, 3, 1)
	require.NoError(t, err)
	assert.Greater(t, leaky, 0.75)
	assert.InDelta(t, 0.5, held, 0.15)

	_, err = learn.CrossValidate(t.Context(), memory, e, 300, 1)
	assert.ErrorIs(t, err, learn.ErrBadExamples)
}
