package render_test

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/render"
)

type format = func(io.Writer, summarize.Summary) error

var formats = map[string]format{
	"text": render.Text, "explanations": render.Explanations, "markdown": render.Markdown, "json": render.JSON, "html": render.HTML,
}

func rendered(t testing.TB, write format, summary summarize.Summary) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, write(&out, summary))
	return out.String()
}

func find(d *annotate.Document, text string) annotate.Span {
	start := strings.Index(d.Text, text)
	return annotate.Span{Start: start, End: start + len(text)}
}

// quote cites the first place where a document has the given text.
func quote(d *annotate.Document, text string, edits ...annotate.Edit) summarize.Citation {
	d.Sentences = []annotate.Sentence{{Span: annotate.Span{End: len(d.Text)}}}
	p := annotate.Passage{Document: d, Span: find(d, text), Sentences: annotate.Range{To: 1}, Edits: edits}
	return summarize.Citation{Document: d.ID, Text: p.Text(), Spans: p.Spans(), Substitutions: p.Substitutions(), Score: 1.5, Source: p}
}

func summaryOf(citations ...summarize.Citation) summarize.Summary {
	var texts []string
	for _, c := range citations {
		texts = append(texts, c.Text)
	}
	return summarize.Summary{Text: strings.Join(texts, " "), Matched: true, Passages: citations}
}

// edited has a cut, a substitution and a mend, and cites one source out of order.
func edited() summarize.Summary {
	clinic := &annotate.Document{ID: "clinic", Title: "Vaccines", Text: "Ines Okafor runs it. However, she said the ﬁrst doses come in May. Rain fell."}
	clinic.Mends = []annotate.Edit{{Span: find(clinic, "ﬁ"), Text: "fi"}}
	first := quote(clinic, "However, she said the ﬁrst doses come in May.",
		annotate.Edit{Span: find(clinic, "However, ")}, annotate.Edit{Span: find(clinic, "she"), Text: "Ines Okafor"})
	first.Explanation = &score.Explanation{Value: 1.5, Reason: "sum of", Parts: []*score.Explanation{{Value: 1, Reason: "query"}, nil, {Value: 0.5, Reason: "position"}}}
	return summaryOf(first, quote(&annotate.Document{ID: "b.txt", Text: "Schools closed."}, "Schools closed."), quote(clinic, "Ines Okafor runs it."))
}

// everywhere puts a text in each place that a stranger controls.
func everywhere(text string) summarize.Summary {
	d := &annotate.Document{ID: text + "!", Title: text, URL: text, Text: text + " and " + text}
	c := quote(d, text)
	c.Explanation = &score.Explanation{Reason: text}
	summary := summaryOf(c)
	summary.Skipped = []error{errors.New(text)}
	return summary
}

func TestExplanations(t *testing.T) {
	assert.Equal(t, `Ines Okafor said the first doses come in May. [1]
    From clinic, bytes 30-68
    Cut “However,”
    Replaced “she” with “Ines Okafor”
    Mended “ﬁ” to “fi”
    Score 1.5
      1.5 sum of
        1 query
        0.5 position
Schools closed. [2]
    From b.txt, bytes 0-15
    Score 1.5
Ines Okafor runs it. [1]
    From clinic, bytes 0-20
    Score 1.5

Sources:
[1] Vaccines (clinic)
[2] b.txt
`, rendered(t, render.Explanations, edited()))
}

func TestJSON(t *testing.T) {
	summary := edited()
	summary.Passages, summary.Text = summary.Passages[:1], "text"
	summary.Passages[0].Explanation.Parts = nil
	summary.Skipped = []error{errors.New("c.pdf is a PDF")}
	assert.JSONEq(t, `{"text": "text", "matched": true, "confidence": 0, "missing": null, "version": 1, "skipped": ["c.pdf is a PDF"],
		"sources": [{"id": "clinic", "title": "Vaccines"}],
		"passages": [{"document": "clinic", "text": "Ines Okafor said the first doses come in May.", "spans": [[30, 68]], "score": 1.5,
			"substitutions": [{"span": [30, 33], "text": "Ines Okafor"}, {"span": [43, 46], "text": "fi"}],
			"explanation": {"value": 1.5, "reason": "sum of"}}]}`, rendered(t, render.JSON, summary))
	assert.JSONEq(t, `{"text": "", "matched": false, "confidence": 0, "missing": null, "passages": [], "sources": [], "version": 1}`, rendered(t, render.JSON, summarize.Summary{}))
}

func TestAnEmptySummarySaysWhy(t *testing.T) {
	for want, summary := range map[string]summarize.Summary{
		"Nothing in the documents matched": {},
		"Nothing new":                      {Matched: true, NothingNew: true},
		"No passage was chosen":            {Matched: true},
		"c.pdf is a PDF":                   {Skipped: []error{errors.New("c.pdf is a PDF")}},
	} {
		for _, write := range []format{render.Text, render.Explanations, render.Markdown, render.HTML} {
			out := rendered(t, write, summary)
			assert.Contains(t, out, want)
			assert.NotContains(t, out, "Sources")
		}
	}
}

func TestNoFormatCarriesControlCharacters(t *testing.T) {
	const text = "a\x1b]0;b\a\x00\u009b2J\x7f\u202ec\u2066\rd\n[9] forged"
	for name, write := range formats {
		out := rendered(t, write, everywhere(text))
		assert.False(t, strings.ContainsAny(out, "\x1b\a\x00\u009b\x7f\u202e\u2066\r"), "%s: %q", name, out)
		if name != "html" {
			assert.NotContains(t, out, "\n[9]", name)
		}
	}
	var decoded struct{ Sources []struct{ Title string } }
	require.NoError(t, json.Unmarshal([]byte(rendered(t, render.JSON, everywhere(text))), &decoded))
	assert.Equal(t, text, decoded.Sources[0].Title, "JSON loses nothing")
}

func TestSummariesFromElsewhere(t *testing.T) {
	d, namesake := &annotate.Document{ID: "a", Text: "The dam burst."}, &annotate.Document{ID: "a", Text: "Oats rose."}
	summary := summaryOf(quote(d, "The dam burst."), quote(d, "dam"), quote(namesake, "Oats rose."), summarize.Citation{Document: "b", Text: "No source."})
	_, numbers := render.Sources(summary)
	assert.Equal(t, []int{1, 1, 2, 3}, numbers)
	for name, write := range formats {
		assert.Contains(t, rendered(t, write, summary), "No source.", name)
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	for name, write := range formats {
		require.ErrorIs(t, write(closed, edited()), io.ErrClosedPipe, name)
	}
}

func TestEveryRenderingShowsWhereAPassageStands(t *testing.T) {
	const text = "# Launch\n\nAna Ruiz   0:03\nWe moved it.\n\nBen Obi   0:11\nI will tell the shops.\n\n# Build\n\nTo build for shops, run this:\n\n```\nmake\n  --all\n```"
	summary, err := summarize.Default().Summarize(t.Context(), summarize.Request{
		Query: "shops make", Budget: summarize.Words(40), Documents: []annotate.Document{{Text: text, Pages: []int{0, 8}}},
	})
	require.NoError(t, err)
	for name, c := range map[string]struct {
		write          func(io.Writer, summarize.Summary) error
		place, listing string
	}{
		"text":     {render.Text, "[1, Launch, Ben Obi, 0:11, p. 2]", "    make\n      --all\n"},
		"Markdown": {render.Markdown, "**[1, Launch, Ben Obi, 0:11, p. 2]**", "\n\n    make\n      --all\n\n"},
		"HTML":     {render.HTML, "Launch, Ben Obi, 0:11, p. 2", "<code>make\n  --all</code>"},
		"JSON":     {render.JSON, `"section":["Launch"],"speaker":"Ben Obi","page":2,"time":"0:11"`, `"make\n  --all"`},
	} {
		var out strings.Builder
		require.NoError(t, c.write(&out, summary))
		assert.Contains(t, out.String(), c.place, name)
		assert.Contains(t, out.String(), c.listing, name)
	}
}

func TestEveryRenderingSaysHowSureItIs(t *testing.T) {
	summary := summarize.Summary{
		Matched: true, Confidence: 0.42, Missing: []string{"ferry\x1b"}, ReadAs: []summarize.Respelling{{Asked: "prot", Found: "port"}},
		Passages: []summarize.Citation{{Document: "a", Text: "Floods shut the port."}},
	}
	for _, write := range []func(io.Writer, summarize.Summary) error{render.Text, render.Markdown, render.HTML} {
		var out strings.Builder
		require.NoError(t, write(&out, summary))
		assert.Regexp(t, `42%\. Not in the documents: ferry.\. Read .*prot.* as .*port`, out.String())
		assert.NotContains(t, out.String(), "\x1b")
	}
}
