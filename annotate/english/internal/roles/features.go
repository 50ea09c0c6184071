package roles

import "github.com/epitome/epitome/internal/model"

// relationKind groups the relations that the features single out.
type relationKind uint8

const (
	otherRelation relationKind = iota
	subject
	object
	complement
	marker
	particle
	auxiliary
	passiveAuxiliary
	copula
	oblique
)

func kindOf(relation string) relationKind {
	switch relation {
	case "nsubj", "nsubj:pass", "csubj", "csubj:pass", "expl":
		return subject
	case "obj":
		return object
	case "iobj", "ccomp", "xcomp":
		return complement
	case "case", "mark":
		return marker
	case "compound:prt":
		return particle
	case "aux":
		return auxiliary
	case "aux:pass":
		return passiveAuxiliary
	case "cop":
		return copula
	case "obl", "obl:agent":
		return oblique
	}
	return otherRelation
}

func (w *word) adopt(dependent *word) {
	switch dependent.kind {
	case marker:
		w.marker = w.marker.With(dependent.text)
	case subject:
		w.subject = dependent.relation.With(model.Bool(dependent.isRelative))
	case particle:
		w.particle = dependent.text
	case passiveAuxiliary:
		w.isPassive = true
	case object, complement, copula:
		w.dependents |= 1 << (dependent.relation % 61)
	case auxiliary:
		w.hasAuxiliary = true
	}
}

// clause is what the features of all a predicate's segments share.
type clause struct {
	// at is the predicate's place among the segments.
	at int
	// verb is the lemma with its particle, and frame the verb's core dependents.
	verb, voice, frame model.Feature
	// climbs holds for each level the relations on the way up to it, and gaps
	// whether each word on that way has a subject of its own.
	climbs, gaps [mostAncestors + 2]model.Feature
}

func (s *sentence) summarize() {
	c, p := &s.clause, &s.words[s.path[0]]
	c.verb = p.lemma.With(p.particle)
	c.voice = model.Bool(p.isPassive || p.tag == participle && !p.hasAuxiliary && p.dependents == 0)
	holder := p
	if p.kind == copula || p.kind == auxiliary || p.kind == passiveAuxiliary {
		holder = &s.words[p.head]
		c.voice = 2 + model.Feature(p.kind)
	}
	c.frame = holder.subject.With(holder.dependents)
	for i, at := range s.path[:len(s.path)-1] {
		w := &s.words[at]
		c.climbs[i+2] = c.climbs[i+1].With(w.relation)
		c.gaps[i+2] = c.gaps[i+1].With(model.Bool(w.subject != 0))
	}
}

var participle = model.Hash("VBN")

func bucket(n int) model.Feature {
	if n = max(n, -n); n > 4 {
		n = min(4+n/5, 8)
	}
	return model.Feature(n)
}

// place tells how a segment is joined to the predicate.
func (s *sentence) place(g *segment) model.Feature {
	var last model.Feature
	if g.level == 0 || s.path[g.level-1] != g.head {
		last = s.words[g.head].relation
	}
	return s.clause.climbs[g.level].With(last).With(model.Bool(g.head < s.path[0]))
}

func (s *sentence) describe(i int) []model.Feature {
	type f = model.Feature
	words, c, g := s.words, &s.clause, &s.segments[i]
	p, w := &words[s.path[0]], &words[g.head]
	before, after := &words[0], &words[0]
	var beforePlace, afterPlace f
	if i > 0 {
		before, beforePlace = &words[s.segments[i-1].head], s.place(&s.segments[i-1])
	}
	if i+1 < len(s.segments) {
		after, afterPlace = &words[s.segments[i+1].head], s.place(&s.segments[i+1])
	}
	governor := &words[s.path[max(g.level, 1)-1]]
	place, side := s.place(g), model.Bool(i < c.at)
	near := side.With(model.Bool(c.gaps[g.level] == 0 || g.level == 2 && p.kind == copula))
	local := near.With(w.relation)
	s.features = append(s.features[:0],
		f(1).With(place).With(c.voice),
		f(2).With(place).With(w.tag),
		f(3).With(place).With(c.gaps[g.level]).With(c.voice),
		f(4).With(place).With(w.text),
		f(5).With(local).With(bucket(i-c.at)).With(f(g.level)),
		f(6).With(place).With(beforePlace),
		f(7).With(place).With(afterPlace),
		f(8).With(near).With(w.text).With(before.relation).With(after.relation),
	)
	if w.isPunctuation {
		s.features = append(s.features,
			f(9).With(near).With(w.text).With(after.text),
			f(10).With(near).With(w.text).With(before.tag).With(after.tag),
			f(11).With(w.text).With(beforePlace).With(afterPlace),
			f(12).With(w.text).With(words[w.head].relation).With(model.Bool(w.head < g.head)).With(near),
		)
		return s.features
	}
	first, last := &words[g.first], &words[g.last]
	s.features = append(s.features,
		f(13).With(place).With(c.verb).With(c.voice),
		f(14).With(c.verb).With(side).With(c.voice).With(model.Bool(w.marker == 0)),
		f(15).With(c.verb).With(near).With(w.marker),
		f(16).With(c.verb).With(w.lemma),
		f(17).With(c.verb).With(local).With(c.frame),
		f(18).With(c.verb).With(local).With(w.tag),
		f(19).With(place).With(c.frame).With(c.voice),
		f(20).With(place).With(w.marker),
		f(21).With(near).With(w.lemma),
		f(22).With(near).With(w.marker).With(w.lemma),
		f(23).With(near).With(w.marker).With(w.tag).With(c.voice),
		f(24).With(near).With(first.text),
		f(25).With(near).With(last.text),
		f(26).With(local).With(first.tag).With(last.tag),
		f(27).With(local).With(first.text).With(words[min(g.first+1, g.last)].text),
		f(28).With(place).With(governor.lemma),
		f(29).With(place).With(p.tag).With(p.marker),
		f(30).With(place).With(governor.dependents).With(governor.tag),
		f(31).With(local).With(words[g.first-1].text),
		f(32).With(local).With(words[g.last+1].text),
		f(33).With(local).With(w.tag).With(words[g.first-1].tag).With(words[g.last+1].tag),
		f(34).With(side).With(bucket(min(abs(g.first-s.path[0]), abs(g.last-s.path[0])))).With(w.relation).With(p.tag),
		f(35).With(local).With(w.marker).With(w.shape),
		f(36).With(near).With(w.marker).With(w.cluster),
		f(37).With(local).With(p.cluster).With(c.voice).With(w.marker),
		f(38).With(local).With(w.subject).With(w.tag).With(w.marker),
		f(39).With(local).With(bucket(g.last-g.first)),
		f(40).With(near).With(w.marker).With(w.meaning),
		f(41).With(c.verb).With(near).With(w.meaning),
		f(42).With(place).With(c.gaps[g.level]).With(words[s.path[max(g.level, 2)-2]].marker).With(governor.tag),
		f(43).With(c.verb).With(near).With(model.Bool(g.level > 1)).With(c.frame).With(c.voice).With(model.Bool(w.kind == subject)),
		f(44).With(local).With(first.text).With(p.tag).With(model.Bool(g.level > 1)),
		f(45).With(w.lemma).With(w.marker).With(beforePlace),
	)
	return s.features
}

func abs(n int) int { return max(n, -n) }
