package rigid

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	conjunctions = wordset.Of(`and or nor & / plus`)
	// fillers may stand between a conjunction and the next item.
	fillers = wordset.Of("also then later even finally sometimes `` '' \"")
)

// furthest is how many phrases back a partner may be.
const furthest = 12

// joint is what lies before a phrase.
type joint uint8

const (
	noJoint joint = iota
	comma
	conjunction
)

// group is phrases that play one part in their sentence.
type group struct {
	members []phrase
	// closed is true once a conjunction has joined a member.
	closed bool
	// apposed are the words that say the same thing: "the mayor" for "the mayor, Ana Reyes".
	apposed annotate.Range
}

// groups gathers a sentence's phrases into coordinated lists and single phrases.
// Parsers often go wrong on long lists, so it goes by the marks and words between
// the phrases first, and by the tree where those say nothing.
func (s *sentence) groups(phrases []phrase) []group {
	var groups []group
	groupOf := make([]int, len(phrases))
	for i, p := range phrases {
		partner, j := s.partner(phrases[:i], p)
		if partner < 0 {
			partner, j = s.parallel(phrases[:i], groupOf, p), conjunction
		}
		// "A and B, C" has ended at B.
		if partner < 0 || j == comma && groups[groupOf[partner]].closed {
			groupOf[i], groups = len(groups), append(groups, group{members: []phrase{p}})
			continue
		}
		groupOf[i] = groupOf[partner]
		g := &groups[groupOf[i]]
		g.members, g.closed = append(g.members, p), g.closed || j == conjunction
	}
	var split []group
	for _, g := range groups {
		first := g.members[0]
		switch {
		case len(g.members) == 2 && !g.closed:
			split = append(split, group{members: g.members[:1], apposed: g.members[1].whole}, group{members: g.members[1:], apposed: first.whole})
		case len(g.members) > 2 && s.introduces(first, g.members[1]):
			split = append(split, group{members: g.members[:1]}, group{members: g.members[1:], closed: g.closed, apposed: first.whole})
		default:
			split = append(split, g)
		}
	}
	return split
}

// introduces reports whether a phrase only leads up to a list, as in "two rivers,
// the Po and the Arno" and "In Italy, rice and wheat".
func (s *sentence) introduces(first, second phrase) bool {
	opensSentence := s.wordBefore(first) == s.From && s.pos(s.From) == annotate.Adposition && (first.form == amount || s.Arcs[s.headOf(second.whole)].Base() == "nsubj")
	return opensSentence || first.form != second.form && (first.form == amount || second.form == name && s.Tags[first.tokens.To-1].Penn == "NNS")
}

// partner returns the earlier phrase that p is coordinated with, or -1.
func (s *sentence) partner(before []phrase, p phrase) (int, joint) {
	var near []int
	for i := len(before) - 1; i >= max(0, len(before)-furthest); i-- {
		if !before[i].modifier && s.bracketOf(before[i].whole.From) == s.bracketOf(p.whole.From) {
			near = append(near, i)
		}
	}
	if len(near) == 0 || p.modifier {
		return -1, noJoint
	}
	if j, start := s.jointBefore(p); j != noJoint && !s.opensClause(p, before[near[0]], j) && start == s.after(before[near[0]]) {
		// In "Ana of Lima and Bo of Quito", Bo's partner is not Lima.
		for n, i := range near[:min(len(near), 3)] {
			lead := s.wordBefore(before[i])
			parallel := n+1 < len(near) && s.fold(lead) == s.fold(s.after(p)) && alike(before[near[n+1]], p)
			attached := n+1 < len(near) && (s.pos(lead) == annotate.Adposition || s.fold(lead) == "as") && s.after(before[near[n+1]]) == lead
			if alike(before[i], p) && (!attached || !parallel) {
				return i, j
			}
			if !attached {
				break
			}
		}
		// Like is listed with like, and an unlike phrase after ", and" opens a clause.
		if previous := before[near[0]]; (previous.form == amount) == (p.form == amount) || j == comma {
			return near[0], j
		}
		return -1, noJoint
	}
	if head := s.headOf(p.whole); s.Arcs[head].Relation == "conj" {
		for _, i := range near {
			if before[i].whole.Has(s.Arcs[head].Head) && alike(before[i], p) {
				return i, conjunction
			}
		}
	}
	return -1, noJoint
}

// parallel returns the earlier phrase that has p's preposition and part, or -1: "by
// Ana and then by Bo", "the north of Peru and the south of Chile".
func (s *sentence) parallel(before []phrase, groupOf []int, p phrase) int {
	lead, last := s.wordBefore(p), len(before)-1
	if last < 0 || p.modifier || p.form != name && p.form != amount || s.pos(lead) != annotate.Adposition {
		return -1
	}
	j, _ := s.jointBefore(phrase{whole: annotate.Range{From: lead}})
	for i := last; i >= max(0, last-furthest); i-- {
		q := before[i]
		if q.modifier || !alike(q, p) || s.fold(s.wordBefore(q)) != s.fold(lead) {
			continue
		}
		hosted := i > 0 && i < last && before[last].whole.To == lead && before[i-1].whole.To == s.wordBefore(q) && groupOf[i-1] == groupOf[last]
		if j == conjunction || j == comma && (i == last || s.fold(lead) == "by") || hosted && before[last].form != name {
			return i
		}
	}
	return -1
}

// opensClause reports whether p is the subject of a new clause, as Bo is in "They
// met Ana, and Bo left".
func (s *sentence) opensClause(p, previous phrase, j joint) bool {
	arc := s.Arcs[s.headOf(p.whole)]
	return arc.Base() == "nsubj" && arc.Head > p.whole.From && s.Arcs[s.headOf(previous.whole)].Base() != "nsubj" &&
		(j == comma && s.pos(s.after(p)) != annotate.Coordinator && s.fold(s.after(p)) != "," || s.Arcs[arc.Head].Relation == "conj" && s.pos(arc.Head) == annotate.Verb)
}

func alike(a, b phrase) bool {
	return a.form == b.form && (a.entity == b.entity || a.entity == "" || b.entity == "")
}

// after returns the first token after a phrase and any brackets that follow it.
func (s *sentence) after(p phrase) int {
	i := p.whole.To
	for s.Has(i) && s.bracketOf(i) >= p.whole.To {
		i++
	}
	return i
}

// wordBefore returns the token before a phrase and its determiner.
func (s *sentence) wordBefore(p phrase) int {
	i := p.whole.From - 1
	for s.Has(i) && (s.pos(i) == annotate.Determiner || s.Tags[i].Penn == "PRP$" || fillers[s.fold(i)]) {
		i--
	}
	return i
}

// jointBefore returns what joins a phrase to the words before it, and where that starts.
func (s *sentence) jointBefore(p phrase) (joint, int) {
	i, j := s.wordBefore(p), noJoint
	switch word := s.fold(i); {
	case conjunctions[word]:
		i, j = i-1, conjunction
	case word == "as" && s.fold(i-1) == "well":
		i, j = i-3, conjunction
	case word == "with" && (s.fold(i-1) == "along" || s.fold(i-1) == "together"):
		i, j = i-2, conjunction
	}
	if s.fold(i) == "," || s.fold(i) == ";" {
		i, j = i-1, max(j, comma)
	}
	return j, i + 1
}

// headOf returns the token of a range that is nearest the root.
func (s *sentence) headOf(r annotate.Range) int {
	best, least := r.From, -1
	for i := r.From; i < r.To; i++ {
		if r.Has(s.Arcs[i].Head) || !s.Tokens[i].IsWord() {
			continue
		}
		if depth := len(s.ancestors(i)); least < 0 || depth < least {
			best, least = i, depth
		}
	}
	return best
}

// ancestors returns a token and the nearest of those above it.
func (s *sentence) ancestors(i int) []int {
	const most = 12
	path := make([]int, 0, most)
	for ; i != annotate.Root && len(path) < most; i = s.Arcs[i].Head {
		path = append(path, i)
	}
	return path
}

// links returns the number of arcs between a token and the one whose ancestors are given.
func (s *sentence) links(ancestors []int, token int) int {
	const far = 12
	for up := 0; token != annotate.Root && up < far; up, token = up+1, s.Arcs[token].Head {
		if down := slices.Index(ancestors, token); down >= 0 {
			return up + down
		}
	}
	return far
}
