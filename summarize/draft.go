package summarize

import (
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Draft is a summary that a selector is building. It enforces the rules that every
// selector must keep, so a selector only has to decide which passage to try next. It
// also counts each passage's frame against the budget; see [Framing]. Its methods
// identify a passage by its index in [Problem.Passages].
type Draft struct {
	problem *Problem
	chosen  []int
	used    int
	taken   sources
	said    said
	// parts has the frames' passages by position, and tags each document's tags. Each
	// is paid for once.
	parts map[int][]*part
	tags  map[tag]bool

	// A caller's measure may be slow. Once many passages have been too long, one
	// no shorter than all of them is taken to be too long as well.
	misses, shortestMiss int
}

type tag struct {
	document *annotate.Document
	text     string
}

const missesBeforeGuessing = 16

// Draft returns an empty summary of the problem.
func (p *Problem) Draft() *Draft {
	return &Draft{problem: p, said: said{}, shortestMiss: math.MaxInt}
}

// Room returns the remaining budget, which is the highest [Draft.Cost] that a
// further passage may have.
func (d *Draft) Room() int {
	room := d.problem.Budget.limit - d.used
	if len(d.chosen) > 0 {
		room -= d.problem.Budget.joint()
	}
	return max(room, 0)
}

// Fits reports whether a passage may be added. There must be room for it and its
// frame, its document must be under MaxPerDocument, and it must neither overlap nor
// repeat a chosen passage. Once it is false for a passage, adding others does not
// make it true.
func (d *Draft) Fits(i int) bool {
	p := d.problem.Passages[i]
	if limit := d.problem.MaxPerDocument; limit > 0 && d.taken.from(p.Document) >= limit {
		return false
	}
	return !d.taken.overlap(p) && d.hasRoom(i) && !d.said.repeats(d.problem, i)
}

func (d *Draft) hasRoom(i int) bool {
	if d.problem.Budget.unit != measured || d.problem.isMeasured(i) {
		return d.affords(i)
	}
	length := len(d.problem.Passages[i].Text())
	if d.misses >= missesBeforeGuessing && length >= d.shortestMiss {
		return false
	}
	if d.problem.ownCost(i) > d.Room() {
		d.misses, d.shortestMiss = d.misses+1, min(d.shortestMiss, length)
	}
	return d.affords(i)
}

// affords finds a passage's frame only if there is room for the passage itself.
func (d *Draft) affords(i int) bool {
	return d.ownCost(i) <= d.Room() && d.Cost(i) <= d.Room() && d.problem.canShow(i)
}

// ownCost is the cost of a passage without its frame, less what other frames have paid for it.
func (d *Draft) ownCost(i int) int {
	cost := d.problem.ownCost(i)
	if p := &d.problem.Passages[i]; len(d.parts) > 0 {
		for n := range p.Sentences.Len() {
			for _, paid := range d.parts[p.Position()+n] {
				if p.Span.Contains(paid.Span) {
					cost -= paid.cost
				}
			}
		}
	}
	return max(cost, -d.problem.Budget.joint())
}

// Cost returns how much more of the budget a passage would take: [Problem.Cost],
// less what the summary already shows of the passage and of its frame.
func (d *Draft) Cost(i int) int {
	p := d.problem.Passages[i]
	cost, needs := d.ownCost(i), d.problem.framer.frameOf(p)
	for _, needed := range needs.parts {
		if !d.shows(needed) {
			cost += needed.cost
		}
	}
	for _, text := range needs.tags {
		if !d.tags[tag{p.Document, text}] {
			cost += d.problem.framer.tagCost(text)
		}
	}
	return cost
}

func (d *Draft) shows(needed *part) bool {
	return d.taken.overlap(needed.Passage) ||
		slices.ContainsFunc(d.parts[needed.Position()], func(paid *part) bool { return paid.Span.Contains(needed.Span) })
}

// Add adds a passage if it [Draft.Fits], and reports whether it did.
func (d *Draft) Add(i int) bool {
	if !d.Fits(i) {
		return false
	}
	p := d.problem.Passages[i]
	d.used = d.problem.Budget.limit - d.Room() + d.Cost(i)
	d.chosen = append(d.chosen, i)
	d.taken.add(p)
	d.said.add(d.problem, i)

	needs := d.problem.framer.frameOf(p)
	if d.parts == nil && needs != &bare {
		d.parts, d.tags = map[int][]*part{}, map[tag]bool{}
	}
	for _, needed := range needs.parts {
		if at := needed.Position(); !d.shows(needed) {
			d.parts[at] = append(d.parts[at], needed)
		}
	}
	for _, text := range needs.tags {
		d.tags[tag{p.Document, text}] = true
	}
	return true
}

// Replace puts a passage in the place of one that was added, if it then fits,
// and reports whether it did.
func (d *Draft) Replace(old, i int) bool {
	n := slices.Index(d.chosen, old)
	if n < 0 {
		return false
	}
	p := d.problem.Passages[old]
	d.chosen = slices.Delete(d.chosen, n, n+1)
	// Its frame stays paid for, since the new passage is likely to need the same.
	d.used = max(d.used-d.ownCost(old)-d.problem.Budget.joint(), 0)
	d.taken.remove(p)
	d.said.remove(d.problem, old)
	d.misses, d.shortestMiss = 0, math.MaxInt

	replaced := d.Add(i)
	if !replaced {
		d.Add(old)
	}
	last := len(d.chosen) - 1
	d.chosen = slices.Insert(d.chosen[:last], n, d.chosen[last])
	return replaced
}

// Chosen returns the passages added so far, in that order. The slice is shared.
func (d *Draft) Chosen() []int { return slices.Clip(d.chosen) }

// Picks returns the passages added so far, as [Selector.Select] returns them.
func (d *Draft) Picks() []annotate.Pick {
	picks := make([]annotate.Pick, len(d.chosen))
	for n, i := range d.chosen {
		picks[n] = d.problem.Pick(i)
	}
	return picks
}

// sources is the text that some passages draw on. The zero value is empty.
type sources struct {
	spans  map[int][]annotate.Span // by the position of each sentence that they touch
	counts map[*annotate.Document]int
}

func (s *sources) add(p annotate.Passage) {
	if s.spans == nil {
		s.spans, s.counts = map[int][]annotate.Span{}, map[*annotate.Document]int{}
	}
	s.counts[p.Document]++
	for n := range p.Sentences.Len() {
		s.spans[p.Position()+n] = append(s.spans[p.Position()+n], p.Span)
	}
}

func (s *sources) remove(p annotate.Passage) {
	s.counts[p.Document]--
	for n := range p.Sentences.Len() {
		s.spans[p.Position()+n] = slices.DeleteFunc(s.spans[p.Position()+n], p.Span.Overlaps)
	}
}

func (s *sources) overlap(p annotate.Passage) bool {
	for n := range p.Sentences.Len() {
		if slices.ContainsFunc(s.spans[p.Position()+n], p.Span.Overlaps) {
			return true
		}
	}
	return false
}

func (s *sources) from(d *annotate.Document) int { return s.counts[d] }
