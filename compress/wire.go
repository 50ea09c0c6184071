package compress

import (
	"context"
	"regexp"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// WireService strips the formatting of news agencies' copy (Copeck et al., "Catch
// What You Can", DUC 2007, section 3.1.1). It drops credit lines and lines meant
// for editors. It cuts datelines, and notes to editors that stand in brackets. It
// gives a typewriter's doubled quotation marks, and its underscore for a dash, their
// usual forms.
type WireService struct{}

var (
	wireLine = regexp.MustCompile(`^\(?(?:(?:Eds?|EDS?|EDs|Editors|EDITORS|ATTN|Attn|ATTENTION EDITORS|EDITOR'S NOTE|On the Net|ON THE NET)\.? ?:|` +
		`(?:Copyright|COPYRIGHT) (?:\(c\) |© )?\d{4}|© ?\d{4}|All [Rr]ights [Rr]eserved|Story Filed By|For Use By Clients|Distributed by [A-Z][\w ]+(?:Service|Services|Syndicate)\b|` +
		`(?:AP|NYT)-[\w-]*\d\d-\d\d-\d\d|(?:ENDIT|Enditem)\b)`)
	wireNote = regexp.MustCompile(`^\((?:(?:BEGIN |END )?OPTIONAL (?:TRIM|ADD|MATERIAL)|STORY CAN END HERE|MORE\)|END\)|` +
		`(?:Additional reporting|Reporting|Writing|Editing) by )`)
)

// Compress implements [Compressor].
func (WireService) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	d, tokens := p.Document, p.Tokens()
	source := d.Text[p.Span.Start:p.Span.End]
	if wireLine.MatchString(source) {
		return nil, nil
	}
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	if s := &styles[p.Position()]; s.Speaker.Len() == 0 && s.Body > tokens.From+1 && s.Body < tokens.To {
		p = withoutLabel(p, annotate.Range{From: tokens.From, To: s.Body})
	}
	if !strings.ContainsAny(source, "(`_") && !strings.Contains(source, "''") || isOverlong(p) {
		return []annotate.Passage{p}, nil
	}
	for i := tokens.From; i < tokens.To; i++ {
		token := d.Tokens[i]
		switch rest := d.Text[token.Start:p.Span.End]; {
		case !p.Keeps(i):
		case rest[0] == '(' && wireNote.MatchString(rest):
			note := bracketed(d, annotate.Range{From: i, To: tokens.To})
			if note == tokens {
				return nil, nil
			}
			p, i = p.Cut(note), note.To-1
		case strings.HasPrefix(rest, "``") && token.Len() <= 2, strings.HasPrefix(rest, "''") && token.Len() <= 2 && isClosingQuote(d, i):
			mark := annotate.Range{From: i, To: i + 3 - token.Len()}
			if mark.To <= tokens.To && d.SpanOf(mark).Len() == 2 {
				p, i = p.Replace(mark, `"`), mark.To-1
			}
		case strings.HasPrefix(rest, "_ ") && i > tokens.From && d.Tokens[i-1].End < token.Start:
			p = p.Replace(annotate.Range{From: i, To: i + 1}, "—")
		}
	}
	return []annotate.Passage{p}, ctx.Err()
}

// isClosingQuote tells a quotation's end from the inches of 6'2”.
func isClosingQuote(d *annotate.Document, token int) bool {
	return token == 0 || d.Tokens[token-1].Kind != annotate.Number
}

// bracketed returns the tokens up to the first closing bracket, or all of them.
func bracketed(d *annotate.Document, tokens annotate.Range) annotate.Range {
	for i := tokens.From; i < tokens.To; i++ {
		if d.Tokens[i].Fold == ")" {
			return annotate.Range{From: tokens.From, To: i + 1}
		}
	}
	return tokens
}
