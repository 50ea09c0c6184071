package annotate

import (
	"context"
	"iter"
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/epitome/epitome/internal/parallel"
)

// Collection is a set of annotated documents. It never changes, and is safe for
// concurrent use. A [Preparer] makes one. A nil collection is empty.
type Collection struct {
	documents []Document
	sentences int
	layers    Layer
	skipped   []error

	// How the documents were prepared, so that later ones and queries match.
	passes  []pass
	limits  Limits
	skipBad bool

	memo Memo
	// richer is the latest result of With, which a pipeline asks for on every query.
	richer atomic.Pointer[Collection]
}

func (c *Collection) derive(documents []Document, passes []pass, skipped []error) *Collection {
	next := &Collection{documents: documents, passes: passes, skipped: skipped, limits: c.limits, skipBad: c.skipBad}
	next.layers = Blocks<<1 - 1
	for i := range documents {
		d := &documents[i]
		d.index, d.firstSentence = i, next.sentences
		next.sentences += len(d.Sentences)
		next.layers &= d.Layers
	}
	return next
}

// Empty returns a collection with no documents, which annotates those added to
// it as c does.
func (c *Collection) Empty() *Collection {
	if c == nil {
		return nil
	}
	return c.derive(nil, c.passes, nil)
}

// Len returns the number of documents.
func (c *Collection) Len() int {
	if c == nil {
		return 0
	}
	return len(c.documents)
}

// Document returns the document with index i, which must not be changed.
func (c *Collection) Document(i int) *Document { return &c.documents[i] }

// All yields the documents in the order in which they were given.
func (c *Collection) All() iter.Seq[*Document] {
	return func(yield func(*Document) bool) {
		for i := range c.Len() {
			if !yield(&c.documents[i]) {
				return
			}
		}
	}
}

// Owns reports whether d is one of the collection's own documents.
func (c *Collection) Owns(d *Document) bool {
	return d != nil && d.index < c.Len() && d == &c.documents[d.index]
}

// SentenceCount returns the number of sentences in all the documents.
// [Passage.Position] numbers them.
func (c *Collection) SentenceCount() int {
	if c == nil {
		return 0
	}
	return c.sentences
}

// Passages returns a new slice with a passage for each sentence, by position.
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
	return c.layers
}

// Skipped returns a [DocumentError] for each document that
// [Preparer.SkipBad] left out.
func (c *Collection) Skipped() []error {
	if c == nil {
		return nil
	}
	return slices.Clone(c.skipped)
}

// Memo holds the statistics that depend on the documents alone.
func (c *Collection) Memo() *Memo {
	if c == nil {
		return &Memo{}
	}
	return &c.memo
}

// With returns a collection whose documents also have the wanted layers, from
// the given annotator. It returns c itself if they have them already, and the
// same collection when it is asked the same thing twice in a row.
func (c *Collection) With(ctx context.Context, annotator Annotator, want Layer) (*Collection, error) {
	if c.Len() == 0 || c.layers.Has(want) {
		return c, nil
	}
	if annotator == nil {
		return nil, &LayerError{want &^ c.layers}
	}
	next := pass{annotator, want}
	// Comparing annotators that are functions would panic.
	if last := c.richer.Load(); last != nil && reflect.ValueOf(annotator).Comparable() && last.passes[len(c.passes)] == next {
		return last, nil
	}
	documents := slices.Clone(c.documents)
	err := parallel.For(ctx, len(documents), func(i int) error {
		if err := next.run(ctx, &documents[i]); err != nil {
			return &DocumentError{documents[i].ID, err}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	richer := c.derive(documents, append(slices.Clip(c.passes), next), c.skipped)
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
