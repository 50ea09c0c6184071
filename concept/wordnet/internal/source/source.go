// Package source reads WordNet's database files, for the generator and the
// trainer.
package source

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/concept/wordnet/internal/index"
)

// Database is all of WordNet.
type Database struct {
	// Synsets is indexed by id, so the first is empty.
	Synsets []Synset
	// Senses are sorted by lemma, class and number.
	Senses     []Sense
	Exceptions []Exception
}

// Synset is a line of a data file.
type Synset struct {
	Class index.Class
	File  int
	// Words keep their case, and have spaces for underscores.
	Words    []string
	Pointers []Pointer
	Gloss    string
}

// Pointer links two synsets, or two of their words, which count from 1.
type Pointer struct {
	Symbol   string
	Target   uint32
	From, To int
}

// Sense is a line of index.sense.
type Sense struct {
	Key, Lemma    string
	Class         index.Class
	Synset        uint32
	Number, Count int
}

// Exception is an irregular form.
type Exception struct {
	Form, Base string
	Class      index.Class
}

var (
	classNames = [...]string{"noun", "verb", "adj", "adv"}
	// Data files name a class by a letter, and sense keys by a digit.
	classOf = map[byte]index.Class{
		'n': index.Noun, 'v': index.Verb, 'a': index.Adjective, 's': index.Adjective, 'r': index.Adverb,
		'1': index.Noun, '2': index.Verb, '3': index.Adjective, '5': index.Adjective, '4': index.Adverb,
	}
)

type address struct {
	class  index.Class
	offset string
}

// reader keeps the first error, so that parsing reads straight through.
type reader struct {
	folder string
	ids    map[address]uint32
	err    error
}

// Read loads the database from a folder such as Debian's /usr/share/wordnet.
func Read(folder string) (*Database, error) {
	r := reader{folder: folder, ids: map[address]uint32{}}
	db := &Database{Synsets: make([]Synset, 1)}
	var data []string
	for c, name := range classNames {
		for _, line := range r.lines("data." + name) {
			data = append(data, line)
			r.ids[address{index.Class(c), line[:8]}] = uint32(len(data))
		}
		for _, line := range r.lines(name + ".exc") {
			words := strings.Fields(line)
			for _, base := range words[1:] {
				db.Exceptions = append(db.Exceptions, Exception{spaced(words[0]), spaced(base), index.Class(c)})
			}
		}
	}
	for _, line := range data {
		db.Synsets = append(db.Synsets, r.synset(line))
	}
	for _, line := range r.lines("index.sense") {
		f := strings.Fields(line)
		lemma, rest, _ := strings.Cut(f[0], "%")
		c := classOf[rest[0]]
		db.Senses = append(db.Senses, Sense{f[0], spaced(lemma), c, r.id(c, f[1]), r.number(f[2], 10), r.number(f[3], 10)})
	}
	slices.SortStableFunc(db.Senses, func(a, b Sense) int {
		return cmp.Or(cmp.Compare(a.Lemma, b.Lemma), cmp.Compare(a.Class, b.Class), cmp.Compare(a.Number, b.Number))
	})
	if r.err != nil {
		return nil, fmt.Errorf("reading WordNet 3.0 (Debian's wordnet-base and wordnet-sense-index): %w", r.err)
	}
	return db, nil
}

func (r *reader) synset(line string) Synset {
	line, gloss, _ := strings.Cut(line, "|")
	f := strings.Fields(line)
	s := Synset{Class: classOf[f[2][0]], File: r.number(f[1], 10), Gloss: strings.TrimSpace(gloss)}
	words := r.number(f[3], 16)
	for i := range words {
		// An adjective may say where it can stand, as in "galore(ip)".
		word, _, _ := strings.Cut(f[4+2*i], "(")
		s.Words = append(s.Words, spaced(word))
	}
	f = f[4+2*words:]
	for i := range r.number(f[0], 10) {
		p := f[1+4*i:]
		s.Pointers = append(s.Pointers, Pointer{p[0], r.id(classOf[p[2][0]], p[1]), r.number(p[3][:2], 16), r.number(p[3][2:], 16)})
	}
	return s
}

// lines returns a file without the licence, whose lines are indented.
func (r *reader) lines(name string) []string {
	text, err := os.ReadFile(filepath.Join(r.folder, name))
	r.err = cmp.Or(r.err, err)
	return slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return line == "" || line[0] == ' ' })
}

func (r *reader) number(digits string, base int) int {
	n, err := strconv.ParseInt(digits, base, 32)
	r.err = cmp.Or(r.err, err)
	return int(n)
}

func (r *reader) id(c index.Class, offset string) uint32 {
	id := r.ids[address{c, offset}]
	if id == 0 && r.err == nil {
		r.err = fmt.Errorf("data.%s has no synset %s", classNames[c], offset)
	}
	return id
}

func spaced(word string) string { return strings.ReplaceAll(word, "_", " ") }
