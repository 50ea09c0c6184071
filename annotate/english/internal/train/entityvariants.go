package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
)

// variants makes more examples of the sentences that have names: with names from
// around the world in their place, and in the cases of headlines and queries.
type variants struct{ random *rand.PCG }

func (v variants) below(n int) int { return int(v.random.Uint64() % uint64(n)) }

func (v variants) pick(use wordclass.Use) string {
	return listedNames[use][v.below(len(listedNames[use]))]
}

func (v variants) of(documents []annotate.Document) []annotate.Document {
	var made []annotate.Document
	for i := range documents {
		d := &documents[i]
		swapped := &draft{}
		for _, s := range d.Sentences {
			entities := d.EntitiesIn(s.Tokens)
			if !slices.ContainsFunc(entities, func(e annotate.Entity) bool { return e.Type.IsName() }) {
				continue
			}
			switch chance := v.below(100); {
			case chance < 3:
				made = v.recased(d, s.Tokens, strings.ToLower).appendTo(made)
			case chance < 4:
				made = v.recased(d, s.Tokens, strings.ToUpper).appendTo(made)
			case chance < 12 && s.Tokens.Len() < 20:
				made = v.recased(d, s.Tokens, titleCase).appendTo(made)
			case chance >= 40:
				rewrite(swapped, d, s.Tokens, func(word string) string { return word }, v.otherName)
			}
		}
		made = swapped.appendTo(made)
	}
	return made
}

func (v variants) recased(d *annotate.Document, sentence annotate.Range, recase func(string) string) *draft {
	out := &draft{}
	rewrite(out, d, sentence, recase, func(*annotate.Document, annotate.Entity) (title, name string) { return "", "" })
	return out
}

func titleCase(word string) string {
	if len(word) <= 3 {
		return word
	}
	r, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(r)) + word[size:]
}

// rewrite copies a sentence, with each word recased and each entity for which
// rename returns a name replaced by it.
func rewrite(out *draft, d *annotate.Document, sentence annotate.Range, recase func(string) string, rename func(*annotate.Document, annotate.Entity) (title, name string)) {
	words := func(r annotate.Range) (words []string) {
		for _, t := range d.TokensOf(r) {
			words = append(words, recase(d.Text[t.Start:t.End]))
		}
		return words
	}
	write := func(words []string, kind annotate.EntityType) {
		for i, word := range words {
			out.add(word)
			out.mark(kind, i > 0)
		}
	}
	from := sentence.From
	for _, e := range d.EntitiesIn(sentence) {
		write(words(annotate.Range{From: from, To: e.Tokens.From}), "")
		if title, name := rename(d, e); title+name != "" {
			write(strings.Fields(title), "")
			write(strings.Fields(strings.ReplaceAll(name, "'s", " 's")), e.Type)
		} else {
			write(words(e.Tokens), e.Type)
		}
		from = e.Tokens.To
	}
	write(words(annotate.Range{From: from, To: sentence.To}), "")
	out.endSentence()
}
