package compress

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	// plainDateWords make the relative dates that a calendar date can stand in for.
	plainDateWords = lexis.Weekday.Set(`today yesterday tomorrow last this next week month year`)
	// dateModifiers would not go with a calendar date: "earlier this year", "late Monday".
	dateModifiers = wordset.Of(`earlier later early late just only ago than as like`)
	// pointingWords say on which side of today a date lies.
	pointingWords = lexis.RelativeDay.Set(`last this next ago`)
	// habitualDateWords make a weekday or a year stand for no one date.
	habitualDateWords = lexis.Article.Set(`every each any`)
)

// placeDates puts the relative dates of a passage on the calendar. Where a date
// could not take the words' place, it follows them in parentheses. A quotation
// is left alone, since it may have been spoken on another day.
func placeDates(p annotate.Passage, quoted func(token int) bool) annotate.Passage {
	d := p.Document
	for _, date := range d.DatesIn(p.Tokens()) {
		at := date.Tokens
		if !date.Relative || date.Time.IsZero() || !p.Keeps(at.From) || !p.Keeps(at.To-1) || quoted(at.From) {
			continue
		}
		sentence := d.Sentences[d.SentenceOf(at.From)].Tokens
		before, beforeTag := keptWord(p, sentence, at.From-1)
		after, afterTag := keptWord(p, sentence, at.To)
		words := d.TokensOf(at)
		if habitualDateWords[before] || after == "(" || after == "-" || namesDayOfMonth(words, date.Unit) || meansNowadays(d, at, sentence) || isInDoubt(d, date, sentence) {
			continue
		}
		preposition, text := calendarDate(date)
		plain := !slices.ContainsFunc(words, func(t annotate.Token) bool { return !plainDateWords[t.Fold] })
		switch {
		case at.Len() == 1 && date.Unit == annotate.Month:
			p = p.With(insertion(words[0].End, date.Time.Format(" 2006")))
		case after == "'s" || partsOfDay[after]:
			p = p.With(insertion(d.Tokens[at.To].End, " ("+text+")"))
		case !plain || dateModifiers[before] || afterTag == annotate.Noun && beforeTag != annotate.PunctuationMark || beforeTag == annotate.Coordinator:
			p = p.With(insertion(d.Tokens[at.To-1].End, " ("+text+")"))
		case beforeTag == annotate.Adposition && prepositions[before] && before != "than" && before != "as", before == "since", before == "before", before == "after":
			p = p.Replace(at, text)
		case at.From == sentence.From && (afterTag == annotate.Auxiliary || afterTag == annotate.Verb):
			p = capitalize(p.Replace(at, text), at)
		case !keepsAny(p, annotate.Range{From: sentence.From, To: at.From}):
			p = capitalize(p.Replace(at, preposition+" "+text), at)
		default:
			p = p.Replace(at, preposition+" "+text)
		}
	}
	return p
}

func keepsAny(p annotate.Passage, tokens annotate.Range) bool {
	for i := tokens.From; i < tokens.To; i++ {
		if p.Keeps(i) {
			return true
		}
	}
	return false
}

// namesDayOfMonth reports whether a date such as "May 3" lacks only its year.
func namesDayOfMonth(words []annotate.Token, unit annotate.DateUnit) bool {
	return unit == annotate.Day && words[len(words)-1].Fold != "ago" &&
		slices.ContainsFunc(words, func(t annotate.Token) bool { return t.Fold != "" && t.Fold[0] >= '0' && t.Fold[0] <= '9' })
}

// isInDoubt reports whether a weekday or a month could be either the last one or
// the next. Only the tense of the verb that it modifies can settle that, so "the eve
// of Saturday's vote" is in doubt whatever the tense of its sentence.
func isInDoubt(d *annotate.Document, date annotate.DateMention, sentence annotate.Range) bool {
	if slices.ContainsFunc(d.TokensOf(date.Tokens), func(t annotate.Token) bool { return pointingWords[t.Fold] }) {
		return false
	}
	verb := d.Arcs[date.Tokens.From].Head
	if sentence.Has(verb) && partsOfDay[d.Tokens[verb].Fold] {
		verb = d.Arcs[verb].Head
	}
	if !sentence.Has(verb) || d.Tags[verb].Universal != annotate.Verb {
		return true
	}
	past, future := d.Tags[verb].Penn == "VBD" || d.Tags[verb].Penn == "VBN", false
	for i := sentence.From; i < sentence.To; i++ {
		if d.Arcs[i].Head == verb && (d.Tags[i].Penn == "MD" || d.Tags[i].Penn == "TO") {
			past, future = false, d.Tokens[i].Fold == "will"
		}
	}
	// The annotator read the tense in another way, and the two must agree.
	if date.Time.After(d.Date) {
		return !future
	}
	return !past
}

// meansNowadays reports whether a date is "today" in a sentence that tells of no event.
func meansNowadays(d *annotate.Document, date, sentence annotate.Range) bool {
	if date.Len() > 1 || d.Tokens[date.From].Fold != "today" {
		return false
	}
	for i := sentence.From; i < sentence.To; i++ {
		if d.Tags[i].Penn == "VBD" || d.Tokens[i].Fold == "will" {
			return false
		}
	}
	return true
}

func calendarDate(date annotate.DateMention) (preposition, text string) {
	switch date.Unit {
	case annotate.Week:
		return "in", date.Time.Format("the week of 2 January 2006")
	case annotate.Month:
		return "in", date.Time.Format("January 2006")
	case annotate.Year:
		return "in", date.Time.Format("2006")
	}
	return "on", date.Time.Format("2 January 2006")
}
