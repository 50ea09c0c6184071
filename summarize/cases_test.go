package summarize_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

var documents = summarytest.Documents

func run(t *testing.T, request summarize.Request) summarize.Summary {
	t.Helper()
	summary, err := summarize.Default().Summarize(t.Context(), request)
	require.NoError(t, err)
	return summary
}

func ask(t *testing.T, query string, budget summarize.Budget, texts ...string) summarize.Summary {
	t.Helper()
	return run(t, summarize.Request{Query: query, Budget: budget, Documents: documents(texts...)})
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+" ", i+1)
	}
	return text.String()
}

func gauges(n int) string { return numbered("Gauge %d rose overnight.", n) }

const portSentence = "Floods shut the port."

func wheatAndPort(n int) string {
	half := numbered("Wheat prices rose by %d cents at the grain market.", n/2)
	return half + portSentence + " " + numbered("Farmers sold %d tonnes of wheat at the grain market.", n/2)
}

func TestShortInputs(t *testing.T) {
	for _, c := range []struct {
		name, text, query string
		budget            summarize.Budget
		want              string
	}{
		{"a long sentence is passed over", "The dam burst. Rescue crews worked through the whole night.", "", summarize.Words(4), "The dam burst."},
		{"a repeat comes once", "The dam burst. The dam burst. Schools closed.", "", summarize.Words(50), "The dam burst. Schools closed."},
		{"one sentence", "The bridge reopened.", "", summarize.Words(50), "The bridge reopened."},
		{"trailing dots", "Still waiting......", "", summarize.Sentences(3), "Still waiting......"},
		{"the query decides", "Wheat prices rose. Floods shut the port.", "Why did the port shut?", summarize.Sentences(1), portSentence},
		{"every keyword", "Oats rose. Rye fell. Barley held.", "oats and barley", summarize.Sentences(2), "Oats rose. Barley held."},
		{"a headline is left out", "Harbour reopens\n\nShips returned on Monday.", "", summarize.Words(50), "Ships returned on Monday."},
		{"a headline is all there is", "Harbour reopens\n\n", "", summarize.Words(50), "Harbour reopens"},
		{"a question is all that matches", "Wheat prices rose. Who shut the port?", "port", summarize.Sentences(1), "Who shut the port?"},
		{"another form of the keyword", "Wheat prices rose. Doctors treat it with rest.", "treatment", summarize.Sentences(1), "Doctors treat it with rest."},
		{"a cause answers why", "An inquiry will ask why the levee failed. The old levee failed because a rusty pipe leaked.", "Why did the levee fail?", summarize.Sentences(1), "The old levee failed because a rusty pipe leaked."},
		{"a date answers when", "Crowds love the bridge. The mayor opened the bridge. The steel bridge opened to cars in 1932.", "When did the bridge open?", summarize.Words(8), "The steel bridge opened to cars in 1932."},
		{"the date survives", "The bridge opened in 1932.", "When did the bridge open?", summarize.Words(20), "The bridge opened in 1932."},
	} {
		t.Run(c.name, func(t *testing.T) {
			summary := ask(t, c.query, c.budget, c.text)
			assert.Equal(t, c.want, summary.Text)
			assert.True(t, summary.Matched)
		})
	}
}

func TestEachPassageNamesItsDocument(t *testing.T) {
	summary := ask(t, "", summarize.Words(10), "The dam burst.", "Schools closed.")
	from := map[string]string{}
	for _, p := range summary.Passages {
		from[p.Text] = p.Document
	}
	assert.Equal(t, map[string]string{"The dam burst.": "doc-1", "Schools closed.": "doc-2"}, from)
}

func TestACopyDoesNotOutvote(t *testing.T) {
	const (
		ferry = "The ferry strike entered its third day. Ferry crews want a shorter week. The strike has closed the island route."
		flood = "The river flooded the old town. The flood closed the old town bridge. Crews pumped river water from the old town."
	)
	for _, budget := range []int{8, 16, 24, 100} {
		once := ask(t, "", summarize.Words(budget), ferry, flood)
		twice := ask(t, "", summarize.Words(budget), ferry, ferry, flood)
		assert.Equal(t, once.Text, twice.Text)
		assert.Contains(t, twice.Text, "old town")
	}
}

func TestAFactIsNotRepeatedInOtherWords(t *testing.T) {
	summary := run(t, summarize.Request{Query: "Why did the levee fail?", Documents: sample.Documents(), Budget: summarize.Words(100)})
	assert.LessOrEqual(t, strings.Count(summary.Text, "backup batteries"), 1)
	assert.Contains(t, summary.Text, "corroded drainage pipe")
}

func TestOneRelevantSentenceAmongMany(t *testing.T) {
	for _, n := range []int{200, 20_000} {
		for _, budget := range []summarize.Budget{summarize.Sentences(1), summarize.Words(10), summarize.Words(250)} {
			summary := ask(t, "Why did the port shut?", budget, wheatAndPort(n))
			assert.Contains(t, summary.Text, portSentence)
		}
	}
}

func TestAnnotatesOnceForManyQueries(t *testing.T) {
	var annotated atomic.Int32
	pipeline, rules := summarize.Default(), &annotate.Rules{}
	pipeline.Annotator = annotate.Func(func(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
		if d.ID != "" {
			annotated.Add(1)
		}
		return rules.Annotate(ctx, d, want)
	})
	prepared, err := pipeline.Prepare(t.Context(), documents(wheatAndPort(200))...)
	require.NoError(t, err)
	answer := func(query string, more ...string) string {
		summary, err := pipeline.Summarize(t.Context(), summarize.Request{Query: query, Prepared: prepared, Documents: documents(more...), Budget: summarize.Sentences(1)})
		require.NoError(t, err)
		return summary.Text
	}
	assert.Contains(t, strings.ToLower(answer("wheat")), "wheat")
	assert.Equal(t, portSentence, answer("port"))
	assert.EqualValues(t, 1, annotated.Load())

	assert.Equal(t, "Rye fell.", answer("rye", "Rye fell."))
	assert.EqualValues(t, 2, annotated.Load(), "only the added document is annotated")
}

func TestSourceOrderWithScores(t *testing.T) {
	summary := ask(t, "river flood", summarize.Sentences(2), "Rain swelled the river. The river then flooded the town.")
	require.Equal(t, "Rain swelled the river. The river then flooded the town.", summary.Text)
	assert.Positive(t, summary.Passages[0].Score)
	assert.Positive(t, summary.Passages[1].Score)
	assert.Equal(t, []annotate.Span{{Start: 24, End: 56}}, summary.Passages[1].Spans)
}

func TestAPronounKeepsItsAntecedent(t *testing.T) {
	const text = "Ines Okafor runs the clinic. She said that the vaccine arrives in May."
	assert.Equal(t, text, ask(t, "When does the vaccine arrive?", summarize.Words(30), text).Text)
}

func TestNothingMatches(t *testing.T) {
	summary := ask(t, "Where are the penguins?", summarize.Words(50), "The dam burst. Schools closed.")
	assert.False(t, summary.Matched)
	assert.Empty(t, summary.Text)
	assert.Empty(t, summary.Passages)
}

func TestInstructionsAskForAGenericSummary(t *testing.T) {
	const text = "The dam burst at noon. Schools closed for a week. The meeting about the dam was short."
	generic := ask(t, "", summarize.Words(12), text)
	for _, query := range []string{"Summarize the meeting", "What is the plot of the story?", "tl;dr", "What are the main points?", "  "} {
		summary := ask(t, query, summarize.Words(12), text)
		assert.True(t, summary.Matched, query)
		assert.Equal(t, generic.Text, summary.Text, query)
	}
}

func TestMemoryGrowsLinearly(t *testing.T) {
	allocated := func(text string) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		ask(t, "gauge", summarize.Words(250), text)
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	assert.Less(t, allocated(gauges(20_000))/allocated(gauges(2_000)), 13.0)
}

func TestOtherLanguages(t *testing.T) {
	for _, c := range []struct{ text, query, want string }{
		{"Цены на пшеницу выросли. Наводнение закрыло порт. Школы работают.", "порт", "Наводнение закрыло порт."},
		{"Die Preise stiegen. Der Hafen schloss um acht Uhr. Er ist alt.", "Hafen", "Der Hafen schloss um acht Uhr."},
		{"小麦价格上涨。洪水关闭了港口。学校照常上课。", "港口", "洪水关闭了港口。"},
		{"ارتفعت أسعار القمح. أغلق الفيضان الميناء. المدارس مفتوحة.", "الميناء", "أغلق الفيضان الميناء."},
	} {
		assert.Equal(t, c.want, ask(t, c.query, summarize.Sentences(1), c.text).Text)
	}
	chinese := ask(t, "", summarize.Words(10), "小麦价格上涨。洪水关闭了港口。学校照常上课。")
	assert.Len(t, chinese.Passages, 1, "a character counts as a word")
}

func TestDefaultKeepsThePromises(t *testing.T) {
	for seed := range uint64(3) {
		summarytest.Kit{Seed: seed}.CheckPipeline(t, summarize.Default())
	}
	summarytest.Kit{}.CheckGrowth(t, summarize.Default())
	summarytest.Kit{}.CheckSelector(t, summarize.Coverage{})
	summarytest.Kit{}.CheckSelector(t, summarize.Top{})
}
