package style

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// class is a set of the closed classes of English words that the cues rest on.
type class uint32

const (
	english      class = 1 << iota // common in English and rare in its neighbours
	firstPerson                    // I, we
	secondPerson                   // you
	singular                       // he, she
	plural                         // they
	neuter                         // it
	possessive                     // his, their
	demonstrative
	filler // uh, um
	clitic // n't, 're
	possessiveMark
	casual // okay, stuff
	saying
	title
	copula
	article
	person // a noun that "he" or "she" can stand for
	group  // a noun with no -s that "they" can stand for
	calendar
	numeral
	linking
	leading // always has a word after it

	opener // may start a connective or an opening that points backward

	// The rest come from describe, not from a list.
	mark // not a word
	number
	content
	referent // could be what a pronoun stands for
	proper   // could be a name
)

func (c class) is(among class) bool { return c&among != 0 }

func (c class) count(among class) int32 {
	if c.is(among) {
		return 1
	}
	return 0
}

var classes = func() (classes wordset.Table[class]) {
	add := func(word string, c class) { classes.Set(word, classes.Get(word)|c) }
	for class, words := range map[class]string{
		english:        `the and of to that is it with this have are for not be they he she`,
		firstPerson:    `i me my mine myself we us our ours ourselves`,
		secondPerson:   `you your yours yourself`,
		singular:       `he him his she her hers`,
		plural:         `they them their theirs`,
		neuter:         `it its`,
		possessive:     `his her their its`,
		demonstrative:  `this these that those such`,
		filler:         `uh um uhm er erm hmm mm mmm ah eh huh`,
		clitic:         `n't 're 'm 've 'll 'd`,
		possessiveMark: `'s`,
		casual:         `yeah yep okay ok oh gonna wanna kinda stuff guess maybe just really actually basically`,
		saying:         `said says say told asked added replied`,
		title:          `mr mr. mrs mrs. ms ms. miss dr dr. prof prof. sen. gov. gen. rep. rev.`,
		leading:        `the and or but because if my your our their`,
		linking:        `of to in and on for with be that by from as at`,
		numeral: `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
			eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety dozen hundred thousand million billion`,
		copula:  `is are was`,
		article: `a an the`,
		person: `man woman boy girl child baby father mother son daughter wife husband brother sister friend
			person patient doctor nurse officer official president minister leader mayor chief judge king queen
			driver owner worker teacher student victim captain pilot someone anyone everyone spokesman spokeswoman`,
		group: `and people children men women police staff crew team family government company group army
			someone anyone everyone person couple public both`,
		calendar: `monday tuesday wednesday thursday friday saturday sunday january february march april june july
			august september october november december today yesterday tomorrow`,
	} {
		for word := range strings.FieldsSeq(words) {
			add(word, class)
		}
	}
	for _, openings := range []*Phrases{bareConnectives, pausedConnectives, unpausedConnectives, spokenOpeners, backwardOpenings} {
		for _, first := range openings.firsts {
			add(first, opener)
		}
	}
	add("because", opener)
	return classes
}()

func classOf(w *annotate.Word) class {
	// "US" and "IT" are names.
	if w.Capitalized && len(w.Text) == 2 && w.Text[1] <= 'Z' && w.Fold != "ok" {
		return 0
	}
	return classes.Get(w.Fold)
}

// describe is classOf, with the classes that no list gives.
func describe(w *annotate.Word) class {
	c := classOf(w)
	switch {
	case !w.IsWord():
		return mark
	case w.Kind == annotate.Number:
		c |= number | content
	case !w.Stop && !c.is(filler|casual) && len(w.Fold) > 1:
		c |= content
	}
	if (!w.Stop || c.is(person|group)) && !c.is(calendar|number) {
		c |= referent
		if w.Capitalized && !w.Stop {
			c |= proper
		}
		if strings.HasSuffix(w.Fold, "s") && !strings.HasSuffix(w.Fold, "ss") {
			c |= group
		}
	}
	return c
}

// IsTitle reports whether a word is "Ms", "Dr" or the like.
func IsTitle(w *annotate.Word) bool { return w.Capitalized && classOf(w).is(title) }

// IsPerson reports whether a word is a noun such as "woman" or "doctor".
func IsPerson(w *annotate.Word) bool { return classOf(w).is(person) }

// IsGroup reports whether a word is a noun such as "police", which has no -s but takes "they".
func IsGroup(w *annotate.Word) bool { return classOf(w).is(group) }

// IsNumeral reports whether a word is a number in letters, from "two" up.
func IsNumeral(w *annotate.Word) bool { return classOf(w).is(numeral) }

// IsFigure reports whether a word is a number, in digits or letters, or names a day or month.
func IsFigure(w *annotate.Word) bool {
	return w.Kind == annotate.Number || classOf(w).is(numeral|calendar) || w.Text == "May"
}

// IsCalendar reports whether a word names a day or month.
func IsCalendar(w *annotate.Word) bool { return classOf(w).is(calendar) || w.Text == "May" }

// IsFiller reports whether a word is "uh", "um" or the like.
func IsFiller(w *annotate.Word) bool { return classOf(w).is(filler) }

// IsClitic reports whether a token is written joined to the word before it.
func IsClitic(w *annotate.Word) bool { return classOf(w).is(clitic | possessiveMark) }

// IsSaying reports whether a word is "said" or the like.
func IsSaying(w *annotate.Word) bool { return classOf(w).is(saying) }

// Register is how much at home a word is in a written summary.
type Register uint8

// The registers.
const (
	Plain   Register = iota
	Linking          // articles and the commonest prepositions, which every summary has
	Talk             // the first and second person, fillers and contractions
)

// RegisterOf returns a word's register.
func RegisterOf(w *annotate.Word) Register {
	switch c := classOf(w); {
	case c.is(firstPerson | secondPerson | filler | clitic | casual | saying):
		return Talk
	case c.is(article | copula | linking):
		return Linking
	}
	return Plain
}

// ContentStems returns the stems of the tokens that are content words.
func ContentStems(tokens []annotate.Token) wordset.Set {
	stems := wordset.Set{}
	for _, token := range tokens {
		if token.IsContent() {
			stems[token.Stem] = true
		}
	}
	return stems
}
