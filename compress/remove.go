package compress

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
)

// isOverlong reports whether a passage is left as it is by the stages that may make
// many edits, each of which costs as much as all before it. Only a caller's own
// sentences or passages, or text that is mostly marks, run so long.
func isOverlong(p annotate.Passage) bool {
	const mostTokens = 1000
	return p.Span.Len() > mostTokens && p.Tokens().Len() > mostTokens
}

// Remove returns a passage without a range of tokens from one of its sentences,
// and repairs what is left: it takes along the commas, dashes or brackets that
// set the words off, and gives the sentence a capital if they opened it.
func Remove(p annotate.Passage, tokens annotate.Range) annotate.Passage {
	if tokens.Len() <= 0 {
		return p
	}
	d := p.Document
	sentence := d.Sentences[d.SentenceOf(tokens.From)].Tokens
	neighbour := func(i, step int) (int, string) {
		for ; sentence.Has(i); i += step {
			if p.Keeps(i) {
				return i, d.Tokens[i].Fold
			}
		}
		return i, ""
	}
	before, left := neighbour(tokens.From-1, -1)
	after, right := neighbour(tokens.To, 1)
	if left == "(" && right == ")" || left == "[" && right == "]" {
		return Remove(p, annotate.Range{From: before, To: after + 1})
	}
	opens := true
	for i := before; opens && i >= sentence.From; i-- {
		opens = !p.Keeps(i) || !d.Tokens[i].IsWord()
	}
	switch {
	case isSeparator(left) && left == right:
		tokens.To = after + 1
		if left != "," || !needsComma(p, sentence, before, after) {
			tokens.From = before
		}
	case isSeparator(right) && (opens || isSeparator(left) || left == "(" || left == ":" || left == ";"):
		tokens.To = after + 1
	case isSeparator(left) && (right == "" || strings.Contains(".?!;:)", right)):
		tokens.From = before
	}
	// An abbreviation such as "p.m." ends the sentence with its own full stop.
	if _, last := neighbour(tokens.From-1, -1); right == "." && len(last) > 1 && strings.HasSuffix(last, ".") {
		tokens.To = after + 1
	}
	p = p.Cut(tokens)
	if opens {
		p = capitalize(p, annotate.Range{From: tokens.To, To: sentence.To})
	}
	return p
}

func isSeparator(mark string) bool {
	return mark == "," || mark == "-" || mark == "--" || mark == "–" || mark == "—"
}

// needsComma reports whether one of the two commas around removed words also
// did another job: closing an opening clause, or leading into a further one.
func needsComma(p annotate.Passage, sentence annotate.Range, before, after int) bool {
	d := p.Document
	if after+1 < sentence.To && clauseOpeners[d.Tokens[after+1].Fold] {
		return true
	}
	first, commas := "", 0
	for i := sentence.From; i < before; i++ {
		switch {
		case !p.Keeps(i):
		case first == "" && d.Tokens[i].IsWord():
			first = d.Tokens[i].Fold
		case d.Tokens[i].Fold == ",":
			commas++
		}
	}
	return commas%2 == 1 != (clauseOpeners[first] || prepositions[first])
}

// capitalize gives a capital to the first word that p keeps of the tokens.
func capitalize(p annotate.Passage, tokens annotate.Range) annotate.Passage {
	for i := tokens.From; i < tokens.To; i++ {
		token := p.Document.Tokens[i]
		if token.Kind == annotate.Punctuation || !p.Keeps(i) {
			continue
		}
		edit := annotate.Edit{Span: token.Span, Text: token.Text}
		if replaced := slices.IndexFunc(p.Edits, func(e annotate.Edit) bool { return e.Overlaps(token.Span) }); replaced >= 0 {
			edit = p.Edits[replaced]
		}
		first, size := utf8.DecodeRuneInString(edit.Text)
		// "iPhone" and "pH" are spelled so wherever they stand.
		word, _, _ := strings.Cut(edit.Text, " ")
		if token.Kind != annotate.Letters || !unicode.IsLower(first) || strings.ContainsFunc(word, unicode.IsUpper) || isIdentifier(word) {
			return p
		}
		edit.Text = string(unicode.ToTitle(first)) + edit.Text[size:]
		return p.With(edit)
	}
	return p
}
