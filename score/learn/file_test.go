package learn_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/score/learn"
)

func versionOneModel(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/model-v1.json")
	require.NoError(t, err)
	return string(data)
}

func TestVersionOneModelStillDecidesAsItDid(t *testing.T) {
	// A Windows editor adds a byte-order mark and its own line ends.
	for _, text := range []string{versionOneModel(t), "\ufeff" + strings.ReplaceAll(versionOneModel(t), "\n", "\r\n")} {
		model, err := learn.ReadModel(strings.NewReader(text))
		require.NoError(t, err)
		assert.Equal(t, []string{"x", "y"}, model.Features)
		// Each row wins over one more of the five kinds of classifier.
		for yes, row := range [][]float64{{0, 0}, {0, 1}, {1.5, 1}, {3.5, 1}, {4.5, 1}, {5.5, 1}} {
			assert.InDelta(t, float64(2*yes-5)/5, model.Classifier.Decide(row), 1e-12, "%v", row)
		}
	}
}

func TestEveryLearnersModelSurvivesStorage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "model.json")
	for _, learner := range everyLearner() {
		model := trained(t, learner, drawn(80, 1, disc))
		require.NoError(t, model.Save(path))
		loaded, err := learn.LoadModel(path)
		require.NoError(t, err)
		assert.Equal(t, model, loaded, "%T", learner)
	}

	foreign := trained(t, learn.Ensemble{fixedLearner(1)}, drawn(10, 1, disc))
	require.ErrorContains(t, foreign.Save(path), "cannot write a learn_test.fixedLearner")
	_, err := learn.LoadModel(path)
	assert.NoError(t, err, "a failed save leaves the old file")
}

func TestReadModelRefusesWhatItCannotTrust(t *testing.T) {
	good := versionOneModel(t)
	for old, damaged := range map[string]string{
		good: "", "]}}": "", "epitome-classifier": "other", `"version":1`: `"version":0`, `["x","y"]`: `["x"]`, `"above":2`: `"above":3`,
		`"f":1`: `"f":2`, `[{"v":0.25}]`: "[]", "[2,0]": "[2]", `"each":[2]`: `"each":[]`, `"negative"`: `"other"`, `"weights"`: `"unknown"`,
	} {
		require.Contains(t, good, old)
		_, err := learn.ReadModel(strings.NewReader(strings.Replace(good, old, damaged, 1)))
		require.ErrorIs(t, err, learn.ErrDamagedModel, old)
	}
	_, err := learn.ReadModel(strings.NewReader(`{"format":"epitome-classifier","features":7,"version":2}`))
	assert.ErrorIs(t, err, learn.ErrModelVersion)
}

func FuzzReadModel(f *testing.F) {
	f.Add(versionOneModel(f))
	f.Fuzz(func(t *testing.T, text string) {
		model, err := learn.ReadModel(strings.NewReader(text))
		if err != nil {
			return
		}
		row := make([]float64, len(model.Features))
		for i := range row {
			row[i] = float64(i%3) - 1
		}
		var written bytes.Buffer
		require.NoError(t, model.Write(&written))
		again, err := learn.ReadModel(&written)
		require.NoError(t, err)
		assert.InDelta(t, model.Classifier.Decide(row), again.Classifier.Decide(row), 0)
	})
}
