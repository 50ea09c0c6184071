package answer

import (
	"encoding/json"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Request holds a question, which may have several parts, and the text to answer
// it from. Set Documents, Prepared or Retriever.
type Request struct {
	Question string
	// Target is the topic of a series of questions. Pronouns in a question may refer
	// to it, and its words are added to every search.
	Target string
	// Earlier are the lists of the series so far, oldest first. Pronouns may refer
	// to their questions and answers.
	Earlier []List
	// Kind forces a rigid or a squishy list. If it is empty, the kind is inferred
	// from the question.
	Kind Kind

	// Documents are indexed for this request alone. To ask many times, index them
	// once with [System.Prepare] and set Prepared. If both are set, both are searched.
	Documents []annotate.Document
	Prepared  *annotate.Collection
	// Retriever searches a collection of your own, in place of those two.
	Retriever Retriever

	// Words is the maximum length of a squishy list, in words. Zero means 250.
	Words int
	// Explain fills in the Explanation of each answer.
	Explain bool
}

func (r *Request) validate() error {
	given := len(r.Documents) > 0 || r.Prepared.Len() > 0
	switch {
	case !given && r.Retriever == nil:
		return fmt.Errorf("%w: set Request.Documents, Request.Prepared or Request.Retriever", summarize.ErrNoDocuments)
	case given && r.Retriever != nil:
		return fmt.Errorf("%w: it has both documents and a Retriever; keep one", summarize.ErrInvalidRequest)
	case r.Words < 0:
		return fmt.Errorf("%w: Words is %d; use a positive number, or 0 for 250", summarize.ErrInvalidRequest, r.Words)
	case r.Kind != "" && r.Kind != Rigid && r.Kind != Squishy:
		return fmt.Errorf("%w: Kind is %q; use %q or %q, or leave it empty", summarize.ErrInvalidRequest, r.Kind, Rigid, Squishy)
	}
	return nil
}

// List is a simple question and its answers, the best first. It has none if the
// documents do not answer it.
type List struct {
	Question Question `json:"question"`
	Answers  []Answer `json:"answers"`
}

// Texts returns the text of each answer.
func (l List) Texts() []string {
	texts := make([]string, len(l.Answers))
	for i, a := range l.Answers {
		texts[i] = a.Text
	}
	return texts
}

// Answer is one item of a list.
type Answer struct {
	// Text is a phrase in a rigid list, and a sentence in a squishy one.
	Text string
	// Document is the id of the source document, and Span is the position of Text in
	// it.
	Document string
	Span     annotate.Span
	// Support is the sentence that justifies the answer, and SupportSpan is its
	// position. The sentence may have a pronoun or a shorter name in place of Text.
	Support     string
	SupportSpan annotate.Span

	// Score ranks the answers of one list.
	Score float64
	// Explanation is set if the request had Explain.
	Explanation *score.Explanation
}

// MarshalJSON writes each span as [start, end].
func (a Answer) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Text        string             `json:"text"`
		Document    string             `json:"document"`
		Span        [2]int             `json:"span"`
		Support     string             `json:"support"`
		SupportSpan [2]int             `json:"supportSpan"`
		Score       float64            `json:"score"`
		Explanation *score.Explanation `json:"explanation,omitempty"`
	}{a.Text, a.Document, [2]int{a.Span.Start, a.Span.End}, a.Support, [2]int{a.SupportSpan.Start, a.SupportSpan.End}, a.Score, a.Explanation})
}
