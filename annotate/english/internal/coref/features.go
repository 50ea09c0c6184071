package coref

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
)

type feature = model.Feature

var subject, passiveSubject = model.Hash("nsubj"), model.Hash("nsubj:pass")

// scale buckets a count: 0, 1, 2, 3, 4-7, 8-15 and so on.
func scale(n int) feature {
	if n < 4 {
		return feature(max(n, 0))
	}
	return feature(min(bits.Len(uint(n))+1, 10))
}

func (r *reading) foldAt(i int) feature {
	if i < 0 || i >= len(r.Forms) {
		return 0
	}
	return r.Forms[i].Fold
}

func (r *reading) tagAt(i int) feature {
	if i < 0 || i >= len(r.Tags) {
		return 0
	}
	return model.Hash(r.Tags[i].Penn)
}

func (r *reading) lemmaAt(i int) feature {
	if i == annotate.Root {
		return 0
	}
	return model.Hash(r.Lemmas[i])
}

// describe returns the features of linking a mention to one of its candidates.
// The next call overwrites them.
func (r *reading) describe(m *mention, candidates []*chain, place int) []feature {
	switch c := candidates[place]; {
	case c == nil:
		r.features = r.unlinked(r.features[:0], m)
	case m.form == name:
		r.features = r.nameLink(r.features[:0], m, c, place)
	default:
		r.features = r.pronounLink(r.features[:0], m, c, candidates[:place])
	}
	return r.features
}

// unlinked describes a mention alone, mostly to find the "it" of "it is clear that".
func (r *reading) unlinked(f []feature, m *mention) []feature {
	form := feature(m.form)
	if m.form == name {
		return append(f, feature(1), feature(2).With(model.Hash(string(m.kind))).With(scale(m.tokens.Len())))
	}
	hasClause := false
	for i := m.head + 1; i < min(len(r.Arcs), m.head+reach) && m.governor != annotate.Root; i++ {
		relation := r.Arcs[i].Base()
		hasClause = hasClause || r.Arcs[i].Head == m.governor && (relation == "csubj" || relation == "ccomp" || relation == "xcomp")
	}
	word := r.Forms[m.head].Fold
	return append(f,
		feature(3).With(form),
		feature(4).With(word).With(m.role),
		feature(5).With(form).With(r.lemmaAt(m.governor)),
		feature(6).With(form).With(r.tagAt(m.governor)).With(model.Bool(hasClause)),
		feature(7).With(form).With(r.foldAt(m.head+1)),
		feature(8).With(form).With(r.foldAt(m.head-1)),
		feature(9).With(form).With(r.tagAt(m.head+1)).With(r.tagAt(m.head+2)),
		feature(10).With(form).With(model.Bool(m.quoted)),
	)
}

// sort is what kind of thing a chain is, as far as pronouns care.
func (c *chain) sort() feature {
	a := c.anchor
	if a == nil {
		return 0
	}
	sort := feature(a.form).With(model.Hash(string(a.kind))).With(model.Bool(a.plural))
	if a.form == noun {
		const people, groups = 18, 14 // WordNet's files
		sort = sort.With(model.Bool(a.entry.File() == people)).With(model.Bool(a.entry.File() == groups))
	}
	return sort
}

// called says which pronouns the chain has had: this form, another, both or none.
func (c *chain) called(f form) feature {
	others := 0
	for form, count := range c.pronouns {
		if form != int(f) {
			others += count
		}
	}
	return feature(min(c.pronouns[f], 2))<<2 | feature(min(others, 2))
}

func (r *reading) pronounLink(f []feature, m *mention, c *chain, nearer []*chain) []feature {
	l := c.latest
	// "He" and "she" share all that is not about gender.
	form, class := feature(m.form), feature(max(m.form, she))
	fold := r.Tokens[m.head].Fold
	use := model.Bool(r.Tags[m.head].Penn == "PRP$") | model.Bool(strings.Contains(fold, "sel"))<<1
	sentences, sort := scale(m.sentence-l.sentence), c.sort()
	near := feature(min(m.sentence-l.sentence, 2))
	alike := 0
	for _, other := range nearer {
		if other.sort() == sort {
			alike++
		}
	}
	wasPronoun := model.Bool(l.form.isPronoun())
	f = append(f,
		feature(20).With(class).With(sentences),
		feature(21).With(class).With(scale(len(nearer))),
		feature(22).With(use).With(scale(m.head-l.head)),
		feature(23).With(class).With(sort),
		feature(24).With(class).With(sort).With(scale(alike)),
		feature(25).With(class).With(c.called(m.form)),
		feature(26).With(c.called(m.form)).With(wasPronoun).With(near),
		feature(27).With(class).With(scale(c.size)),
		feature(28).With(class).With(scale(c.names)).With(near),
		feature(29).With(l.role),
		feature(30).With(l.role).With(near).With(use),
		feature(31).With(l.role).With(m.role).With(model.Bool(near == 0)),
		feature(32).With(class).With(l.role).With(wasPronoun),
		feature(33).With(scale(l.depth)).With(near),
		feature(34).With(r.between(l, m)).With(use),
		feature(35).With(r.between(l, m)).With(l.role).With(m.role),
		feature(36).With(model.Bool(l.quoted)).With(model.Bool(m.quoted)).With(class),
		feature(37).With(model.Bool(r.lemmaAt(l.governor) == r.lemmaAt(m.governor))).With(model.Bool(l.role == m.role)).With(near),
		feature(38).With(model.Bool(c.subject > 0)).With(scale(m.sentence+1-c.subject)).With(class),
		feature(39).With(model.Bool(r.Sentences[l.sentence].Paragraph == r.Sentences[m.sentence].Paragraph)).With(class),
		feature(40).With(r.tagAt(l.tokens.From-1)),
		feature(41).With(r.tagAt(l.tokens.To)),
		feature(42).With(model.Hash(r.Arcs[l.head].Relation)).With(class),
		feature(43).With(model.Bool(l.tokens.From == r.Sentences[l.sentence].Tokens.From)).With(near),
		feature(44).With(model.Bool(isSaying[r.lemmaAt(l.governor)])).With(model.Bool(isSaying[r.lemmaAt(m.governor)])).With(model.Bool(l.role == subject)).With(model.Bool(m.quoted)),
		feature(46).With(form).With(feature(c.hint)),
		feature(47).With(form).With(feature(c.hint)).With(c.called(m.form)),
		feature(48).With(model.Bool(c.hint.isAgainst(m.form))),
		feature(49).With(model.Bool(m.form <= she && c.pronouns[he+she-m.form] > c.pronouns[m.form])),
		feature(45).With(r.foldAt(l.tokens.From-1)),
	)
	a := c.anchor
	switch {
	case a == nil:
	case a.form == name:
		full := c.fullest
		f = append(f,
			feature(50).With(form).With(c.title),
			feature(51).With(form).With(r.Forms[full.tokens.From].Fold),
			feature(52).With(form).With(feature(full.first.Vector())),
			feature(53).With(form).With(feature(full.firstCluster.Fine)),
			feature(54).With(form).With(feature(full.firstCluster.Middle)),
			feature(55).With(form).With(r.Forms[full.tokens.From].Suffix[0]).With(model.Bool(full.tokens.Len() > 1)),
			feature(56).With(class).With(feature(full.cluster.Likeness>>6)),
			feature(57).With(form).With(feature(full.first.Use()&(wordclass.GivenName|wordclass.Place))),
		)
	default:
		f = append(f,
			feature(60).With(form).With(r.Forms[a.word].Fold),
			feature(61).With(class).With(feature(a.entry.File())),
			feature(62).With(form).With(feature(a.cluster.Middle)),
			feature(63).With(class).With(feature(a.cluster.Coarse)),
			feature(64).With(class).With(scale(r.nouns[r.Forms[a.word].Fold])),
			feature(65).With(r.Forms[a.tokens.From].Fold).With(model.Bool(a.tokens.Len() > 1)),
			feature(66).With(class).With(r.tagAt(a.word)),
		)
	}
	return f
}

var isSaying = map[feature]bool{
	model.Hash("say"): true, model.Hash("tell"): true, model.Hash("add"): true, model.Hash("state"): true,
	model.Hash("write"): true, model.Hash("note"): true, model.Hash("explain"): true, model.Hash("claim"): true,
}

// between describes the way through the tree from a pronoun to an earlier mention
// of its sentence: how many steps up from each their governors meet.
func (r *reading) between(earlier, m *mention) feature {
	if earlier.sentence != m.sentence {
		return 0
	}
	const steps = 4
	for up, i := 0, m.governor; up < steps && i != annotate.Root; up, i = up+1, r.Arcs[i].Head {
		if i == earlier.head {
			return feature(1).With(feature(up))
		}
		for down, j := 0, earlier.governor; down < steps-1 && j != annotate.Root; down, j = down+1, r.Arcs[j].Head {
			if i == j {
				return feature(2).With(feature(up)).With(feature(down)).With(model.Bool(earlier.role == subject || earlier.role == passiveSubject))
			}
		}
	}
	return 3
}

func (r *reading) nameLink(f []feature, m *mention, c *chain, place int) []feature {
	full := c.fullest
	match := r.match(m, full)
	kinds := model.Hash(string(m.kind)).With(model.Hash(string(full.kind)))
	isPerson := model.Bool(m.kind == annotate.Person)
	return append(f,
		feature(70).With(match),
		feature(71).With(match).With(kinds),
		feature(72).With(match).With(isPerson).With(scale(place)),
		feature(73).With(r.match(m, c.anchor)),
		feature(74).With(r.match(m, c.anchor)).With(isPerson),
		feature(75).With(model.Bool(m.kind == full.kind)),
		feature(76).With(isPerson).With(scale(c.size)),
		feature(77).With(isPerson).With(scale(m.sentence-c.latest.sentence)),
		feature(78).With(match).With(model.Bool(m.entry.Use()&wordclass.Common != 0)),
	)
}

// match says how the words of two names compare.
func (r *reading) match(m, earlier *mention) feature {
	from, earlierFrom := r.firstWord(m), r.firstWord(earlier)
	within := func(from, to, otherFrom, otherTo int) bool {
		others := r.Tokens[otherFrom:min(otherTo, otherFrom+reach)]
		return !slices.ContainsFunc(r.Tokens[from:min(to, from+reach)], func(t annotate.Token) bool {
			return !slices.ContainsFunc(others, func(other annotate.Token) bool { return other.Fold == t.Fold })
		})
	}
	var match feature
	for _, fact := range [...]bool{
		within(from, m.tokens.To, earlierFrom, earlier.tokens.To),
		within(earlierFrom, earlier.tokens.To, from, m.tokens.To),
		r.Forms[m.word].Fold == r.Forms[earlier.word].Fold,
		r.Forms[from].Fold == r.Forms[earlierFrom].Fold,
		r.Forms[m.word].Fold == r.initials(earlier) || r.Forms[earlier.word].Fold == r.initials(m),
	} {
		match = match<<1 | model.Bool(fact)
	}
	return match
}
