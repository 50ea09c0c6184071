package entity

import (
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// lattice holds the score of every class for each word of a sentence, and finds
// the best path through them. It is reused from one sentence to the next.
type lattice struct {
	size     int
	words    []word
	scores   []int32 // a row for each word; that of a skipped word is stale
	back     []uint8
	features []model.Feature
	path     []uint8
	room     model.Scores
	totals   [2][model.MaxClasses]int64
}

const (
	impossible = math.MinInt64 / 2
	// anyClass stands in a path for a word whose class is not known.
	anyClass = math.MaxUint8
)

func resized[E any](s []E, n int) []E { return slices.Grow(s[:0], n)[:n] }

func (l *lattice) row(i int) []int32 { return l.scores[i*l.size:][:l.size] }

func (l *lattice) fill(s *sentence, scorer model.Scorer, size int) {
	l.size, l.words = size, s.words()
	l.scores = resized(l.scores, size*len(l.words))
	for i := range l.words {
		if !l.words[i].skipped {
			l.features = s.features(l.features[:0], i)
			copy(l.row(i), scorer.Score(l.features, &l.room))
		}
	}
}

// best returns the class of each word on the best path (Viterbi), among those
// that agree with known, if that is not nil. The next call overwrites it.
func (l *lattice) best(moves []int32, known []uint8) []uint8 {
	n := len(l.words)
	l.path, l.back = resized(l.path, n), resized(l.back, n*l.size)
	clear(l.path)
	// A skipped word is outside, so each stretch between two is a search of its own.
	for from := 0; from < n; from++ {
		to := from
		for to < n && !l.words[to].skipped {
			to++
		}
		if to > from {
			l.search(moves, known, from, to)
		}
		from = to
	}
	return l.path
}

func (l *lattice) search(moves []int32, known []uint8, from, to int) {
	before, after := l.totals[0][:l.size], l.totals[1][:l.size]
	for class := range before {
		before[class] = impossible
	}
	before[outside] = 0
	for i := from; i < to; i++ {
		back := l.back[i*l.size:][:l.size]
		for class := range after {
			after[class] = impossible
		}
		for previous, total := range before {
			if total == impossible {
				continue
			}
			row := moves[previous*l.size:][:l.size]
			offer := func(class int) {
				if t := total + int64(row[class]); t > after[class] {
					after[class], back[class] = t, uint8(previous)
				}
			}
			if isOpen(previous) {
				offer(classOf(kindOf(previous), inner))
				offer(classOf(kindOf(previous), last))
				continue
			}
			offer(outside)
			for class := 1; class < l.size; class += places {
				offer(class + first)
				offer(class + only)
			}
		}
		for class, score := range l.row(i) {
			if known != nil && known[i] != anyClass && int(known[i]) != class {
				after[class] = impossible
			} else if after[class] != impossible {
				after[class] += int64(score)
			}
		}
		before, after = after, before
	}
	end, top := outside, int64(impossible)
	for class, total := range before {
		if total != impossible && !isOpen(class) && total+int64(moves[class*l.size+outside]) > top {
			end, top = class, total+int64(moves[class*l.size+outside])
		}
	}
	for i := to - 1; i >= from; i-- {
		l.path[i] = uint8(end)
		end = int(l.back[i*l.size+end])
	}
}

// nameTypes are those that a document's mentions of a name must agree on.
var nameTypes = [...]annotate.EntityType{annotate.Person, annotate.Organization, annotate.Location}

// candidate is an entity as its own sentence shows it.
type candidate struct {
	annotate.Entity
	// lag is how far each of nameTypes fell behind Type, for each word.
	lag [len(nameTypes)]int32
}

// candidates appends the entities on a path, for a sentence that starts at base.
func (l *lattice) candidates(found []candidate, s scheme, path []uint8, base int) []candidate {
	from := 0
	for i, class := range path {
		if isOpen(int(class)) {
			continue
		}
		if class != outside {
			r, kind := annotate.Range{From: from, To: i + 1}, kindOf(int(class))
			c := candidate{Entity: annotate.Entity{Tokens: annotate.Range{From: base + r.From, To: base + r.To}, Type: s[kind]}}
			for n, t := range nameTypes {
				c.lag[n] = math.MaxInt16
				if other := slices.Index(s, t); other >= 0 {
					c.lag[n] = int32((l.total(r, kind) - l.total(r, other)) / int64(r.Len()))
				}
			}
			found = append(found, c)
		}
		from = i + 1
	}
	return found
}

func (l *lattice) total(r annotate.Range, kind int) (total int64) {
	for i := r.From; i < r.To; i++ {
		total += int64(l.row(i)[classOf(kind, placeIn(r, i))])
	}
	return total
}
