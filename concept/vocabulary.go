package concept

import (
	"hash/maphash"
	"math"
	"math/bits"

	"github.com/epitome/epitome/annotate"
)

// vocabulary numbers stems. It is an open-addressing hash table, because a map
// would hash each new stem twice and make the garbage collector scan every key.
type vocabulary struct {
	entries []termEntry
	slots   []Term // one more than a term, or 0
}

type termEntry struct {
	word                        *annotate.Word
	stop                        bool
	count, sentences, documents int32
	lastSentence, lastDocument  int32
}

// stemSeed is random so that no text can be written to collide. It decides only
// where a stem is stored.
var stemSeed = maphash.MakeSeed()

func newVocabulary(tokens int) vocabulary {
	// A vocabulary grows about as the square root of the text.
	size := min(tokens, 22*int(math.Sqrt(float64(tokens))))
	return vocabulary{make([]termEntry, 0, size), make([]Term, 2<<bits.Len(uint(size)))}
}

// slot returns where a word's term is, or would be.
func (v *vocabulary) slot(w *annotate.Word) *Term {
	for i := maphash.String(stemSeed, w.Stem); ; i++ {
		slot := &v.slots[i&uint64(len(v.slots)-1)]
		if *slot == 0 || v.entries[*slot-1].stop == w.Stop && v.entries[*slot-1].word.Stem == w.Stem {
			return slot
		}
	}
}

// intern returns a word's term, which it makes if there is none.
func (v *vocabulary) intern(w *annotate.Word) Term {
	if !w.IsWord() {
		return NoTerm
	}
	if 2*len(v.entries) >= len(v.slots) {
		v.slots = make([]Term, 4*len(v.slots))
		for term, e := range v.entries {
			*v.slot(e.word) = Term(term + 1)
		}
	}
	slot := v.slot(w)
	if *slot == 0 {
		v.entries = append(v.entries, termEntry{word: w, stop: w.Stop, lastSentence: -1, lastDocument: -1})
		*slot = Term(len(v.entries))
	}
	return *slot - 1
}
