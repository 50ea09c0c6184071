package compress

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	whenPrepositions = wordset.Of(`on in during`)
	whenModifiers    = wordset.Of(`early earlier late later just only`)
	partsOfDay       = wordset.Of(`morning afternoon evening night`)
	dateContrasts    = lexis.Negation.Set(`than compared versus unlike every annually always`)
	dateJoiners      = wordset.Of(`and or but while whereas from to`)
	// leansOnDate are the words, beside prepositions, that the date after them completes.
	leansOnDate = wordset.Of(`- as to due beginning starting ending effective following day time over about almost nearly some around`)
	// timingVerbs say little but when, if nothing else follows them.
	timingVerbs = wordset.Of(`begin begins start starts end ends expire expires held scheduled place`)
)

// keptWord returns a token's folded text and its part of speech. A token that is
// cut, or is outside the sentence, reads as an empty punctuation mark.
func keptWord(p annotate.Passage, sentence annotate.Range, i int) (string, annotate.POS) {
	if !sentence.Has(i) || !p.Keeps(i) {
		return "", annotate.PunctuationMark
	}
	return p.Document.Tokens[i].Fold, p.Document.Tags[i].Universal
}

// turnsOnTime reports whether a sentence negates or compares something, or sets
// one date against another. Without its times it would claim something else.
func turnsOnTime(d *annotate.Document, sentence annotate.Range) bool {
	var between []annotate.Token
	if dates := d.DatesIn(sentence); len(dates) > 0 {
		between = d.Tokens[dates[0].Tokens.From:dates[len(dates)-1].Tokens.From]
	}
	return slices.ContainsFunc(d.TokensOf(sentence), func(t annotate.Token) bool { return dateContrasts[t.Fold] }) ||
		slices.ContainsFunc(between, func(t annotate.Token) bool { return dateJoiners[t.Fold] || t.Fold == "," || t.Fold == ";" })
}

// timePhrase widens a date to its whole phrase, as "Friday" to "early on Friday morning".
func timePhrase(p annotate.Passage, sentence, date annotate.Range) annotate.Range {
	word := func(i int) string { fold, _ := keptWord(p, sentence, i); return fold }
	if partsOfDay[word(date.To)] {
		date.To++
	}
	for introduced := false; whenModifiers[word(date.From-1)] || !introduced && whenPrepositions[word(date.From-1)]; {
		date.From--
		introduced = introduced || whenPrepositions[word(date.From)]
	}
	return date
}

// isFreeAdverbial reports whether the words on both sides of a time phrase show
// that the sentence is still whole without it. A phrase that could be a subject, a
// modifier of a noun or the end of a longer phrase is not free.
func isFreeAdverbial(p annotate.Passage, sentence, phrase annotate.Range) bool {
	d := p.Document
	before, beforeTag := keptWord(p, sentence, phrase.From-1)
	after, afterTag := keptWord(p, sentence, phrase.To)
	opensClause := beforeTag == annotate.PunctuationMark || beforeTag == annotate.Subordinator || beforeTag == annotate.Coordinator
	switch {
	case phrase.Len()+1 >= sentence.Len(), leansOnDate[before], after == "-", after == "of", after == "when", after == "(", after == "'s",
		afterTag == annotate.PunctuationMark && (timingVerbs[before] || isBareParticiple(d, sentence, phrase.From-1)),
		beforeTag == annotate.Adposition && d.Tags[phrase.From-1].Penn != "RP", beforeTag == annotate.Determiner,
		beforeTag == annotate.Adjective && d.Tags[phrase.From-1].Penn == "JJS", // "the best in 20 years"
		beforeTag == annotate.Auxiliary && afterTag != annotate.Verb, afterTag == annotate.Numeral && !opensClause,
		opensClause && before != "" && before != "," && before != "that",
		before == "," && after == "," && hasComma(d, annotate.Range{From: sentence.From, To: phrase.From - 1}):
		return false
	case slices.ContainsFunc(d.TokensOf(phrase), func(t annotate.Token) bool { return whenPrepositions[t.Fold] }):
		return afterTag != annotate.Noun || beforeTag == annotate.PunctuationMark
	}
	// A capitalized word may belong to a list or a name, as in "Super Bowl Sunday".
	mayBeName := d.Tokens[phrase.From].Capitalized && (before == "," || beforeTag == annotate.ProperNoun)
	mayBeSubject := afterTag == annotate.Auxiliary || afterTag == annotate.Verb && (opensClause || beforeTag == annotate.Verb)
	mayBeInNounPhrase := afterTag == annotate.Noun || beforeTag == annotate.Adjective || beforeTag == annotate.Numeral && afterTag == annotate.Adjective
	return !mayBeName && !mayBeSubject && !mayBeInNounPhrase
}

// isBareParticiple reports whether a token is a participle that follows its noun,
// as in "the suit, filed last week". It says nothing once its time is cut.
func isBareParticiple(d *annotate.Document, sentence annotate.Range, i int) bool {
	// The tagger often takes such a participle for a past tense.
	if !sentence.Has(i) || d.Tags[i].Penn != "VBN" && (d.Tags[i].Penn != "VBD" || i == sentence.From || d.Tokens[i-1].Fold != ",") {
		return false
	}
	if !hasFiniteVerb(d, sentence.From, i) && !hasFiniteVerb(d, i+1, sentence.To) {
		return false
	}
	for i--; sentence.Has(i) && d.Tags[i].Universal == annotate.Adverb; i-- {
		continue
	}
	return !sentence.Has(i) || d.Tags[i].Universal != annotate.Auxiliary
}

func hasComma(d *annotate.Document, tokens annotate.Range) bool {
	return slices.ContainsFunc(d.TokensOf(tokens), func(t annotate.Token) bool { return t.Fold == "," })
}
