package keyword

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/spelling"
)

const (
	// mostForgiven bounds the keywords that get inexact forms, and so the cost of
	// a very long query. It is the width of a bit mask.
	mostForgiven = 64
	// partStrength is the strength of a word within an identifier.
	partStrength = 0.75
)

// form is a word or phrase of the documents that stands for a keyword.
type form struct {
	keyword  int
	terms    []concept.Term
	strength float32
	respelt  bool
	// dashed makes it match only as an option of a command.
	dashed bool
}

// reader is a query whose keywords are being looked for.
type reader struct {
	*Query
	documents *annotate.Collection
	forms     []form
	byStem    map[string]int
	at        map[Place][]int // the keywords that start at each token
}

func (r *reader) addKeyword(w *annotate.Word, place Place, derived bool) int {
	i, seen := r.byStem[w.Stem]
	if !seen {
		i, r.byStem[w.Stem] = len(r.Keywords), len(r.Keywords)
		r.Keywords = append(r.Keywords, Keyword{Word: w, Derived: derived})
	}
	r.Keywords[i].Places = append(r.Keywords[i].Places, place)
	return i
}

// addForm adds a form, unless the documents lack one of its words.
func (r *reader) addForm(keyword int, strength float32, respelt bool, terms ...concept.Term) {
	if len(terms) > 0 && !slices.Contains(terms, concept.NoTerm) {
		r.forms = append(r.forms, form{keyword: keyword, terms: terms, strength: strength, respelt: respelt})
	}
}

// find returns the term of a stem, which may be a stop word's.
func (r *reader) find(stem string) concept.Term {
	return max(r.Terms.Find(&annotate.Word{Stem: stem}), r.Terms.Find(&annotate.Word{Stem: stem, Stop: true}))
}

// addWordForms adds the forms that each keyword has on its own.
func (r *reader) addWordForms() {
	for i := range min(len(r.Keywords), mostForgiven) {
		r.addParts(i)
	}
	var absent []int
	for i, k := range r.Keywords {
		own := r.Terms.Find(k.Word)
		r.addForm(i, 1, false, own)
		if i >= mostForgiven {
			continue
		}
		identifiers := r.vocabulary.identifiers[k.Word.Stem]
		for _, term := range identifiers {
			r.addForm(i, partStrength, false, term)
		}
		r.addSplit(i)
		if own == concept.NoTerm && len(identifiers) == 0 && !k.Derived && len(r.vocabulary.titles[spelling.Key(k.Word)]) == 0 {
			absent = append(absent, i)
		}
	}
	r.addRelated()
	for _, i := range absent {
		r.addCorrection(i)
	}
}

// addParts lets an identifier match by its parts: alone, as a phrase, or within
// a longer identifier.
func (r *reader) addParts(keyword int) {
	k := r.Keywords[keyword]
	parts := spelling.Parts(k.Word)
	if len(parts) == 0 {
		return
	}
	var terms []concept.Term
	for _, part := range parts {
		term := r.find(part)
		if terms = append(terms, term); term == concept.NoTerm || r.Terms.IsContent(term) {
			r.addKeyword(&annotate.Word{Text: part, Fold: part, Stem: part}, k.Places[0], true)
		}
	}
	r.addForm(keyword, partStrength, false, terms...)
	for _, term := range r.vocabulary.identifiers[parts[0]] {
		if w := r.Terms.Word(term); w.Stem != k.Word.Stem && strings.Contains(spaced(spelling.Parts(w)), spaced(parts)) {
			r.addForm(keyword, partStrength, false, term)
		}
	}
}

func spaced(words []string) string { return " " + strings.Join(words, " ") + " " }

// addSplit lets "login" match "log in".
func (r *reader) addSplit(keyword int) {
	const shortestFirst, shortestSecond, longest = 3, 2, 40
	w := r.Keywords[keyword].Word
	for i := shortestFirst; i <= len(w.Fold)-shortestSecond && len(w.Fold) <= longest && w.Kind == annotate.Letters; i++ {
		if first := r.find(annotate.EnglishStem(w.Fold[:i])); r.Terms.IsContent(first) {
			r.addForm(keyword, spelling.Equivalent, true, first, r.find(annotate.EnglishStem(w.Fold[i:])))
		}
	}
}

// addRelated adds the words that are spelt much like a keyword. Only those that
// share four bytes in a row with it are compared.
func (r *reader) addRelated() {
	var table gramTable
	for i, k := range r.Keywords[:min(len(r.Keywords), mostForgiven)] {
		if k.Word.Kind == annotate.Letters {
			table.add(spelling.Key(k.Word), 1<<i)
		}
	}
	for term, key := range r.vocabulary.keys {
		for set := table.find(key); set != 0 && r.Terms.IsContent(concept.Term(term)); set &= set - 1 {
			i := bits.TrailingZeros64(set)
			if strength := spelling.Related(r.Keywords[i].Word, r.Terms.Word(concept.Term(term))); strength > 0 && strength < 1 {
				r.addForm(i, strength, true, concept.Term(term))
			}
		}
	}
}

// gramTable maps the hash of each run of four bytes to a set of keywords. A
// shorter word is one run.
type gramTable [1 << 12]uint64

func gramSlot(gram uint32) uint32 { return gram * 0x9e3779b1 >> 20 }

func (t *gramTable) add(key string, set uint64) {
	gram := uint32(0)
	for i := range len(key) {
		if gram = gram<<8 | uint32(key[i]); i >= min(3, len(key)-1) {
			t[gramSlot(gram)] |= set
		}
	}
}

func (t *gramTable) find(key string) (set uint64) {
	gram := uint32(0)
	for i := range len(key) {
		gram = gram<<8 | uint32(key[i])
		set |= t[gramSlot(gram)]
	}
	return set
}

// addCorrection reads a keyword that the documents lack as the commonest word
// that it could be a misspelling of.
func (r *reader) addCorrection(keyword int) {
	w, best := r.Keywords[keyword].Word, concept.NoTerm
	asked := spelling.Key(w)
	if w.Kind != annotate.Letters || asked == "" {
		return
	}
	for i, key := range r.vocabulary.keys {
		if key == asked {
			return // It only lacked its accents.
		}
		term := concept.Term(i)
		if key != "" && key[0] == asked[0] && (best == concept.NoTerm || r.Terms.Count(term) > r.Terms.Count(best)) &&
			r.Terms.IsContent(term) && spelling.Misspelt(w, r.Terms.Word(term)) {
			best = term
		}
	}
	if best == concept.NoTerm {
		return
	}
	r.addForm(keyword, spelling.Equivalent, true, best)
	for _, term := range r.vocabulary.identifiers[r.Terms.Stem(best)] {
		r.addForm(keyword, spelling.Equivalent*partStrength, true, term)
	}
}
