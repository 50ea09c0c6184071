package concept

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/epitome/epitome/annotate"
)

// ID numbers a concept among the [Concepts] of one topic, from 0.
type ID int32

// Kind is a set of sources of concepts, combined with |.
type Kind uint8

// The sources of concepts. Where two overlap in the text, the earlier wins
// (Melli et al. 2006, 3.1).
const (
	EntityKind Kind = 1 << iota // a name, date or quantity
	SenseKind                   // a content word or phrase that the lexicon lists
	NounKind                    // any other noun
)

// Concept is a thing that a text mentions, under any of its names.
type Concept struct {
	Kind Kind
	// Name is an entity's fullest form as written, and otherwise the lemma of the
	// first occurrence, in lower case.
	Name string
	// Type is set for an entity.
	Type annotate.EntityType
	// Sense is set for SenseKind, and for an entity that the lexicon lists.
	Sense annotate.SenseID
	// Count is the number of its occurrences in the topic's documents, and Documents is
	// the number of documents that have it. Both are 0 if only the query or Known has
	// it.
	Count, Documents int
}

// Occurrence is a concept at one place of a document.
type Occurrence struct {
	Tokens  annotate.Range
	Concept ID
}

// Finder says how concepts are found. The zero value takes all three kinds, and
// merges each name with its fuller form.
type Finder struct {
	// Kinds are the sources to use. Zero means all. EntityKind alone gives merged
	// names, and EntityKind|NounKind needs no lexicon.
	Kinds Kind
	Names NameRule
}

func (f Finder) withDefaults() Finder {
	f.Kinds = cmp.Or(f.Kinds, EntityKind|SenseKind|NounKind)
	return f
}

// Needs returns the layers that the documents, the query and Known must have.
func (f Finder) Needs() annotate.Layer {
	kinds, needs := f.withDefaults().Kinds, annotate.Basic
	if kinds&EntityKind != 0 {
		needs |= annotate.Entities
	}
	if kinds&SenseKind != 0 {
		needs |= annotate.Senses | annotate.Lemmas
	}
	if kinds&NounKind != 0 {
		needs |= annotate.Tags | annotate.Lemmas
	}
	return needs
}

// Concepts holds the concepts of a topic's documents, its query and its Known, each
// with an [ID]. The documents' concepts come first, in order of appearance, so their
// ids do not depend on the query. The caller must not change a slice that a method
// returns, unless the method says that it is new.
type Concepts struct {
	// sources is shared by every topic on the collection.
	sources *inventory
	// others holds the query and Known.
	others          *inventory
	query           []ID
	asked, familiar map[ID]bool
}

type conceptsKey struct{ Finder }

// Concepts returns the concepts of a topic. The documents' part is computed once
// for their collection.
func (f Finder) Concepts(ctx context.Context, t *annotate.Topic) (*Concepts, error) {
	f = f.withDefaults()
	return annotate.Remember(ctx, t.Memo(), conceptsKey{f}, func() (*Concepts, error) {
		sources, err := annotate.Remember(ctx, t.Documents.Memo(), conceptsKey{f}, func() (*inventory, error) {
			return f.take(ctx, slices.Collect(t.Documents.All()), nil)
		})
		if err != nil {
			return nil, err
		}
		others, err := f.take(ctx, slices.AppendSeq(slices.Collect(t.Query.Parts()), t.Known.All()), sources)
		if err != nil {
			return nil, err
		}
		c := &Concepts{sources: sources, others: others, asked: map[ID]bool{}, familiar: map[ID]bool{}}
		for part := range t.Query.Parts() {
			for _, o := range others.occurrences[part] {
				c.query, c.asked[o.Concept] = append(c.query, o.Concept), true
			}
		}
		c.query = slices.Clip(firstOfEach(c.query))
		for d := range t.Known.All() {
			for _, o := range others.occurrences[d] {
				c.familiar[o.Concept] = true
			}
		}
		return c, nil
	})
}

// requireLayers returns an error if a document with any text lacks a layer.
func requireLayers(d *annotate.Document, needs annotate.Layer) error {
	if missing := needs &^ d.Layers; missing != 0 && len(d.Tokens) > 0 {
		return fmt.Errorf("concept: %w", &annotate.LayerError{Missing: missing})
	}
	return nil
}

// Len returns the number of concepts.
func (c *Concepts) Len() int { return len(c.sources.concepts) + len(c.others.concepts) }

// Concept describes a concept.
func (c *Concepts) Concept(id ID) Concept {
	if n := len(c.sources.concepts); int(id) >= n {
		return c.others.concepts[int(id)-n]
	}
	return c.sources.concepts[id]
}

// Query returns the concepts of the query, title first, each once.
func (c *Concepts) Query() []ID { return slices.Clone(c.query) }

// IsAsked reports whether the query has a concept.
func (c *Concepts) IsAsked(id ID) bool { return c.asked[id] }

// IsKnown reports whether a document of the topic's Known has a concept.
func (c *Concepts) IsKnown(id ID) bool { return c.familiar[id] }

// Sentence returns the occurrences in a source sentence, by
// [annotate.Passage.Position].
func (c *Concepts) Sentence(position int) []Occurrence {
	return slices.Clone(c.sources.sentences[position])
}

// Within returns the occurrences that start in a range of tokens, in text order.
// The document is one of the topic's, or of Known, or a part of the query.
func (c *Concepts) Within(d *annotate.Document, tokens annotate.Range) []Occurrence {
	all, ok := c.sources.occurrences[d]
	if !ok {
		all = c.others.occurrences[d]
	}
	return slices.Clone(startingIn(all, tokens))
}

func startingIn(all []Occurrence, tokens annotate.Range) []Occurrence {
	all = all[sort.Search(len(all), func(i int) bool { return all[i].Tokens.From >= tokens.From }):]
	return slices.Clip(all[:sort.Search(len(all), func(i int) bool { return all[i].Tokens.From >= tokens.To })])
}

// In returns a new slice with the concepts that a passage keeps, each once, in
// text order. A concept is kept if its last token is, as "Okafor" is when "Dr."
// is cut. The passage is from any document that [Concepts.Within] takes.
func (c *Concepts) In(p annotate.Passage) []ID {
	occurrences := c.Within(p.Document, p.Tokens())
	ids := make([]ID, 0, len(occurrences))
	for _, o := range occurrences {
		if p.Keeps(o.Tokens.To - 1) {
			ids = append(ids, o.Concept)
		}
	}
	return firstOfEach(ids)
}

// Shared counts the elements of a that are also in b. With lists that have no
// repeats, such as those of [Concepts.In], it is the size of their intersection.
func Shared[E comparable](a, b []E) int {
	const fewEnoughToScan = 1024
	has := func(e E) bool { return slices.Contains(b, e) }
	if len(a) > 0 && len(b) > fewEnoughToScan/len(a) {
		set := make(map[E]bool, len(b))
		for _, e := range b {
			set[e] = true
		}
		has = func(e E) bool { return set[e] }
	}
	n := 0
	for _, e := range a {
		if has(e) {
			n++
		}
	}
	return n
}

// Dice returns the Dice coefficient of two lists that have no repeats: twice the
// number of shared elements, divided by the sum of their lengths. SQUASH uses it as
// the similarity of two sentences (section 4.2.2). It is 0 for two empty lists.
func Dice[E comparable](a, b []E) float64 {
	return float64(2*Shared(a, b)) / float64(max(1, len(a)+len(b)))
}
