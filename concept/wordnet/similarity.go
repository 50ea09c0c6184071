package wordnet

import (
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
)

// Measure is a way to compare two synsets by their places in the taxonomy.
//
// Synsets of different parts of speech score 0. So do two different adjectives or
// adverbs, which have no taxonomy. The verb taxonomy has many roots, so they are
// treated as children of one extra root.
type Measure uint8

// These are the measures. A path runs up from one synset to a common ancestor and
// down to the other. The information content of a synset is the negative natural
// logarithm of the probability of that synset or any below it, estimated from
// WordNet's tag counts with one added to each.
const (
	// Path is 1 over the number of synsets on the shortest path.
	Path Measure = iota
	// WuPalmer is twice the depth of a common ancestor, divided by the sum of the
	// two synsets' depths through that ancestor (Wu and Palmer 1994). It uses the
	// ancestor that gives the highest score. NLTK uses the deepest ancestor, so its
	// figures can differ.
	WuPalmer
	// LeacockChodorow is -ln(p / 2D), where p is the number of synsets on the
	// shortest path and D is the depth of the taxonomy (Leacock and Chodorow 1998).
	LeacockChodorow
	// Resnik is the highest information content of any common ancestor (Resnik
	// 1995).
	Resnik
	// Lin is twice the Resnik measure, divided by the sum of the two synsets'
	// information content (Lin 1998).
	Lin
)

// taxonomyDepth is Leacock and Chodorow's D, for each class.
var taxonomyDepth = [index.Classes]float64{19, 13, 1, 1}

// mostInformation is just above that of the rarest noun.
const mostInformation = 12.2

// Similarity compares two synsets by l.Measure, scaled to run from 0 to 1. A
// synset's similarity to itself is 1.
func (l Lexicon) Similarity(a, b annotate.SenseID) float64 {
	score := l.Measure.Between(a, b)
	switch {
	case a == b && db.Has(uint32(a)):
		return 1
	case score == 0:
		return 0
	case l.Measure == LeacockChodorow:
		return score / math.Log(2*taxonomyDepth[db.ClassOf(uint32(a))])
	case l.Measure == Resnik:
		return score / mostInformation
	}
	return score
}

// Between returns the measure on its published scale. It does not allocate.
func (m Measure) Between(a, b annotate.SenseID) float64 {
	x, y := uint32(a), uint32(b)
	if !db.Has(x) || !db.Has(y) {
		return 0
	}
	class := db.ClassOf(x)
	if class != db.ClassOf(y) || class > index.Verb && x != y {
		return 0
	}
	var aboveX, aboveY ancestry
	aboveX.climb(x, class)
	aboveY.climb(y, class)
	best := 0.0
	for _, p := range aboveX.all() {
		for _, q := range aboveY.all() {
			if p.synset == q.synset {
				best = max(best, m.through(p.synset, int(p.links+q.links), class))
			}
		}
	}
	switch {
	case m == LeacockChodorow:
		return max(0, math.Log(best*2*taxonomyDepth[class]))
	case m == Lin && x == y:
		return 1
	case m == Lin:
		return 2 * best / (information(x) + information(y))
	}
	return best
}

// through scores a common ancestor, on a path of so many links.
func (m Measure) through(ancestor uint32, links int, class index.Class) float64 {
	switch m {
	case WuPalmer:
		depth := int(db.Depth.At(int(ancestor)))
		if class == index.Verb {
			depth++
		}
		return float64(2*depth) / float64(2*depth+links)
	case Resnik, Lin:
		return information(ancestor)
	}
	return 1 / float64(links+1)
}

func information(synset uint32) float64 {
	return float64(db.Information.At(int(synset))) / index.InformationScale
}

type ancestor struct{ synset, links uint32 }

// ancestry is a synset and all above it, the nearest first.
type ancestry struct {
	// No synset of WordNet 3.0 has more than 35.
	found [40]ancestor
	n     int
}

func (a *ancestry) all() []ancestor { return a.found[:a.n] }

// climb fills the ancestry. Synset 0, of no depth and no information, stands for
// the root of all verbs.
func (a *ancestry) climb(synset uint32, class index.Class) {
	a.add(synset, 0)
	for next := 0; next < a.n; next++ {
		at := a.found[next]
		first, end := db.LinkStart.Run(int(at.synset))
		i := first
		for ; i < end; i++ {
			link := db.LinkAt(i)
			if concept.Relation(link.Relation())&(concept.Hypernym|concept.InstanceOf) == 0 {
				break
			}
			a.add(link.Target(), at.links+1)
		}
		if i == first && class == index.Verb {
			a.add(0, at.links+1)
		}
	}
}

func (a *ancestry) add(synset, links uint32) {
	for _, known := range a.all() {
		if known.synset == synset {
			return
		}
	}
	a.found[a.n] = ancestor{synset, links}
	a.n++
}
