package annotate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/epitome/epitome/internal/parallel"
)

// Add returns a collection that also has the given documents, after those of c.
// Only they are annotated, in the same way as the others were. An id that c has
// already is an error that matches [ErrDuplicateID].
func (c *Collection) Add(ctx context.Context, documents ...Document) (*Collection, error) {
	return Preparer{}.Extend(ctx, c, documents...)
}

// Replace returns a collection in which each of the given documents takes the
// place of the one with its id, or is added if there is none. Where
// [Preparer.SkipBad] leaves a document out, the old one stays.
func (c *Collection) Replace(ctx context.Context, documents ...Document) (*Collection, error) {
	if slices.ContainsFunc(documents, func(d Document) bool { return d.ID == "" }) {
		return nil, &DocumentError{"", fmt.Errorf("%w; set Document.ID to say which to replace", errUnknownID)}
	}
	return Preparer{}.start(c).put(ctx, documents, replacing)
}

// Remove returns a collection without the documents that have the given ids, and
// without any report that they were skipped. An id that c does not know is an
// error, since a mistyped one would leave a document
// in the answers.
func (c *Collection) Remove(ids ...string) (*Collection, error) {
	c = Preparer{}.start(c)
	skipped := map[string]bool{}
	for _, s := range c.skipped {
		skipped[s.ID] = true
	}
	for _, id := range ids {
		if !c.Has(id) && !skipped[id] {
			return nil, &DocumentError{id, fmt.Errorf("%w; ask Collection.Has first if it may be gone", errUnknownID)}
		}
	}
	next := c.derive(without(c.parts, ids))
	next.forgetSkipped(ids)
	return next, nil
}

// skip records a document that was left out. Its metadata says which filters may
// hear of it.
type skip struct {
	DocumentError
	metadata map[string]string
}

func (c *Collection) forgetSkipped(ids []string) {
	if len(c.skipped) == 0 {
		return
	}
	settled := make(map[string]bool, len(ids))
	for _, id := range ids {
		settled[id] = true
	}
	c.skipped = slices.DeleteFunc(slices.Clone(c.skipped), func(s skip) bool { return settled[s.ID] })
}

// manner says how documents are put into a collection.
type manner uint8

const (
	replacing manner = 1 << iota
	skippingBad
	fromFile
)

// put annotates copies of the documents and returns a collection that has them.
func (c *Collection) put(ctx context.Context, documents []Document, how manner) (*Collection, error) {
	if err := c.checkRoom(documents, how&replacing != 0); err != nil {
		return nil, err
	}
	if c.skipBad {
		how |= skippingBad
	}
	entries := make([]*entry, len(documents))
	for i := range documents {
		entries[i] = &entry{Document: documents[i], ownWords: documents[i].Layers.Has(Stems), vectors: &shelf{}}
		entries[i].Metadata = maps.Clone(documents[i].Metadata)
	}
	return c.hold(ctx, entries, how)
}

// hold checks and annotates new entries, and returns a collection that has them.
func (c *Collection) hold(ctx context.Context, entries []*entry, how manner) (*Collection, error) {
	faults := c.identify(entries, how&replacing != 0)
	err := parallel.For(ctx, len(entries), func(i int) error {
		if faults[i] == nil {
			faults[i] = c.admit(ctx, &entries[i].Document, how&fromFile == 0)
		}
		if faults[i] == nil || how&skippingBad != 0 && !errors.As(faults[i], new(*LayerError)) {
			return nil
		}
		return &DocumentError{entries[i].ID, faults[i]}
	})
	if err != nil {
		return nil, err
	}

	var (
		kept          []*entry
		skipped       []skip
		ids, replaced []string
	)
	for i, e := range entries {
		if faults[i] != nil {
			skipped = append(skipped, skip{DocumentError{e.ID, faults[i]}, e.Metadata})
			continue
		}
		e.serial = c.nextSerial + i
		if old := c.find(e.ID); old != nil {
			e.serial, replaced = old.serial, append(replaced, e.ID)
			e.vectors.inherit(old.vectors)
		}
		kept, ids = append(kept, e), append(ids, e.ID)
	}
	// Merging comes first and is kept, so that the requests which each add their
	// own documents to one collection do not each pay for it.
	c.mergeOnce.Do(func() { c.merged = merged(c.parts) })
	next := c.derive(append(without(c.merged, replaced), partsOf(kept)...))
	next.nextSerial += len(entries)
	next.forgetSkipped(ids)
	next.skipped = append(slices.Clip(next.skipped), skipped...)
	return next, nil
}

func (c *Collection) checkRoom(added []Document, replace bool) error {
	count, size, sentences := c.documents+len(added), c.bytes, c.sentences
	for i := range added {
		// A document over its own limit gets an error that names it.
		if n := len(added[i].Text); n <= c.limits.DocumentBytes {
			size += n
		}
	}
	if replace {
		gone := map[*entry]bool{}
		for i := range added {
			if old := c.find(added[i].ID); old != nil && !gone[old] && len(added[i].Text) <= c.limits.DocumentBytes {
				count, size, sentences, gone[old] = count-1, size-len(old.Text), sentences-len(old.Sentences), true
			}
		}
	}
	return errors.Join(
		overLimit(count, c.limits.Documents, "documents", "Documents"),
		overLimit(size, c.limits.TotalBytes, "bytes of text", "TotalBytes"),
		c.limits.checkSentences(sentences, added),
	)
}

// identify gives an id to each new entry that has none, and returns a fault for
// each that repeats an id.
func (c *Collection) identify(entries []*entry, replace bool) []error {
	faults := make([]error, len(entries))
	taken := make(map[string]bool, len(entries))
	for i, e := range entries {
		if e.ID != "" && (taken[e.ID] || !replace && c.Has(e.ID)) {
			faults[i] = fmt.Errorf("%w; give each its own, or leave ID empty", ErrDuplicateID)
		}
		taken[e.ID] = true
	}
	number := 0
	for i, e := range entries {
		for e.ID == "" {
			number = max(number, c.Len()+i) + 1
			if id := "doc-" + strconv.Itoa(number); !taken[id] && !c.Has(id) {
				e.ID = id
			}
		}
	}
	return faults
}
