package summarize

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/epitome/epitome/annotate"
)

// Request asks for one summary. It needs a Budget, and Documents or Prepared.
type Request struct {
	// Query is a question or keywords. One that is empty or only gives
	// instructions, such as "Summarize the meeting", asks for a generic summary.
	Query string
	// Statement is for a query that has a title, a granularity or annotation of its own.
	// If it has no narrative, Query is used as the narrative.
	Statement annotate.Query

	// Documents are annotated for this request alone. To ask many times, annotate
	// them once with [Pipeline.Prepare] and set Prepared. If both are set, both
	// are summarized.
	Documents []annotate.Document
	Prepared  *annotate.Collection
	// Filter restricts the request to the documents, in Documents and Prepared, whose
	// metadata passes it. The result is the same as if the others did not exist.
	Filter annotate.Filter

	// Known and PreparedKnown are what the reader has already read: documents,
	// or earlier summaries. The summary then says what is new.
	Known         []annotate.Document
	PreparedKnown *annotate.Collection

	Budget Budget
	// MaxPerDocument caps the passages chosen from one document, not counting their
	// frames. Zero is no cap.
	MaxPerDocument int
	// HalfLife prefers recent documents: one that is this much older than the
	// newest counts half. Zero ignores age.
	HalfLife time.Duration
	// Cutoff, from 0 to 1, stops the summary when relevance runs out: a passage
	// that scores under this share of the best is left out, even if there is
	// room for it. With [Default], 0.25 keeps to what is clearly on the subject.
	Cutoff float64
	// MinConfidence, up to 1, is the lowest [Summary.Confidence] to accept. A summary
	// with less is returned empty, with Matched false. At zero, [Default] returns an
	// empty summary only if the documents match no more than an incidental word of the
	// query. A negative value keeps even such a summary.
	MinConfidence float64
	// KeywordsOnly leaves out every passage that has none of the query's keywords,
	// however close it is to those that do.
	KeywordsOnly bool

	// Explain fills in the Explanation of each passage.
	Explain bool
	// SkipBad leaves out a document that would otherwise fail the request, and
	// reports it in [Summary.Skipped].
	SkipBad bool
}

func (r *Request) validate() error {
	switch {
	case len(r.Documents)+r.Prepared.Len()+len(r.Prepared.Skipped()) == 0:
		return fmt.Errorf("%w: set Request.Documents or Request.Prepared", ErrNoDocuments)
	case r.MaxPerDocument < 0:
		return fmt.Errorf("%w: MaxPerDocument is %d; use a positive cap, or 0 for none", ErrInvalidRequest, r.MaxPerDocument)
	case r.HalfLife < 0:
		return fmt.Errorf("%w: HalfLife is %v; use a positive duration, or 0 to ignore age", ErrInvalidRequest, r.HalfLife)
	case !(r.Cutoff >= 0 && r.Cutoff <= 1):
		return fmt.Errorf("%w: Cutoff is %v; use a share from 0 to 1", ErrInvalidRequest, r.Cutoff)
	case !(r.MinConfidence <= 1):
		return fmt.Errorf("%w: MinConfidence is %v; use a chance from 0 to 1", ErrInvalidRequest, r.MinConfidence)
	case r.Query != "" && r.Statement.Narrative != nil:
		return fmt.Errorf("%w: both Query and Statement.Narrative are set; keep one", ErrInvalidRequest)
	}
	return nil
}

// applyFilter takes out the documents that the filter hides.
func (r *Request) applyFilter(ctx context.Context) (err error) {
	if len(r.Filter) == 0 {
		return nil
	}
	r.Documents = slices.DeleteFunc(slices.Clone(r.Documents), func(d annotate.Document) bool { return !r.Filter.Passes(d.Metadata) })
	r.Prepared, err = r.Prepared.Where(ctx, r.Filter)
	if err == nil && len(r.Documents)+r.Prepared.Len()+len(r.Prepared.Skipped()) == 0 {
		return fmt.Errorf("%w pass Request.Filter: check its keys and values against Document.Metadata", ErrNoDocuments)
	}
	return err
}

func (r *Request) query() annotate.Query {
	query := r.Statement
	if query.Narrative == nil {
		query.Narrative = &annotate.Document{Text: r.Query}
	}
	return query
}
