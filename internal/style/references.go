package style

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

var (
	// backwardOpenings lean on the sentence before, and cannot just be cut.
	backwardOpenings = PhrasesOf(`otherwise, instead of that, instead of this, instead, if so, if not, or, nor, the latter, the former, the other, another,
		others, in that case, in this case, in such, in these, in this way, for this reason, because of this, despite this,
		after that, after this, at that, by then, since then, until then, to do this, doing so, both are, both were, both of,
		in both cases, in either case, the first one, the second one, the third one,
		the last one, neither, which, the same, there too, here`)
	// standingOpenings look backward but are not.
	standingOpenings = PhrasesOf(`instead of, those who, those with, those of, those in, those that, these days, this year,
		this week, this month, this morning, this evening, this season, this summer, this winter, this weekend, this time`)
	// emptyItVerbs follow an "it" that stands for nothing: "it seems that".
	emptyItVerbs = PhrasesOf(`seems, seemed, appears, appeared, turns out, turned out, takes, took, rained, snowed, remains to`)
	linkingVerbs = PhrasesOf(`is, was, 's, be, been`)
	impersonal   = PhrasesOf(`hard, difficult, important, possible, impossible, necessary, essential, vital, best, better, wise,
		normal, common, unusual, rare, natural, fair, time, early, late, clear, unclear, known, unknown, certain, uncertain`)
	easeAdjectives = PhrasesOf(`easy, easier, simple, nice, good, great, safe, useful, helpful, cheap, cheaper`)
	// selfNouns name the document that they are in: "This study".
	selfNouns   = PhrasesOf(`paper, study, report, article, document, guide, book, chapter, review, survey, package`)
	clauseMarks = PhrasesOf(`that, to, whether, if, how, why, when, what, who, for`)
)

// IsSelfNoun reports whether a word can name the document that it is in, as in "this study".
func IsSelfNoun(fold string) bool { return selfNouns.byFirst.Get(fold) != nil }

// references follows the pronouns of one sentence, to see whether each has
// something before it to stand for.
type references struct {
	d             *annotate.Document
	tokens        annotate.Range
	opensDocument bool

	// offered has the classes of pronoun that the words so far could answer,
	// outside quotation marks and anywhere.
	offered, offeredToQuotes class
	// wanted has the classes of pronoun that found nothing.
	wanted class
	// onlyFirstWord is true while no word but the first could be a person.
	onlyFirstWord bool
	// awaited is a possessive that a name to come may answer: "In her speech, Okafor".
	awaited bool
	words   int
}

func (r *references) read(i int, c class, inQuote bool) {
	if pronoun := c & (singular | plural | neuter); pronoun != 0 {
		offered := r.offered
		if inQuote {
			offered = r.offeredToQuotes
		}
		if r.onlyFirstWord && pronoun == singular && r.d.Tokens[i-1].Fold == "," {
			offered = 0 // "Jaw set, he left"
		}
		switch {
		case offered.is(pronoun), pronoun == neuter && (r.words > 3 || isEmptyIt(r.d.Tokens[i:r.tokens.To])):
		case c.is(possessive) && r.words > 1 && r.words < 4:
			r.awaited = true
		default:
			r.wanted |= pronoun
		}
		return
	}
	if c.is(demonstrative) && r.words > 1 && r.words < 6 && r.d.Tokens[i-1].Fold == "," && r.d.Tokens[i].Fold != "such" && r.d.Tokens[i].Fold != "that" && standingOpenings.Match(r.d.Tokens[i:r.tokens.To]) == 0 {
		r.wanted |= neuter // "At first, this hurts"
	}
	if !c.is(referent) {
		return
	}
	offers := neuter
	isName := c.is(proper) && (r.words > 1 || r.opensWithName(i))
	if isName || c.is(person) {
		offers |= singular | plural
		r.onlyFirstWord = r.words == 1 && !c.is(person)
		r.awaited = r.awaited && r.d.Tokens[max(i-1, 0)].Fold != ","
	} else if c.is(group) {
		offers |= plural
	}
	r.offeredToQuotes |= offers
	if !inQuote {
		r.offered |= offers
	}
}

// opensWithName guesses whether a capital is more than the start of the sentence.
func (r *references) opensWithName(i int) bool {
	word := r.d.Tokens[i].Fold
	if strings.HasSuffix(word, "ly") || strings.HasSuffix(word, "ing") || i+1 == r.tokens.To {
		return false
	}
	next := r.d.Tokens[i+1]
	return next.Fold != "," && !classOf(next.Word).is(singular|plural|article)
}

// next counts a word, and reports whether reading it could change anything.
func (r *references) next(c class) bool {
	r.words++
	telling := singular | plural | neuter | demonstrative | proper | person | group
	if !r.offered.is(neuter) {
		telling |= referent
	}
	return c.is(telling)
}

// dangles takes the class of each token.
func (r *references) dangles(classes []class) bool {
	if r.wanted != 0 || r.awaited {
		return true
	}
	tokens := r.d.TokensOf(r.tokens)
	for len(tokens) > 1 && classes[0].is(mark) {
		tokens, classes = tokens[1:], classes[1:]
	}
	if len(tokens) < 2 || !classes[0].is(demonstrative|opener) || standingOpenings.Match(tokens) > backwardOpenings.Match(tokens) {
		return false
	}
	if classes[0].is(demonstrative) {
		// At the very start, "This hotel" is the subject of a short review. A longer
		// text's "This therapy" leans on a title that the summary will not have.
		const shortText = 3
		standsAlone := len(r.d.Sentences) <= shortText || selfNouns.Match(tokens[1:]) > 0
		return !r.opensDocument || tokens[1].Stop || !standsAlone
	}
	if tokens[0].Fold == "because" && !slices.ContainsFunc(tokens, func(t annotate.Token) bool { return t.Fold == "," }) {
		return true
	}
	return !r.opensDocument && backwardOpenings.Match(tokens) > 0
}

// isEmptyIt reports whether tokens start with an "it" like that of "it is hard to say".
func isEmptyIt(tokens []annotate.Token) bool {
	if tokens[0].Fold != "it" || len(tokens) < 3 {
		return false
	}
	if emptyItVerbs.Match(tokens[1:]) > 0 {
		return true
	}
	// Step over "is", "may not be", "has also been" or the like, to the complement.
	i, linked := 1, false
	for ; i < len(tokens)-2 && (tokens[i].Stop || strings.HasSuffix(tokens[i].Fold, "ly") && tokens[i].Fold != "likely"); i++ {
		if classOf(tokens[i].Word).is(article) {
			return false
		}
		linked = linked || linkingVerbs.Match(tokens[i:]) > 0
	}
	if !linked || clauseMarks.Match(tokens[i+1:]) == 0 {
		return false
	}
	// "It is expected that" has no real subject. "It is expected to rise" and "It
	// is helpful for men" have one.
	next := tokens[i+1].Fold
	if next == "to" && easeAdjectives.Match(tokens[i:]) > 0 && i+3 < len(tokens) {
		// "It is easy to change the font", but not "It is easy to read".
		object := tokens[i+3]
		return object.IsContent() || classOf(object.Word).is(article|possessive|leading) && object.Fold != "and" && object.Fold != "but"
	}
	return next == "that" || next == "whether" || impersonal.Match(tokens[i:]) > 0
}
