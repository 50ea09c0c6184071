package question

import (
	"slices"
	"strings"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// Focus is a set of aspects of a subject that a query can ask about, such as its
// causes or its costs, combined with | (Soubbotin and Soubbotin 2005, section 5).
// Each has a vocabulary of words that signal it. The paper names the first five
// aspects. The others, and all the vocabularies, are this library's.
type Focus uint32

// The categories.
const (
	Causes Focus = 1 << iota
	Consequences
	Purpose
	Methods
	AdvantagesAndDisadvantages
	Problems
	Solutions
	Developments
	History
	Prospects
	Comparison
	Definition
	Kinds
	Opinions
	Costs
	Extent
	Evidence
	Regulation
)

// String lists the categories, as in "Causes|Methods".
func (f Focus) String() string {
	var names []string
	for i, v := range vocabularies {
		if f&(1<<i) != 0 {
			names = append(names, v.name)
		}
	}
	return strings.Join(names, "|")
}

// FocusTerm is a word or phrase of a focus vocabulary, at one place of a text.
type FocusTerm struct {
	Tokens annotate.Range
	// Term is the vocabulary's entry, which is the same for all its inflections:
	// "lead to" for "led to".
	Term string
	// Focus holds the categories that were looked for and have the term.
	Focus Focus
}

// FocusOf returns the categories that a query asks for, which may be none.
func FocusOf(q annotate.Query) Focus {
	var focus Focus
	for part := range q.Parts() {
		for _, term := range FocusTerms(part) {
			focus |= term.Focus
		}
	}
	return focus
}

// FocusTerms returns the words and phrases of a query's title or narrative that ask
// for a [Focus], in text order. Only part of each vocabulary counts here: "why" asks
// for a cause, whereas "via" is looked for only in answers.
func FocusTerms(part *annotate.Document) []FocusTerm {
	if part == nil || !part.Layers.Has(annotate.Basic) {
		return nil
	}
	return findTerms(part, annotate.Range{To: len(part.Tokens)}, func(int) bool { return true }, func(e focusEntry) Focus { return e.asks })
}

// Find returns the terms of f's vocabularies that a passage keeps, in text order.
// Where several start at one token it takes the longest.
func (f Focus) Find(p annotate.Passage) []FocusTerm {
	if f == 0 {
		return nil
	}
	return findTerms(p.Document, p.Tokens(), p.Keeps, func(e focusEntry) Focus { return e.answers & f })
}

// Vocabulary returns the terms that [Focus.Find] looks for, sorted.
func (f Focus) Vocabulary() []string {
	var terms []string
	for _, entries := range focusIndex().All() {
		for _, e := range entries {
			if e.answers&f != 0 {
				terms = append(terms, e.term)
			}
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

func findTerms(d *annotate.Document, tokens annotate.Range, keeps func(int) bool, wanted func(focusEntry) Focus) []FocusTerm {
	var found []FocusTerm
	index := focusIndex()
	for i := tokens.From; i < tokens.To; i++ {
		for _, e := range index.Get(d.Tokens[i].Fold) {
			focus, end := wanted(e), i+1+len(e.rest)
			matches := focus != 0 && end <= tokens.To && keeps(i)
			for j := i + 1; matches && j < end; j++ {
				matches = d.Tokens[j].Fold == e.rest[j-i-1] && keeps(j)
			}
			if matches {
				found, i = append(found, FocusTerm{annotate.Range{From: i, To: end}, e.term, focus}), end-1
				break
			}
		}
	}
	return found
}

// focusEntry is one inflection of a term, less its first word.
type focusEntry struct {
	rest          []string
	term          string
	asks, answers Focus
}

// focusIndex holds the entries under their first word, the longest first.
var focusIndex = sync.OnceValue(func() *wordset.Table[[]focusEntry] {
	index := map[string][]focusEntry{}
	add := func(list string, asks, answers Focus) {
		for written := range strings.SplitSeq(list, ",") {
			forms := inflect(strings.Fields(written))
			for _, words := range forms {
				entries := index[words[0]]
				at := slices.IndexFunc(entries, func(e focusEntry) bool { return slices.Equal(e.rest, words[1:]) })
				if at < 0 {
					at, entries = len(entries), append(entries, focusEntry{rest: words[1:], term: strings.Join(forms[0], " ")})
				}
				entries[at].asks |= asks
				entries[at].answers |= answers
				index[words[0]] = entries
			}
		}
	}
	for i, v := range vocabularies {
		add(v.asks, 1<<i, 0)
		add(v.both, 1<<i, 1<<i)
		add(v.answers, 0, 1<<i)
	}
	table := new(wordset.Table[[]focusEntry])
	for first, entries := range index {
		slices.SortStableFunc(entries, func(a, b focusEntry) int { return len(b.rest) - len(a.rest) })
		table.Set(first, entries)
	}
	return table
})

// inflect spells out the notation of the vocabularies, the plain form first.
func inflect(words []string) [][]string {
	if len(words) == 0 {
		return [][]string{nil}
	}
	forms := strings.Split(words[0], "/")
	if base := strings.TrimRight(words[0], "+~"); base != words[0] {
		plural, past, participle := base+"s", strings.TrimSuffix(base, "e")+"ed", strings.TrimSuffix(base, "e")+"ing"
		if stem, ok := strings.CutSuffix(base, "y"); ok && !strings.ContainsAny(stem[len(stem)-1:], "aeiou") {
			plural, past = stem+"ies", stem+"ied"
		} else if strings.HasSuffix(base, "s") || strings.HasSuffix(base, "x") || strings.HasSuffix(base, "ch") || strings.HasSuffix(base, "sh") {
			plural = base + "es"
		}
		if forms = []string{base, plural}; strings.HasSuffix(words[0], "~") {
			forms = append(forms, past, participle)
		}
	}
	var phrases [][]string
	for _, form := range forms {
		for _, rest := range inflect(words[1:]) {
			phrases = append(phrases, append([]string{form}, rest...))
		}
	}
	return phrases
}
