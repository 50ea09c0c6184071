package summarize

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
)

// Series summarizes groups of documents one after another, each for a reader of
// all those before it. It is the master model of Copeck et al., "Catch What You
// Can" (DUC 2007), section 3.2: once a group is summarized it is merged in, with
// its annotation, so no document is annotated twice. The groups together must be
// within the pipeline's Limits.
//
// A Series is for one goroutine and one run. A [History] can be stored.
type Series struct {
	Pipeline Pipeline

	master *annotate.Collection
	groups int
}

// Next summarizes the request's documents, and then counts them as known. The
// request's Known count for this summary alone. After an error the series is as it was.
func (s *Series) Next(ctx context.Context, request Request) (Summary, error) {
	if request.PreparedKnown != nil {
		return Summary{}, fmt.Errorf("%w: a Series sets PreparedKnown itself; put further documents in Known", ErrInvalidRequest)
	}
	if err := s.Pipeline.validate(); err != nil {
		return Summary{}, err
	}
	group, err := s.Pipeline.collect(ctx, request.Prepared, request.Documents, request.SkipBad)
	if err != nil {
		return Summary{}, s.Pipeline.blameNeeds(err)
	}
	request.Documents, request.Prepared, request.PreparedKnown = nil, group, s.master
	summary, err := s.Pipeline.Summarize(ctx, request)
	if err != nil {
		return Summary{}, err
	}
	var read []annotate.Document
	for d := range group.All() {
		// Groups may reuse an id, as a page does when it is updated.
		known := *d
		known.ID = fmt.Sprintf("group %d: %s", s.groups+1, d.ID)
		read = append(read, known)
	}
	master, err := s.Pipeline.collect(ctx, s.master, read, false)
	if err != nil {
		return Summary{}, fmt.Errorf("merging the group into what is known: %w", err)
	}
	s.master, s.groups = master, s.groups+1
	return summary, nil
}

// Known returns the documents of the groups so far.
func (s *Series) Known() *annotate.Collection { return s.master }
