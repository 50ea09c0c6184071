package parser

import (
	"math/bits"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

const lookahead = 3

type word struct {
	// both is text with tag.
	text, tag, both, universal             model.Feature
	suffix, shape, parts, cluster, meaning model.Feature
	// kind is one bit, for the word's part of speech.
	kind uint32
	// isMarker is true of a preposition or subordinator, and isPossessive of 's.
	isMarker, isPossessive bool
	// nextVerb is the tag of the next verb before any punctuation or conjunction.
	nextVerb model.Feature
	// enclosure tells whether a quotation or a bracket is open, and marks counts
	// the punctuation so far.
	enclosure model.Feature
	marks     uint32
}

// The kinds of dependent, beside those that are a universal tag.
const (
	commaKind = 1 << (annotate.Verb + 1 + iota)
	markedKind
	quoteKind

	auxiliaryKind = 1 << annotate.Auxiliary
)

func (s *sentence) read(text lexical.Text, tokens annotate.Range) {
	s.length = int32(tokens.Len())
	s.words = append(s.words[:0], word{})
	for i := tokens.From; i < tokens.To; i++ {
		form, tag := text.Forms[i], text.Tags[i]
		w := word{
			text: form.Fold, tag: lexical.Tag(tag), cluster: model.Feature(form.Near.Coarse), parts: form.Parts, meaning: form.Meaning, suffix: form.Suffix[2], shape: form.Shape,
			universal: model.Feature(tag.Universal) + 1, kind: kindOf(tag, text.Tokens[i].Fold),
			isMarker:     tag.Universal == annotate.Adposition || tag.Universal == annotate.Subordinator || tag.Penn == "TO",
			isPossessive: tag.Penn == "POS",
		}
		w.punctuate(&s.words[len(s.words)-1], tag.Penn)
		w.both = w.text.With(w.tag)
		s.words = append(s.words, w)
	}
	s.words = append(s.words, make([]word, lookahead)...)
	for i := s.length; i > 0; i-- {
		switch w := &s.words[i]; text.Tags[tokens.From+int(i)-1].Universal {
		case annotate.Verb, annotate.Auxiliary:
			w.nextVerb = w.tag
		case annotate.PunctuationMark, annotate.Coordinator, annotate.Subordinator:
			w.nextVerb = w.universal
		default:
			w.nextVerb = s.words[i+1].nextVerb
		}
	}
}

func (w *word) punctuate(before *word, penn string) {
	const quotation, bracket = 1, 2
	w.enclosure, w.marks = before.enclosure, before.marks
	switch penn {
	case "``":
		w.enclosure |= quotation
	case "''":
		w.enclosure &^= quotation
	case "-LRB-":
		w.enclosure |= bracket
	case "-RRB-":
		w.enclosure &^= bracket
	case ",", ":":
		w.marks++
	}
}

func kindOf(tag annotate.Tag, fold string) uint32 {
	switch {
	case fold == ",":
		return commaKind
	case fold == `"` || fold == "(" || fold == ")":
		return quoteKind
	case tag.Universal == annotate.ProperNoun || tag.Universal == annotate.Pronoun && tag.Penn != "PRP$":
		return 1 << annotate.Noun
	case tag.Penn == "PRP$":
		return 1 << annotate.Determiner
	}
	return 1 << min(tag.Universal, annotate.Verb)
}

// distance is exact for the first few words, and then grows with the logarithm.
func distance(from, to int32) model.Feature {
	d := uint32(max(to-from, from-to))
	if d > 4 {
		d = min(2+uint32(bits.Len32(d-1)), 8)
	}
	return model.Feature(d)
}

// describe follows Zhang and Nivre (2011) and Huang and Sagae (2010). The stack
// is a, b and c from the top down; the words to come are p, q and r.
func (s *sentence) describe(at int32) []model.Feature {
	type f = model.Feature
	words := s.words
	ta := &s.states[at]
	tb := &s.states[ta.below]
	tc := &s.states[tb.below]
	a, b, c := &words[ta.head], &words[tb.head], &words[tc.head]
	p, q, r := &words[ta.next], &words[ta.next+1], &words[ta.next+2]
	al, ar, bl, br := &words[ta.left[0]], &words[ta.right[0]], &words[tb.left[0]], &words[tb.right[0]]
	am, bm := words[ta.marker].text, words[tb.marker].text
	ab, ap := a.tag.With(b.tag), a.tag.With(p.tag)
	gap := distance(tb.head, ta.head)
	edge := &words[ta.first]
	s.features = append(s.features[:0],
		f(1).With(a.both),
		f(2).With(b.both),
		f(3).With(p.both),
		f(4).With(q.both),
		f(5).With(ab),
		f(6).With(ap),
		f(7).With(a.both).With(b.tag),
		f(8).With(a.tag).With(b.both),
		f(9).With(a.text).With(b.text),
		f(10).With(a.text).With(p.text),
		f(11).With(a.both).With(p.tag),
		f(12).With(a.tag).With(p.both),
		f(13).With(ap).With(q.tag),
		f(14).With(ab).With(p.tag),
		f(15).With(ab).With(p.text),
		f(16).With(ab).With(c.tag),
		f(17).With(a.text).With(p.tag).With(q.tag),
		f(18).With(a.text).With(b.tag).With(p.tag),
		f(19).With(ap).With(q.tag).With(r.tag),
		f(20).With(ab).With(p.tag).With(q.tag),
		f(21).With(ab).With(al.tag),
		f(22).With(ab).With(ar.tag),
		f(23).With(ab).With(bl.tag),
		f(24).With(ab).With(br.tag),
		f(25).With(ab).With(al.text),
		f(26).With(ab).With(bl.text),
		f(27).With(ab).With(br.text),
		f(28).With(a.tag).With(ar.text).With(p.tag),
		f(29).With(ab).With(gap),
		f(30).With(a.text).With(gap),
		f(31).With(b.text).With(gap),
		f(32).With(a.tag).With(f(ta.leftKinds)),
		f(33).With(b.tag).With(f(tb.leftKinds)),
		f(34).With(a.tag).With(f(ta.rightKinds)).With(p.tag),
		f(35).With(b.tag).With(f(tb.rightKinds)).With(a.universal),
		f(36).With(ab).With(f(ta.leftKinds)),
		f(37).With(a.universal).With(b.universal).With(f(ta.leftKinds)).With(f(tb.leftKinds)),
		f(38).With(am).With(b.text),
		f(39).With(am).With(b.tag).With(a.text),
		f(40).With(am).With(ab).With(bm),
		f(41).With(am).With(c.text).With(b.universal),
		f(42).With(am).With(b.universal).With(c.tag).With(gap),
		f(43).With(b.text).With(al.text),
		f(44).With(b.both).With(f(tb.rightKinds)),
		f(45).With(ab).With(al.tag).With(words[ta.left[1]].tag),
		f(46).With(b.tag).With(br.tag).With(words[tb.right[1]].tag),
		f(47).With(ab).With(c.text),
		f(48).With(ab).With(edge.text),
		f(49).With(ab).With(edge.tag).With(words[max(ta.first-1, 0)].tag),
		f(50).With(ap).With(words[ta.next-1].tag),
		f(51).With(ab).With(p.nextVerb).With(model.Bool(ta.marker == 0)),
		f(52).With(ap).With(q.nextVerb).With(b.universal),
		f(53).With(ap).With(f(ta.leftKinds)),
		f(54).With(a.tag).With(p.text).With(q.tag),
		f(55).With(a.tag).With(p.tag).With(q.text),
		f(56).With(a.shape).With(b.shape).With(p.shape),
		f(57).With(ab).With(c.tag).With(words[s.states[tc.below].head].tag),
		f(58).With(ab).With(c.tag).With(p.tag),
		f(59).With(a.suffix).With(b.tag),
		f(60).With(b.suffix).With(a.tag).With(am),
		f(61).With(a.cluster).With(b.tag),
		f(62).With(b.cluster).With(a.tag),
		f(63).With(a.cluster).With(p.tag),
		f(64).With(p.cluster).With(a.tag),
		f(65).With(b.cluster).With(am),
		f(66).With(a.cluster).With(am).With(b.universal),
		f(67).With(model.Bool(a.cluster == b.cluster)).With(model.Bool(a.suffix == b.suffix)).With(model.Bool(a.tag == b.tag)).With(al.tag),
		f(68).With(a.parts).With(a.tag),
		f(69).With(b.parts).With(b.tag),
		f(70).With(p.parts).With(p.tag),
		f(71).With(a.meaning).With(am).With(b.universal),
		f(72).With(a.meaning).With(b.meaning).With(al.tag),
		f(73).With(a.universal).With(b.universal).With(c.universal).With(am).With(bm),
		f(74).With(a.universal).With(b.universal).With(c.universal).With(f(tb.leftKinds)).With(al.universal),
		f(75).With(a.universal).With(b.universal).With(f(ta.leftKinds)).With(p.text),
		f(76).With(a.universal).With(b.universal).With(a.enclosure).With(b.enclosure).With(p.enclosure),
		f(77).With(a.universal).With(b.universal).With(f(min(a.marks-b.marks, 3))).With(al.universal),
		f(78).With(a.universal).With(b.universal).With(words[s.states[ta.below].next-1].tag).With(f(tb.rightKinds&markedKind)).With(am),
	)
	return s.features
}
