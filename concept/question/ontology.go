package question

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Ontology ties the concepts of a topic's documents to those of its query (Melli
// et al., "Description of SQUASH", DUC 2006, 2.2). A document's concept is
// related to one of the query that is its super concept: a class that it belongs
// to, or a whole that it is part of. So a question on dogs reaches "German
// shepherd", and not "animal".
type Ontology struct {
	Finder concept.Finder
	// Lexicon may be nil, and then no concept is related to another.
	Lexicon concept.Lexicon
	// Depth is the most links up to a super concept. Zero means 3, and a negative
	// depth follows none.
	Depth int
}

// Link says that a concept of the documents matches a concept of the query.
type Link struct {
	Asked concept.ID
	// Related is true if Asked is a class or whole that includes the document's concept,
	// and false if it is the same concept.
	Related bool
}

// Needs returns the layers that the finder needs.
func (o Ontology) Needs() annotate.Layer { return o.Finder.Needs() }

// Links returns the links of each concept, by [concept.ID].
//
// Instruction words, such as "describe", are not counted as concepts of the query. A
// short query is easily tagged with the wrong sense, so a document's concept also
// matches if it has the same stems. A name, which may have many spellings, must have
// those stems in at least half of its mentions.
func (o Ontology) Links(ctx context.Context, t *annotate.Topic) ([][]Link, error) {
	o.Depth = cmp.Or(o.Depth, 3)
	shared, err := annotate.Remember(ctx, t.Memo(), o, func() ([][]Link, error) {
		concepts, err := o.Finder.Concepts(ctx, t)
		if err != nil {
			return nil, err
		}
		terms, err := concept.TermsOf(ctx, t.Documents)
		if err != nil {
			return nil, err
		}
		links := make(linkTable, concepts.Len())
		asked := askedConcepts(t.Query, concepts, terms)
		for _, a := range asked {
			links.add(a.id, Link{Asked: a.id})
		}
		if err := links.addSpelledAlike(ctx, t.Documents, concepts, terms, asked); err != nil {
			return nil, err
		}
		return links, o.addRelated(ctx, links, concepts, asked)
	})
	links := slices.Clone(shared)
	for id := range links {
		links[id] = slices.Clone(links[id])
	}
	return links, err
}

// askedConcept is a concept of the query, with the terms of its keywords.
type askedConcept struct {
	id    concept.ID
	terms []concept.Term
}

func askedConcepts(q annotate.Query, concepts *concept.Concepts, terms *concept.Terms) []askedConcept {
	var asked []askedConcept
	seen := map[concept.ID]bool{}
	for part := range q.Parts() {
		keywords := Keywords(part)
		for _, o := range concepts.Within(part, annotate.Range{To: len(part.Tokens)}) {
			from, _ := slices.BinarySearch(keywords, o.Tokens.From)
			to, _ := slices.BinarySearch(keywords, o.Tokens.To)
			if from == to || seen[o.Concept] {
				continue
			}
			a := askedConcept{id: o.Concept}
			for _, i := range keywords[from:to] {
				a.terms = append(a.terms, terms.Find(part.Tokens[i].Word))
			}
			asked, seen[o.Concept] = append(asked, a), true
		}
	}
	return asked
}

type linkTable [][]Link

// add keeps the first link between two concepts.
func (t linkTable) add(id concept.ID, link Link) {
	if !slices.ContainsFunc(t[id], func(l Link) bool { return l.Asked == link.Asked }) {
		t[id] = append(t[id], link)
	}
}

func (t linkTable) addSpelledAlike(ctx context.Context, c *annotate.Collection, concepts *concept.Concepts, terms *concept.Terms, asked []askedConcept) error {
	byFirstTerm := make([][]askedConcept, terms.Len())
	for _, a := range asked {
		if !slices.Contains(a.terms, concept.NoTerm) {
			byFirstTerm[a.terms[0]] = append(byFirstTerm[a.terms[0]], a)
		}
	}
	mentions := map[[2]concept.ID]int{} // by the documents' concept and the query's
	for d := range c.All() {
		all := terms.Document(d)
		for n, o := range concepts.Within(d, annotate.Range{To: len(d.Tokens)}) {
			if n%4096 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			spelling := all[o.Tokens.From:o.Tokens.To]
			for _, term := range spelling {
				if term == concept.NoTerm {
					continue
				}
				for _, a := range byFirstTerm[term] {
					if concept.Shared(a.terms, spelling) < len(a.terms) {
						continue
					}
					pair, found := [2]concept.ID{o.Concept, a.id}, concepts.Concept(o.Concept)
					if mentions[pair]++; found.Kind != concept.EntityKind || 2*mentions[pair] >= found.Count {
						t.add(o.Concept, Link{Asked: a.id})
					}
				}
			}
		}
	}
	return nil
}

// addRelated walks down from the query's few concepts, and not up from the
// documents' many.
func (o Ontology) addRelated(ctx context.Context, t linkTable, concepts *concept.Concepts, asked []askedConcept) error {
	if o.Lexicon == nil || o.Depth < 0 || len(asked) == 0 {
		return nil
	}
	bySense := make(map[annotate.SenseID][]concept.ID, concepts.Len())
	for id := range concept.ID(concepts.Len()) {
		if sense := concepts.Concept(id).Sense; sense != 0 {
			bySense[sense] = append(bySense[sense], id)
		}
	}
	for _, a := range asked {
		if err := ctx.Err(); err != nil {
			return err
		}
		for _, below := range concept.Reach(o.Lexicon, concepts.Concept(a.id).Sense, concept.Hyponym|concept.Instance|concept.Meronym, o.Depth) {
			for _, id := range bySense[below.Sense] {
				t.add(id, Link{Asked: a.id, Related: below.Links > 0})
			}
		}
	}
	return nil
}
