package english_test

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/internal/seeded"
)

const syntax = annotate.Tags | annotate.Lemmas | annotate.Chunks | annotate.Trees | annotate.Frames

const story = `The river rose quickly on Monday and flooded the lower town. Engineers said that the levee, which was built in 1950, had not been inspected.
"We will rebuild it," the mayor told reporters. Many families are still waiting for help because the roads are closed. `

func annotated(tb testing.TB, text string, layers annotate.Layer) *annotate.Document {
	tb.Helper()
	d := &annotate.Document{Text: text}
	require.NoError(tb, english.Annotator{}.Annotate(tb.Context(), d, layers))
	require.NoError(tb, d.Validate())
	return d
}

func pennTags(d *annotate.Document) string {
	var tags []string
	for _, tag := range d.Tags {
		tags = append(tags, tag.Penn)
	}
	return strings.Join(tags, " ")
}

func TestComputesOnlyWhatIsWantedAndNeeded(t *testing.T) {
	for want, computed := range map[annotate.Layer]annotate.Layer{
		0:               0,
		annotate.Senses: 0,
		annotate.Tags:   annotate.Tags,
		annotate.Chunks: annotate.Tags | annotate.Chunks,
		annotate.Trees:  annotate.Tags | annotate.Trees,
		annotate.Frames: annotate.Tags | annotate.Lemmas | annotate.Trees | annotate.Frames,
	} {
		assert.Equal(t, annotate.Basic|computed, annotated(t, story, want).Layers&^annotate.Blocks, want)
	}
}

func TestTags(t *testing.T) {
	for text, want := range map[string]string{
		"They can fish, and they book a room with the book.": "PRP MD VB , CC PRP VBP DT NN IN DT NN .",
		"The zorbles frimped quarfully.":                     "DT NNS VBD RB .",
		"FLOODS HAVE CLOSED THE MAIN ROAD":                   "NNS VBP VBN DT JJ NN",
		"She didn’t say “yes” to Ana’s plan.":                "PRP VBD RB VB `` UH '' IN NNP POS NN .",
	} {
		assert.Equal(t, want, pennTags(annotated(t, text, annotate.Tags)), text)
	}
}

func TestLemmas(t *testing.T) {
	for text, want := range map[string]string{
		"The geese were hopping and the wolves hoped.": "the goose be hop and the wolf hope .",
		"She’s happier in Athens, I think.":            "she be happy in Athens , I think .",
		"Larger ferries re-emerged and they slunk off": "large ferry re-emerge and they slink off",
		"Write to Desk@Example.com":                    "write to Desk@Example.com",
	} {
		assert.Equal(t, want, strings.Join(annotated(t, text, annotate.Lemmas).Lemmas, " "))
	}
}

func TestFrames(t *testing.T) {
	for text, want := range map[string][]string{
		"The town was flooded by the river.": {"flooded: ARG1=The town; ARG0=by the river"},
		"The levee is a low wall.":           {"is: ARG1=The levee; ARG2=a low wall"},
		"However, they will try to sell it.": {"try: ARGM-DIS=However; ARG0=they; ARGM-MOD=will; ARG1=to sell it", "sell: ARG0=they; ARG1=it"},
		"I met the woman who wrote the report in Paris.": {
			"met: ARG0=I; ARG1=the woman who wrote the report in Paris",
			"wrote: ARG0=the woman; R-ARG0=who; ARG1=the report; ARGM-LOC=in Paris",
		},
	} {
		d := annotated(t, text, annotate.Frames)
		var got []string
		for _, frame := range d.Frames {
			var arguments []string
			for _, a := range frame.Arguments {
				arguments = append(arguments, a.Role+"="+d.TextOf(a.Tokens))
			}
			got = append(got, d.Tokens[frame.Predicate].Text+": "+strings.Join(arguments, "; "))
		}
		assert.Equal(t, want, got)
	}
}

func TestHowTextWasSavedChangesNothing(t *testing.T) {
	want := annotated(t, `The office didn't confirm the "final" figures.`, syntax)
	got := annotated(t, "The ofﬁce didn’t con\u00adfirm\r\nthe “ﬁnal” figures.", syntax)
	assert.Equal(t, want.Tags, got.Tags)
	assert.Equal(t, want.Lemmas, got.Lemmas)
	assert.Equal(t, want.Arcs, got.Arcs)
	assert.Equal(t, want.Frames, got.Frames)
}

func TestBuildsOnTheLayersThatADocumentBrings(t *testing.T) {
	d := annotated(t, "I saw leaves", annotate.Tags)
	own := slices.Clone(d.Tags)
	own[2] = annotate.Tag{Universal: annotate.Verb, Penn: "VBZ"}
	d.Tags = slices.Clone(own)
	require.NoError(t, english.Annotator{}.Annotate(t.Context(), d, syntax))
	assert.Equal(t, own, d.Tags)
	assert.Equal(t, "leave", d.Lemmas[2])
	assert.Equal(t, "leaf", annotated(t, "I saw leaves", annotate.Lemmas).Lemmas[2])
}

func TestSameResultOnAnyNumberOfCores(t *testing.T) {
	text := strings.Repeat(story, 60)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := annotated(t, text, syntax)
	runtime.GOMAXPROCS(4)
	assert.Equal(t, one, annotated(t, text, syntax))
}

func TestCancellingLeavesLayersWhole(t *testing.T) {
	d := annotated(t, story, annotate.Tags)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, english.Annotator{}.Annotate(ctx, d, syntax), context.Canceled)
	assert.Equal(t, annotate.Basic|annotate.Tags, d.Layers&^annotate.Blocks)
}

// oneSentence returns the tokens of a text as a single sentence.
func oneSentence(tb testing.TB, text string) *annotate.Document {
	d := annotated(tb, text, annotate.Basic)
	all := annotate.Range{To: len(d.Tokens)}
	d.Sentences = []annotate.Sentence{{Span: d.SpanOf(all), Tokens: all}}
	return d
}

func TestVeryLongSentence(t *testing.T) {
	d := oneSentence(t, strings.Repeat("the crews that came said they would dig and ", 600))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	require.NoError(t, english.Annotator{}.Annotate(t.Context(), d, syntax))
	runtime.ReadMemStats(&after)
	require.NoError(t, d.Validate())
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(20<<20))
	assert.Greater(t, len(d.Frames), 1500)
	assert.Equal(t, 1, roots(d, d.Sentences[0]))
}

func roots(d *annotate.Document, s annotate.Sentence) (n int) {
	for _, arc := range d.Arcs[s.Tokens.From:s.Tokens.To] {
		if arc.Head == annotate.Root {
			n++
		}
	}
	return n
}

func checkWellFormed(t require.TestingT, d *annotate.Document) {
	require.NoError(t, d.Validate())
	require.NotContains(t, d.Lemmas, "")
	for i := 1; i < len(d.Chunks); i++ {
		require.LessOrEqual(t, d.Chunks[i-1].To, d.Chunks[i].From)
	}
	for _, frame := range d.Frames {
		end := 0
		for _, a := range frame.Arguments {
			require.LessOrEqual(t, end, a.Tokens.From)
			require.False(t, a.Tokens.Has(frame.Predicate))
			end = a.Tokens.To
		}
	}
}

func TestAnyTextGetsWellFormedLayers(t *testing.T) {
	word := rapid.OneOf(rapid.SampledFrom(strings.Fields(story)), rapid.StringN(0, 4, -1))
	seeded.Check(t, func(rt *rapid.T) {
		d := annotated(t, strings.Join(rapid.SliceOfN(word, 0, 60).Draw(rt, "words"), " "), syntax)
		checkWellFormed(rt, d)
		for _, s := range d.Sentences {
			require.Equal(rt, 1, roots(d, s))
		}
	})
}

// A caller's trees may cross and may have several roots, which ours never do.
func TestAnyTreeGetsWellFormedFrames(t *testing.T) {
	tagged := oneSentence(t, story)
	require.NoError(t, english.Annotator{}.Annotate(t.Context(), tagged, syntax))
	seeded.Check(t, func(rt *rapid.T) {
		d := *tagged
		d.Arcs, d.Layers = slices.Clone(d.Arcs), d.Layers&^annotate.Frames
		tokens := make([]int, len(d.Tokens))
		for i := range tokens {
			tokens[i] = i
		}
		placed := []int{annotate.Root}
		for _, token := range rapid.Permutation(tokens).Draw(rt, "order") {
			d.Arcs[token].Head = rapid.SampledFrom(placed).Draw(rt, "head")
			placed = append(placed, token)
		}
		require.NoError(rt, english.Annotator{}.Annotate(t.Context(), &d, annotate.Frames))
		checkWellFormed(rt, &d)

		trained, err := english.Training{Layers: annotate.Trees}.Train(t.Context(), d)
		require.NoError(rt, err)
		require.Equal(rt, annotate.Trees, trained.Layers())
	})
}

// The tagger caches what it computes for a word, from the second time that it meets it.
func TestAWordIsTaggedAlikeEachTime(t *testing.T) {
	const text = "The wardens flense, quibble and moor their coracles beside weirs."
	first := annotated(t, text, annotate.Tags).Tags
	for range 3 {
		assert.Equal(t, first, annotated(t, text, annotate.Tags).Tags)
	}
}
