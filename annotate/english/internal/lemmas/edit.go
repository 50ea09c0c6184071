package lemmas

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/irregular"
)

// edit turns a word into its lemma. It is a casing, the ending to remove, a tab
// and the ending to add: "lies\ty" turns "Flies" into "fly".
type edit string

// The casings. An edit of listed alone takes WordNet's base of an irregular word.
const (
	lower  = 'l'
	asIs   = 'k'
	title  = 't'
	listed = 'w'
)

func recase(word string, casing byte) string {
	word = strings.Map(plainQuote, word)
	if casing == asIs {
		return word
	}
	word = strings.ToLower(word)
	if first, size := utf8.DecodeRuneInString(word); casing == title && size > 0 {
		return string(unicode.ToTitle(first)) + word[size:]
	}
	return word
}

func plainQuote(r rune) rune {
	switch r {
	case '‘', '’':
		return '\''
	case '“', '”':
		return '"'
	}
	return r
}

// apply reports false if the edit does not fit the word.
func (e edit) apply(word string) (string, bool) {
	if e == "" {
		return "", false
	}
	word = recase(word, e[0])
	if e[0] == listed {
		return irregular.Base(word)
	}
	remove, add, _ := strings.Cut(string(e[1:]), "\t")
	stem, ok := strings.CutSuffix(word, remove)
	return stem + add, ok && len(stem)+len(add) > 0
}

// findEdit returns the edit that keeps most of the word. Where casings tie, a
// name's is taken to be kept and any other word's to be lowered.
func findEdit(word, lemma string, isName bool) edit {
	casings := []byte{lower, asIs, title}
	if isName {
		casings = []byte{asIs, title, lower}
	}
	var best edit
	longest := -1
	for _, casing := range casings {
		cased, kept := recase(word, casing), 0
		for kept < min(len(cased), len(lemma)) && cased[kept] == lemma[kept] {
			kept++
		}
		for kept > 0 && kept < len(cased) && !utf8.RuneStart(cased[kept]) {
			kept--
		}
		if kept > longest {
			best, longest = edit(string(casing)+cased[kept:]+"\t"+lemma[kept:]), kept
		}
	}
	return best
}
