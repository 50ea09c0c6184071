package wordnet

import (
	"math/bits"
	"slices"

	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
	"github.com/epitome/epitome/internal/model"
)

type feature = model.Feature

func (l lemma) feature() feature { return feature(l.entry).With(feature(l.class)) }

// extractor turns a spot and each of its candidate senses into features.
type extractor struct {
	reading *reading
	spot    *spot
	// evidence is by candidate, and best has the most that any has.
	evidence []evidence
	best     struct{ gloss, linked int32 }
	// Facts about the context, to be paired with the sense itself, with its
	// hypernym and with its category.
	forSense    [20]feature
	forHypernym [5]feature
	forCategory [11]feature
	shape       feature
	near        []index.Bucket
	out         []feature
}

// window is how many entries on each side are near a word, and reach how many of
// them may be its subject, verb or object.
const window, reach = 6, 3

// look reads the context of a spot.
func (e *extractor) look(at int) {
	r := e.reading
	s, tokens := &r.spots[at], r.d.Tokens
	if r.evidence == nil {
		r.gather()
	}
	e.spot, e.evidence = s, r.evidence[r.words[s.word].firstCandidate:][:s.candidates()]
	e.best.gloss, e.best.linked = 0, 0
	for _, v := range e.evidence {
		e.best.gloss, e.best.linked = max(e.best.gloss, v.gloss), max(e.best.linked, v.linkedDensity())
	}

	// In a pattern a content word is its part of speech, and any other is itself.
	neighbor := func(i int) (word, pattern feature) {
		if !s.sentence.Has(i) {
			return 0, 0
		}
		if word = model.Hash(tokens[i].Fold); !tokens[i].IsContent() {
			return word, word
		}
		class, _ := classOf(r.d.Tags[i].Universal)
		return word, feature(class) + 1
	}
	form, _ := neighbor(s.tokens.From)
	b1, pb1 := neighbor(s.tokens.From - 1)
	b2, pb2 := neighbor(s.tokens.From - 2)
	a1, pa1 := neighbor(s.tokens.To)
	a2, pa2 := neighbor(s.tokens.To + 1)
	e.near = e.near[:0]
	left, right := e.side(at, -1), e.side(at, 1)
	inflected := model.Bool(tokens[s.tokens.From].Fold != db.Text(s.lemma.entry))

	e.forSense = [...]feature{
		form, b1, a1, b2, a2, b2.With(b1), a1.With(a2), b1.With(a1), pb1, pa1, pa1.With(pa2), pb2.With(pb1), pb1.With(pa1),
		left.noun, right.noun, left.verb, right.verb, left.nounCategory, right.nounCategory, left.verbCategory,
	}
	e.forHypernym = [...]feature{b1, a1, right.noun, left.verb, right.nounCategory}
	e.forCategory = [...]feature{
		b1, a1, pb1.With(pa1), pa1.With(pa2), inflected.With(pb1),
		left.noun, right.noun, left.verb, right.verb, left.nounCategory, right.nounCategory,
	}
	e.shape = model.Bool(tokens[s.tokens.From].Capitalized).With(model.Bool(s.tokens.From == s.sentence.From))
}

// side is the nearest noun and verb in one direction, which stand in for a parse.
type side struct{ noun, nounCategory, verb, verbCategory feature }

// side also adds that direction's words to near.
func (e *extractor) side(at, step int) (found side) {
	r := e.reading
	for n, i := 1, at+step; n <= window && i >= 0 && i < len(r.spots); n, i = n+1, i+step {
		other := &r.spots[i]
		if other.lemma.entry != e.spot.lemma.entry {
			e.near = append(e.near, other.bucket)
		}
		if n > reach || other.sentence != e.spot.sentence {
			continue
		}
		if other.lemma.class == index.Noun && found.noun == 0 {
			found.noun, found.nounCategory = feature(other.lemma.entry), categoryOf(other.candidate(0))
		} else if other.lemma.class == index.Verb && found.verb == 0 {
			found.verb, found.verbCategory = feature(other.lemma.entry), categoryOf(other.candidate(0))
		}
	}
	return found
}

func categoryOf(s index.Sense) feature { return feature(db.File.At(int(s.Synset()))) }

// features returns those of one candidate, in a slice that the next call reuses.
func (e *extractor) features(candidate int) []feature {
	sense, v := e.spot.candidate(candidate), e.evidence[candidate]
	synset := int(sense.Synset())
	e.out = e.out[:0]
	e.pair(feature(1).With(feature(synset)).With(feature(e.spot.lemma.entry)), e.forSense[:])
	e.pair(feature(2).With(categoryOf(sense)), e.forCategory[:])
	if first, to := db.LinkStart.Run(synset); first < to && concept.Relation(db.LinkAt(first).Relation())&(concept.Hypernym|concept.InstanceOf|concept.SimilarTo) != 0 {
		e.pair(feature(3).With(feature(db.LinkAt(first).Target())), e.forHypernym[:])
	}
	g, nearby := glosses(), int32(0)
	for i, to := g.Start.Run(synset); i < to && v.gloss > 0; i++ {
		if clue := index.Clue(g.Clue.At(i)); slices.Contains(e.near, clue.Word()) {
			nearby += int32(clue.Weight())
		}
	}
	e.pair(feature(4).With(feature(e.spot.lemma.class)), []feature{
		model.Bool(sense.Capitalized()).With(e.shape), model.Bool(candidate >= e.spot.lemma.len()),
		feature(v.synonym), magnitude(v.relatives), magnitude(nearby),
		magnitude(v.gloss * v.gloss), feature(4 * v.gloss / (e.best.gloss + 1)),
		magnitude(v.linked).With(magnitude(v.links)), feature(5 * v.linkedDensity() / (e.best.linked + 4)),
	})
	return e.out
}

func (e *extractor) pair(with feature, facts []feature) {
	for i, fact := range facts {
		e.out = append(e.out, (with + feature(i)).With(fact))
	}
}

func magnitude(n int32) feature { return feature(bits.Len32(uint32(n))) }

// prior is the score that a candidate starts from, in the units of training. It
// grows with the logarithm of its count, and falls a little with that of its rank.
func (e *extractor) prior(candidate int) int32 {
	const perDoubling = 500
	at := e.spot.place(candidate)
	count := db.SenseAt(at).Count()
	if own := e.reading.discount[at]; own > 0 {
		// With no use left, its rank too would give it away.
		if count = max(0, count-own); count == 0 {
			candidate = (candidate + e.spot.candidates()) / 2
		}
	}
	return int32((log2(2*count+1) - log2(candidate+1)/4) * perDoubling / 64)
}

// log2 is about 64 times the logarithm, in integers so that all platforms agree.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 64*(whole-1) + n<<6>>whole
}
