package annotate

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/internal/mend"
	"github.com/epitome/epitome/internal/sentence"
)

func (r *Rules) tokenize(ctx context.Context, d *Document) error {
	text, err := mend.Clean(ctx, d.Text)
	if err != nil {
		return err
	}
	if text.Invalid {
		return fmt.Errorf("%w; decode it first, as package annotate/load does", fault.ErrInvalidUTF8)
	}
	split := r.tokenizeShort
	if len(text.Clean) > longText {
		split = r.tokenizeLong
	}
	sentences, tokens, err := split(ctx, text)
	if err != nil {
		return err
	}
	d.Sentences, d.Tokens, d.Mends = sentences, tokens, nil
	if len(text.Edits) > 0 {
		d.Mends = make([]Edit, len(text.Edits))
		for i, e := range text.Edits {
			d.Mends[i] = Edit{Span{e.Start, e.End}, e.Text}
		}
	}
	// U+3000 to U+9FFF, the ideographs and their punctuation, start with these bytes.
	if strings.IndexByte(d.Text, 0xE3) >= 0 || strings.IndexByte(d.Text, 0xE4) >= 0 || strings.IndexByte(d.Text, 0xE5) >= 0 {
		d.unwrapIdeographs()
	}
	return nil
}

func (r *Rules) tokenizeShort(ctx context.Context, text mend.Text) (_ []Sentence, _ []Token, err error) {
	w := r.borrow()
	defer r.release(w)
	if w.sentences, err = r.splitter.Append(ctx, w.sentences[:0], text); err != nil {
		return nil, nil, err
	}
	sentences := make([]Sentence, len(w.sentences))
	return sentences, w.tokenize(text, w.sentences, sentences), nil
}

var sentenceKinds = [...]SentenceKind{sentence.Prose: Prose, sentence.Heading: Heading, sentence.ListItem: ListItem}

// tokenize returns the tokens of the sentences found, and fills in sentences.
func (w *workspace) tokenize(text mend.Text, found []sentence.Sentence, sentences []Sentence) []Token {
	if len(found) == 0 {
		return nil
	}
	bytes := found[len(found)-1].End - found[0].Start
	tokens := w.room(bytes)
	cursor, mended := text.Cursor(found[0].Start), len(text.Edits) > 0
	for i, s := range found {
		from := len(tokens)
		w.scanner.Reset(text.Clean[s.Start:s.End])
		for start := s.Start; start < s.End; {
			end := start + s.Marker
			if start > s.Start || s.Marker == 0 {
				end = s.Start + w.scanner.End(start-s.Start)
			}
			span := Span{start, end}
			if mended {
				span.Start = cursor.Start(start)
				end = cursor.Whole(end)
				span.End = cursor.End(end)
			}
			tokens = append(tokens, Token{span, w.words.find(text.Clean, start, end)})
			start = char.SkipSpace(text.Clean, end)
		}
		span := Span{tokens[from].Start, tokens[len(tokens)-1].End}
		sentences[i] = Sentence{span, Range{from, len(tokens)}, s.Paragraph, sentenceKinds[s.Kind]}
	}
	w.spare, w.tokensRead, w.bytesRead = tokens[len(tokens):], w.tokensRead+int64(len(tokens)), w.bytesRead+int64(bytes)
	return slices.Clip(tokens)
}

// room returns an empty slice that is likely to hold the tokens of so many bytes.
// Documents take their tokens from one slab after another, which spares a copy.
func (w *workspace) room(bytes int) []Token {
	// The text so far says how dense this one is, and before any, prose does.
	const proseTokens, proseBytes, margin, largestSlab = 220, 1000, 1.15, 32 << 10
	density := float64(w.tokensRead+proseTokens) / float64(w.bytesRead+proseBytes)
	if need := int(float64(bytes)*density*margin) + 4; cap(w.spare) < need {
		w.spare = make([]Token, 0, max(need, int(min(w.tokensRead/4, largestSlab))))
	}
	return w.spare
}

// unwrapIdeographs mends away the line ends inside Chinese and Japanese
// sentences, where they stand for no space.
func (d *Document) unwrapIdeographs() {
	isWide := func(r rune) bool { return char.IsIdeographic(r) || r > 0x3000 && unicode.IsPunct(r) }
	var mends []Edit
	rest := d.Mends
	for _, s := range d.Sentences {
		for i := s.Tokens.From + 1; i < s.Tokens.To; i++ {
			before, after := d.Tokens[i-1], d.Tokens[i]
			gap := Span{before.End, after.Start}
			if gap.Len() == 0 || !strings.ContainsAny(d.Text[gap.Start:gap.End], "\n\r") ||
				!isWide(char.Last(before.Text)) || !isWide(char.First(after.Text)) {
				continue
			}
			for ; len(rest) > 0 && rest[0].Start < gap.End; rest = rest[1:] {
				if !gap.Contains(rest[0].Span) {
					mends = append(mends, rest[0])
				}
			}
			mends = append(mends, Edit{Span: gap})
		}
	}
	d.Mends = append(mends, rest...)
}
