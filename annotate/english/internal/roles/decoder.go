package roles

import (
	"math"
	"slices"
	"strings"
)

// The classes of a segment. An argument is a segment whose class is its role,
// with any that lead up to it and any that trail it.
const (
	outside = iota
	leads
	trails
	firstRole
)

// inventory is the classes, and the bit of each role that a frame has only once.
type inventory struct {
	names []string
	once  []uint8
}

func newInventory(names []string) inventory {
	v := inventory{names, make([]uint8, len(names))}
	for class, name := range names {
		if number, ok := strings.CutPrefix(name, "ARG"); ok && len(number) == 1 && '0' <= number[0] && number[0] <= '7' {
			v.once[class] = 1 << (number[0] - '0')
		}
	}
	return v
}

// decoder finds the best classes for a run of segments, by dynamic programming
// over what the last class allows next and which core roles are used.
type decoder struct {
	steps []step
	// beam is where the steps that end at the latest segment start.
	beam    int
	classes []int
}

type step struct {
	score    int32
	previous int32
	class    uint8
	used     uint8
}

// phase is outside, leads, or trails for a step that trails may follow.
func (s step) phase() uint8 { return min(s.class, trails) }

const (
	// rolesTried is how many of a segment's best roles are tried.
	rolesTried = 3
	beamWidth  = 12
)

func (d *decoder) begin() { d.steps, d.beam = append(d.steps[:0], step{}), 0 }

// skip adds a segment that no argument may include.
func (d *decoder) skip() {
	from, to := d.beam, len(d.steps)
	d.beam = to
	for at := from; at < to; at++ {
		if old := d.steps[at]; old.class != leads {
			d.offer(step{old.score, int32(at), outside, old.used})
		}
	}
}

// add extends every step by a segment with the given scores.
func (d *decoder) add(v *inventory, scores []int32) {
	choices := [firstRole + rolesTried]int{outside, leads, trails}
	tried := choices[:firstRole]
	floor := int32(math.MinInt32)
	for class := firstRole; class < len(scores); class++ {
		if scores[class] <= floor {
			continue
		}
		if len(tried) < len(choices) {
			tried = append(tried, class)
		}
		i := len(tried) - 1
		for ; i > firstRole && scores[tried[i-1]] < scores[class]; i-- {
			tried[i] = tried[i-1]
		}
		if tried[i] = class; len(tried) == len(choices) {
			floor = scores[tried[len(tried)-1]]
		}
	}
	from, to := d.beam, len(d.steps)
	d.beam = to
	for at := from; at < to; at++ {
		old := d.steps[at]
		for _, class := range tried {
			broken := class == outside && old.class == leads || class == trails && old.phase() != trails
			if !broken && old.used&v.once[class] == 0 {
				d.offer(step{old.score + scores[class], int32(at), uint8(class), old.used | v.once[class]})
			}
		}
	}
	d.narrow()
}

// offer keeps a step unless a better one has the same future.
func (d *decoder) offer(s step) {
	for i := d.beam; i < len(d.steps); i++ {
		if rival := &d.steps[i]; rival.used == s.used && rival.phase() == s.phase() {
			if s.score > rival.score {
				*rival = s
			}
			return
		}
	}
	d.steps = append(d.steps, s)
}

// narrow keeps the best steps, and always one that can end.
func (d *decoder) narrow() {
	beam := d.steps[d.beam:]
	if len(beam) <= beamWidth {
		return
	}
	slices.SortStableFunc(beam, func(a, b step) int { return int(b.score - a.score) })
	if i := slices.IndexFunc(beam, func(s step) bool { return s.class != leads }); i >= beamWidth {
		beam[beamWidth-1] = beam[i]
	}
	d.steps = d.steps[:d.beam+beamWidth]
}

// end sets classes to those of the best path through n segments.
func (d *decoder) end(n int) {
	d.skip()
	best := d.beam
	for at := d.beam; at < len(d.steps); at++ {
		if d.steps[at].score > d.steps[best].score {
			best = at
		}
	}
	d.classes = slices.Grow(d.classes[:0], n)[:n]
	for i := n - 1; i >= 0; i-- {
		best = int(d.steps[best].previous)
		d.classes[i] = int(d.steps[best].class)
	}
}
