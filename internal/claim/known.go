package claim

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Known is what a reader has read. It is safe for concurrent use.
type Known struct {
	// whole has each sentence under all its context, and bare has it without what is optional.
	whole, bare map[Key]struct{}
	texts       map[string]bool
}

type knownKey struct{}

// KnownOf returns what the documents of a collection say.
func KnownOf(ctx context.Context, c *annotate.Collection) (*Known, error) {
	return annotate.Remember(ctx, c.Memo(), knownKey{}, func() (*Known, error) {
		k := &Known{whole: make(map[Key]struct{}, c.SentenceCount()), bare: map[Key]struct{}{}, texts: map[string]bool{}}
		r := reader{heads: map[*annotate.Block]part{}}
		for d := range c.All() {
			k.texts[d.Text] = true
			for i := range d.Sentences {
				if i%1024 == 0 && ctx.Err() != nil {
					return nil, ctx.Err()
				}
				parts := r.parts(d.Passage(i))
				whole := join(parts, allParts)
				k.whole[whole] = struct{}{}
				if bare := join(parts, 0); bare != whole {
					k.bare[bare] = struct{}{}
				}
			}
		}
		return k, nil
	})
}

// Test returns a function, for one goroutine, that reports whether the reader
// knows a passage: as it is cut, or each of its sentences whole.
func (k *Known) Test() func(annotate.Passage) bool {
	r := reader{heads: map[*annotate.Block]part{}}
	var (
		latest   *annotate.Document
		allKnown bool
	)
	return func(p annotate.Passage) bool {
		if p.Document != latest {
			latest, allKnown = p.Document, k.texts[p.Document.Text]
		}
		if allKnown || !p.Equal(latest.Passage(p.Sentences.From)) && k.has(r.parts(p)) {
			return true
		}
		for i := p.Sentences.From; i < p.Sentences.To; i++ {
			if !k.has(r.parts(latest.Passage(i))) {
				return false
			}
		}
		return true
	}
}

// has reports whether the words were read under the same context. Optional
// context may be missing on one side, as it is in an earlier summary, but the
// two sides may not each have some that the other lacks.
func (k *Known) has(parts []part) bool {
	const mostOmitted = 6
	optional := 0
	for _, p := range parts {
		if p.optional {
			optional++
		}
	}
	whole := join(parts, allParts)
	if _, found := k.bare[whole]; found {
		return true
	}
	if _, found := k.whole[whole]; found {
		return true
	}
	// The low bits stand for the outermost parts, which are the first to be left out.
	outer := max(optional-mostOmitted, 0)
	for subset := range uint64(1) << (optional - outer) {
		if _, found := k.whole[join(parts, subset<<outer)]; found {
			return true
		}
	}
	return false
}
