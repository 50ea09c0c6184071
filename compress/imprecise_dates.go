package compress

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// ImpreciseDates cuts the dates that a reader cannot place without knowing when
// the source was written, such as "yesterday", "this Monday" and "last month"
// (Soubbotin and Soubbotin, DUC 2005, section 1).
//
// This can change what a sentence claims: "Sales fell last month" loses the period
// that it holds for. [Referents] puts such dates on the calendar instead. A date
// stays if the sentence needs it: as a subject, as a modifier that says which thing
// is meant ("yesterday's stage"), after "since" or "until", in a quotation, or beside
// a negation or another date. So does a month alone, as in "The fair is in May".
type ImpreciseDates struct{}

// Needs returns [annotate.Tags] and [annotate.Dates].
func (ImpreciseDates) Needs() annotate.Layer { return annotate.Tags | annotate.Dates }

// Compress implements [Compressor].
func (ImpreciseDates) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	if isOverlong(p) {
		return []annotate.Passage{p}, nil
	}
	d := p.Document
	for _, s := range d.Sentences[p.Sentences.From:p.Sentences.To] {
		dates := d.DatesIn(s.Tokens)
		if len(dates) == 0 || turnsOnTime(d, s.Tokens) {
			continue
		}
		styles, err := style.Of(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		quoted := quotedTokens(p, styles)
		for _, date := range dates {
			at := date.Tokens
			if !isImprecise(d, date, s.Tokens) || !p.Keeps(at.From) || !p.Keeps(at.To-1) || quoted(at.From) {
				continue
			}
			if phrase := timePhrase(p, s.Tokens, at); isFreeAdverbial(p, s.Tokens, phrase) {
				p = Remove(p, phrase)
			}
		}
	}
	return []annotate.Passage{p}, nil
}

func isImprecise(d *annotate.Document, date annotate.DateMention, sentence annotate.Range) bool {
	// A month alone is as often that of any year.
	monthAlone := date.Tokens.Len() == 1 && date.Unit == annotate.Month
	return date.Relative && !monthAlone && !namesDayOfMonth(d.TokensOf(date.Tokens), date.Unit) && !meansNowadays(d, date.Tokens, sentence)
}
