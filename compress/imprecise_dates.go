package compress

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// ImpreciseDates cuts the dates that a reader cannot place without the source's
// own, such as "yesterday", "this Monday" and "last month" (Soubbotin and
// Soubbotin, DUC 2005, section 1). "Monday's vote" becomes "the vote".
//
// This can change what a sentence claims: "Sales fell last month" loses the period
// that it holds for. [Referents] puts such dates on the calendar instead. A date
// stays if the sentence needs it: as a subject or modifier, after "since" or
// "until", in a quotation, or beside a negation or a date that it contrasts with.
// So does a month alone, as in "The fair is in May".
type ImpreciseDates struct{}

// Needs returns [annotate.Tags] and [annotate.Dates].
func (ImpreciseDates) Needs() annotate.Layer { return annotate.Tags | annotate.Dates }

var (
	whenPrepositions = wordset.Of(`on in during`)
	whenModifiers    = wordset.Of(`early earlier late later just only`)
	partsOfDay       = wordset.Of(`morning afternoon evening night`)
	dateContrasts    = wordset.Of(`not n't no never than compared versus unlike every annually always`)
	// leansOnDate are the words, beside prepositions, that the date after them completes.
	leansOnDate = wordset.Of(`- as to due beginning starting ending effective following day time over about almost nearly some around`)
	// timingVerbs say little but when, if nothing else follows them.
	timingVerbs = wordset.Of(`begin begins start starts end ends expire expires held scheduled place`)
	monthNames  = wordset.Of(`january february march april may june july august september october november december`)
	dateJoiners = wordset.Of(`and or but while whereas from to`)
)

// Compress implements [Compressor].
func (ImpreciseDates) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	if isOverlong(p) {
		return []annotate.Passage{p}, nil
	}
	d := p.Document
	for _, s := range d.Sentences[p.Sentences.From:p.Sentences.To] {
		dates := d.DatesIn(s.Tokens)
		if len(dates) == 0 || contrastsDates(d, s.Tokens, dates) {
			continue
		}
		styles, err := style.Of(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		quoted := quotedTokens(p, styles)
		for _, date := range dates {
			at := date.Tokens
			if date.Relative && p.Keeps(at.From) && p.Keeps(at.To-1) && !quoted(at.From) && !namesDayOfMonth(d.TokensOf(at), date.Unit) && !meansNowadays(d, at, s.Tokens) {
				p = cutDate(p, at, s.Tokens)
			}
		}
	}
	return []annotate.Passage{p}, nil
}

// contrastsDates reports whether what a sentence says turns on when.
func contrastsDates(d *annotate.Document, sentence annotate.Range, dates []annotate.DateMention) bool {
	between := d.Tokens[dates[0].Tokens.From:dates[len(dates)-1].Tokens.From]
	return slices.ContainsFunc(d.TokensOf(sentence), func(t annotate.Token) bool { return dateContrasts[t.Fold] }) ||
		slices.ContainsFunc(between, func(t annotate.Token) bool { return dateJoiners[t.Fold] || t.Fold == "," || t.Fold == ";" })
}

func cutDate(p annotate.Passage, date, sentence annotate.Range) annotate.Passage {
	d := p.Document
	at := func(i int) (string, annotate.POS) {
		if !sentence.Has(i) || !p.Keeps(i) {
			return "", annotate.PunctuationMark
		}
		return d.Tokens[i].Fold, d.Tags[i].Universal
	}
	word := func(i int) string { fold, _ := at(i); return fold }
	// A month alone is as often that of any year.
	if date.Len() == 1 && monthNames[word(date.From)] {
		return p
	}
	if partsOfDay[word(date.To)] {
		date.To++
	}
	if word(date.To) == "'s" {
		return withArticle(p, annotate.Range{From: date.From, To: date.To + 1}, sentence)
	}
	introduced := false
	for whenModifiers[word(date.From-1)] || !introduced && whenPrepositions[word(date.From-1)] {
		date.From--
		introduced = introduced || whenPrepositions[word(date.From)]
	}
	before, beforeTag := at(date.From - 1)
	after, afterTag := at(date.To)
	opensClause := beforeTag == annotate.PunctuationMark || beforeTag == annotate.Subordinator || beforeTag == annotate.Coordinator
	switch {
	case leansOnDate[before], timingVerbs[before] && afterTag == annotate.PunctuationMark, after == "-", after == "of", after == "when", after == "(",
		beforeTag == annotate.Adposition && d.Tags[date.From-1].Penn != "RP", beforeTag == annotate.Determiner,
		beforeTag == annotate.Auxiliary && afterTag != annotate.Verb, afterTag == annotate.Numeral && !opensClause,
		opensClause && before != "" && before != "," && before != "that":
		return p
	case introduced:
		if afterTag == annotate.Noun && beforeTag != annotate.PunctuationMark {
			return p
		}
	case afterTag == annotate.Noun, before == "," && d.Tokens[date.From].Capitalized, beforeTag == annotate.Adjective, beforeTag == annotate.Numeral && afterTag == annotate.Adjective,
		(opensClause || beforeTag == annotate.Verb) && (afterTag == annotate.Verb || afterTag == annotate.Auxiliary):
		return p
	}
	if date.Len()+1 >= sentence.Len() {
		return p
	}
	return Remove(p, date)
}

// withArticle puts "the" for a possessive date that opens a noun phrase.
func withArticle(p annotate.Passage, date, sentence annotate.Range) annotate.Passage {
	d := p.Document
	if !sentence.Has(date.To) || d.Tags[date.To].Universal != annotate.Noun && d.Tags[date.To].Universal != annotate.Adjective {
		return p
	}
	if !keepsAny(p, annotate.Range{From: sentence.From, To: date.From}) {
		return p.Replace(date, "The")
	}
	if tag := d.Tags[date.From-1].Universal; tag == annotate.Determiner || tag == annotate.Adjective || d.Tokens[date.From-1].Fold == "from" || d.Tokens[date.From-1].Fold == "as" {
		return p
	}
	return p.Replace(date, "the")
}
