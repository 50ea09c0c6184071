package parser

import "github.com/epitome/epitome/internal/model"

// A wider beam or a longer reach gains under 0.1 of labelled attachment.
const (
	beamWidth = 4
	reach     = 80
)

// search is a beam search over moves (Zhang and Clark 2008).
type search struct {
	scorer model.Scorer
	// reach drops a state that falls this far behind the best, so that the beam
	// is wide only where the parser is in doubt.
	reach int32
}

// option is a move that may get a place in the next beam.
type option struct {
	score, from int32
	move        int
}

// beam is the states [from, to), best first.
type beam struct{ from, to int32 }

// start returns the beam after the first move, which can only be a shift.
func (s *sentence) start() beam {
	s.states = append(s.states[:0], state{next: 1})
	s.advance(0, shift, 0)
	return beam{1, 2}
}

// steps is the number of moves after the first.
func (s *sentence) steps() int { return 2 * int(s.length-1) }

// offer keeps s.options as the best so far, in order.
func (s *sentence) offer(o option) {
	i := len(s.options)
	if i < beamWidth {
		s.options = append(s.options, o)
	} else if i--; o.score <= s.options[i].score {
		return
	}
	for ; i > 0 && s.options[i-1].score < o.score; i-- {
		s.options[i] = s.options[i-1]
	}
	s.options[i] = o
}

// expand offers each move that a state allows.
func (b search) expand(s *sentence, from int32, scores []int32) {
	st := &s.states[from]
	for move, score := range scores {
		if s.allows(st, move) {
			s.offer(option{st.score + score, from, move})
		}
	}
}

// settle makes the next beam of the options.
func (b search) settle(s *sentence) beam {
	next := beam{from: int32(len(s.states))}
	for _, o := range s.options {
		if s.options[0].score-o.score > b.reach {
			break
		}
		next.to = s.advance(o.from, o.move, o.score) + 1
	}
	s.options = s.options[:0]
	return next
}

// parse sets s.heads.
func (b search) parse(s *sentence) {
	current := s.start()
	for range s.steps() {
		for from := current.from; from < current.to; from++ {
			b.expand(s, from, b.scorer.Score(s.describe(from), &s.room))
		}
		current = b.settle(s)
	}
	s.recoverHeads(current.from)
}
