package papers_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

// A classifier that a user saved must score as it did, so no feature that it may
// read can change. The file holds the values that version 1 gave. Do not write it
// again: give a changed feature a new name instead.
func TestFeaturesKeepTheValuesThatSavedModelsWereTrainedOn(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("testdata", "levee.txt"))
	require.NoError(t, err)
	data, err := os.ReadFile(filepath.Join("testdata", "features-v1.json"))
	require.NoError(t, err)
	var want map[string]map[string][]float64
	require.NoError(t, json.Unmarshal(data, &want))

	for system, features := range map[string]learn.Features{
		"lethbridge": papers.LethbridgeFeatures(), "lethbridge-svm": papers.LethbridgeSVMFeatures(), "ottawa": papers.OttawaFeatures(),
	} {
		topic := summarytest.Kit{Annotator: papers.Annotator(), Layers: features.Needs()}.TopicOf(t,
			annotate.Ask("Why did the levee at Arden fail, and who inspected the rusted pipe?"), annotate.Document{Title: "Levee inquiry blames pipe", Text: string(text)})
		require.Len(t, features, len(want[system]))
		for _, feature := range features {
			assert.InDeltaSlice(t, want[system][feature.Name], summarytest.Scores(t, feature.Scorer, topic), 1e-5, "%s: %s", system, feature.Name)
		}
	}
}
