package frame

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/style"
)

// quoting is how one sentence stands to the quotations of its paragraph.
type quoting struct {
	// before and after are the opening mark of the quotation that the sentence
	// starts in and of the one that it ends in, or 0.
	before, after rune
	// inside and outside say where it has words.
	inside, outside bool
	// first is the sentence in which its quotation starts, perhaps paragraphs earlier.
	first int32
}

var closingMarks = map[rune]rune{'"': '"', '“': '”', '\'': '\'', '‘': '’', '«': '»', '„': '“', '「': '」'}

// A quotation that has not closed after so many sentences was a stray mark.
const longestQuotation = 15

type quotingKey struct{ document int }

// quotingOf returns an element for each sentence of a document.
func (r *Reader) quotingOf(d *annotate.Document) []quoting {
	return remember(r, quotingKey{d.Index()}, func() []quoting {
		all := make([]quoting, len(d.Sentences))
		open, opened, partial := rune(0), 0, false
		for i, s := range d.Sentences {
			if open != 0 && (s.Paragraph != d.Sentences[i-1].Paragraph || i-opened > longestQuotation) {
				// A quotation of several paragraphs closes only in the last, but each opens with the mark.
				if first := char.First(d.Tokens[s.Tokens.From].Text); first != open && (open == '\'' || open == '‘' || i-opened > longestQuotation) {
					clear(all[opened:i])
				}
				open = 0
			}
			if open != 0 && char.First(d.Tokens[s.Tokens.From].Text) == open {
				open = 0 // Its paragraph break was lost.
			}
			q := quoting{before: open}
			for t := s.Tokens.From; t < s.Tokens.To && s.Kind != annotate.Verbatim; t++ {
				if token := &d.Tokens[t]; token.IsWord() {
					q.inside, q.outside = q.inside || open != 0, q.outside || open == 0
				} else if next := afterMark(d, t, open); next != open {
					if open = next; open != 0 {
						opened, partial = i, t+1 < s.Tokens.To && !d.Tokens[t+1].Capitalized && token.Fold == "'"
					}
				}
			}
			if partial {
				// A few words in single marks end with their sentence, though the mark looked like an apostrophe.
				open, partial = 0, false
			}
			q.after = open
			all[i] = q
		}
		if open == '\'' || open == '‘' {
			clear(all[opened:])
		}
		for i := 1; i < len(all); i++ {
			if all[i].first = int32(i); all[i].before != 0 || all[i-1].after != 0 && !all[i].outside {
				all[i].first = all[i-1].first
			}
		}
		return all
	})
}

// afterMark returns the opening mark of the quotation that is open after a token.
func afterMark(d *annotate.Document, t int, open rune) rune {
	token := &d.Tokens[t]
	mark := char.First(token.Text)
	if token.Text == "''" || token.Text == "``" {
		mark = '"'
	}
	if mark < '«' && mark != '"' && mark != '\'' || len(token.Text) > len("”") {
		return open
	}
	before, after := char.Last(d.Text[:token.Start]), char.First(d.Text[token.End:])
	startsWord := token.Start == 0 || strings.ContainsRune(" \n\r\t([—–-:\u00a0\ufeff", before)
	switch single := mark == '\'' || mark == '’'; {
	case open == 0 && closingMarks[mark] != 0:
		if mark > '\'' && mark != '‘' || startsWord && (char.InWord(after) || !single && after != ' ') {
			return mark
		}
	case open == 0 || mark != closingMarks[open] && token.Fold != closingFold(open):
	case single && (startsWord || char.InWord(after) || before == 's' && after == ' '):
		// This is an apostrophe.
	case mark != '“' || open == '„':
		return 0
	}
	return open
}

// closingFold lets a straight mark close a curly one, and the reverse.
func closingFold(open rune) string {
	if open == '\'' || open == '‘' {
		return "'"
	}
	return `"`
}

// addSource adds the sentence that says who is being quoted.
func (s *search) addSource(i int) {
	all := s.quotingOf(s.d)
	q := all[i]
	if !q.inside || q.outside && (q.before == 0 || s.cues[i].Has(style.Attributed)) || s.cues[i].Speaker.Len() > 0 {
		return
	}
	first, last := int(q.first), i
	for last+1 < len(all) && all[last].after != 0 && all[last+1].inside && last-i < longestQuotation {
		last++
	}
	before, after := s.neighbour(first, -1), s.neighbour(last, 1)
	inParagraph := func(n, beside int) bool {
		return n >= 0 && s.d.Sentences[n].Paragraph == s.d.Sentences[beside].Paragraph
	}
	switch {
	case first < i && all[first].outside:
		s.addSentence(first)
	case last > i && all[last].outside:
		s.addSentence(last)
	case s.d.Enclosing(s.d.Sentences[i].Start, annotate.QuotationBlock, annotate.FieldBlock, annotate.ListBlock) != nil:
		// The block's head is the source.
	case inParagraph(after, last) && all[after].outside && s.cues[after].Has(style.Attributed) && !inParagraph(before, first):
		s.addSentence(after)
	case s.depth >= References:
		s.addEarlier(before)
	}
}

// Marked returns the passage with the quotation marks that it lacks, unless the
// sentence that carries the quotation on is shown next to it. A label gets a colon.
func (r *Reader) Marked(p annotate.Passage, joinsBefore, joinsAfter bool) annotate.Passage {
	d, all := p.Document, r.quotingOf(p.Document)
	if IsLabel(p) && char.Last(d.Text[:p.Span.End]) != ':' {
		if last := char.Last(d.Text[:p.Span.End]); d.Sentences[p.Sentences.From].Kind == annotate.TableRow || strings.ContainsRune(".?!：", last) {
			return p
		}
		return p.With(insertion(p.Span.End, ":"))
	}
	opening, closing := all[p.Sentences.From].before, closingMarks[all[p.Sentences.To-1].after]
	if b := d.Enclosing(p.Span.Start, annotate.QuotationBlock); b != nil && !all[p.Sentences.From].inside && d.Text[p.Span.Start] != '>' {
		opening, closing = '“', '”'
		joinsBefore = joinsBefore && b.Start < p.Span.Start && d.Text[b.Start] != '>'
		joinsAfter = joinsAfter && p.Span.End < b.End && d.Text[b.Start] != '>'
	}
	if opening != 0 && !joinsBefore {
		p = p.With(insertion(p.Span.Start, string(opening)))
	}
	if closing != 0 && !joinsAfter {
		p = p.With(insertion(p.Span.End, string(closing)))
	}
	return p
}

// IsLabel reports whether a passage is no sentence of its own, but a heading, a
// header row, a speaker's name, a field's label or a lead-in that ends in a colon.
func IsLabel(p annotate.Passage) bool {
	d := p.Document
	if d.Sentences[p.Sentences.To-1].Kind == annotate.Heading || strings.HasSuffix(d.Text[:p.Span.End], ":") && d.Sentences[p.Sentences.From].Kind != annotate.Verbatim {
		return true
	}
	for b := range d.BlocksAt(p.Span.Start) {
		if b.Head.Contains(p.Span) && b.Kind != annotate.AnswerBlock {
			return true
		}
	}
	return false
}

func insertion(at int, text string) annotate.Edit {
	return annotate.Edit{Span: annotate.Span{Start: at, End: at}, Text: text}
}

// remember keeps a result in the collection's memo. It computes it anyway once the
// context is done, so that callers need no second path.
func remember[K comparable, V any](r *Reader, key K, compute func() V) V {
	value, _ := annotate.Remember(context.WithoutCancel(r.ctx), r.collection.Memo(), key, func() (V, error) { return compute(), nil })
	return value
}
