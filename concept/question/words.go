package question

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

// Closed classes of words. The rules here use these and not the stop list, which
// a caller may change.
var (
	whWords       = lexis.Interrogative.Set(`whats`)
	copulas       = lexis.Be.Set(`'s 're be been`)
	auxiliaries   = (lexis.Be | lexis.Have | lexis.Do | lexis.Modal).Set(`'re ca wo`)
	articles      = (lexis.Article | lexis.Quantifier | lexis.Possessive).Set(`this these those`)
	pronouns      = lexis.SubjectPronoun.Set(`me him us them there someone something people one`)
	conjunctions  = wordset.Of(`and or but`)
	prepositions  = lexis.Preposition.Set(`behind across along like upon besides`)
	subordinators = wordset.Of(`that if because while whether not n't`)
)

// clause is the tokens of a question, in reading order. Its methods take a place
// in that order, and any place outside it is an empty word.
type clause struct {
	d      *annotate.Document
	tokens []int
}

var noWord = &annotate.Word{Kind: annotate.Punctuation}

func (c clause) len() int { return len(c.tokens) }

func (c clause) word(i int) *annotate.Word {
	if i < 0 || i >= len(c.tokens) {
		return noWord
	}
	return c.d.Tokens[c.tokens[i]].Word
}

func (c clause) fold(i int) string { return c.word(i).Fold }

func (c clause) slice(from, to int) clause { return clause{c.d, c.tokens[from:to:to]} }

// reads reports whether the words from a place on are those of a phrase, in which
// a slash separates alternatives.
func (c clause) reads(i int, phrase string) bool {
	for choices := range strings.FieldsSeq(phrase) {
		matched := false
		for word := range strings.SplitSeq(choices, "/") {
			matched = matched || word == c.fold(i)
		}
		if i++; !matched {
			return false
		}
	}
	return true
}

// has reports whether the clause reads a phrase anywhere.
func (c clause) has(phrase string) bool {
	for i := range c.tokens {
		if c.reads(i, phrase) {
			return true
		}
	}
	return false
}

// end returns the place after the last word.
func (c clause) end() int {
	end := c.len()
	for end > 0 && !c.word(end-1).IsWord() {
		end--
	}
	return end
}

func (c clause) endsWith(phrase string) bool {
	return c.reads(c.end()-phraseLength(phrase), phrase)
}

func phraseLength(phrase string) int { return len(strings.Fields(phrase)) }

// isOpen reports whether a word could be a noun, a verb or an adjective.
func (c clause) isOpen(i int) bool {
	w := c.fold(i)
	return c.word(i).IsWord() && w != "'s" && !whWords[w] && !auxiliaries[w] && !articles[w] &&
		!conjunctions[w] && !prepositions[w] && !subordinators[w] && (!pronouns[w] || w == "people" || c.word(i).Text == "US")
}

// joined reports whether a token touches the one before it.
func (c clause) joined(i int) bool {
	return i > 0 && i < c.len() && c.d.Tokens[c.tokens[i]].Start == c.d.Tokens[c.tokens[i-1]].End
}

func (c clause) isHyphen(i int) bool { return c.fold(i) == "-" && c.joined(i) && c.joined(i+1) }
