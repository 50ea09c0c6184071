// Package lexical gives the models what they read of a word without its
// context, hashed once for each spelling.
package lexical

import (
	"context"
	"hash/maphash"
	"slices"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/dictionary"
	"github.com/epitome/epitome/annotate/english/internal/dictionary/entry"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
	"github.com/epitome/epitome/internal/model"
	"github.com/epitome/epitome/internal/parallel"
)

// Revision is part of the revision of each model that reads what a [Form] takes
// from the word lists, so that a change to either list retires them all.
const Revision = wordclass.Revision<<16 + entry.Revision<<8

// Form is what the models know of one spelling.
type Form struct {
	Traits
	// TagScores is the tagger's cache.
	TagScores atomic.Pointer[TagScores]

	key uint64
}

// Traits are a word as values for [model.Feature.With].
type Traits struct {
	// Cased is the word as written, and Fold without case and with every digit 0.
	Cased, Fold model.Feature
	// Shape is the classes of its characters, with runs cut to two: Xxx-dd.
	Shape model.Feature
	// Prefix and Suffix hold the first and last i+1 bytes of Fold.
	Prefix [3]model.Feature
	Suffix [5]model.Feature
	// Parts is the parts of speech that the dictionary allows it, or 0 for none.
	// Its low 16 bits are the word's own [entry.Entry].
	Parts model.Feature
	// Meaning is the kind of thing or name that the word lists hold it to be.
	Meaning model.Feature
	// Near places its vector among those of other words.
	Near wordclass.Cluster
	// Capitalized and Lower tell of its first character.
	Capitalized, Lower bool
}

// TagScores holds what a word's own features add to the score of each tag.
type TagScores struct {
	// Tagger numbers the tagger whose weights these are.
	Tagger uint64
	Sums   []int16
}

// Edge stands for the words beyond either end of a sentence.
var Edge = &Form{}

// Text is a document with Stems, and the Form of each token.
type Text struct {
	*annotate.Document
	Forms []*Form
}

// Read finds the forms of a document's tokens.
func Read(d *annotate.Document) Text {
	t, _ := ReadUntil(context.Background(), d) // only cancelling makes it fail
	return t
}

// ReadUntil is [Read] that stops when ctx is done.
func ReadUntil(ctx context.Context, d *annotate.Document) (Text, error) {
	const run = 8 * batchTokens
	t := Text{d, make([]*Form, len(d.Tokens))}
	return t, parallel.For(ctx, (len(d.Tokens)+run-1)/run, func(n int) error {
		from, to := n*run, min((n+1)*run, len(d.Tokens))
		findForms(d.Tokens[from:to], t.Forms[from:to])
		return nil
	})
}

// recent holds the forms of words lately read, by the hash of their spelling. It
// keeps none of their text.
var (
	recent [1 << 15]atomic.Pointer[Form]
	seed   = maphash.MakeSeed()
)

// group is how many new words are looked up together, so that their waits for
// memory overlap.
const group = 16

// findForms sets the form of each token.
func findForms(tokens []annotate.Token, forms []*Form) {
	fresh, words := make([]*Form, 0, group), make([]*annotate.Word, 0, group)
	for i, token := range tokens {
		w := token.Word
		key := maphash.String(seed, w.Text)
		if w.Fold != w.Text {
			key = key<<1 ^ maphash.String(seed, w.Fold)
		}
		key ^= uint64(w.Kind)<<1 | uint64(model.Bool(w.Capitalized))
		if forms[i] = recent[key%uint64(len(recent))].Load(); forms[i] != nil && forms[i].key == key {
			continue
		}
		if n := slices.IndexFunc(fresh, func(f *Form) bool { return f.key == key }); n >= 0 {
			forms[i] = fresh[n]
			continue
		}
		forms[i] = &Form{key: key}
		if fresh, words = append(fresh, forms[i]), append(words, w); len(fresh) == group {
			readForms(fresh, words)
			fresh, words = fresh[:0], words[:0]
		}
	}
	readForms(fresh, words)
}

// readForms fills in a group of new forms, and adds them to recent.
func readForms(forms []*Form, words []*annotate.Word) {
	classes, err := wordclass.Open()
	if err != nil {
		panic(err) // the build is broken: no input leads here
	}
	var (
		folds, lastParts [group]model.Feature
		known, own       [group]uint64
		near             [group]wordclass.Cluster
	)
	for i, f := range forms {
		f.spell(words[i])
		folds[i], lastParts[i] = f.Fold, dictionary.Key(words[i].Fold)
	}
	classes.LookupAll(folds[:len(forms)], known[:])
	dictionary.Entries(lastParts[:len(forms)], own[:])
	for i := range forms {
		near[i] = classes.Cluster(wordclass.Entry(known[i]))
	}
	for i, f := range forms {
		if e := wordclass.Entry(known[i]); words[i].Kind == annotate.Letters {
			f.Parts, f.Near = parts(dictionary.Analyse(words[i].Fold, entry.Entry(own[i]))), near[i]
			f.Meaning = model.Feature(e.File())<<16 | model.Feature(e.Use()&^(wordclass.Continues|wordclass.Common))
		}
		recent[f.key%uint64(len(recent))].Store(f)
	}
}

// At returns the form of a token, or [Edge] if it is outside the sentence.
func (t Text) At(sentence annotate.Range, token int) *Form {
	if sentence.Has(token) {
		return t.Forms[token]
	}
	return Edge
}

// spell sets what the characters of a word say.
func (f *Form) spell(w *annotate.Word) {
	fold := withoutDigits(w.Fold)
	f.Fold, f.Shape = model.Hash(fold), shape(w.Text)
	f.Cased = f.Fold.With(f.Shape)
	first, _ := utf8.DecodeRuneInString(w.Text)
	f.Capitalized, f.Lower = w.Capitalized, unicode.IsLower(first)
	for i := range f.Prefix {
		f.Prefix[i] = model.Hash(fold[:min(i+1, len(fold))])
	}
	for i := range f.Suffix {
		f.Suffix[i] = model.Hash(fold[max(len(fold)-i-1, 0):])
	}
}

func parts(w dictionary.Word) model.Feature {
	return model.Feature(w.Own) | model.Feature(w.Inflected)<<16 | model.Feature(w.Inflection)<<32
}

// Tag returns the finest tag that a word has, as a value for features.
func Tag(tag annotate.Tag) model.Feature {
	if tag.Penn == "" {
		return model.Feature(tag.Universal) + 1
	}
	return model.Hash(tag.Penn)
}

func withoutDigits(word string) string {
	var changed []byte
	for i := range len(word) {
		if '1' <= word[i] && word[i] <= '9' {
			if changed == nil {
				changed = []byte(word)
			}
			changed[i] = '0'
		}
	}
	if changed == nil {
		return word
	}
	return string(changed)
}

func shape(word string) model.Feature {
	var shape model.Feature
	var last, beforeLast rune
	for _, r := range word {
		switch {
		case unicode.IsUpper(r):
			r = 'X'
		case unicode.IsLetter(r):
			r = 'x'
		case unicode.IsDigit(r):
			r = 'd'
		case r < utf8.RuneSelf:
		case r == '‘' || r == '’':
			r = '\''
		case r == '“' || r == '”':
			r = '"'
		case unicode.Is(unicode.Sc, r):
			r = '$'
		case unicode.IsSymbol(r):
			r = '+'
		}
		if r != last || r != beforeLast {
			shape = shape.With(model.Feature(r))
		}
		last, beforeLast = r, last
	}
	return shape
}

// batchTokens is about a millisecond of work: enough to be worth a goroutine,
// and little enough for a cancelled context to be noticed soon.
const batchTokens = 512

// Batches calls work on runs of whole sentences, on all cores, and joins what it
// returns in text order. The runs do not depend on the number of cores.
func Batches[E any](ctx context.Context, d *annotate.Document, work func(sentences []annotate.Sentence) []E) ([]E, error) {
	var batches [][]annotate.Sentence
	from := 0
	for i, s := range d.Sentences {
		if s.Tokens.To-d.Sentences[from].Tokens.From >= batchTokens || i == len(d.Sentences)-1 {
			batches, from = append(batches, d.Sentences[from:i+1]), i+1
		}
	}
	results := make([][]E, len(batches))
	err := parallel.For(ctx, len(batches), func(i int) error {
		results[i] = work(batches[i])
		return nil
	})
	if err != nil {
		return nil, err
	}
	return parallel.Concat(ctx, results)
}
