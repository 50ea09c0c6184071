// Package index is the format of the compiled WordNet: a version line, columns
// of packed numbers, and the entries' text. Opening it reads only the column
// headers.
//
// An entry is a word or phrase in lower case, an irregular form, or the first
// words of a phrase. Entries and synsets count from 1. Synsets are in the order
// of WordNet's files: nouns, verbs, adjectives, adverbs.
package index

import (
	"errors"
	"strings"
)

const version = "epitome wordnet index 1\n"

// Class is one of WordNet's four parts of speech.
type Class uint8

// The classes, and their number.
const (
	Noun Class = iota
	Verb
	Adjective
	Adverb
	Classes
)

// The flags of an entry.
const (
	StartsPhrase = 1 << iota // a longer entry starts with these words
	Irregular                // it is listed in Tables.Form
)

// InformationScale is what Tables.Information is multiplied by.
const InformationScale = 1024

// Tables are the columns, as a generator builds them or as they are read.
type Tables[C any] struct {
	// Slot is a hash table of entries, with linear probing.
	Slot C
	// By entry. A column of starts has one more element.
	TextStart, SenseStart, Flags C
	// Sense holds a [Sense] for each meaning of an entry, by class and then in
	// WordNet's order.
	Sense C
	// Form and Base pair irregular forms, in ascending order, with the entry of
	// the base form times Classes plus its class.
	Form, Base C
	// ClassStart holds the first synset of each class.
	ClassStart C
	// By synset. File is the lexicographer file, and Depth the number of synsets
	// on the longest way to a root.
	WordStart, LinkStart, File, Depth, Information C
	// Word holds entries. Link holds each synset's [Link]s, by kind.
	Word, Link C
}

func (t *Tables[C]) columns() []*C {
	return []*C{
		&t.Slot, &t.TextStart, &t.SenseStart, &t.Flags, &t.Sense, &t.Form, &t.Base, &t.ClassStart,
		&t.WordStart, &t.LinkStart, &t.File, &t.Depth, &t.Information, &t.Word, &t.Link,
	}
}

// Index is an opened index.
type Index struct {
	Tables[Column]
	text string
}

// Encode returns the file for some tables and the text of their entries.
func Encode(t *Tables[[]uint32], text string) []byte {
	out := []byte(version)
	for _, numbers := range t.columns() {
		out = appendColumn(out, *numbers)
	}
	return append(out, text...)
}

// Open reads a file in place.
func Open(data string) (*Index, error) {
	x := &Index{}
	data, ok := strings.CutPrefix(data, version)
	data, ok = cutColumns(data, ok, x.columns()...)
	if !ok || x.TextStart.Len() == 0 || int(x.TextStart.At(x.TextStart.Len()-1)) != len(data) {
		return nil, errors.New("the WordNet index is damaged or of another version: run go generate ./concept/wordnet")
	}
	x.text = data
	return x, nil
}

// Text returns an entry's spelling.
func (x *Index) Text(entry int) string {
	from, to := x.TextStart.Run(entry)
	return x.text[from:to]
}

// Find returns the entry with a spelling, or else one that differs from it only
// in hyphens for spaces, or else 0.
func (x *Index) Find(word string) int {
	loose := 0
	for slot := Hash(word); ; slot++ {
		entry := int(x.Slot.At(int(slot) & (x.Slot.Len() - 1)))
		if entry == 0 {
			return loose
		}
		text := x.Text(entry)
		if text == word {
			return entry
		}
		if loose == 0 && looselyEqual(text, word) {
			loose = entry
		}
	}
}

// Hash is FNV-1a with a hyphen read as a space. Its low bits pick a slot.
func Hash(word string) uint32 {
	h := uint32(2166136261)
	for i := range len(word) {
		h = (h ^ uint32(unhyphenate(word[i]))) * 16777619
	}
	return (h ^ h>>15) >> 1
}

func looselyEqual(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if unhyphenate(a[i]) != unhyphenate(b[i]) {
			return false
		}
	}
	return true
}

func unhyphenate(c byte) byte {
	if c == '-' {
		return ' '
	}
	return c
}

// Has reports whether there is such a synset.
func (x *Index) Has(synset uint32) bool { return synset != 0 && synset < uint32(x.File.Len()) }

// ClassOf returns a synset's part of speech.
func (x *Index) ClassOf(synset uint32) Class {
	c := Noun
	for c < Adverb && synset >= x.ClassStart.At(int(c)+1) {
		c++
	}
	return c
}

// Senses returns the bounds in Tables.Sense of an entry's meanings of one class.
func (x *Index) Senses(entry int, c Class) (from, to int) {
	first, end := x.ClassStart.Run(int(c))
	from, last := x.SenseStart.Run(entry)
	for from < last && int(x.SenseAt(from).Synset()) < first {
		from++
	}
	to = from
	for to < last && int(x.SenseAt(to).Synset()) < end {
		to++
	}
	return from, to
}

// SenseAt returns an element of Tables.Sense.
func (x *Index) SenseAt(i int) Sense { return Sense(x.Sense.At(i)) }

// LinkAt returns an element of Tables.Link.
func (x *Index) LinkAt(i int) Link { return Link(x.Link.At(i)) }
