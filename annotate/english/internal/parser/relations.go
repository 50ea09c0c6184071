package parser

import "github.com/epitome/epitome/internal/model"

// node is what the relation features read of a word's place in a finished tree.
type node struct {
	tree
	// before and after are its neighbours among its head's dependents.
	before, after int32
	// auxiliary is its last dependent that is one.
	auxiliary int32
	// relation is set once it is labelled, and given holds those of its dependents
	// that are.
	relation model.Feature
	given    uint64
}

// survey sets s.nodes from s.heads.
func (s *sentence) survey() {
	s.nodes = append(s.nodes[:0], make([]node, s.length+1)...)
	for i := s.length; i > 0; i-- {
		s.nodes[i].head = i
		if head := s.heads[i]; head > i && s.words[i].isMarker || head != 0 && s.words[i].isPossessive {
			s.nodes[head].marker = i
		}
	}
	for i := int32(1); i <= s.length; i++ {
		if s.heads[i] == 0 {
			continue
		}
		n, head := &s.nodes[i], &s.nodes[s.heads[i]]
		if n.before = head.right[0]; n.before != 0 {
			s.nodes[n.before].after = i
		} else {
			head.left[0] = i
		}
		head.right[0] = i
		if i < head.head {
			head.leftKinds |= s.kindOf(&n.tree)
		} else {
			head.rightKinds |= s.kindOf(&n.tree)
		}
		if s.words[i].kind == auxiliaryKind {
			head.auxiliary = i
		}
	}
}

func (s *sentence) setRelation(i int32, class int) {
	s.nodes[i].relation = model.Feature(class + 1)
	s.nodes[s.heads[i]].given |= 1 << (class % 64)
}

// describeArc tells of the arc to word i. Those before it have their relations.
func (s *sentence) describeArc(i int32) []model.Feature {
	type f = model.Feature
	words, at := s.words, s.heads[i]
	n, hn := &s.nodes[i], &s.nodes[at]
	w, h := &words[i], &words[at]
	side := model.Bool(i < at)
	pair := side.With(w.tag).With(h.tag)
	coarse := side.With(w.universal).With(h.universal)
	marker, after := words[n.marker].text, &s.nodes[n.after]
	s.features = append(s.features[:0],
		f(1).With(pair),
		f(2).With(side).With(w.both),
		f(3).With(side).With(w.text).With(h.tag),
		f(4).With(side).With(w.universal).With(h.text),
		f(5).With(w.text).With(h.text),
		f(6).With(pair).With(distance(i, at)),
		f(7).With(coarse).With(marker),
		f(8).With(side).With(marker).With(h.text),
		f(9).With(coarse).With(f(n.leftKinds)),
		f(10).With(coarse).With(f(n.rightKinds)),
		f(11).With(coarse).With(f(hn.leftKinds)),
		f(12).With(coarse).With(f(hn.given)),
		f(13).With(side).With(w.tag).With(f(n.given)),
		f(14).With(coarse).With(words[n.left[0]].text),
		f(15).With(pair).With(words[hn.auxiliary].text),
		f(16).With(coarse).With(words[n.after].tag).With(words[after.marker].text).With(model.Bool(n.after > at)),
		f(17).With(coarse).With(s.nodes[n.before].relation).With(words[n.before].tag),
		f(18).With(side).With(w.tag).With(words[i-1].tag).With(words[i+1].tag),
		f(19).With(coarse).With(words[s.heads[at]].tag).With(hn.relation),
		f(20).With(coarse).With(w.shape).With(h.shape),
		f(21).With(coarse).With(w.cluster),
		f(22).With(coarse).With(h.cluster).With(model.Bool(n.marker == 0)),
		f(23).With(coarse).With(words[n.after].text),
		f(24).With(coarse).With(words[after.left[0]].tag).With(words[n.after].universal).With(words[n.before].text),
		f(25).With(pair).With(words[n.left[0]].tag),
		f(26).With(coarse).With(w.suffix),
		f(27).With(side).With(w.tag).With(w.parts),
		f(28).With(coarse).With(h.parts),
		f(29).With(coarse).With(w.meaning).With(model.Bool(n.marker == 0)),
		f(30).With(side).With(w.meaning).With(h.meaning),
	)
	return s.features
}
