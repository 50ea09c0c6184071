package parser

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// The moves of the arc-standard system (Nivre 2004). Both kinds of arc join the
// top two trees of the stack.
const (
	shift    = iota
	leftArc  // the top tree's head takes the other as its dependent
	rightArc // the reverse
	moves
)

// state is a parse in progress. It holds only the top tree of its stack, and
// shares the rest with earlier states, so that making one takes constant time.
// State 0 has an empty stack. Words count from 1, and word 0 is a blank.
type state struct {
	tree
	score int32
	// previous is the state that move was made in, and below is the one whose top
	// tree lies under this one's.
	previous, below int32
	// next is the first word not yet shifted.
	next int32
	move uint8
}

// tree is a head and what the features read of its dependents.
type tree struct {
	head, first int32
	// left and right are the outermost two dependents on each side.
	left, right [2]int32
	// leftKinds and rightKinds are the sets of the dependents' kinds.
	leftKinds, rightKinds uint32
	// marker is the preposition or subordinator that introduces the tree, or the
	// possessive that ends it.
	marker int32
}

// sentence is the room in which one goroutine parses.
type sentence struct {
	// words has a blank before the sentence and lookahead blanks after it.
	words    []word
	length   int32
	states   []state
	options  []option
	heads    []int32
	nodes    []node
	features []model.Feature
	room     model.Scores
}

func (s *sentence) allows(st *state, move int) bool {
	if move == shift {
		return st.next <= s.length
	}
	return st.below != 0
}

// advance adds the state that a move leads to, and returns its index.
func (s *sentence) advance(from int32, move int, score int32) int32 {
	old := &s.states[from]
	st := state{score: score, previous: from, next: old.next, move: uint8(move)}
	under := &s.states[old.below]
	switch move {
	case shift:
		st.head, st.first, st.below = old.next, old.next, from
		st.next++
	case leftArc:
		st.tree, st.below, st.first = old.tree, under.below, under.first
		st.left = [2]int32{under.head, old.left[0]}
		st.leftKinds |= s.kindOf(&under.tree)
		if s.words[under.head].isMarker {
			st.marker = under.head
		}
	case rightArc:
		st.tree, st.below = under.tree, under.below
		st.right = [2]int32{old.head, under.right[0]}
		st.rightKinds |= s.kindOf(&old.tree)
		if s.words[old.head].isPossessive {
			st.marker = old.head
		}
	}
	s.states = append(s.states, st)
	return int32(len(s.states) - 1)
}

// kindOf stands in for the relation that a tree will be given.
func (s *sentence) kindOf(t *tree) uint32 {
	switch {
	case t.marker == 0:
		return s.words[t.head].kind
	case t.marker > t.head:
		return 1 << annotate.Determiner
	}
	return markedKind
}

// recoverHeads sets s.heads from the moves that led to a final state.
func (s *sentence) recoverHeads(final int32) {
	s.heads = append(s.heads[:0], make([]int32, s.length+1)...)
	for at := final; at != 0; at = s.states[at].previous {
		switch st := &s.states[at]; st.move {
		case leftArc:
			s.heads[st.left[0]] = st.head
		case rightArc:
			s.heads[st.right[0]] = st.head
		}
	}
}
