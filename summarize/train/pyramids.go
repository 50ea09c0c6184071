package train

import (
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge/pyramid"
	"github.com/epitome/epitome/summarize"
)

// Marked is one topic of an SCU-marked corpus, with the query that it answers.
type Marked struct {
	Query  annotate.Query
	Corpus *pyramid.Corpus
}

// FromPyramids labels candidates by their summary content units, as in Copeck et
// al., "Catch What You Can" (DUC 2007), section 3.1.2.2. One in which judges found
// an SCU is positive, and one in which they found none is negative. One that no
// summary used is left out, since it may be as good as any. The topics count as
// one corpus, named "pyramids".
func (c Collector) FromPyramids(ctx context.Context, topics ...Marked) (Set, error) {
	var all []Topic
	for n, marked := range topics {
		if marked.Corpus == nil {
			return Set{}, fmt.Errorf("topic %d has no Corpus: read one with pyramid.Reader", n)
		}
		// The budget only has to leave every sentence a candidate.
		request := summarize.Request{Statement: marked.Query, Budget: summarize.Sentences(1 << 20)}
		var lines [][]annotate.Span
		for _, d := range marked.Corpus.Documents {
			source, spans := d.Source()
			request.Documents, lines = append(request.Documents, source), append(lines, spans)
		}
		t, err := c.candidates(ctx, "pyramids", request)
		if err != nil {
			return Set{}, fmt.Errorf("topic %q: %w", marked.Corpus.Name, err)
		}
		for _, p := range t.Passages {
			d := p.Document.Index()
			t.classes = append(t.classes, labelOfLines(p.Span, lines[d], marked.Corpus.Documents[d].Lines))
		}
		all = append(all, t)
	}
	return c.set(all), nil
}

func labelOfLines(passage annotate.Span, spans []annotate.Span, lines []pyramid.Line) class {
	label := unjudged
	first, _ := slices.BinarySearchFunc(spans, passage.Start+1, func(s annotate.Span, at int) int { return s.End - at })
	for i := first; i < len(spans) && spans[i].Start < passage.End; i++ {
		if len(lines[i].SCUs) > 0 {
			return positive
		}
		if lines[i].Judged() {
			label = negative
		}
	}
	return label
}
