package annotate

import (
	"iter"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// A collection is a list of segments, as an index is in Lucene. A segment never
// changes, so every collection derived from another shares its segments, and
// what was computed for them. Adding makes a new segment. Removing and filtering
// only change which of a segment's entries are shown.

// entry is one annotated document, shared by all the collections that hold it.
type entry struct {
	Document
	// serial orders the documents of a collection. A replacement inherits it.
	serial int
	// ownWords is true if the caller gave the stems, and no annotator.
	ownWords bool
	vectors  *shelf
	// richer is the latest result of adding layers to this entry.
	richer atomic.Pointer[richerEntry]
}

// richerEntry is an entry as it is after one more pass.
type richerEntry struct {
	pass pass
	*entry
}

type segment struct {
	entries []*entry
	memo    Memo

	once sync.Once
	byID map[string]int
}

func (s *segment) find(id string) (int, bool) {
	s.once.Do(func() {
		s.byID = make(map[string]int, len(s.entries))
		for i, e := range s.entries {
			s.byID[e.ID] = i
		}
	})
	i, found := s.byID[id]
	return i, found
}

// part is a segment as one collection sees it. The totals count what is shown.
type part struct {
	*segment
	shown bitSet
	totals
}

// Segment is a group of documents that a collection shares with those derived from
// it. A result that is kept in a segment's memo stays valid when documents are added
// or removed, so a search index need not be rebuilt. A segment may also hold
// documents that were removed or filtered out. [Segment.Shows] tells them apart, and
// they must have no effect on a result.
type Segment struct{ part *part }

// Segments returns the segments that hold the collection's documents. Collections
// with the same documents may group them differently.
func (c *Collection) Segments() []Segment {
	if c == nil {
		return nil
	}
	segments := make([]Segment, len(c.parts))
	for i := range c.parts {
		segments[i].part = &c.parts[i]
	}
	return segments
}

// Len returns the number of documents, shown or not.
func (s Segment) Len() int { return len(s.part.entries) }

// Document returns document i. It belongs to no one collection, so [Document.Index]
// and [Passage.Position] mean nothing for it. The caller must not change it.
func (s Segment) Document(i int) *Document { return &s.part.entries[i].Document }

// Shows reports whether document i is in the collection.
func (s Segment) Shows(i int) bool { return s.part.shown.has(i) }

// Order returns a number by which document i sorts into the collection's order.
func (s Segment) Order(i int) int { return s.part.entries[i].serial }

// Memo returns the place to keep what depends on all the segment's documents.
func (s Segment) Memo() *Memo { return &s.part.memo }

const (
	// mostSegmentSize splits a large input, so that several cores can index it.
	mostSegmentSize = 1 << 22
	// mostMergedSize bounds the work that a merge leaves for the next query.
	mostMergedSize = 1 << 20
)

// partsOf puts the entries into new segments.
func partsOf(entries []*entry) []part {
	var parts []part
	for len(entries) > 0 {
		var p part
		for p.documents < len(entries) && p.size() < mostSegmentSize {
			p.count(&entries[p.documents].Document, 1)
		}
		p.segment, p.shown = &segment{entries: slices.Clone(entries[:p.documents])}, newBitSet(p.documents)
		for i := range p.entries {
			p.shown.add(i)
		}
		parts, entries = append(parts, p), entries[p.documents:]
	}
	return parts
}

// shownIn returns the entries that the parts show.
func shownIn(parts ...part) []*entry {
	var entries []*entry
	for _, p := range parts {
		entries = slices.Grow(entries, p.documents)
		for i := range p.shown.all() {
			entries = append(entries, p.entries[i])
		}
	}
	return entries
}

// merged joins neighbours of like size, which keeps the segments few. Each
// document takes part in a logarithmic number of merges.
func merged(parts []part) []part {
	var result []part
	for _, p := range parts {
		run, size := []part{p}, p.size()
		for n := len(result) - 1; n >= 0 && result[n].size() < 2*size && result[n].size()+size <= mostMergedSize; n-- {
			run, size, result = append(run, result[n]), size+result[n].size(), result[:n]
		}
		if len(run) > 1 {
			slices.Reverse(run)
			run = partsOf(shownIn(run...))
		}
		result = append(result, run...)
	}
	return slices.Clip(result)
}

// without returns the parts with the given ids hidden. A segment that is mostly
// hidden is made again, so that the memory of removed documents is freed.
func without(parts []part, ids []string) []part {
	result := make([]part, 0, len(parts)+1)
	for _, p := range parts {
		before := p.documents
		for _, id := range ids {
			if i, found := p.find(id); found && p.shown.has(i) {
				if p.documents == before {
					p.shown = slices.Clone(p.shown)
				}
				p.shown.remove(i)
				p.count(&p.entries[i].Document, -1)
			}
		}
		if p.documents < before && 2*p.documents <= len(p.entries) {
			result = append(result, partsOf(shownIn(p))...)
		} else {
			result = append(result, p)
		}
	}
	return result
}

// totals are sums over some documents, which a change can update.
type totals struct {
	documents, sentences, tokens, bytes int
	// lacking counts the documents that lack each layer.
	lacking [len(layerNames)]int
}

// count adds a document to the totals, or takes it out if sign is -1.
func (t *totals) count(d *Document, sign int) {
	t.documents += sign
	t.sentences += sign * len(d.Sentences)
	t.tokens += sign * len(d.Tokens)
	t.bytes += sign * len(d.Text)
	for i := range t.lacking {
		if !d.Layers.Has(1 << i) {
			t.lacking[i] += sign
		}
	}
}

func (t *totals) add(other *totals) {
	t.documents += other.documents
	t.sentences += other.sentences
	t.tokens += other.tokens
	t.bytes += other.bytes
	for i, n := range other.lacking {
		t.lacking[i] += n
	}
}

// size measures the work of indexing the documents, in tokens.
func (t *totals) size() int { return t.tokens + 8*t.documents }

// layers returns the layers that every document has.
func (t *totals) layers() Layer {
	var layers Layer
	for i, n := range t.lacking {
		if n == 0 {
			layers |= 1 << i
		}
	}
	return layers
}

type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, (size+63)/64) }

func (s bitSet) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }
func (s bitSet) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s bitSet) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }

func (s bitSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for n, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(n<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
