package summarize

import (
	"encoding/json"
	"maps"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Summary is the answer to a [Request].
type Summary struct {
	// Text is the passages, joined by a space, or by a line end where the heading,
	// list, speaker or date changes.
	Text string `json:"text"`
	// Matched is false, and the summary empty, if nothing in the documents
	// matches the query, or the best summary was too unlikely to answer it.
	Matched bool `json:"matched"`
	// NothingNew is true, and the summary empty, if the reader already knows all
	// that matches.
	NothingNew bool `json:"nothingNew,omitempty"`
	// Confidence is the chance, from 0 to 1, that the summary answers the query.
	// It is 0 for an empty summary, and otherwise 1 for a generic query.
	Confidence float64 `json:"confidence"`
	// Missing lists the keywords of the query that the documents lack.
	Missing []string `json:"missing"`
	// ReadAs lists the keywords that were matched to another word, such as a
	// misspelt one to its correction.
	ReadAs []Respelling `json:"readAs,omitempty"`
	// Passages are in reading order.
	Passages []Citation `json:"passages"`
	// Skipped has an [annotate.DocumentError] for each document that was left out.
	Skipped []error `json:"-"`
}

// String returns Text.
func (s Summary) String() string { return s.Text }

// Citation is one passage of a summary, and where it came from.
type Citation struct {
	// Document is the id of the source.
	Document string
	// Metadata is a copy of the source's [annotate.Document.Metadata].
	Metadata map[string]string
	// Text is the passage as printed. Apart from white space, it is the text of Spans
	// with Substitutions applied.
	Text string
	// Spans are the bytes of the source's text that were kept.
	Spans         []annotate.Span
	Substitutions []annotate.Edit
	// Locator gives the passage's section, speaker, page and time, where it has them.
	annotate.Locator

	// IsFrame marks a passage that is shown only because a chosen one needs it. It
	// has that passage's score.
	IsFrame bool
	// Frame lists the passages that must be shown with this one; see [Framing]. Only
	// [Pipeline.Rank] sets it.
	Frame []Citation

	Score float64
	// Explanation is set if the request had Explain.
	Explanation *score.Explanation
	// Source is the passage in the annotated document, for access to its tokens and
	// other layers.
	Source annotate.Passage
}

// MarshalJSON writes each span as [start, end], and leaves out Source.
func (c Citation) MarshalJSON() ([]byte, error) {
	type substitution struct {
		Span [2]int `json:"span"`
		Text string `json:"text"`
	}
	out := struct {
		Document      string            `json:"document"`
		Metadata      map[string]string `json:"metadata,omitempty"`
		Text          string            `json:"text"`
		Spans         [][2]int          `json:"spans"`
		Substitutions []substitution    `json:"substitutions,omitempty"`
		annotate.Locator
		IsFrame     bool               `json:"isFrame,omitempty"`
		Frame       []Citation         `json:"frame,omitempty"`
		Score       float64            `json:"score"`
		Explanation *score.Explanation `json:"explanation,omitempty"`
	}{Document: c.Document, Metadata: c.Metadata, Text: c.Text, Locator: c.Locator, IsFrame: c.IsFrame, Frame: c.Frame, Score: c.Score, Explanation: c.Explanation}
	for _, span := range c.Spans {
		out.Spans = append(out.Spans, [2]int{span.Start, span.End})
	}
	for _, e := range c.Substitutions {
		out.Substitutions = append(out.Substitutions, substitution{[2]int{e.Start, e.End}, e.Text})
	}
	return json.Marshal(out)
}

func cite(p annotate.Passage, s score.Score) Citation {
	return Citation{
		Document: p.Document.ID, Text: p.Text(), Spans: p.Spans(), Substitutions: p.Substitutions(), Locator: p.Locator(),
		Score: s.Value, Explanation: s.Explanation, Source: p, Metadata: maps.Clone(p.Document.Metadata),
	}
}
