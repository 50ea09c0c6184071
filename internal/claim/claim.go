// Package claim tells whether two passages say the same, and whether they disagree.
//
// The burden of proof is on sameness. Two passages are the same only if they have
// the same words in the same order, and the same context: speaker, lead-in,
// headings, antecedent and so on. Only differences that cannot matter are passed
// over. A reader would rather see a repeat than miss a change.
package claim

import (
	"hash/maphash"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Key stands for a run of words. It is a hash, and holds for one run of a program.
type Key uint64

// seed is random so that no text can be written to collide.
var seed = maphash.MakeSeed()

func keyOf(words []word) (key Key) {
	for _, w := range words {
		key = key*0x9e3779b97f4a7c15 + Key(maphash.String(seed, w.spelling))
	}
	return key
}

// Wording returns the key of a passage's own words. Passages that are the same
// have one key, so it finds those that are worth comparing.
func Wording(p annotate.Passage) Key {
	var buffer [48]word
	words := appendWords(buffer[:0], p)
	for n := labelLength(words); n > 0; n = labelLength(words) {
		words = words[n:]
	}
	return keyOf(words)
}

// cutLabels separates the words from any labels before them, so that "Myths: X"
// compares as "X" under the heading "Myths" does.
func cutLabels(words []word) (labels [][]word, rest []word) {
	for n := labelLength(words); n > 0; n = labelLength(words) {
		labels, words = append(labels, words[:n]), words[n:]
	}
	return labels, words
}

// labelLength returns how many of the words are a label of the rest, or 0.
func labelLength(words []word) int {
	return 1 + slices.IndexFunc(words[:max(len(words)-1, 0)], func(w word) bool { return w.endsLabel })
}
