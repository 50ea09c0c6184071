// Package stem is Porter's stemmer for English (M. F. Porter, "An algorithm
// for suffix stripping", 1980), in the three variants that matter here.
package stem

// A Variant is one set of departures from the 1980 paper.
type Variant uint8

const (
	// Plain is the algorithm as Porter maintains it: the paper's, with the
	// rules for -bli and -logi.
	Plain Variant = iota
	// ROUGE155 is Plain with the fourth step of ROUGE-1.5.5, which can strip
	// three suffixes in a row.
	ROUGE155
	// NLTK is NLTK's default mode. It joins more forms of one word than the
	// others do: die and dying, try and tried, enjoy and enjoyment.
	NLTK
)

// Porter returns the stem of a lower-case word under the NLTK variant, the
// best for general use. It allocates only for a stem that is not a prefix of
// the word, or for a word of more than 64 bytes.
func Porter(word string) string {
	var buffer [64]byte
	stem := NLTK.Stem(append(buffer[:0], word...))
	if prefix := word[:len(stem)]; prefix == string(stem) {
		return prefix
	}
	return string(stem)
}

// Stem overwrites a lower-case word with its stem, which is never longer, and
// returns it. Words of one or two letters and words that are not ASCII are
// left alone. It does not allocate.
func (v Variant) Stem(word []byte) []byte {
	if len(word) <= 2 {
		return word
	}
	for _, c := range word {
		if c >= 0x80 {
			return word
		}
	}
	if v == NLTK {
		if stem := nltkException(word); stem != "" {
			return word[:copy(word, stem)]
		}
	}
	word = v.stripPlural(word)
	word = v.stripParticiple(word)
	v.turnFinalY(word)
	word = v.shortenDoubleSuffix(word)
	word = derivations.apply(word, 0)
	word = v.stripSuffix(word)
	return v.tidy(word)
}

func nltkException(word []byte) string {
	switch string(word) {
	case "sky", "skies":
		return "sky"
	case "dying":
		return "die"
	case "lying":
		return "lie"
	case "tying":
		return "tie"
	case "news":
		return "news"
	case "inning", "innings":
		return "inning"
	case "outing", "outings":
		return "outing"
	case "canning", "cannings":
		return "canning"
	case "howe":
		return "howe"
	case "proceed":
		return "proceed"
	case "exceed":
		return "exceed"
	case "succeed":
		return "succeed"
	}
	return ""
}

// stripPlural is step 1a.
func (v Variant) stripPlural(w []byte) []byte {
	switch n := len(w); {
	case w[n-1] != 's' || w[n-2] == 's':
		return w
	case ends(w, "sses"), ends(w, "ies") && (v != NLTK || n != 4):
		return w[:n-2]
	default:
		return w[:n-1]
	}
}

// stripParticiple is step 1b.
func (v Variant) stripParticiple(w []byte) []byte {
	switch n := len(w); {
	case v == NLTK && ends(w, "ied"):
		if n == 4 {
			return w[:3]
		}
		return w[:n-2]
	case ends(w, "eed"):
		if measure(w[:n-3]) > 0 {
			return w[:n-1]
		}
		return w
	case ends(w, "ed") && hasVowel(w[:n-2]):
		w = w[:n-2]
	case ends(w, "ing") && hasVowel(w[:n-3]):
		w = w[:n-3]
	default:
		return w
	}
	switch n, last := len(w), w[len(w)-1]; {
	case ends(w, "at"), ends(w, "bl"), ends(w, "iz"):
		return append(w, 'e')
	case n >= 2 && last == w[n-2] && isConsonant(w, n-1):
		if last == 'l' || last == 's' || last == 'z' || last == 'y' && v == ROUGE155 {
			return w
		}
		return w[:n-1]
	case measure(w) == 1 && v.endsShort(w):
		return append(w, 'e')
	}
	return w
}

// turnFinalY is step 1c.
func (v Variant) turnFinalY(w []byte) {
	last := len(w) - 1
	if w[last] != 'y' {
		return
	}
	if v == NLTK && last > 1 && isConsonant(w, last-1) || v != NLTK && hasVowel(w[:last]) {
		w[last] = 'i'
	}
}

// shortenDoubleSuffix is step 2.
func (v Variant) shortenDoubleSuffix(w []byte) []byte {
	if n := len(w); v == NLTK && w[n-1] == 'i' {
		switch {
		case ends(w, "alli") && measure(w[:n-4]) > 0:
			w = w[:n-2]
		case ends(w, "fulli") && measure(w[:n-5]) > 0:
			return w[:n-2]
		case ends(w, "logi") && measure(w[:n-3]) > 0:
			return w[:n-1]
		}
	}
	return doubleSuffixes.apply(w, 0)
}

// stripSuffix is step 4.
func (v Variant) stripSuffix(w []byte) []byte {
	before := len(w)
	w = suffixes.apply(w, 1)
	if v != ROUGE155 && (len(w) < before || ends(w, "ement")) {
		return w
	}
	if ends(w, "ment") {
		if w = strip(w, len("ment")); v != ROUGE155 {
			return w
		}
	}
	if ends(w, "ent") || ends(w, "sion") || ends(w, "tion") {
		return strip(w, 3)
	}
	return w
}

// strip drops n letters if what is left has a measure above one.
func strip(w []byte, n int) []byte {
	if stem := w[:len(w)-n]; measure(stem) > 1 {
		return stem
	}
	return w
}

// tidy is step 5.
func (v Variant) tidy(w []byte) []byte {
	if stem := w[:len(w)-1]; ends(w, "e") {
		if m := measure(stem); m > 1 || m == 1 && !v.endsShort(stem) {
			w = stem
		}
	}
	if ends(w, "ll") {
		return strip(w, 1)
	}
	return w
}
