package rouge

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/epitome/epitome/internal/char"
)

// separator stands between the tokens of normalized text.
const separator = 0

// asciiToken maps a letter to its lower case, a digit to itself, and any other
// byte to the separator.
var asciiToken = func() (table [256]byte) {
	for _, c := range []byte("0123456789abcdefghijklmnopqrstuvwxyz") {
		table[c], table[unicode.ToUpper(rune(c))] = c, c
	}
	return table
}()

// A normalizer turns text into lower-case tokens with separators between them.
type normalizer struct{ word, composed, folded []byte }

func (n *normalizer) normalize(dst []byte, text string, preset Preset) []byte {
	start := len(dst)
	dst, allASCII := appendASCIITokens(dst, text)
	switch {
	case allASCII || preset == Perl:
		return dst
	case preset == Google:
		// Python lower-cases first, which takes two more letters into ASCII.
		if strings.Contains(text, "\u0130") || strings.Contains(text, "\u212a") {
			text = strings.ReplaceAll(strings.ReplaceAll(text, "\u0130", "i "), "\u212a", "k")
			dst, _ = appendASCIITokens(dst[:start], text)
		}
		return dst
	}
	return n.appendUnicodeTokens(dst[:start], text)
}

func appendASCIITokens(dst []byte, text string) (_ []byte, allASCII bool) {
	dst = resized(dst, len(dst)+len(text))
	out := dst[len(dst)-len(text):][:len(text)]
	var seen byte
	for i := range len(text) {
		seen |= text[i]
		out[i] = asciiToken[text[i]]
	}
	return dst, seen < utf8.RuneSelf
}

func (n *normalizer) appendUnicodeTokens(dst []byte, text string) []byte {
	start, plain, alone := len(dst), true, false
	endToken := func() {
		if !plain {
			n.word = append(n.word[:0], dst[start:]...)
			dst = n.fold(dst[:start], n.word)
		}
		dst = append(dst, separator)
		start, plain, alone = len(dst), true, false
	}
	for _, r := range text {
		if r < utf8.RuneSelf {
			c := asciiToken[r]
			if c == separator || alone {
				endToken()
			}
			if c != separator {
				dst = append(dst, c)
			}
			continue
		}
		switch class := classOf(r); {
		case class == invisible, class == mark && len(dst) == start:
			continue
		case class == other:
			endToken()
			continue
		case class == unspacedLetter, class == letter && alone:
			endToken()
			alone = class == unspacedLetter
		}
		if !char.IsCommon(r) {
			plain = false
		} else if 'А' <= r && r <= 'Я' {
			r += 'а' - 'А'
		}
		dst = utf8.AppendRune(dst, r)
	}
	endToken()
	return dst
}

// Folding is stateless, so one Caser serves every goroutine.
var caseFolder = cases.Fold()

// fold appends the form that all spellings of a word share.
func (n *normalizer) fold(dst, word []byte) []byte {
	n.composed = norm.NFKC.Append(n.composed[:0], word...)
	// Folding has no errors but a short buffer, which Append grows.
	n.folded, _, _ = transform.Append(caseFolder, n.folded[:0], n.composed)
	// İ folds to i and a second dot, which nobody types.
	if bytes.Contains(n.folded, []byte("i\u0307")) {
		n.folded = bytes.ReplaceAll(n.folded, []byte("i\u0307"), []byte("i"))
	}
	if bytes.Equal(n.folded, n.composed) {
		return append(dst, n.folded...)
	}
	n.composed = norm.NFKC.Append(n.composed[:0], n.folded...)
	return append(dst, n.composed...)
}

// mayBeInsideToken guards against the cuts that the sentence finder makes in
// very long words.
func mayBeInsideToken(text string, i int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	after, _ := utf8.DecodeRuneInString(text[i:])
	return classOf(before) != other && classOf(after) != other && classOf(after) != unspacedLetter
}

type runeClass uint8

const (
	other          runeClass = iota
	letter                   // or digit
	unspacedLetter           // of a script that does not mark where words end
	mark                     // belongs to the letter before it
	invisible                // a soft hyphen, joiner or variation selector
)

var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
	unicode.Tai_Le, unicode.New_Tai_Lue, unicode.Tai_Tham, unicode.Tai_Viet, unicode.Javanese, unicode.Balinese, unicode.Yi,
}

func classOf(r rune) runeClass {
	const firstUnspaced, zeroWidthSpace = '\u0e00', '\u200b'
	switch {
	case char.IsCommonHan(r):
		return unspacedLetter
	case char.IsCommon(r):
		return letter
	case r == 'ー' || r == 'ｰ': // the long-vowel signs, which Unicode gives to no script
		return unspacedLetter
	case r == '\uff9e' || r == '\uff9f': // the half-width voicing signs, which it calls letters
		return mark
	case unicode.IsLetter(r) || unicode.IsNumber(r):
		if r >= firstUnspaced && !unicode.IsDigit(r) && unicode.In(r, unspacedScripts...) {
			return unspacedLetter
		}
		return letter
	case r != zeroWidthSpace && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return invisible
	case unicode.IsMark(r):
		return mark
	}
	return other
}
