// Package dictionary says which parts of speech WordNet 3.0 allows a word. The
// models use that as evidence about words that their training data lacks.
package dictionary

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/epitome/epitome/annotate/english/internal/dictionary/entry"
	"github.com/epitome/epitome/internal/model"
)

//go:generate go run ./generate -wordnet /usr/share/wordnet -out dictionary.model

//go:embed dictionary.model
var embedded []byte

var table = sync.OnceValue(func() *model.Table {
	file, err := model.Decode(embedded)
	if err != nil {
		panic(err) // the build is broken: no input leads here
	}
	t, err := file.Table(entry.Section, entry.Revision)
	if err != nil {
		panic(err)
	}
	return t
})

// Word is what the dictionary knows of a word. It is zero for an unknown one.
type Word struct {
	// Own is the word's entry as it stands.
	Own entry.Entry
	// Inflected holds the parts of speech of which it is an inflected form, and
	// which of them is commonest.
	Inflected entry.Entry
	// Inflection is then its last letter, which tells the inflections apart.
	Inflection byte
	// Endings has a bit for each regular ending that leads to a base form.
	Endings uint32
}

// endings are the regular inflections. A base of "=" undoes a doubled consonant.
var endings = [...]struct {
	ending, base string
	of           entry.Entry
}{
	{"s", "", entry.Noun | entry.Verb | entry.Name},
	{"es", "", entry.Noun | entry.Verb},
	{"ies", "y", entry.Noun | entry.Verb},
	{"ves", "f", entry.Noun},
	{"ves", "fe", entry.Noun},
	{"men", "man", entry.Noun},
	{"ed", "e", entry.Verb},
	{"ed", "", entry.Verb},
	{"ed", "=", entry.Verb},
	{"ied", "y", entry.Verb},
	{"ing", "e", entry.Verb},
	{"ing", "", entry.Verb},
	{"ing", "=", entry.Verb},
	{"er", "e", entry.Adjective},
	{"er", "", entry.Adjective},
	{"er", "=", entry.Adjective},
	{"ier", "y", entry.Adjective},
	{"est", "e", entry.Adjective},
	{"est", "", entry.Adjective},
	{"est", "=", entry.Adjective},
	{"iest", "y", entry.Adjective},
}

// Entry returns the entry of a lower-case word, without undoing any ending.
func Entry(word string) entry.Entry { return entry.Entry(table().Get(model.Hash(word))) }

// Look analyses a lower-case word, or the last part of one with hyphens.
func Look(word string) Word { return Analyse(word, Entry(lastPart(word))) }

func lastPart(word string) string { return word[strings.LastIndexByte(word, '-')+1:] }

// Key returns the key under which [Entries] finds a word's own entry.
func Key(word string) model.Feature { return model.Hash(lastPart(word)) }

// Entries looks up several keys, which is faster than one at a time.
func Entries(keys []model.Feature, entries []uint64) { table().GetAll(keys, entries) }

// Analyse is Look for a word whose own entry is known.
func Analyse(word string, own entry.Entry) Word {
	word = lastPart(word)
	w := Word{Own: own}
	for i := range endings {
		e := &endings[i]
		if len(word) <= len(e.ending)+1 || word[len(word)-1] != e.ending[len(e.ending)-1] || !strings.HasSuffix(word, e.ending) {
			continue
		}
		stem, base := word[:len(word)-len(e.ending)], e.base
		if base == "=" {
			if stem[len(stem)-1] != stem[len(stem)-2] {
				continue
			}
			stem, base = stem[:len(stem)-1], ""
		}
		if found := Entry(stem + base); found&e.of != 0 {
			w.Endings |= 1 << i
			w.Inflection = word[len(word)-1]
			w.Inflected |= found & (e.of | entry.Mostly)
		}
	}
	return w
}
