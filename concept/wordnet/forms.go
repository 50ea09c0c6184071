package wordnet

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
)

// Bases returns the dictionary forms that a word or phrase may stand for, the
// most frequent first: "see" and "saw" for the verb "saw", "take place" for
// "took place". It returns none if WordNet lacks the word.
func (Lexicon) Bases(word string, pos annotate.POS) []string {
	var bases []string
	for _, l := range lemmasOf(word, pos) {
		if base := db.Text(l.entry); !slices.Contains(bases, base) {
			bases = append(bases, base)
		}
	}
	return bases
}

// lemma is an entry as one part of speech, with the bounds of its senses.
type lemma struct {
	entry, from, to int
	class           index.Class
}

func lemmaAt(entry int, c index.Class) lemma {
	from, to := db.Senses(entry, c)
	return lemma{entry, from, to, c}
}

func (l lemma) len() int { return l.to - l.from }

func (l lemma) exists() bool { return l.len() > 0 }

// find returns a synset's place among the lemma's senses, or -1.
func (l lemma) find(synset uint32) int {
	for i := l.from; i < l.to; i++ {
		if db.SenseAt(i).Synset() == synset {
			return i - l.from
		}
	}
	return -1
}

func (l lemma) count() int {
	n := 0
	for i := l.from; i < l.to; i++ {
		n += db.SenseAt(i).Count()
	}
	return n
}

func classOf(pos annotate.POS) (index.Class, bool) {
	switch pos {
	case annotate.Noun, annotate.ProperNoun:
		return index.Noun, true
	case annotate.Verb, annotate.Auxiliary:
		return index.Verb, true
	case annotate.Adjective:
		return index.Adjective, true
	case annotate.Adverb:
		return index.Adverb, true
	}
	return 0, false
}

func normalize(word string) string {
	word = strings.ToLower(word)
	if strings.ContainsAny(word, "_’ \t\n\r\u00a0") {
		word = strings.Join(strings.Fields(plainMarks.Replace(word)), " ")
	}
	return word
}

var plainMarks = strings.NewReplacer("_", " ", "’", "'")

// lemmasOf returns the readings of a word, the most frequent first.
func lemmasOf(word string, pos annotate.POS) []lemma {
	written, word := word, normalize(word)
	var found []lemma
	only, known := classOf(pos)
	for c := range index.Classes {
		if pos == annotate.Other || known && c == only {
			found = appendLemmas(found, word, c)
		}
	}
	if pos == annotate.Other || known && only == index.Noun {
		if l := shortSingular(written, word); l.exists() && !slices.Contains(found, l) {
			found = append(found, l)
		}
	}
	slices.SortStableFunc(found, func(a, b lemma) int { return cmp.Compare(b.count(), a.count()) })
	return found
}

// shortSingular returns the noun of two letters that a word such as "ads" or "TVs"
// is the plural of. Many such nouns are abbreviations, so a word with a reading
// of its own has none unless its capitals say so: "gas" is no plural of "GA".
// The tagger does not use this, so that its saved models keep their results.
func shortSingular(written, word string) lemma {
	base, plural := strings.CutSuffix(word, "s")
	if !plural || len(base)-strings.LastIndexAny(base, " -") != 3 {
		return lemma{}
	}
	if !strings.HasSuffix(written, strings.ToUpper(base[len(base)-2:])+"s") {
		for c := range index.Classes {
			// WordNet has no pronouns.
			if len(appendLemmas(nil, word, c)) > 0 || word == "his" || word == "its" {
				return lemma{}
			}
		}
	}
	return lemmaAt(db.Find(base), index.Noun)
}

func appendLemmas(found []lemma, word string, c index.Class) []lemma {
	add := func(base string) {
		if l := lemmaAt(db.Find(base), c); l.exists() && !slices.Contains(found, l) {
			found = append(found, l)
		}
	}
	add(word)
	uninflect(word, c, add)
	// A phrase may inflect its first word or its last: "took place", "field mice".
	if first := strings.IndexAny(word, " -"); first > 0 {
		last := strings.LastIndexAny(word, " -") + 1
		uninflect(word[:first], c, func(base string) { add(base + word[first:]) })
		uninflect(word[last:], c, func(base string) { add(word[:last] + base) })
	}
	return found
}

// endings pair each regular inflection with what it replaced.
var endings = [index.Classes][][2]string{
	index.Noun:      {{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"}, {"people", "person"}},
	index.Verb:      {{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
	index.Adjective: {{"er", "e"}, {"er", ""}, {"est", "e"}, {"est", ""}},
}

// uninflect tries each base that a word could have. A listed exception rules out
// the regular endings, which is how WordNet keeps "bed" from "be".
func uninflect(word string, c index.Class, try func(base string)) {
	if entry := db.Find(word); db.Flags.At(entry)&index.Irregular != 0 {
		listed := false
		i := sort.Search(db.Form.Len(), func(i int) bool { return int(db.Form.At(i)) >= entry })
		for ; i < db.Form.Len() && int(db.Form.At(i)) == entry; i++ {
			if base := db.Base.At(i); base%uint32(index.Classes) == uint32(c) {
				listed = true
				try(db.Text(int(base / uint32(index.Classes))))
			}
		}
		if listed {
			return
		}
	}
	if strings.HasSuffix(word, "ss") {
		return
	}
	// Shorter bases are letters and abbreviations: "was" is no plural of "WA".
	shortest := 3
	if c == index.Verb {
		shortest = 2
	}
	for _, e := range endings[c] {
		if stem, ok := strings.CutSuffix(word, e[0]); ok && len(stem)+len(e[1]) >= shortest && word != "people" {
			try(stem + e[1])
		}
	}
}
