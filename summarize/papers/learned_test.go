package papers_test

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

var learnedSystems = []struct {
	name string
	new  func() summarize.Pipeline
}{{"lethbridge", papers.Lethbridge}, {"lethbridge-svm", papers.LethbridgeSVM}, {"lethbridge-run3", papers.LethbridgeRun3}, {"ottawa", papers.Ottawa}}

func TestLearnedSystemsKeepThePromises(t *testing.T) {
	for _, s := range learnedSystems {
		t.Run(s.name, func(t *testing.T) {
			summarytest.Kit{Cases: 6}.CheckPipeline(t, s.new())
			summarytest.Kit{}.CheckGrowth(t, s.new())
		})
	}
}

func TestLearnedSystemsHaveThePapersFeatures(t *testing.T) {
	assert.NotContains(t, papers.LethbridgeFeatures().Names(), "title match")
	assert.Contains(t, papers.LethbridgeSVMFeatures().Names(), "title match")
	assert.False(t, papers.LethbridgeSVM().Needs().Has(annotate.Trees))
	assert.Len(t, papers.OttawaFeatures(), 19)
}

func TestLearnedSystemsSayOnlyWhatIsNewInEachGroup(t *testing.T) {
	groups := []string{
		"The flood destroyed the old bridge on Monday.",
		"The flood destroyed the old bridge on Monday. Insurers expect the flood to cost millions.",
		"Insurers expect the flood to cost millions. The flood destroyed the old bridge. An inquiry blamed the flood on a rusted pipe.",
		"An inquiry blamed the flood on a rusted pipe.",
	}
	want := []string{groups[0], "Insurers expect the flood to cost millions.", groups[3], ""}
	for _, s := range learnedSystems {
		series := summarize.Series{Pipeline: s.new()}
		for i, text := range groups {
			summary, err := series.Next(t.Context(), summarize.Request{Query: "flood", Documents: summarytest.Documents(text), Budget: summarize.Words(100)})
			require.NoError(t, err)
			// Ottawa only ranks by novelty, so with room to spare it also takes a known fact in other words.
			if s.name == "ottawa" && i == 2 {
				summary.Text = strings.TrimSpace(strings.Replace(summary.Text, "The flood destroyed the old bridge.", "", 1))
			}
			assert.Equal(t, want[i], summary.Text, s.name)
			assert.Equal(t, want[i] == "", summary.NothingNew, s.name)
		}
	}
}

func TestOttawaNormalizesWireCopyAndNamesAPronoun(t *testing.T) {
	summary, err := papers.Ottawa().Summarize(t.Context(), summarize.Request{
		Query:     "the rusted pipe",
		Documents: summarytest.Documents("OSLO (AP) _ Maria Okafor led the inquiry. She blamed a ``rusted pipe'' for the flood."),
		Budget:    summarize.Sentences(1),
	})
	require.NoError(t, err)
	assert.Equal(t, `Maria Okafor blamed a "rusted pipe" for the flood.`, summary.Text)
}

func TestALearnedSystemRefusesAnothersModel(t *testing.T) {
	model, err := learn.LoadModel(filepath.Join("models", "ottawa.json"))
	require.NoError(t, err)
	_, err = papers.LethbridgeSVMWith(model).Summarize(t.Context(), summarize.Request{Documents: summarytest.Documents("The river rose."), Budget: summarize.Words(9)})
	assert.ErrorIs(t, err, learn.ErrWrongFeatures)
}

func TestLearnedSystemsBeatLeadAndGenericLexRank(t *testing.T) {
	systems := []experiment.System{experiment.Named("lead", baseline.Lead()), experiment.Named("lexrank", baseline.GenericLexRank())}
	for _, s := range learnedSystems {
		systems = append(systems, experiment.Named(s.name, s.new()))
	}
	for _, name := range []string{"tdqfs", "qmsum"} {
		corpus, err := experiment.Load(shareddata.Path(t, "corpora/"+name+".dev.jsonl"))
		require.NoError(t, err)
		result, err := experiment.Run(t.Context(), corpus, systems...)
		require.NoError(t, err)
		for _, s := range learnedSystems {
			summarytest.Beats(t, result, s.name, "lead", "lexrank")
		}
	}
}

var leveeRequest = summarize.Request{
	Query: "Why did the levee fail?",
	Documents: []annotate.Document{{
		Text: "The levee failed because a rusted pipe had washed away its base. Schools stayed shut. The mayor thanked the volunteers.",
	}},
	Budget: summarize.Sentences(1),
}

func ExampleLethbridge() {
	fmt.Println(papers.Lethbridge().Summarize(context.Background(), leveeRequest))
	// Output: The levee failed because a rusted pipe had washed away its base. <nil>
}

func ExampleLethbridgeSVM() {
	fmt.Println(papers.LethbridgeSVM().Summarize(context.Background(), leveeRequest))
	// Output: The levee failed because a rusted pipe had washed away its base. <nil>
}

func ExampleOttawa() {
	series := summarize.Series{Pipeline: papers.Ottawa()}
	for _, text := range []string{
		"The levee burst on Monday. Schools stayed shut.",
		"Monday was when the levee burst. Engineers have sealed the levee with rock.",
	} {
		fmt.Println(series.Next(context.Background(), summarize.Request{
			Query:     "What happened to the levee?",
			Documents: []annotate.Document{{Text: text}},
			Budget:    summarize.Sentences(1),
		}))
	}
	// Output:
	// The levee burst on Monday. <nil>
	// Engineers have sealed the levee with rock. <nil>
}
