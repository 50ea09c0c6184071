package annotate

import (
	"context"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rules finds sentences, tokens and stems with no model.
type Rules struct{}

var plainToken = regexp.MustCompile(`[\pL\pN]+|\S`)

// Annotate gives the Tokens and Stems layers.
func (r *Rules) Annotate(_ context.Context, d *Document, _ Layer) error {
	if !d.Layers.Has(Tokens) {
		from := 0
		found := plainToken.FindAllStringIndex(d.Text, -1)
		for i, at := range found {
			d.Tokens = append(d.Tokens, Token{Span: Span{at[0], at[1]}})
			if i == len(found)-1 || strings.Contains(".?!", d.Text[at[0]:at[1]]) {
				tokens := Range{from, i + 1}
				d.Sentences = append(d.Sentences, Sentence{Span: d.SpanOf(tokens), Tokens: tokens})
				from = i + 1
			}
		}
	}
	if !d.Layers.Has(Stems) {
		tokens := make([]Token, len(d.Tokens))
		for i, t := range d.Tokens {
			text := d.Text[t.Start:t.End]
			first, _ := utf8.DecodeRuneInString(text)
			w := &Word{Text: text, Fold: strings.ToLower(text), Stem: strings.ToLower(text), Capitalized: unicode.IsUpper(first)}
			if !unicode.IsLetter(first) && !unicode.IsDigit(first) {
				w.Kind = Punctuation
			}
			tokens[i] = Token{t.Span, w}
		}
		d.Tokens = tokens
	}
	d.Layers |= Basic
	return nil
}
