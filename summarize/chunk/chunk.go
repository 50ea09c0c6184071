// Package chunk summarizes chunks of text as a retriever returns them: several
// from one source, overlapping, cut in mid-sentence, and with a score.
//
// Chunks that overlap or touch are joined into one document, so a sentence that
// two of them share is read once and whole. What is left of a sentence at the edge
// of a document is dropped, because part of a sentence can say the opposite of the
// whole. Where it is all that there is, or may be whole, it is marked with "…".
package chunk

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// Chunk is a piece of a source.
type Chunk struct {
	// Source names what the chunk was cut from. Only chunks with the same Source are
	// joined, and one with no Source is joined to none.
	Source string
	Text   string
	// Span is where Text lies in the source, or zero if that is unknown. Without it,
	// two chunks are joined only if they overlap by 16 bytes or more.
	Span annotate.Span
	// Score is the retriever's, on any scale in which higher is better. The best
	// chunk counts up to twice as much as the worst.
	Score float64

	// These are as in [annotate.Document].
	Title, URL string
	Date       time.Time
	Metadata   map[string]string
}

// Excerpt is what a summary kept of one chunk, or of several that were joined.
type Excerpt struct {
	// Chunk is the index of the chunk in which the excerpt starts.
	Chunk int
	// Text is the passages in the summary's order, with "…" where text between
	// them was left out.
	Text   string
	Quotes []Quote
}

// Quote says that a passage of the summary draws on some bytes of a chunk.
type Quote struct {
	// Passage is an index in the summary's Passages, and Chunk one in the chunks.
	Passage, Chunk int
	annotate.Span
}

// Summarize answers a request from the chunks, and from any documents that the
// request has. The request's Filter applies to the chunks too. The excerpts trace
// the summary to the chunks, and follow the order in which those were given.
//
// A citation names a joined document, such as "manual.md#3" for one that starts
// with chunks[3], and its Metadata is that of the chunk in which it starts.
func Summarize(ctx context.Context, s summarize.Summarizer, request summarize.Request, chunks []Chunk) (summarize.Summary, []Excerpt, error) {
	var visible []int
	lowest, highest := 0.0, math.Inf(-1)
	for i, c := range chunks {
		if !request.Filter.Passes(c.Metadata) {
			continue
		}
		if math.IsNaN(c.Score) || math.IsInf(c.Score, 0) {
			return summarize.Summary{}, nil, fmt.Errorf("%w: chunk %d has the score %v; use a finite one", summarize.ErrInvalidRequest, i, c.Score)
		}
		visible, lowest, highest = append(visible, i), min(lowest, c.Score), max(highest, c.Score)
	}
	runs, err := join(ctx, chunks, visible)
	if err != nil {
		return summarize.Summary{}, nil, err
	}
	request.Documents = slices.Clip(request.Documents)
	byID := make(map[string]int, len(runs))
	for n, r := range runs {
		first := &chunks[r.pieces[0].chunk]
		d := annotate.Document{
			ID:   fmt.Sprintf("%s#%d", cmp.Or(first.Source, "chunk"), r.pieces[0].chunk),
			Text: r.text, Title: first.Title, URL: first.URL, Date: first.Date, Metadata: first.Metadata,
		}
		for i := 0; i < len(r.pieces) && highest > lowest; i++ {
			d.Weight = max(d.Weight, 0.5+0.5*(chunks[r.pieces[i].chunk].Score/2-lowest/2)/(highest/2-lowest/2))
		}
		request.Documents, byID[d.ID] = append(request.Documents, d), n
	}
	summary, err := s.Summarize(ctx, request)
	if err != nil {
		return summarize.Summary{}, nil, err
	}

	excerpts, ends := make([]Excerpt, len(runs)), make([]int, len(runs))
	for i := range summary.Passages {
		c := &summary.Passages[i]
		n, fromChunks := byID[c.Document]
		if !fromChunks {
			continue
		}
		quotes, e := runs[n].quotes(i, c.Spans), &excerpts[n]
		if len(quotes) == 0 {
			continue
		}
		c.Metadata = maps.Clone(chunks[quotes[0].Chunk].Metadata)
		if e.Text == "" {
			e.Chunk = quotes[0].Chunk
		} else {
			e.Text += runs[n].between(ends[n], c.Spans[0].Start)
		}
		e.Text, e.Quotes, ends[n] = e.Text+c.Text, append(e.Quotes, quotes...), c.Spans[len(c.Spans)-1].End
	}
	return summary, slices.DeleteFunc(excerpts, func(e Excerpt) bool { return e.Text == "" }), nil
}
