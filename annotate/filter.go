package annotate

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// Filter chooses documents by their [Document.Metadata]. A document passes if,
// for every key of the filter, it has one of the values listed:
//
//	annotate.Filter{"tenant": {"acme"}, "status": {"published", "archived"}}
//
// A document that lacks a key does not pass, and none passes a key with no
// values. Every document passes an empty filter.
type Filter map[string][]string

// Passes reports whether a document with the given metadata passes the filter.
func (f Filter) Passes(metadata map[string]string) bool {
	for key, values := range f {
		if value, found := metadata[key]; !found || !slices.Contains(values, value) {
			return false
		}
	}
	return true
}

// Where returns the collection of the documents that pass a filter. It answers
// exactly as a new collection of those documents would, so nothing about the
// others shows in a result. It takes time in proportion to the documents that
// pass, and recent results are kept for when a filter is used again.
func (c *Collection) Where(ctx context.Context, filter Filter) (*Collection, error) {
	if c == nil || len(filter) == 0 {
		return c, nil
	}
	// Package fmt prints a map in the order of its keys.
	key := fmt.Sprintf("%q", filter)
	if known := c.filtered.get(key); known != nil {
		return known, nil
	}
	var parts []part
	for _, p := range c.parts {
		p, err := p.where(ctx, filter)
		if err != nil {
			return nil, err
		}
		if p.documents > 0 {
			parts = append(parts, p)
		}
	}
	visible := c.derive(parts)
	visible.skipped = slices.DeleteFunc(slices.Clone(c.skipped), func(s skip) bool { return !filter.Passes(s.metadata) })
	c.filtered.put(key, visible, 2*c.size())
	return visible, nil
}

// Only returns the collection of those documents that have one of the given ids,
// in the order that they have in c.
func (c *Collection) Only(ids ...string) *Collection {
	c = Preparer{}.start(c)
	var entries []*entry
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if e := c.find(id); e != nil {
			entries = append(entries, e)
		}
	}
	only := c.derive(partsOf(entries))
	only.skipped = nil
	return only
}

// labelsKey names the memo of which entries have each value of a metadata key.
type labelsKey struct{}

func (p part) where(ctx context.Context, filter Filter) (part, error) {
	labelled, err := Remember(ctx, &p.memo, labelsKey{}, func() (map[[2]string][]int32, error) {
		labelled := map[[2]string][]int32{}
		for i, e := range p.entries {
			for key, value := range e.Metadata {
				label := [2]string{key, value}
				labelled[label] = append(labelled[label], int32(i))
			}
		}
		return labelled, nil
	})
	if err != nil {
		return part{}, err
	}
	passing := slices.Clone(p.shown)
	for key, values := range filter {
		having := newBitSet(len(p.entries))
		for _, value := range values {
			for _, i := range labelled[[2]string{key, value}] {
				having.add(int(i))
			}
		}
		for n := range passing {
			passing[n] &= having[n]
		}
	}
	visible := part{segment: p.segment, shown: passing}
	for i := range passing.all() {
		visible.count(&p.entries[i].Document, 1)
	}
	return visible, nil
}

// filterCache keeps filtered collections, and so the statistics computed for them.
type filterCache struct {
	mu    sync.Mutex
	byKey map[string]*Collection
	size  int
}

func (f *filterCache) get(key string) *Collection {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.byKey[key]
}

// put empties the cache when it is full, since filters may never repeat.
func (f *filterCache) put(key string, c *Collection, mostSize int) {
	const mostFilters = 4096
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byKey == nil || f.size+c.size() > mostSize || len(f.byKey) == mostFilters {
		f.byKey, f.size = map[string]*Collection{}, 0
	}
	f.byKey[key], f.size = c, f.size+c.size()
}
