package sentence

import (
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
)

// abbreviation says when the period after a short form also ends a sentence.
type abbreviation uint8

const (
	none     abbreviation = iota
	leading               // never: Dr., e.g.
	general               // before a word that starts sentences: Inc., U.S.
	trailing              // before any capital: etc.
	numbered              // unless a number follows: No., fig.

	// capitalOnly marks those that are plain words in lower case: Sat., Mass.
	capitalOnly abbreviation = 1 << 7
)

var defaultAbbreviations = func() map[string]abbreviation {
	all := map[string]abbreviation{}
	for kind, list := range abbreviationLists {
		for word := range strings.FieldsSeq(list) {
			if lower := strings.ToLower(word); lower == word {
				all[word] = kind
			} else {
				all[lower] = kind | capitalOnly
			}
		}
	}
	return all
}()

// NewSplitter returns a splitter that knows the given abbreviations, in any
// case and with or without their period, beside the defaults or in their place.
func NewSplitter(abbreviations []string, replace bool) Splitter {
	if len(abbreviations) == 0 && !replace {
		return Splitter{}
	}
	known := map[string]abbreviation{}
	if !replace {
		maps.Copy(known, defaultAbbreviations)
	}
	for _, word := range abbreviations {
		word = strings.ToLower(strings.TrimSuffix(strings.TrimSpace(word), "."))
		if known[word] = defaultAbbreviations[word] &^ capitalOnly; known[word] != leading {
			known[word] = general
		}
	}
	return Splitter{known}
}

// IsAbbreviation reports whether a period after the word can belong to it.
func (sp Splitter) IsAbbreviation(word string) bool {
	return sp.lookUp(word) != none || isInitials(word)
}

func (sp Splitter) lookUp(word string) abbreviation {
	known := sp.abbreviations
	if known == nil {
		known = defaultAbbreviations
	}
	var buffer [32]byte
	kind := known[string(anycase.AppendLower(buffer[:0], word))]
	// "MS" and "ms" are not the title.
	if kind&capitalOnly != 0 && (!unicode.IsUpper(char.First(word)) || len(word) == 2 && char.IsUpper(word[1])) {
		return none
	}
	return kind &^ capitalOnly
}

// isInitials holds for "J", "U.S" and "Ph.D", in alphabets that have capitals.
func isInitials(word string) bool {
	longest := 1
	if strings.IndexByte(word, '.') >= 0 {
		longest = 2
	}
	run := 0
	for _, r := range word {
		if run++; r == '.' {
			run = 0
		} else if run > longest || !unicode.IsUpper(r) && !unicode.IsLower(r) {
			return false
		}
	}
	return run > 0
}

// dottedWord returns the word that ends the text, with any periods inside it.
func dottedWord(text string) string {
	start := len(text) - len(char.LastWord(text))
	for start < len(text) && len(text)-start < char.LongestWord && char.At(text, start-1) == '.' {
		part := char.LastWord(text[:start-1])
		if part == "" || char.IsDigit(part[len(part)-1]) != char.IsDigit(text[start]) {
			break
		}
		start -= len(part) + 1
	}
	return text[start:]
}

// periodEnds decides on a single period, between the sentence so far and the
// first word after it.
func (s *scanner) periodEnds(before string, e ending, after string, shortLine bool) bool {
	word := dottedWord(before)
	rest := before[:len(before)-len(word)]
	first := char.First(after)
	lower, digit := unicode.IsLower(first), unicode.IsDigit(first)
	kind := s.lookUp(word)
	if last := char.Last(rest); last == '\'' || last == '’' || last == '°' || last == '/' {
		word, kind = "", none // the end of "isn't", "°C" or "km/h"
	}
	switch {
	case word == "":
		return !digit || !strings.HasSuffix(before, "°")
	case kind == leading:
		return e.quoted && !lower
	case kind == numbered && (digit || first == '#'):
		return false
	case kind == trailing:
		return !lower && !digit
	case kind == general, kind == none && isInitials(word):
		previous := char.LastWord(char.TrimSpace(rest))
		if isLabel := len(word) == 1 && (labelNouns.Has(previous) || word == "I" && unicode.IsLower(char.First(previous))); isLabel || shortLine || e.quoted {
			return !lower
		}
		beforeName := len(word) == 1 && honorifics.Has(char.FirstWord(after))
		return startsSentence(after) && !beforeName && !isOpeningPhrase(before)
	case char.IsDigit(word[0]):
		isOrdinal := len(word) <= 2 && (ordinalArticles.Has(char.LastWord(char.TrimSpace(rest))) || ordinalNouns.Has(char.FirstWord(after)))
		isSectionNumber := rest == "" && s.current.startsLine && len(word) < 4
		return !isOrdinal && !isSectionNumber
	case lower:
		// A short word that we do not know is more likely an abbreviation, unless
		// this writer starts sentences in lower case.
		return utf8.RuneCountInString(word) > 4 || shortWords.Has(word) || unicode.IsLower(char.First(before)) || shortLine
	}
	return true
}

// isOpeningPhrase holds for "At 5 a.m" and "In the U.S", too short to be sentences.
func isOpeningPhrase(text string) bool {
	const longest = 24
	return len(text) <= longest && prepositions.Has(char.FirstWord(text)) && len(strings.Fields(text)) <= 3
}
