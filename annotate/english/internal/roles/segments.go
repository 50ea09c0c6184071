package roles

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// These bound the work for one predicate, however long its sentence.
const (
	mostAncestors = 6
	mostEachSide  = 24
)

// sentence is the room in which one goroutine works. Words count from 1, and the
// word before the first and the one after the last are blanks.
type sentence struct {
	words []word
	// offset turns the number of a word into the index of its token.
	offset int

	// path is the predicate and its nearest ancestors.
	path     []int
	segments []segment
	clause   clause

	features []model.Feature
	room     model.Scores
	decoder
}

type word struct {
	text, lemma, tag, relation, cluster, shape, meaning model.Feature
	// marker is the words of its case and mark dependents, subject the relation of
	// its subject, and dependents a set of the relations of its complements.
	marker, subject, dependents, particle model.Feature
	head                                  int
	// first and last bound its subtree.
	first, last int
	// level is 1 more than its place in the path, or 0 if it is not there.
	level                                              int
	isPunctuation, isRelative, isPassive, hasAuxiliary bool
	// isSelfContained marks a clause that takes no argument from above if it has a
	// subject.
	isSelfContained bool
	kind            relationKind
}

// segment is a run of words that an argument takes whole or not at all: a word of
// the path, or a subtree that hangs from one.
type segment struct {
	first, last, head int
	// level is that of the word of the path that it is or hangs from.
	level int
}

func (s *sentence) read(text lexical.Text, tokens annotate.Range) {
	s.offset = tokens.From - 1
	s.words = append(s.words[:0], word{})
	for i := tokens.From; i < tokens.To; i++ {
		arc, form := text.Arcs[i], text.Forms[i]
		w := word{
			text: form.Fold, lemma: model.Hash(text.Lemmas[i]), tag: lexical.Tag(text.Tags[i]), relation: model.Hash(arc.Relation),
			cluster: model.Feature(form.Near.Middle), meaning: form.Meaning, shape: form.Shape, first: i - s.offset, last: i - s.offset,
			isPunctuation: text.Tags[i].Universal == annotate.PunctuationMark, kind: kindOf(arc.Relation),
			isSelfContained: arc.Relation == "advcl" || arc.Relation == "ccomp" || arc.Relation == "conj", isRelative: strings.HasPrefix(text.Tags[i].Penn, "W"),
		}
		if arc.Head != annotate.Root {
			w.head = arc.Head - s.offset
		}
		s.words = append(s.words, w)
	}
	s.words = append(s.words, word{})
	// Each walk stops at a word that an earlier one has reached, so they are linear.
	n := tokens.Len()
	for i := 1; i <= n; i++ {
		w := &s.words[i]
		s.words[w.head].adopt(w)
		for up := w.head; up != 0 && s.words[up].first > w.first; up = s.words[up].head {
			s.words[up].first = w.first
		}
		w = &s.words[n+1-i]
		for up := w.head; up != 0 && s.words[up].last < w.last; up = s.words[up].head {
			s.words[up].last = w.last
		}
	}
	s.words[0] = word{}
}

// divide sets the segments around a predicate, in text order. The predicate is
// one of them.
func (s *sentence) divide(predicate int) {
	s.path = s.path[:0]
	for at := predicate; at != 0 && len(s.path) <= mostAncestors; at = s.words[at].head {
		s.path = append(s.path, at)
		w := &s.words[at]
		if w.level = len(s.path); w.isSelfContained && w.subject != 0 {
			break
		}
	}
	s.segments = s.segments[:0]
	s.extend(predicate, -1)
	slices.Reverse(s.segments)
	s.clause.at = len(s.segments)
	s.segments = append(s.segments, segment{predicate, predicate, predicate, 1})
	s.extend(predicate, 1)
	for _, at := range s.path {
		s.words[at].level = 0
	}
}

// extend adds the segments on one side, walking away from the predicate.
func (s *sentence) extend(predicate, step int) {
	top := &s.words[s.path[len(s.path)-1]]
	limit := len(s.segments) + mostEachSide
	for near := predicate + step; top.first <= near && near <= top.last && len(s.segments) < limit; {
		head := near
		for up := s.words[head].head; s.words[head].level == 0 && up != 0 && s.words[up].level == 0; up = s.words[head].head {
			head = up
		}
		w := &s.words[head]
		g := segment{near, near, head, max(w.level, s.words[w.head].level)}
		if w.level != 0 {
			g.level = w.level
		} else if far := s.farEnd(w, step); (head-near)*step >= 0 && (far-near)*step > 0 && !s.words[near].isPunctuation {
			// Trees and arguments disagree about the marks at their edges, so those
			// are segments of their own.
			for far != head && s.words[far].isPunctuation {
				far -= step
			}
			g.first, g.last = min(near, far), max(near, far)
		} else {
			g.head = near
		}
		s.segments = append(s.segments, g)
		near += step * (g.last - g.first + 1)
	}
}

func (s *sentence) farEnd(w *word, step int) int {
	if step < 0 {
		return w.first
	}
	return w.last
}
