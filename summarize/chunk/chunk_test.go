package chunk_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/chunk"
)

func ExampleSummarize() {
	chunks := []chunk.Chunk{
		{Source: "policy.md", Score: 0.9, Text: "within five working days of the return. Gift cards are not"},
		{Source: "policy.md", Score: 0.7, Text: "The shop opens at nine. Refunds are paid within five working days"},
	}
	request := summarize.Request{Query: "When are refunds paid?", Budget: summarize.Sentences(1)}
	summary, excerpts, err := chunk.Summarize(context.Background(), summarize.Default(), request, chunks)
	fmt.Println(summary, err)
	for _, q := range excerpts[0].Quotes {
		fmt.Printf("chunk %d: %q\n", q.Chunk, chunks[q.Chunk].Text[q.Start:q.End])
	}
	// Output:
	// Refunds are paid within five working days of the return. <nil>
	// chunk 1: "Refunds are paid within five working days"
	// chunk 0: " of the return."
}

var sentences = []string{
	"The river rose two metres overnight.",
	"Engineers did not expect that the levee would hold.",
	"A café in Zürich sent forty volunteers to the valley.",
	"Nobody believes that Moreno opened the sluice.",
	"Schools will stay closed until the water has drained away.",
	"The council promised new pumps before next winter.",
	"Insurers put the damage at 3.5 million euros.",
}

// reader records the texts of the documents that it is given.
type reader struct{ texts []string }

func (r *reader) Summarize(_ context.Context, request summarize.Request) (summarize.Summary, error) {
	for _, d := range request.Documents {
		r.texts = append(r.texts, d.Text)
	}
	return summarize.Summary{}, nil
}

func TestOverlappingChunksRepeatNoSentence(t *testing.T) {
	source := strings.Join(sentences, " ")
	everything := summarize.Pipeline{Scorer: score.Early, Selector: summarize.Top{}}
	rapid.Check(t, func(t *rapid.T) {
		withSpans, leastOverlap := rapid.Bool().Draw(t, "spans"), 16
		if withSpans {
			leastOverlap = 0
		}
		size := rapid.IntRange(30, 200).Draw(t, "size")
		step := size - rapid.IntRange(leastOverlap, size-10).Draw(t, "overlap")
		var chunks []chunk.Chunk
		for start, end := 0, 0; end < len(source); start += step {
			end = min(start+size, len(source))
			c := chunk.Chunk{Source: "flood", Text: source[start:end], Score: rapid.Float64().Draw(t, "score")}
			if withSpans {
				c.Span = annotate.Span{Start: start, End: end}
			}
			chunks = append(chunks, c)
		}
		chunks = rapid.Permutation(append(chunks, chunks[len(chunks)/2])).Draw(t, "chunks")

		summary, excerpts, err := chunk.Summarize(t.Context(), everything, summarize.Request{Budget: summarize.Words(500)}, chunks)
		require.NoError(t, err)
		require.Len(t, excerpts, 1)
		texts, quoted := make([]string, len(summary.Passages)), make([]string, len(summary.Passages))
		for i, c := range summary.Passages {
			texts[i] = c.Text
		}
		for _, q := range excerpts[0].Quotes {
			quoted[q.Passage] += chunks[q.Chunk].Text[q.Start:q.End]
		}
		assert.ElementsMatch(t, sentences, texts)
		assert.Equal(t, texts, quoted)
	})
}

func TestEdges(t *testing.T) {
	from := func(source string, texts ...string) (chunks []chunk.Chunk) {
		for _, text := range texts {
			chunks = append(chunks, chunk.Chunk{Source: source, Text: text})
		}
		return chunks
	}
	for name, test := range map[string]struct {
		chunks []chunk.Chunk
		want   []string
	}{
		"parts of sentences":   {from("a", "safe for children. The dose is 5 mg. It may be taken with"), []string{"The dose is 5 mg."}},
		"nothing but a part":   {from("a", "safe for children who are"), []string{"…safe for children who are…"}},
		"a name may be inside": {from("a", "Moreno opened the sluice. The town flooded. Schools will"), []string{"…Moreno opened the sluice. The town flooded."}},
		"after initials":       {from("a", "in May. The talks began. The U.S."), []string{"The talks began."}},
		"whole sentences":      {from("a", "Moreno opened the sluice.", "Prices\n\nTea: 5 euros"), []string{"Moreno opened the sluice.", "Prices\n\nTea: 5 euros"}},
		"all in lower case":    {from("a", "the build is red.\n\nlooking now.\n\nfixed it."), []string{"the build is red.\n\nlooking now.\n\nfixed it."}},
		"cut inside a letter":  {from("a", "\xbcrich is dry. The town flooded. A caf\xc3"), []string{"The town flooded."}},
		"no source": {
			from("", "It rained. The board has decided to", "The board has decided to close the mill. It snowed."),
			[]string{"It rained.", "The board has decided to close the mill. It snowed."},
		},
		"a phrase that repeats": {
			from("a", "It rained. In May the board has decided to", "the board has decided to close. It snowed.", "the board has decided to stay. It thawed."),
			[]string{"It rained.", "It snowed.", "It thawed."},
		},
		"spans with a space dropped": {
			[]chunk.Chunk{
				{Source: "a", Text: "safe.", Span: annotate.Span{Start: 10, End: 15}},
				{Source: "a", Text: "It is not", Span: annotate.Span{End: 9}},
			},
			[]string{"It is not\nsafe."},
		},
	} {
		var r reader
		_, _, err := chunk.Summarize(t.Context(), &r, summarize.Request{}, test.chunks)
		require.NoError(t, err)
		assert.Equal(t, test.want, r.texts, name)
	}
}

func TestTheDefaultKeepsTheMarks(t *testing.T) {
	for text, want := range map[string]string{
		"Moreno opened the sluice. The town flooded. Schools will": "…Moreno opened the sluice.",
		"opened the sluice and then":                               "…opened the sluice and then…",
	} {
		request := summarize.Request{Query: "Who opened the sluice?", Budget: summarize.Sentences(1)}
		summary, _, err := chunk.Summarize(t.Context(), summarize.Default(), request, []chunk.Chunk{{Text: text}})
		require.NoError(t, err)
		assert.Equal(t, want, summary.Text)
	}
}

func TestScoresAndFiltersChooseAmongChunks(t *testing.T) {
	chunks := []chunk.Chunk{
		{Source: "a", Text: "The refund takes nine days.", Score: -8, Metadata: map[string]string{"tenant": "acme"}},
		{Source: "a", Text: "The refund takes five days.", Score: -2, Metadata: map[string]string{"tenant": "bolt"}},
	}
	request := summarize.Request{Query: "refund", Budget: summarize.Sentences(1)}
	summary, excerpts, err := chunk.Summarize(t.Context(), summarize.Default(), request, chunks)
	require.NoError(t, err)
	assert.Equal(t, chunks[1].Text, summary.Text)
	assert.Equal(t, chunks[1].Metadata, summary.Passages[0].Metadata)
	assert.Equal(t, 1, excerpts[0].Chunk)

	request.Filter = annotate.Filter{"tenant": {"acme"}}
	chunks[1].Score = math.NaN()
	summary, _, err = chunk.Summarize(t.Context(), summarize.Default(), request, chunks)
	require.NoError(t, err)
	assert.Equal(t, chunks[0].Text, summary.Text)

	request.Filter = nil
	_, _, err = chunk.Summarize(t.Context(), summarize.Default(), request, chunks)
	require.ErrorIs(t, err, summarize.ErrInvalidRequest)
}

func TestAnyChunksAreTraced(t *testing.T) {
	words := rapid.SliceOfN(rapid.SampledFrom([]string{"Oats rose. ", "rye and barley fell ", "é", "\n\n", "."}), 0, 8)
	everything := summarize.Pipeline{Scorer: score.Early, Selector: summarize.Top{}}
	rapid.Check(t, func(t *rapid.T) {
		chunks := []chunk.Chunk{{Text: "It rained."}}
		for range rapid.IntRange(0, 6).Draw(t, "chunks") {
			span := annotate.Span{Start: rapid.IntRange(-5, 60).Draw(t, "start"), End: rapid.IntRange(-5, 60).Draw(t, "end")}
			chunks = append(chunks, chunk.Chunk{Source: "a", Text: strings.Join(words.Draw(t, "words"), ""), Span: span})
		}
		summary, excerpts, err := chunk.Summarize(t.Context(), everything, summarize.Request{Budget: summarize.Words(500), SkipBad: true}, chunks)
		require.NoError(t, err)
		for _, e := range excerpts {
			for _, q := range e.Quotes {
				quoted := strings.Join(strings.Fields(chunks[q.Chunk].Text[q.Start:q.End]), " ")
				assert.Contains(t, summary.Passages[q.Passage].Text, quoted)
			}
		}
	})
}
