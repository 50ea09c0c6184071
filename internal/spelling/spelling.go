// Package spelling compares two words by their letters alone, so that a query
// matches in spite of accents, endings, compounds and typing errors in any
// language. A word with a digit matches only itself.
package spelling

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/epitome/epitome/annotate"
)

// The strengths of a match. An exact match has strength 1.
const (
	// Same is the least strength at which a word counts as a form of another.
	// Anything weaker is only a resemblance.
	Same       = 0.6
	nearlySame = 0.59
	// Equivalent is the strength of another way to write the same word.
	Equivalent = 0.9
)

// longestWord bounds the bytes that are compared letter by letter.
const longestWord = 64

// Key returns a word's stem without its accents.
func Key(w *annotate.Word) string { return unaccented(w.Stem) }

func unaccented(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return strings.Map(dropAccent, norm.NFD.String(text))
		}
	}
	return text
}

// dropAccent keeps the marks of scripts such as Devanagari, where they are vowels.
func dropAccent(r rune) rune {
	const firstAccent, lastAccent = 0x300, 0x36f
	switch {
	case firstAccent <= r && r <= lastAccent:
		return -1
	case r == 'ı':
		return 'i'
	}
	return r
}

// Related returns how strongly a word of the documents stands for a word of the
// query, from 0 to 1, by the longest run of letters that their stems share.
func Related(asked, found *annotate.Word) float32 {
	if asked.Stem == found.Stem {
		return 1
	}
	a, b := Key(asked), Key(found)
	switch {
	case a == b:
		return Equivalent
	case !isPlain(a) || !isPlain(b):
		return 0
	}
	var bufferA, bufferB [longestWord]rune
	const nameEnding = 2
	strength := overlap(appendRunes(bufferA[:0], a), appendRunes(bufferB[:0], b))
	if strength == 0 || opposed(asked.Fold, found.Fold) {
		return 0
	}
	if asked.Capitalized && found.Capitalized && a[0] < utf8.RuneSelf && a[0] == b[0] && max(len(a)-len(b), len(b)-len(a)) <= nameEnding {
		// A name with another ending may be another name: "Niger" and "Nigeria".
		return min(strength, nearlySame)
	}
	return strength
}

func appendRunes(runes []rune, text string) []rune {
	for _, r := range text {
		runes = append(runes, r)
	}
	return runes
}

func isPlain(key string) bool {
	return key != "" && len(key) <= longestWord && !strings.ContainsFunc(key, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

func overlap(a, b []rune) float32 {
	const (
		shortestRoot     = 5 // "train" and "trainer", but not "corn" and "corner"
		shortestCompound = 6 // "aufgabe" in "Hauptaufgabe", but not "sport" in "transport"
		longestSuffix    = 4 // "treat" and "treatment", but not "count" and "counterclaim"
		leastShare       = 0.4
	)
	shared, atStart := longestRun(a, b)
	shorter, longer := min(len(a), len(b)), max(len(a), len(b))
	share := float32(shared) / float32(math.Sqrt(float64(shorter*longer)))
	root, ending := shortestRoot, 1
	if shared > 0 && a[0] >= utf8.RuneSelf {
		// The default stemmer has taken no ending off a word in another alphabet.
		root, ending = min(max(shorter-1, 3), shortestRoot), 3
	}
	switch {
	case atStart && shared >= root && (shared == shorter && longer-shared <= longestSuffix || longer-shared <= ending), shared == shorter && shared >= shortestCompound:
		return Same + (Equivalent-Same)*share*share
	case share >= leastShare && (shared >= shortestRoot || atStart && shared == shortestRoot-1):
		return Same * share
	}
	return 0
}

// longestRun returns the length of the longest run of letters in both words, and
// whether both start with it.
func longestRun(a, b []rune) (length int, atStart bool) {
	for i := 0; i+length < len(a); i++ {
		for j := 0; j+length < len(b); j++ {
			if n := sharedStart(a[i:], b[j:]); n > length {
				length, atStart = n, i+j == 0
			}
		}
	}
	return length, atStart
}

func sharedStart(a, b []rune) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// contrastingPrefixes negate a word, or come in pairs with opposite meanings.
var contrastingPrefixes = strings.Fields(`a an un in im il ir non dis de des mis mal anti counter contra pro pre post ante
	hypo hyper micro macro inter intra extra infra ultra sub super supra over under up down ab ad en ex endo exo
	homo hetero mono poly uni bi tri multi min max не без бес`)

// opposed reports whether two words differ by an affix that changes their meaning,
// as "legal" and "illegal" or "harmful" and "harmless" do.
func opposed(a, b string) bool {
	const shortestRest = 3
	if isPrivative(a) != isPrivative(b) || areParties(a, b) || areParties(b, a) {
		return true
	}
	a, b = strings.ReplaceAll(a, "-", ""), strings.ReplaceAll(b, "-", "")
	for prefixA, restA := range withoutPrefixes(a) {
		for prefixB, restB := range withoutPrefixes(b) {
			// The rests need only start alike, since their endings may differ.
			n := min(len(restA), len(restB), shortestRest+1)
			if prefixA != prefixB && n >= shortestRest && restA[:n] == restB[:n] {
				return true
			}
		}
	}
	return false
}

// areParties reports whether two words could be the two sides of a dealing, as
// "employer" and "employee" are.
func areParties(giver, taker string) bool {
	giver, taker = strings.TrimSuffix(giver, "s"), strings.TrimSuffix(taker, "s")
	root, takes := strings.CutSuffix(taker, "ee")
	return takes && (giver == root+"er" || giver == root+"or")
}

func isPrivative(word string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.TrimSuffix(word, "ness"), "ly"), "less")
}

// withoutPrefixes yields the word as it is, and then each prefix with the rest.
func withoutPrefixes(word string) func(yield func(prefix, rest string) bool) {
	return func(yield func(string, string) bool) {
		if !yield("", word) {
			return
		}
		for _, prefix := range contrastingPrefixes {
			if word != "" && word[0] == prefix[0] && strings.HasPrefix(word, prefix) && !yield(prefix, word[len(prefix):]) {
				return
			}
		}
	}
}

// Misspelt reports whether a word of the query is one slip of the keyboard from a
// word of the documents, or two if it is long. The first letter must be right.
func Misspelt(asked, found *annotate.Word) bool {
	if asked.Fold[0] != found.Fold[0] && found.Fold[0] < utf8.RuneSelf || len(asked.Fold) > longestWord || len(found.Fold) > longestWord {
		return false
	}
	// Either word may have an ending that the other lacks.
	fold := unaccented(asked.Fold)
	near := slipsFrom(fold, unaccented(found.Fold)) || slipsFrom(Key(asked), Key(found)) ||
		slipsFrom(fold, Key(found)+fold[sharedBytes(fold, Key(asked)):])
	return near && !strings.ContainsFunc(asked.Fold+found.Fold, unicode.IsDigit) && !opposed(asked.Fold, found.Fold)
}

func sharedBytes(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func slipsFrom(asked, found string) bool {
	// Short words are too often one letter from another word: "Iran" and "Iraq".
	const swapFrom, gapFrom, changeFrom, twiceFrom = 4, 5, 6, 10
	var bufferA, bufferB [longestWord]rune
	a, b := appendRunes(bufferA[:0], asked), appendRunes(bufferB[:0], found)
	// Two letters more make another word too often: "prednisone" and "prednisolone".
	start, length := sharedStart(a, b), max(len(a), len(b))
	if start == 0 || length-min(len(a), len(b)) > 1 {
		return false
	}
	a, b = a[start:], b[start:]
	rest := func(fromA, fromB int) bool {
		if fromA > len(a) || fromB > len(b) {
			return false
		}
		return slices.Equal(a[fromA:], b[fromB:]) || length >= twiceFrom && oneSlip(a[fromA:], b[fromB:])
	}
	return length >= swapFrom && swapped(a, b) && rest(2, 2) ||
		length >= gapFrom && (rest(1, 0) || rest(0, 1)) ||
		length >= changeFrom && rest(1, 1)
}

func swapped(a, b []rune) bool { return len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] }

// oneSlip reports whether two runs differ by one letter more, or by two swapped.
func oneSlip(a, b []rune) bool {
	start := sharedStart(a, b)
	a, b = a[start:], b[start:]
	return len(a) > 0 && slices.Equal(a[1:], b) || len(b) > 0 && slices.Equal(a, b[1:]) || swapped(a, b) && slices.Equal(a[2:], b[2:])
}
