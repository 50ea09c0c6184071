package conllu

import (
	"cmp"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// clearRelations maps the ClearNLP labels of spaCy's English models to Universal
// Dependencies, where the name differs.
var clearRelations = map[string]string{
	"ROOT": "root", "dobj": "obj", "dative": "iobj", "nsubjpass": "nsubj:pass", "csubjpass": "csubj:pass",
	"auxpass": "aux:pass", "poss": "nmod:poss", "relcl": "acl:relcl", "neg": "advmod", "prt": "compound:prt",
	"npadvmod": "obl:unmarked", "quantmod": "advmod", "predet": "det:predet", "preconj": "cc:preconj",
	"intj": "discourse", "meta": "dep", "oprd": "xcomp", "attr": "xcomp", "acomp": "xcomp",
	"prep": "obl", "agent": "obl:agent", "pobj": "obl", "pcomp": "advcl",
}

// usesClearLabels goes by labels that Universal Dependencies never had.
func usesClearLabels(blocks []block) bool {
	for _, b := range blocks {
		for _, w := range b.words {
			switch w.relation {
			case "dobj", "nsubjpass", "auxpass", "neg": // also in version 1 of Universal Dependencies
			default:
				if _, ok := clearRelations[w.relation]; ok && w.relation != "ROOT" {
					return true
				}
			}
		}
	}
	// spaCy's models for other languages give universal trees under the same ROOT.
	return slices.ContainsFunc(blocks, func(b block) bool {
		return slices.ContainsFunc(b.words, func(w row) bool { return w.relation == "ROOT" })
	}) && !slices.ContainsFunc(blocks, func(b block) bool {
		return slices.ContainsFunc(b.words, func(w row) bool { return w.relation == "obj" || w.relation == "obl" || w.relation == "cop" })
	})
}

// tree is a sentence's arcs while they are rearranged.
type tree struct {
	arcs     []annotate.Arc
	words    []row
	children [][]int
}

// universal converts a ClearNLP tree, in which prepositions and "be" head their
// phrases, to one in which content words do.
func universal(arcs []annotate.Arc, words []row) []annotate.Arc {
	t := tree{arcs, words, make([][]int, len(arcs))}
	var order []int // each word before its dependents
	for i, arc := range arcs {
		if arc.Head == annotate.Root {
			order = append(order, i)
		} else {
			t.children[arc.Head] = append(t.children[arc.Head], i)
		}
	}
	for n := 0; n < len(order); n++ {
		order = append(order, t.children[order[n]]...)
	}
	// From the leaves up, so that each phrase has its final head when its turn comes.
	for _, i := range slices.Backward(order) {
		t.demote(i)
	}
	t.flattenCoordination()
	for i, arc := range arcs {
		if arcs[i].Relation = cmp.Or(clearRelations[arc.Relation], arc.Relation); arc.Relation == "aux" && words[i].xpos == "TO" {
			arcs[i].Relation = "mark"
		}
	}
	return arcs
}

func (t *tree) child(i int, relations ...string) (int, bool) {
	for _, c := range t.children[i] {
		// A child that gave way stands for the word that took its place.
		for t.arcs[c].Head != i {
			c = t.arcs[c].Head
		}
		if slices.Contains(relations, t.arcs[c].Relation) {
			return c, true
		}
	}
	return 0, false
}

// demote hangs a preposition or a copula from its complement.
func (t *tree) demote(i int) {
	if object, ok := t.child(i, "pobj", "pcomp"); ok {
		relation := "case"
		if upos := t.words[object].upos; t.arcs[object].Relation == "pcomp" && (upos == "VERB" || upos == "AUX") {
			relation = "mark"
		}
		t.swap(i, object, relation)
		if arc := &t.arcs[object]; arc.Head != annotate.Root && (arc.Relation == "prep" || arc.Relation == "dative") {
			underNoun := slices.Contains([]string{"NOUN", "PROPN", "PRON", "NUM"}, t.words[arc.Head].upos)
			switch {
			case underNoun && relation == "mark":
				arc.Relation = "acl"
			case underNoun:
				arc.Relation = "nmod"
			case relation == "mark":
				arc.Relation = "advcl"
			default:
				arc.Relation = "obl"
			}
		}
		return
	}
	if _, existential := t.child(i, "expl"); existential {
		if subject, ok := t.child(i, "attr"); ok {
			t.arcs[subject].Relation = "nsubj"
		}
	} else if predicate, ok := t.child(i, "attr", "acomp"); ok && strings.EqualFold(t.words[i].lemma, "be") {
		t.swap(i, predicate, "cop")
	}
}

// swap puts a child in its head's place, with the head and the head's other
// children beneath it.
func (t *tree) swap(head, child int, relation string) {
	for _, c := range t.children[head] {
		for c != child && t.arcs[c].Head != head && t.arcs[c].Head != child {
			c = t.arcs[c].Head
		}
		if c != child {
			t.arcs[c].Head = child
		}
	}
	t.arcs[child], t.arcs[head] = t.arcs[head], annotate.Arc{Head: child, Relation: relation}
}

// flattenCoordination hangs each conjunction from the conjunct after it, and each
// conjunct from the first, where ClearNLP chains them.
func (t *tree) flattenCoordination() {
	next := make([]int, len(t.arcs)) // of each word, the nearest conjunct to the right so far
	for i, arc := range slices.Backward(t.arcs) {
		switch {
		case arc.Head == annotate.Root:
		case arc.Relation == "conj":
			next[arc.Head] = i
		case arc.Relation == "cc" && next[arc.Head] > 0:
			t.arcs[i].Head = next[arc.Head]
		}
	}
	for i, arc := range t.arcs {
		if arc.Relation == "conj" && arc.Head != annotate.Root {
			if above := t.arcs[arc.Head]; above.Relation == "conj" && above.Head != annotate.Root {
				t.arcs[i].Head = above.Head
			}
		}
	}
}
