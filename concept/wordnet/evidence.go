package wordnet

import (
	_ "embed" // for the glosses
	"sync"

	"github.com/epitome/epitome/concept/wordnet/internal/index"
)

//go:embed glosses.index
var compiledGlosses string

var openedGlosses struct {
	once sync.Once
	*index.Glosses
}

func glosses() *index.Glosses {
	openedGlosses.once.Do(func() { openedGlosses.Glosses = mustOpen(index.OpenGlosses(compiledGlosses)) })
	return openedGlosses.Glosses
}

// evidence is what the rest of a text says for one sense of a word.
type evidence struct {
	// synonym is 1 if another word's first sense is this one, and relatives counts
	// the linked senses that are so.
	synonym, relatives int32
	// gloss weighs the words of its gloss that the text has (Lesk 1986), and linked
	// those of the glosses of so many links (Banerjee and Pedersen 2003).
	gloss, linked, links int32
}

// mostLinks bounds the links of a sense that are followed, as some have hundreds.
const mostLinks = 16

// bitSet holds buckets, or synsets by their low bits.
type bitSet [index.Buckets / 64]uint64

func (b *bitSet) add(n uint16) { b[n/64] |= 1 << (n % 64) }

func (b *bitSet) has(n uint16) int32 { return int32(b[n/64] >> (n % 64) & 1) }

// gather fills in the evidence for every candidate.
func (r *reading) gather() {
	var used, meant, meantTwice bitSet
	for _, w := range r.words {
		if s := &r.spots[w.firstSpot]; s.tokens.Len() > 1 || !r.d.Tokens[s.tokens.From].Stop {
			used.add(uint16(s.bucket))
			if synset := uint16(s.candidate(0).Synset()); meant.has(synset) == 0 {
				meant.add(synset)
			} else {
				meantTwice.add(synset)
			}
		}
	}
	g := glosses()
	r.evidence = make([]evidence, r.candidates)
	for _, w := range r.words {
		s := &r.spots[w.firstSpot]
		if s.candidates() == 1 {
			continue
		}
		// A word is no evidence for itself.
		own, first := s.bucket, s.candidate(0).Synset()
		supported := func(synset uint32) int32 {
			if synset == first {
				return meantTwice.has(uint16(synset))
			}
			return meant.has(uint16(synset))
		}
		overlap := func(synset uint32) (sum int32) {
			for i, to := g.Start.Run(int(synset)); i < to; i++ {
				if clue := index.Clue(g.Clue.At(i)); clue.Word() != own {
					sum += used.has(uint16(clue.Word())) * int32(clue.Weight())
				}
			}
			return sum
		}
		for c := range s.candidates() {
			synset := s.candidate(c).Synset()
			e := evidence{synonym: supported(synset), gloss: overlap(synset)}
			for i, to := db.LinkStart.Run(int(synset)); i < to && e.links < mostLinks; i++ {
				target := db.LinkAt(i).Target()
				e.relatives += supported(target)
				e.linked += overlap(target)
				e.links++
			}
			r.evidence[w.firstCandidate+c] = e
		}
	}
}

// linkedDensity is linked for each link, pulled towards zero where links are few.
func (e evidence) linkedDensity() int32 { return 8 * e.linked / (e.links + 4) }
