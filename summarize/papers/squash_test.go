package papers_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
	"github.com/epitome/epitome/summarize/papers"
)

type namedSystem struct {
	name string
	make func() summarize.Pipeline
}

var duc2006 = []namedSystem{{"squash", papers.SQUASH}, {"greens", papers.GREENS}, {"peking", papers.Peking}}

func TestDUC2006SystemsConform(t *testing.T) {
	for _, system := range duc2006 {
		t.Run(system.name, func(t *testing.T) {
			kit := summarytest.Kit{RiskyEdits: system.name != "peking"}
			kit.CheckPipeline(t, system.make())
			kit.CheckGrowth(t, system.make())
		})
	}
}

func TestSQUASHAndPekingKeepClaims(t *testing.T) {
	for _, p := range []summarize.Pipeline{papers.SQUASH(), papers.Peking()} {
		for _, tc := range []struct{ text, query, want string }{
			{"The drug did not (in any trial) reduce pain.", "", "The drug did not reduce pain."},
			{"Police said the driver was drunk, but he denies it.", "", "Police said the driver was drunk, but he denies it."},
			{"The plant will close if talks fail.", "", "The plant will close if talks fail."},
			{"The bridge opened in 1932.", "When did the bridge open?", "The bridge opened in 1932."},
		} {
			summary, err := p.Summarize(t.Context(), summarize.Request{Query: tc.query, Documents: summarytest.Documents(tc.text), Budget: summarize.Words(30)})
			require.NoError(t, err)
			assert.Equal(t, tc.want, summary.Text)
		}
	}
}

func TestDUC2006SystemsFindTheOneRelevantSentence(t *testing.T) {
	var text strings.Builder
	for n := range 200 {
		fmt.Fprintf(&text, "Wheat prices at market %d rose again as traders from the south bought up most of what the farmers had brought in that morning. ", n)
	}
	text.WriteString("Floods shut the port.")
	for _, system := range duc2006 {
		summary, err := system.make().Summarize(t.Context(), summarize.Request{Query: "Why did the port shut?", Documents: summarytest.Documents(text.String()), Budget: summarize.Sentences(1)})
		require.NoError(t, err)
		assert.Contains(t, summary.Text, "Floods shut the port", system.name)
	}
}

func ExampleSQUASH() {
	summary, _ := papers.SQUASH().Summarize(context.Background(), summarize.Request{
		Query: "Which dogs do the police use? What does the training cost?",
		Documents: []annotate.Document{
			{Text: "On Monday, the police bought ten bloodhounds, officials said. They sleep a lot. The station was painted blue."},
			{Text: "The canteen serves soup. However, the training (a long course) costs a fortune."},
		},
		Budget: summarize.Words(10),
	})
	fmt.Println(summary)
	// Output: The police bought ten bloodhounds. The training costs a fortune.
}

func ExampleSQUASHWith() {
	// The paper's ablation of position.
	ranking := papers.SQUASH().Scorer.(score.Propositions)
	ranking.Lateness = score.Off
	request := summarize.Request{Documents: []annotate.Document{{Text: "The dam burst. The river flooded the town."}}, Budget: summarize.Sentences(1)}
	for _, p := range []summarize.Pipeline{papers.SQUASH(), papers.SQUASHWith(ranking)} {
		summary, _ := p.Summarize(context.Background(), request)
		fmt.Println(summary)
	}
	// Output:
	// The dam burst.
	// The river flooded the town.
}

func ExampleGREENS() {
	summary, _ := papers.GREENS().Summarize(context.Background(), summarize.Request{
		Query:     "harbour",
		Documents: []annotate.Document{{Text: "A storm closed the old harbour for a week. Gales closed the old harbour, and ferries stayed in port."}},
		Budget:    summarize.Words(8),
	})
	fmt.Println(summary)
	// Output: closed the old harbour… and ferries stayed in…
}

func ExamplePeking() {
	summary, _ := papers.Peking().Summarize(context.Background(), summarize.Request{
		Query: "When does the vaccine arrive?",
		Documents: []annotate.Document{{
			Date: time.Date(2005, time.January, 8, 0, 0, 0, 0, time.UTC),
			Text: "Maria Okafor runs the clinic. She said yesterday that the vaccine (a nasal spray) arrives soon.",
		}},
		Budget: summarize.Sentences(1),
	})
	fmt.Println(summary)
	// Output: Maria Okafor said on 7 January 2005 that the vaccine arrives soon.
}

func TestNoSystemPicksACaption(t *testing.T) {
	const story = "Eight black rhinos died after wardens moved them to a new park."
	for _, caption := range []string{
		"FILE - In this 2005 file photo, wardens hold a black rhino in the park.",
		"Ana Ruiz, left, feeds a black rhino in the park.",
		"Ana Ruiz (right) feeds a black rhino in the park.",
		"PHOTO GALLERY: Wardens move the black rhinos to the park.",
	} {
		for _, p := range []summarize.Pipeline{papers.SQUASH(), papers.Peking(), papers.FreeText(), papers.Lethbridge(), papers.LethbridgeSVM(), papers.Ottawa()} {
			summary, err := p.Summarize(t.Context(), summarize.Request{Documents: summarytest.Documents(story + "\n\n" + caption), Budget: summarize.Words(60)})
			require.NoError(t, err)
			assert.Equal(t, story, summary.Text)
		}
	}
}
