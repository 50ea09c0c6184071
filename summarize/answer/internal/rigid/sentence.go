package rigid

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// sentence is a sentence of a passage that is being read.
type sentence struct {
	*annotate.Document
	annotate.Range
	asked *asked
	// entity has the entity of each token, and bracket the token that opens the
	// brackets around it, or -1. Both count from the sentence's start.
	entity  []*annotate.Entity
	bracket []int
	// Tags and Arcs are the document's, unless mendOpening has replaced them.
	Tags []annotate.Tag
	Arcs []annotate.Arc
	// dependents has the words that hang from each token, once they are needed.
	dependents [][]int
	// around is what the text around the sentence does to its claims.
	around standing
}

func newSentence(d *annotate.Document, index int, a *asked) *sentence {
	r := d.Sentences[index].Tokens
	s := &sentence{Document: d, Range: r, asked: a, entity: make([]*annotate.Entity, r.Len()), bracket: make([]int, r.Len()), Tags: d.Tags, Arcs: d.Arcs}
	entities := d.EntitiesIn(r)
	for n, e := range entities {
		for i := e.Tokens.From; i < e.Tokens.To; i++ {
			s.entity[i-r.From] = &entities[n]
		}
	}
	open := []int{-1}
	for i := r.From; i < r.To; i++ {
		word := s.fold(i)
		if word == "(" || word == "[" {
			open = append(open, i)
		}
		s.bracket[i-r.From] = open[len(open)-1]
		if (word == ")" || word == "]") && len(open) > 1 {
			open = open[:len(open)-1]
		}
	}
	return s
}

func (s *sentence) fold(i int) string {
	if !s.Has(i) {
		return ""
	}
	return s.Tokens[i].Fold
}

func (s *sentence) pos(i int) annotate.POS {
	if !s.Has(i) {
		return annotate.Other
	}
	return s.Tags[i].Universal
}

func (s *sentence) entityType(i int) annotate.EntityType {
	if !s.Has(i) || s.entity[i-s.From] == nil {
		return ""
	}
	return s.entity[i-s.From].Type
}

func (s *sentence) bracketOf(i int) int { return s.bracket[i-s.From] }

func (s *sentence) isNoun(i int) bool {
	return s.pos(i) == annotate.Noun || s.pos(i) == annotate.ProperNoun
}

// sureLink is the confidence from which a pronoun stands for its antecedent.
const sureLink = 0.6

func (s *sentence) pronounAt(i int) (phrase, bool) {
	at := annotate.Range{From: i, To: i + 1}
	for _, m := range s.MentionsIn(at) {
		if e, ok := s.antecedent(m); ok && m.Tokens == at {
			p := newPhrase(at, at, name, e.Type)
			p.named = e.Tokens
			return p, true
		}
	}
	return phrase{}, false
}

// earlier returns the mentions of the same thing before m, the latest first.
func (s *sentence) earlier(m annotate.Mention) []annotate.Mention {
	const furthest = 400 // tokens
	if m.Confidence < sureLink {
		return nil
	}
	var found []annotate.Mention
	for _, other := range slices.Backward(s.MentionsIn(annotate.Range{From: max(0, m.Tokens.From-furthest), To: m.Tokens.From})) {
		if other.Chain == m.Chain {
			found = append(found, other)
		}
	}
	return found
}

func (s *sentence) antecedent(m annotate.Mention) (annotate.Entity, bool) {
	for _, other := range s.earlier(m) {
		for _, e := range s.EntitiesIn(other.Tokens) {
			if e.Type.IsName() && e.Tokens.To >= other.Tokens.To {
				return e, true
			}
		}
	}
	return annotate.Entity{}, false
}

// children returns the words that hang from a word.
func (s *sentence) children(head int) []int {
	if s.dependents == nil {
		s.dependents = make([][]int, s.Len())
		for i := s.From; i < s.To; i++ {
			if h := s.Arcs[i].Head; h != annotate.Root {
				s.dependents[h-s.From] = append(s.dependents[h-s.From], i)
			}
		}
	}
	return s.dependents[head-s.From]
}

// child returns a word's first dependent with a relation, or -1.
func (s *sentence) child(head int, relation string) int {
	for _, c := range s.children(head) {
		if s.Arcs[c].Base() == relation {
			return c
		}
	}
	return -1
}

func (s *sentence) lemma(i int) string {
	if !s.Has(i) {
		return ""
	}
	return strings.ToLower(s.Lemmas[i])
}

// isAsked reports whether the question has the word too, and so allows for it.
func (s *sentence) isAsked(i int) bool { return s.asked.words[s.Tokens[i].Stem] }

// isPredicate reports whether a word heads a clause.
func (s *sentence) isPredicate(i int) bool {
	return s.pos(i) == annotate.Verb && s.Arcs[i].Relation != "amod" && s.Arcs[i].Relation != "compound" && s.fold(i-1) != "-" || s.pos(i) == annotate.Auxiliary || s.child(i, "cop") >= 0
}

// clauseOf returns the predicate of the smallest clause around a word.
func (s *sentence) clauseOf(word int) int {
	path := s.ancestors(word)
	return path[max(slices.IndexFunc(path, s.isPredicate), 0)]
}
