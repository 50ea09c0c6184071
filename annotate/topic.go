package annotate

import (
	"context"
	"errors"
	"fmt"
	"iter"
)

// Topic is a query together with the documents that should answer it. [NewTopic]
// makes one. Stages read it and do not change it.
type Topic struct {
	Query Query
	// Documents are the sources of the summary.
	Documents *Collection
	// Known is what the reader has already read. It may be nil.
	Known *Collection
	// Explain asks scorers to say how they reached each score.
	Explain bool

	memo Memo
}

// Memo returns the cache for statistics that depend on the query or on Known. See
// [Remember].
func (t *Topic) Memo() *Memo { return &t.memo }

// Query is what the reader asks. In a topic from [NewTopic] neither part is nil,
// though both may be empty, which asks for a generic summary.
type Query struct {
	// Title is a few words that name the subject, as NIST's topics have.
	Title *Document
	// Narrative is the question, or several, or keywords.
	Narrative   *Document
	Granularity Granularity
}

// Ask returns a query, not yet annotated, whose narrative is the given text.
func Ask(question string) Query { return Query{Narrative: &Document{Text: question}} }

// Parts yields the title and then the narrative, leaving out an empty one.
func (q Query) Parts() iter.Seq[*Document] {
	return func(yield func(*Document) bool) {
		for _, part := range [...]*Document{q.Title, q.Narrative} {
			if part != nil && part.Text != "" && !yield(part) {
				return
			}
		}
	}
}

// Granularity is the level of detail that a reader wants.
type Granularity uint8

// The levels of detail. The zero value asks for neither.
const (
	General Granularity = iota + 1
	Specific
)

// NewTopic returns the topic that asks a query of some documents. It annotates a
// copy of the query with the annotators that prepared the documents, so that their
// stems match. The query gets [Basic] and the wanted layers. Any that those
// annotators cannot compute come from fallback, which may be nil.
func NewTopic(ctx context.Context, query Query, documents *Collection, fallback Annotator, want Layer) (*Topic, error) {
	analyze := func(part *Document) (*Document, error) {
		if part == nil {
			part = &Document{}
		}
		d, err := documents.Analyze(ctx, *part, want)
		switch {
		case err != nil || d.Layers.Has(want):
			return d, err
		case len(d.Tokens) == 0:
			d.Layers |= want
			return d, nil
		case fallback == nil:
			return nil, &LayerError{want &^ d.Layers}
		}
		return d, pass{fallback, want}.run(ctx, d)
	}
	title, titleErr := analyze(query.Title)
	narrative, narrativeErr := analyze(query.Narrative)
	if err := errors.Join(titleErr, narrativeErr); err != nil {
		return nil, fmt.Errorf("query: %w", err)
	}
	return &Topic{Query: Query{title, narrative, query.Granularity}, Documents: documents}, nil
}

// Pick is a passage that a selector chose.
type Pick struct {
	Passage Passage
	Score   float64
	// Group lets a selector tell an orderer which picks belong together, such as
	// those that answer one sub-question.
	Group int
	// IsFrame marks a passage that the pipeline added because a chosen one needs it.
	IsFrame bool
}
