package entity

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

type feature = model.Feature

// kind is the word's case together with a fact about it.
func (w *word) kind(fact feature) feature { return fact<<3 | feature(w.look) }

func (w *word) use() feature      { return w.kind(feature(w.entry.Use() &^ wordclass.Continues)) }
func (w *word) likeness() feature { return w.kind(feature(w.Likeness)) }
func (w *word) file() feature     { return feature(w.entry.File())<<1 | model.Bool(w.look.isUpper()) }
func (w *word) coarse() feature   { return feature(w.Coarse)<<1 | model.Bool(w.look.isUpper()) }
func (w *word) middle() feature   { return feature(w.Middle)<<1 | model.Bool(w.look.isUpper()) }
func (w *word) fine() feature     { return feature(w.Fine)<<1 | model.Bool(w.look.isUpper()) }

// outline is the shape of a name's word, and any other word itself.
func (w *word) outline() feature {
	if w.look.isUpper() || w.look == digits {
		return w.kind(feature(w.entry.Use() & (wordclass.Title | wordclass.OrganizationWord | wordclass.PlaceWord)))
	}
	return w.Fold
}

// features appends the features of word i.
func (s *sentence) features(f []feature, i int) []feature {
	p2, p, w, n, n2 := s.at(i-2), s.at(i-1), s.at(i), s.at(i+1), s.at(i+2)
	style, upper := feature(s.style), model.Bool(w.look.isUpper())
	looks := feature(p.look)<<6 | feature(w.look)<<3 | feature(n.look)
	f = append(f,
		feature(1).With(looks<<2|style),
		feature(2).With(w.Cased),
		feature(3).With(w.Fold),
		feature(4).With(w.Shape).With(style),
		feature(5).With(w.Suffix[1]).With(upper),
		feature(6).With(w.Suffix[2]).With(upper),
		feature(7).With(w.use()<<2|style),
		feature(8).With(w.kind(w.listed)),
		feature(9).With(w.likeness()),
		feature(10).With(w.middle()),
		feature(11).With(w.fine()),
		feature(12).With(p.Fold).With(upper),
		feature(13).With(n.Fold).With(upper),
		feature(14).With(p.Fold).With(w.Fold),
		feature(15).With(w.Fold).With(n.Fold),
		feature(16).With(p2.Fold),
		feature(17).With(n2.Fold),
		feature(18).With(p.use()<<1|upper),
		feature(19).With(n.use()<<1|upper),
		feature(20).With(p.middle()<<1|upper),
		feature(21).With(n.middle()<<1|upper),
		feature(22).With(p.outline()).With(w.outline()).With(n.outline()),
		feature(23).With(p2.outline()).With(p.outline()).With(w.outline()),
		feature(24).With(w.outline()).With(n.outline()).With(n2.outline()),
		feature(25).With(p.Shape).With(w.Shape),
		feature(26).With(w.Shape).With(n.Shape),
		feature(27).With(w.tag).With(w.kind(style)),
		feature(28).With(p.tag).With(w.tag).With(n.tag),
	)
	if !w.look.isUpper() {
		return append(f,
			feature(30).With(w.Fold).With(p.use()),
			feature(31).With(w.Fold).With(n.use()),
			feature(32).With(w.Fold).With(n.likeness()),
			feature(33).With(w.Fold).With(n.file()<<8|p.file()),
		)
	}
	r := s.run(i)
	place := feature(placeIn(r, i))
	head, tail := s.at(r.From), s.at(r.To-1)
	before2, before, after, after2 := s.at(r.From-2), s.at(r.From-1), s.at(r.To), s.at(r.To+1)
	isCommon := model.Bool(w.entry.Use()&wordclass.Common != 0)
	f = append(f,
		feature(40).With(w.kind(feature(w.elsewhere)<<3|isCommon<<2|style)),
		feature(41).With(feature(w.entry.Vector())),
		feature(42).With(w.coarse()<<2|place),
		feature(43).With(w.file()<<2|place),
		feature(44).With(w.Prefix[2]),
		feature(45).With(w.Suffix[3]),
		feature(46).With(w.Suffix[0]).With(w.kind(model.Bool(w.entry == 0))),
		feature(47).With(p.likeness()),
		feature(48).With(n.likeness()),
		feature(49).With(p.file()),
		feature(50).With(n.file()),
		feature(51).With(w.listed<<2|place),
		feature(52).With(before.Fold).With(w.kind(place)),
		feature(53).With(after.Fold).With(w.kind(place)),
		feature(54).With(before2.Fold).With(before.Fold),
		feature(55).With(after.Fold).With(after2.Fold),
		feature(56).With(before.Fold).With(after.Fold),
		feature(57).With(before.fine()),
		feature(58).With(after.fine()),
		feature(59).With(before2.middle()).With(before.outline()),
		feature(60).With(after2.middle()).With(after.outline()),
		feature(61).With(before2.use()).With(before.outline()),
		feature(62).With(after2.use()).With(after.outline()),
		feature(63).With(before2.file()).With(before.outline()),
		feature(65).With(before2.tag).With(before.tag),
		feature(66).With(after.tag).With(after2.tag),
		feature(67).With(before.tag).With(after.tag).With(place),
		feature(64).With(after2.file()).With(after.outline()),
	)
	if r.Len() == 1 {
		return f
	}
	return append(f,
		feature(70).With(tail.Fold).With(place),
		feature(71).With(tail.use()<<2|place),
		feature(72).With(tail.file()<<2|place),
		feature(73).With(tail.likeness()<<2|place),
		feature(74).With(head.use()<<2|place),
		feature(75).With(head.likeness()<<2|place),
		feature(76).With(feature(r.Len())<<8|feature(i-r.From)),
		feature(77).With(p.use()).With(w.use()),
		feature(78).With(w.use()).With(n.use()),
	)
}

// run returns the capitalized words around word i, within a bounded reach.
func (s *sentence) run(i int) annotate.Range {
	const reach = 6
	inRun := func(at int) bool {
		return s.at(at).look.isUpper() || s.at(at).Fold == hyphen && s.at(at-1).look.isUpper() && s.at(at+1).look.isUpper()
	}
	r := annotate.Range{From: i, To: i + 1}
	for r.From > i-reach && inRun(r.From-1) {
		r.From--
	}
	for r.To <= i+reach && inRun(r.To) {
		r.To++
	}
	return r
}
