// Package wordclass says what is known of a word from outside the labelled
// corpora: its cluster among word vectors, and how WordNet and a list of names
// use it. It lets a model judge words that it never saw in training.
package wordclass

//go:generate go run ./generate

import (
	_ "embed" // for the table
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/epitome/epitome/internal/model"
)

// The sections of the embedded file. Models are trained against one table, so a
// new one needs a new Revision here and in every model that reads it.
const (
	WordSection    = "wordclass.words"
	ClusterSection = "wordclass.clusters"
	Revision       = 1
)

// Entry is what is known of a word or a phrase. Zero is an unknown one. From the
// top, it holds a number of 16 bits for the vector, one of 8 for the WordNet
// file, and 16 bits of [Use].
type Entry uint64

// NewEntry packs an entry.
func NewEntry(vector, file int, use Use) Entry {
	return Entry(vector)<<24 | Entry(file)<<16 | Entry(use)
}

// Vector numbers the word's vector from 1. Words of like meaning share one.
func (e Entry) Vector() int { return int(uint16(e >> 24)) }

// File is the WordNet lexicographer file of the word's first sense as a common
// noun, such as 14 for groups and 18 for people, or 0.
func (e Entry) File() int { return int(uint8(e >> 16)) }

// Use returns the ways in which the word is used.
func (e Entry) Use() Use { return Use(e) }

// Use is a set of ways in which a word or phrase is used.
type Use uint16

// The uses. The first five are of the whole word or phrase as a name.
const (
	Person Use = 1 << iota
	Place
	Organization
	People // a nationality, faith or language
	OtherName
	GivenName
	FamilyName
	Title            // President, Dr
	OrganizationWord // Ministry, Inc
	PlaceWord        // River, Province
	Common           // a noun, verb, adjective or adverb in lower case
	Continues        // the start of a longer phrase

	Name = Person | Place | Organization | People | OtherName
)

// Cluster places a vector among the others. The zero value is no vector.
type Cluster struct {
	// Coarse, Middle and Fine are one of 64, 256 and 1,024 clusters, from 1.
	Coarse, Middle, Fine uint16
	// Likeness holds three levels of 3 bits: how much the vector looks like that
	// of a person, a place and an organization.
	Likeness uint16
}

// Table holds the entries.
type Table struct {
	words    *model.Table
	clusters []byte
}

//go:embed wordclass.model
var embedded []byte

// Open returns the embedded table, which is read in place.
var Open = sync.OnceValues(func() (*Table, error) {
	f, err := model.Decode(embedded)
	t := &Table{}
	if err == nil {
		t.words, err = f.Table(WordSection, Revision)
	}
	if err == nil {
		t.clusters, err = f.Data(ClusterSection, Revision)
	}
	if err != nil {
		return nil, fmt.Errorf("word classes: %w", err)
	}
	return t, nil
})

// Lookup returns the entry of a word's Fold, or of a phrase: its first word's
// Fold, With each of the others but hyphens.
func (t *Table) Lookup(key model.Feature) Entry { return Entry(t.words.Get(key)) }

// LookupAll is Lookup for several keys, and faster.
func (t *Table) LookupAll(keys []model.Feature, entries []uint64) { t.words.GetAll(keys, entries) }

// Cluster returns the place of an entry's vector.
func (t *Table) Cluster(e Entry) Cluster {
	c := binary.LittleEndian.Uint64(t.clusters[8*e.Vector():])
	return Cluster{uint16(c), uint16(c >> 16), uint16(c >> 32), uint16(c >> 48)}
}
