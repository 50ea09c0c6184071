package annotate

import (
	"cmp"
	"context"
	"iter"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/epitome/epitome/internal/parallel"
)

// Collection is a set of annotated documents, which a [Preparer] makes. It never
// changes, so any number of goroutines may use it. A method that adds, replaces,
// removes or filters documents returns a new collection, which shares the work
// already done. A nil collection is empty.
type Collection struct {
	notText
	parts []part
	totals
	nextSerial int
	skipped    []skip
	spaces     *spaces

	// These say how the documents were prepared, so that later ones and queries match.
	passes  []pass
	limits  Limits
	skipBad bool

	// The rest is computed when it is first needed, since it takes time in
	// proportion to the whole collection, and a change must not.
	orderOnce, listOnce, mergeOnce sync.Once
	ordered                        []*entry
	list                           []Document
	merged                         []part

	memo     Memo
	filtered filterCache
	// richer is the latest result of With, which a pipeline asks for on every query.
	richer atomic.Pointer[Collection]
}

// derive returns a collection like c that has the given parts.
func (c *Collection) derive(parts []part) *Collection {
	next := &Collection{parts: parts, nextSerial: c.nextSerial, skipped: c.skipped, spaces: c.spaces, passes: c.passes, limits: c.limits, skipBad: c.skipBad}
	for i := range parts {
		next.add(&parts[i].totals)
	}
	return next
}

// entries returns the entries in the order of the documents.
func (c *Collection) entries() []*entry {
	c.orderOnce.Do(func() {
		c.ordered = shownIn(c.parts...)
		slices.SortFunc(c.ordered, func(a, b *entry) int { return cmp.Compare(a.serial, b.serial) })
	})
	return c.ordered
}

// number gives the collection its own copy of each document, which knows its place.
func (c *Collection) number() {
	c.list = make([]Document, c.documents)
	position := 0
	for i, e := range c.entries() {
		d := &c.list[i]
		*d = e.Document
		d.index, d.firstSentence = i, position
		position += len(d.Sentences)
	}
}

func (c *Collection) find(id string) *entry {
	for n := range c.parts {
		p := &c.parts[n]
		if i, found := p.find(id); found && p.shown.has(i) {
			return p.entries[i]
		}
	}
	return nil
}

// Empty returns a collection with no documents. Documents that are added to it
// are annotated in the same way as those of c.
func (c *Collection) Empty() *Collection {
	if c == nil {
		return nil
	}
	empty := c.derive(nil)
	empty.skipped = nil
	return empty
}

// Len returns the number of documents.
func (c *Collection) Len() int {
	if c == nil {
		return 0
	}
	return c.documents
}

// Has reports whether the collection has a document with the given id.
func (c *Collection) Has(id string) bool { return c != nil && c.find(id) != nil }

// Document returns the document with index i. The caller must not change it.
func (c *Collection) Document(i int) *Document {
	c.listOnce.Do(c.number)
	return &c.list[i]
}

// All yields the documents in the order in which they were given. A replacement
// stands where the document that it replaced did.
func (c *Collection) All() iter.Seq[*Document] {
	return func(yield func(*Document) bool) {
		for i := range c.Len() {
			if !yield(c.Document(i)) {
				return
			}
		}
	}
}

// Owns reports whether d is a pointer that [Collection.Document] returns. It is
// false for a copy of the document, and for the same document in another collection.
func (c *Collection) Owns(d *Document) bool {
	return d != nil && d.index < c.Len() && d == c.Document(d.index)
}

// SentenceCount returns the number of sentences in all the documents.
// [Passage.Position] numbers them.
func (c *Collection) SentenceCount() int {
	if c == nil {
		return 0
	}
	return c.sentences
}

// TokenCount returns the number of tokens in all the documents.
func (c *Collection) TokenCount() int {
	if c == nil {
		return 0
	}
	return c.tokens
}

// Passages returns a new slice with a passage for each sentence, in order.
func (c *Collection) Passages() []Passage {
	passages := make([]Passage, 0, c.SentenceCount())
	for d := range c.All() {
		for i := range d.Sentences {
			passages = append(passages, d.Passage(i))
		}
	}
	return passages
}

// Layers returns the layers that every document has.
func (c *Collection) Layers() Layer {
	if c.Len() == 0 {
		return Basic
	}
	return c.layers()
}

// Skipped returns a [DocumentError] for each document that [Preparer.SkipBad]
// left out, unless one with its id was added or removed later.
func (c *Collection) Skipped() []error {
	if c == nil {
		return nil
	}
	var faults []error
	for _, s := range c.skipped {
		faults = append(faults, &s.DocumentError)
	}
	return faults
}

// Memo returns the place where stages keep statistics that depend on the
// documents alone, and not on the query. See [Remember].
func (c *Collection) Memo() *Memo {
	if c == nil {
		return &Memo{}
	}
	return &c.memo
}

// With returns a collection whose documents also have the wanted layers, which
// the given annotator adds. It returns c itself if they have them already. Asked
// the same thing twice in a row, it annotates no document a second time.
func (c *Collection) With(ctx context.Context, annotator Annotator, want Layer) (*Collection, error) {
	if c.Len() == 0 || c.layers().Has(want) {
		return c, nil
	}
	if annotator == nil {
		return nil, &LayerError{want &^ c.layers()}
	}
	next := pass{annotator, want}
	// Comparing annotators that are functions would panic.
	canCompare := reflect.ValueOf(annotator).Comparable()
	if last := c.richer.Load(); last != nil && canCompare && last.passes[len(c.passes)] == next {
		return last, nil
	}
	entries := slices.Clone(c.entries())
	err := parallel.For(ctx, len(entries), func(i int) error {
		old := entries[i]
		if last := old.richer.Load(); last != nil && canCompare && last.pass == next {
			entries[i] = last.entry
		} else if !old.Layers.Has(want) {
			entries[i] = &entry{Document: old.Document, serial: old.serial, ownWords: old.ownWords, vectors: old.vectors}
			if err := next.run(ctx, &entries[i].Document); err != nil {
				return &DocumentError{old.ID, err}
			}
			old.richer.Store(&richerEntry{next, entries[i]})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	richer := c.derive(partsOf(entries))
	richer.passes = append(slices.Clip(c.passes), next)
	c.richer.Store(richer)
	return richer, nil
}

// Analyze annotates a copy of a text that is not among the documents, such as a
// title, with the annotators that prepared them, so that its stems match theirs.
// The result has [Basic] and those of the wanted layers that they can give.
func (c *Collection) Analyze(ctx context.Context, d Document, want Layer) (*Document, error) {
	if err := d.adopt(ctx); err != nil {
		return nil, err
	}
	passes := []pass{{&Rules{}, Basic}}
	if c != nil {
		// Rules stays last, for documents that came with their own stems.
		passes = slices.Concat(c.passes, passes)
	}
	for _, p := range passes {
		if err := (pass{p.annotator, want | Basic}).attempt(ctx, &d); err != nil {
			return nil, err
		}
	}
	return &d, nil
}
