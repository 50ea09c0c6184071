package chunk

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
)

const (
	// leastOverlap is how many bytes two chunks must share for that not to be chance.
	leastOverlap = 16
	// widestGap is the white space that a splitter may drop between two chunks.
	widestGap = 2
	// mostTries bounds the work on a chunk of very repetitive text.
	mostTries = 256
)

// run is an unbroken stretch of a source, which becomes one document.
type run struct {
	text string
	// pieces are in text order.
	pieces []piece
	// own is the part of text that comes from the chunks, as "…" does not.
	own annotate.Span
}

// piece is where a chunk lies in a run. It may reach past either end.
type piece struct {
	chunk int
	annotate.Span
}

// join returns the runs that the visible chunks make, in the order of the
// earliest chunk of each.
func join(ctx context.Context, chunks []Chunk, visible []int) ([]run, error) {
	var sources [][]int
	place := map[string]int{}
	for _, i := range visible {
		n, found := place[chunks[i].Source]
		if !found || chunks[i].Source == "" {
			n, sources = len(sources), append(sources, nil)
			place[chunks[i].Source] = n
		}
		sources[n] = append(sources[n], i)
	}
	var runs []run
	for _, source := range sources {
		links, err := linksOf(ctx, chunks, source)
		if err != nil {
			return nil, err
		}
		runs = append(runs, chain(chunks, source, links)...)
	}
	earliest := func(r run) int {
		return slices.MinFunc(r.pieces, func(a, b piece) int { return a.chunk - b.chunk }).chunk
	}
	slices.SortFunc(runs, func(a, b run) int { return earliest(a) - earliest(b) })
	return runs, trimEdges(ctx, chunks, runs)
}

// link says that one chunk starts at an offset from the start of another.
type link struct{ from, to, offset int }

func hasSpan(c *Chunk) bool { return c.Span.Len() > 0 }

// linksOf finds each way in which a chunk of one source goes on from another, or
// lies inside it.
func linksOf(ctx context.Context, chunks []Chunk, source []int) ([]link, error) {
	if len(source) == 1 {
		return nil, nil
	}
	byOpening, byStart := map[string][]int{}, map[int][]int{}
	for _, i := range source {
		if c := &chunks[i]; len(c.Text) >= leastOverlap {
			byOpening[c.Text[:leastOverlap]] = append(byOpening[c.Text[:leastOverlap]], i)
		}
		if c := &chunks[i]; hasSpan(c) {
			byStart[c.Span.Start] = append(byStart[c.Span.Start], i)
		}
	}
	var links []link
	for _, from := range source {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a, tries, linked := &chunks[from], 0, map[int]bool{from: true}
		try := func(candidates []int, offset int) {
			for n := 0; n < len(candidates) && tries < mostTries; n, tries = n+1, tries+1 {
				b, rest := &chunks[candidates[n]], a.Text[min(offset, len(a.Text)):]
				apart := hasSpan(a) && hasSpan(b) && (b.Span.Start < a.Span.Start || b.Span.Start > a.Span.End+widestGap)
				if !linked[candidates[n]] && !apart && (strings.HasPrefix(b.Text, rest) || strings.HasPrefix(rest, b.Text)) {
					links, linked[candidates[n]] = append(links, link{from, candidates[n], offset}), true
				}
			}
		}
		// Counting back from the end makes spans in characters serve too, where
		// the overlap is ASCII.
		for offset := 0; hasSpan(a) && offset <= len(a.Text)+widestGap; offset++ {
			try(byStart[a.Span.End-len(a.Text)+offset], offset)
		}
		for offset := 0; offset+leastOverlap <= len(a.Text); offset++ {
			try(byOpening[a.Text[offset:offset+leastOverlap]], offset)
		}
	}
	return links, nil
}

// chain follows the links. Two chunks are joined if each overlaps the other more
// than it does any third, so a phrase that the source repeats joins nothing.
func chain(chunks []Chunk, source []int, links []link) []run {
	overlap := func(l link) int { return len(chunks[l.from].Text) - l.offset }
	isInner, inner := map[int]bool{}, map[int][]link{}
	for _, l := range links {
		size := len(chunks[l.to].Text)
		if !isInner[l.to] && overlap(l) >= size && (len(chunks[l.from].Text) > size || l.from < l.to) {
			isInner[l.to], inner[l.from] = true, append(inner[l.from], l)
		}
	}
	links = slices.DeleteFunc(links, func(l link) bool { return isInner[l.from] || isInner[l.to] })
	slices.SortStableFunc(links, func(a, b link) int { return overlap(b) - overlap(a) })
	after, before := bestLinks(links, func(l link) int { return l.from }, overlap), bestLinks(links, func(l link) int { return l.to }, overlap)
	next, follows := map[int]link{}, map[int]bool{}
	for from, l := range after {
		if other, found := before[l.to]; found && other == l {
			next[from], follows[l.to] = l, true
		}
	}

	var runs []run
	placed := map[int]bool{}
	// The second round takes chunks whose links make a ring.
	for _, inRing := range []bool{false, true} {
		for _, i := range source {
			if isInner[i] || placed[i] || follows[i] != inRing {
				continue
			}
			var (
				r    run
				text strings.Builder
			)
			for start, more := 0, true; more && !placed[i]; {
				placed[i] = true
				text.WriteString(strings.Repeat("\n", max(start-text.Len(), 0)))
				text.WriteString(chunks[i].Text[text.Len()-start:])
				r.place(chunks, inner, i, start)
				var l link
				l, more = next[i]
				i, start = l.to, start+l.offset
			}
			slices.SortStableFunc(r.pieces, func(a, b piece) int { return cmp.Compare(a.Start, b.Start) })
			r.text, r.own = text.String(), annotate.Span{End: text.Len()}
			runs = append(runs, r)
		}
	}
	return runs
}

// bestLinks returns the first of each chunk's links, unless the second is as good.
func bestLinks(sorted []link, chunkOf, overlap func(link) int) map[int]link {
	best, seen := map[int]link{}, map[int]bool{}
	for _, l := range sorted {
		if i := chunkOf(l); !seen[i] {
			best[i], seen[i] = l, true
		} else if first, found := best[i]; found && overlap(first) == overlap(l) {
			delete(best, i)
		}
	}
	return best
}

// place records a chunk, and those inside it.
func (r *run) place(chunks []Chunk, inner map[int][]link, i, start int) {
	r.pieces = append(r.pieces, piece{i, annotate.Span{Start: start, End: start + len(chunks[i].Text)}})
	for _, l := range inner[i] {
		r.place(chunks, inner, l.to, start+l.offset)
	}
}

// quotes traces spans of the run to the fewest chunks.
func (r *run) quotes(passage int, spans []annotate.Span) []Quote {
	var quotes []Quote
	for _, span := range spans {
		for at, end := max(span.Start, r.own.Start), min(span.End, r.own.End); at < end; {
			longest := piece{Span: annotate.Span{End: at}}
			for _, p := range r.pieces {
				if p.Start <= at && min(p.End, end) > min(longest.End, end) {
					longest = p
				}
			}
			to := min(longest.End, end)
			if to > at {
				quotes = append(quotes, Quote{passage, longest.chunk, annotate.Span{Start: at - longest.Start, End: to - longest.Start}})
			}
			// Only the white space of a gap is in no chunk.
			at = max(to, at+1)
		}
	}
	return quotes
}

// between returns what stands between two passages of the run in an excerpt.
func (r *run) between(end, start int) string {
	switch {
	case end > start || strings.ContainsFunc(r.text[end:start], func(r rune) bool { return !unicode.IsSpace(r) }):
		return " " + ellipsis + " "
	case strings.Contains(r.text[end:start], "\n"):
		return "\n"
	}
	return " "
}
