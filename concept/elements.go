package concept

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// Element is a Basic Element (Hovy, Lin and Zhou 2005): a head, one of its
// modifiers, and the relation between them. Its words are lemmas in lower case,
// so elements from any two texts compare with ==.
//
// Relation is a Universal Dependencies relation, normalized so that two wordings of
// one fact give the same element. The subject of a passive verb is "obj" and its
// agent is "nsubj". The object of a preposition has that preposition as its
// relation, and a possessive has "of". A negation is "neg". A relative pronoun is
// replaced by its noun, and in "cats and dogs" both words get the head and relation
// of the first.
type Element struct{ Head, Modifier, Relation string }

// String returns "head|modifier|relation".
func (e Element) String() string { return e.Head + "|" + e.Modifier + "|" + e.Relation }

// ElementLayers are the layers that a document needs before its Basic Elements can
// be found.
const ElementLayers = annotate.Basic | annotate.Lemmas | annotate.Trees

// PassageElements returns the elements whose two words a passage keeps, in the
// order of their modifiers, with any repeats. A document without [ElementLayers]
// has none.
func PassageElements(p annotate.Passage) []Element {
	d := p.Document
	if !d.Layers.Has(ElementLayers) {
		return nil
	}
	var (
		elements []Element
		tree     elementTree
	)
	for s := p.Sentences.From; s < p.Sentences.To; s++ {
		elements = tree.appendElements(elements, d, d.Sentences[s].Tokens, p.Keeps)
	}
	return elements
}

// DocumentElements is [PassageElements] for a whole document, which may be a
// part of a query.
func DocumentElements(d *annotate.Document) []Element {
	if d == nil || len(d.Tokens) == 0 {
		return nil
	}
	return PassageElements(d.Excerpt(annotate.Range{To: len(d.Tokens)}))
}

// QueryElements returns the elements of a query's title and narrative.
func QueryElements(q annotate.Query) []Element {
	return append(DocumentElements(q.Title), DocumentElements(q.Narrative)...)
}

// Elements are the Basic Elements of a collection's sentences.
type Elements struct {
	all []Element
	// first is by position, with one more element.
	first     []int
	frequency map[Element]elementCount
}

type elementCount struct{ sentences, lastPosition int }

type elementsKey struct{}

// ElementsOf returns the elements of a collection, which may be a topic's
// documents or its Known. They must have [ElementLayers].
func ElementsOf(ctx context.Context, c *annotate.Collection) (*Elements, error) {
	return annotate.Remember(ctx, c.Memo(), elementsKey{}, func() (*Elements, error) {
		e := &Elements{first: make([]int, 1, c.SentenceCount()+1)}
		var tree elementTree
		for d := range c.All() {
			if err := requireLayers(d, ElementLayers); err != nil {
				return nil, err
			}
			e.all = slices.Grow(e.all, len(d.Tokens)/2)
			for _, s := range d.Sentences {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				e.all = tree.appendElements(e.all, d, s.Tokens, func(int) bool { return true })
				e.first = append(e.first, len(e.all))
			}
		}
		e.frequency = make(map[Element]elementCount, len(e.all))
		for position := range c.SentenceCount() {
			for _, element := range e.Sentence(position) {
				if n := e.frequency[element]; n.sentences == 0 || n.lastPosition != position {
					e.frequency[element] = elementCount{n.sentences + 1, position}
				}
			}
		}
		return e, nil
	})
}

// Sentence returns the elements of a source sentence, by
// [annotate.Passage.Position].
func (e *Elements) Sentence(position int) []Element {
	return slices.Clone(e.all[e.first[position]:e.first[position+1]])
}

// SentenceFrequency returns the number of sentences that have an element.
func (e *Elements) SentenceFrequency(element Element) int { return e.frequency[element].sentences }

// Has reports whether any sentence has an element.
func (e *Elements) Has(element Element) bool { return e.SentenceFrequency(element) > 0 }

var (
	// grammaticalRelations attach words that have no meaning of their own.
	grammaticalRelations = wordset.Of(`root punct det aux cop case mark cc expl discourse fixed goeswith reparandum dep`)
	negations            = wordset.Of(`not n't never no`)
	relativePronouns     = wordset.Of(`who whom which that`)
	// emptyWords stand for something else, or ask for it.
	emptyWords = wordset.Of(`i me you he him she her it we us they them my your his its our their this that these those
		who whom whose which what when where why how there be myself yourself himself herself itself ourselves themselves`)
)

// elementTree holds what each token's dependents say of it, for one sentence.
type elementTree []elementNode

type elementNode struct {
	preposition, subject int // tokens, or annotate.Root
}

func (t *elementTree) appendElements(elements []Element, d *annotate.Document, tokens annotate.Range, keeps func(int) bool) []Element {
	*t = slices.Grow((*t)[:0], tokens.Len())[:tokens.Len()]
	nodes := *t
	for i := range nodes {
		nodes[i] = elementNode{annotate.Root, annotate.Root}
	}
	for i := tokens.From; i < tokens.To; i++ {
		if arc := d.Arcs[i]; arc.Head != annotate.Root && arc.Relation == "case" {
			nodes[arc.Head-tokens.From].preposition = i
		} else if arc.Head != annotate.Root && arc.Base() == "nsubj" {
			nodes[arc.Head-tokens.From].subject = i
		}
	}
	// add relates a modifier to a head by the arc of another token, or its own.
	add := func(head, modifier, like int) {
		relation := d.Arcs[like].Base()
		if head == annotate.Root {
			return
		}
		word := lemmaOf(d, modifier)
		switch {
		case negations[word] && (relation == "advmod" || relation == "det"):
			word, relation = "not", "neg"
		case grammaticalRelations[relation]:
			return
		default:
			if relativePronouns[word] && d.Arcs[head].Relation == "acl:relcl" && d.Arcs[head].Head != annotate.Root {
				modifier = d.Arcs[head].Head
				word = lemmaOf(d, modifier)
			}
			preposition := nodes[modifier-tokens.From].preposition
			if preposition == annotate.Root || relativePronouns[d.Tokens[like].Fold] {
				preposition = nodes[like-tokens.From].preposition
			}
			relation = plainRelation(d, like, preposition)
		}
		headWord := lemmaOf(d, head)
		if d.Tokens[head].IsWord() && d.Tokens[modifier].IsWord() && !emptyWords[word] && !emptyWords[headWord] && keeps(head) && keeps(modifier) {
			elements = append(elements, Element{headWord, word, relation})
		}
	}
	for i := tokens.From; i < tokens.To; i++ {
		first := d.Arcs[i].Head
		add(first, i, i)
		if first == annotate.Root || d.Arcs[i].Base() != "conj" {
			continue
		}
		if d.Arcs[first].Base() != "conj" {
			add(d.Arcs[first].Head, i, first)
		}
		if subject := nodes[first-tokens.From].subject; subject != annotate.Root && nodes[i-tokens.From].subject == annotate.Root {
			add(i, subject, subject)
		}
	}
	return elements
}

func plainRelation(d *annotate.Document, token, preposition int) string {
	arc := d.Arcs[token]
	switch base := arc.Base(); {
	case arc.Relation == "nsubj:pass":
		return "obj"
	case arc.Relation == "obl:agent":
		return "nsubj"
	case arc.Relation == "nmod:poss":
		return "of"
	case arc.Relation == "compound:prt":
		return "prt"
	case preposition != annotate.Root && (base == "obl" || base == "nmod"):
		return d.Tokens[preposition].Fold
	default:
		return base
	}
}
