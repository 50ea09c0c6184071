package index

const (
	synsetBits = 17
	synsetMask = 1<<synsetBits - 1
)

// Sense is one meaning of one entry.
type Sense uint32

// NewSense packs a sense. The count must be under 2^14.
func NewSense(synset uint32, capitalized bool, count int) Sense {
	s := Sense(synset) | Sense(count)<<(synsetBits+1)
	if capitalized {
		s |= 1 << synsetBits
	}
	return s
}

// Synset returns the meaning.
func (s Sense) Synset() uint32 { return uint32(s & synsetMask) }

// Capitalized reports whether the word is written with a capital in this meaning.
func (s Sense) Capitalized() bool { return s>>synsetBits&1 != 0 }

// Count returns how often the word has this meaning in the semantic concordances.
func (s Sense) Count() int { return int(s >> (synsetBits + 1)) }

// Link leads from a synset, or one of its words, to another.
type Link uint32

// NewLink packs a link. Its relation is a bit of a concept.Relation. From and to
// number words within their synsets from 1, and are 0 for a link between synsets.
func NewLink(relationBit int, target uint32, from, to int) Link {
	return Link(target) | Link(to)<<synsetBits | Link(from)<<(synsetBits+5) | Link(relationBit)<<(synsetBits+10)
}

// Target returns the synset that the link leads to.
func (l Link) Target() uint32 { return uint32(l & synsetMask) }

// Words returns the numbers of the words that the link joins.
func (l Link) Words() (from, to int) {
	return int(l >> (synsetBits + 5) & 31), int(l >> synsetBits & 31)
}

// Relation returns the kind of link, as a concept.Relation.
func (l Link) Relation() uint16 { return 1 << (l >> (synsetBits + 10)) }
