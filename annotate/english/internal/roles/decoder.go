package roles

import (
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/internal/model"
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
	// reach is how far behind the best a choice may be and still be followed.
	reach int32
}

func newInventory(names []string, unit float64) inventory {
	const reach = 80
	v := inventory{names, make([]uint8, len(names)), int32(reach * unit)}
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
	beam           int
	tried, classes []int
	// latest is where the last step with each future was put. It may be there no more.
	latest [trails + 1][256]int32
}

type step struct {
	score    int32
	previous int32
	class    uint8
	used     uint8
}

// phase is outside, leads, or trails for a step that trails may follow.
func (s step) phase() uint8 { return min(s.class, trails) }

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

// add extends every step by a segment with the given scores. Of the roles it tries
// only those within reach of the best class.
func (d *decoder) add(v *inventory, scores []int32) {
	d.tried = append(d.tried[:0], outside, leads, trails)
	best := firstRole + model.Best(scores[firstRole:])
	d.tried = append(d.tried, best)
	if floor := max(slices.Max(scores[:firstRole]), scores[best]) - v.reach; scores[best] > floor {
		for class := firstRole; class < len(scores); class++ {
			if scores[class] > floor && class != best {
				d.tried = append(d.tried, class)
			}
		}
	}
	from, to := d.beam, len(d.steps)
	d.beam = to
	for at := from; at < to; at++ {
		old := d.steps[at]
		for _, class := range d.tried {
			broken := class == outside && old.class == leads || class == trails && old.phase() != trails
			if !broken && old.used&v.once[class] == 0 {
				d.offer(step{old.score + scores[class], int32(at), uint8(class), old.used | v.once[class]})
			}
		}
	}
	d.narrow(v.reach)
}

// offer keeps a step unless a better one has the same future.
func (d *decoder) offer(s step) {
	latest := &d.latest[s.phase()][s.used]
	if i := int(*latest); d.beam <= i && i < len(d.steps) {
		if rival := &d.steps[i]; rival.used == s.used && rival.phase() == s.phase() {
			if s.score > rival.score {
				*rival = s
			}
			return
		}
	}
	*latest, d.steps = int32(len(d.steps)), append(d.steps, s)
}

// narrow drops the steps that are out of reach of the best one that could end.
func (d *decoder) narrow(reach int32) {
	best := int32(math.MinInt32)
	for _, s := range d.steps[d.beam:] {
		if s.class != leads {
			best = max(best, s.score)
		}
	}
	kept := d.steps[:d.beam]
	for _, s := range d.steps[d.beam:] {
		if s.score >= best-reach {
			kept = append(kept, s)
		}
	}
	d.steps = kept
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
