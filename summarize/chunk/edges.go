package chunk

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
)

const ellipsis = "…"

// rules is shared so that its table of words serves every request.
var rules annotate.Rules

// trimEdges drops or marks the part of a sentence at either end of each run.
func trimEdges(ctx context.Context, chunks []Chunk, runs []run) error {
	// One splitter usually made all the chunks. If it cut any sentence, then a
	// capital letter at the start of a chunk proves little.
	cutsSentences := false
	read := make([]annotate.Document, len(runs))
	for n := range runs {
		r := &runs[n]
		r.keep(wholeCharacters(r.text), "", "")
		read[n].Text = r.text
		// The pipeline reports a text that cannot be read, by its id.
		if err := rules.Annotate(ctx, &read[n], annotate.Basic); err != nil && ctx.Err() != nil {
			return ctx.Err()
		}
		cutsSentences = cutsSentences || !r.opensSource(chunks) && startsInside(&read[n]) || endsInside(&read[n])
	}
	for n := range runs {
		r, d := &runs[n], &read[n]
		if len(d.Sentences) == 0 {
			continue
		}
		kept, before, after := d.Sentences, "", ""
		first, last := kept[0], kept[len(kept)-1]
		isProse := func(s annotate.Sentence) bool { return s.Kind == annotate.Prose || s.Kind == annotate.Heading }
		span := annotate.Span{End: len(r.text)}

		// A word such as "The" has its capital only at the start of a sentence.
		opensSentence := d.Tokens[0].Stop && d.Tokens[0].Capitalized && d.Tokens[0].Text != "I"
		cutStart := !r.opensSource(chunks) && startsInside(d)
		cutEnd := endsInside(d) || cutsSentences && (!isFinished(d, last) || endsInInitials(d))
		switch {
		case cutStart && len(kept) > 1:
			kept = kept[1:]
			span.Start = kept[0].Start
		case cutStart, cutsSentences && !r.opensSource(chunks) && first.Kind == annotate.Prose && !opensSentence:
			span.Start, before = first.Start, ellipsis
		}
		switch {
		case cutEnd && len(kept) > 1 && isProse(last):
			span.End = kept[len(kept)-2].End
		case cutEnd:
			span.End, after = last.End, ellipsis
		}
		r.keep(span, before, after)
	}
	return nil
}

// opensSource reports whether the run is known to start where its source does.
func (r *run) opensSource(chunks []Chunk) bool {
	first := &chunks[r.pieces[0].chunk]
	return hasSpan(first) && first.Span.Start == 0
}

// keep cuts the run down to a span, and puts marks around it.
func (r *run) keep(span annotate.Span, before, after string) {
	r.text = before + r.text[span.Start:span.End] + after
	r.own = annotate.Span{Start: len(before), End: len(before) + span.Len()}
	for i := range r.pieces {
		r.pieces[i].Start += len(before) - span.Start
		r.pieces[i].End += len(before) - span.Start
	}
}

// wholeCharacters leaves out what a cut between bytes left of a character.
func wholeCharacters(text string) annotate.Span {
	span := annotate.Span{End: len(text)}
	for span.Start < min(span.End, utf8.UTFMax-1) && !utf8.RuneStart(text[span.Start]) {
		span.Start++
	}
	for i := span.End - 1; i >= max(span.Start, len(text)-utf8.UTFMax); i-- {
		if utf8.RuneStart(text[i]) {
			if !utf8.FullRuneInString(text[i:]) {
				span.End = i
			}
			break
		}
	}
	return span
}

// startsInside reports whether a text starts with a closing mark, or in lower
// case where most of its other sentences do not.
func startsInside(d *annotate.Document) bool {
	if len(d.Sentences) == 0 || d.Sentences[0].Kind == annotate.Verbatim {
		return false
	}
	first := char.First(d.Tokens[0].Text)
	if unicode.In(first, unicode.Terminal_Punctuation, unicode.Pe, unicode.Pf) {
		return true
	}
	lower := 0
	for _, s := range d.Sentences[1:] {
		if unicode.IsLower(char.First(d.Tokens[s.Tokens.From].Text)) {
			lower++
		}
	}
	return unicode.IsLower(first) && 2*lower <= len(d.Sentences)-1
}

// endsInside reports whether the last sentence is unfinished, and either stops on
// a word that needs another or follows a finished one in its paragraph. A last
// line such as "Price: 5 euros" is neither.
func endsInside(d *annotate.Document) bool {
	n := len(d.Sentences) - 1
	if n < 0 || isFinished(d, d.Sentences[n]) {
		return false
	}
	last, word := d.Sentences[n], d.Tokens[len(d.Tokens)-1]
	return last.Kind != annotate.Verbatim && (word.Stop || word.Text == ",") ||
		n > 0 && last.Kind == annotate.Prose && d.Sentences[n-1].Paragraph == last.Paragraph && isFinished(d, d.Sentences[n-1])
}

// isFinished reports whether a sentence has a final mark, which quotation marks,
// brackets and a reference such as [3] may follow.
func isFinished(d *annotate.Document, s annotate.Sentence) bool {
	text := d.Text[s.Start:s.End]
	if open := strings.LastIndexByte(text, '['); open > 0 && strings.HasSuffix(text, "]") {
		text = text[:open]
	}
	last := char.Last(strings.TrimRightFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Quotation_Mark, unicode.Pe, unicode.White_Space)
	}))
	return unicode.Is(unicode.Sentence_Terminal, last) || string(last) == ellipsis
}

// endsInInitials reports whether the last period may be that of "U.S." or "J.".
func endsInInitials(d *annotate.Document) bool {
	text := strings.TrimSuffix(strings.TrimSpace(d.Text), ".")
	letter, size := utf8.DecodeLastRuneInString(text)
	return unicode.IsUpper(letter) && !char.InWord(char.Last(text[:len(text)-size]))
}
