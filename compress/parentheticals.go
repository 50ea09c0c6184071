package compress

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
)

// Parentheticals cuts what stands in parentheses or between two dashes (Melli et
// al., "Description of SQUASH", DUC 2006, 4.1; Li et al., "Peking University at
// DUC 2006", section 2). It keeps one that has a keyword of the query, a negation
// or a condition, one within a quotation, and one that is all of its sentence.
//
// It can change what a sentence claims, since a figure or a qualification may
// stand in parentheses: "Bring a guest (members over 18)".
type Parentheticals struct {
	// KeepDashes cuts only parentheses.
	KeepDashes bool
}

var provisoWords = (lexis.Negation | lexis.Condition).Set(`except only allegedly reportedly possibly`)

// Compress implements [Compressor].
func (c Parentheticals) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	if isOverlong(p) {
		return []annotate.Passage{p}, nil
	}
	d, within := p.Document, p.Tokens()
	for _, sentence := range d.Sentences[p.Sentences.From:p.Sentences.To] {
		for _, aside := range c.find(d, sentence.Tokens) {
			words := d.TokensOf(aside)
			if !within.Contains(aside) || !p.Keeps(aside.From) || sentence.Tokens.Len()-aside.Len() < 3 || !isSelfContained(words) ||
				slices.ContainsFunc(words, func(t annotate.Token) bool { return provisoWords[t.Fold] }) {
				continue
			}
			wish, err := wishOf(ctx, topic)
			if err != nil {
				return nil, err
			}
			// Its own marks set it off, so a comma beside it stays unless it would be doubled.
			switch {
			case wish.spares(p, aside), aside.From == sentence.Tokens.From && d.Tokens[aside.To].Kind == annotate.Number: // "(c) 2019"
			case aside.From == sentence.Tokens.From, sentence.Tokens.Has(aside.To) && isSeparator(d.Tokens[aside.From-1].Fold) && isPause(d.Tokens[aside.To].Fold):
				p = Remove(p, aside)
			default:
				p = p.Cut(aside)
			}
		}
	}
	return []annotate.Passage{p}, nil
}

// find returns a sentence's outermost parentheticals, with their marks.
func (c Parentheticals) find(d *annotate.Document, sentence annotate.Range) []annotate.Range {
	var found []annotate.Range
	var dashes []int
	depth, opened := 0, 0
	for i := sentence.From; i < sentence.To; i++ {
		switch token := d.Tokens[i]; {
		case token.Kind != annotate.Punctuation:
		case token.Fold == "(":
			if depth++; depth == 1 {
				opened = i
			}
		case token.Fold == ")" && depth > 0:
			// "f(x)" and "(un)safe" are words.
			joined := opened > sentence.From && touches(d, opened-1) && d.Tokens[opened-1].IsWord() || i+1 < sentence.To && touches(d, i) && d.Tokens[i+1].IsWord()
			if depth--; depth == 0 && !joined {
				found = append(found, annotate.Range{From: opened, To: i + 1})
			}
		case depth == 0 && !c.KeepDashes && i > sentence.From && i+1 < sentence.To && isDash(d, i):
			dashes = append(dashes, i)
		}
	}
	// With one dash, or three, there is no telling which part is the aside. A dash
	// after a number may open an entry in a timeline.
	if len(dashes) == 2 && dashes[1]+2 < sentence.To && d.Tokens[dashes[0]-1].Kind != annotate.Number {
		found = append(found, annotate.Range{From: dashes[0], To: dashes[1] + 1})
	}
	return found
}

// touches reports whether no space follows a token.
func touches(d *annotate.Document, i int) bool { return d.Tokens[i].End == d.Tokens[i+1].Start }

// isDash tells a dash from a hyphen and from the mark of a range, as in "5 - 10".
func isDash(d *annotate.Document, i int) bool {
	if d.Tokens[i-1].Kind == annotate.Number && d.Tokens[i+1].Kind == annotate.Number {
		return false
	}
	switch d.Tokens[i].Text {
	case "--", "—":
		return true
	case "-", "–":
		return !touches(d, i-1) && !touches(d, i)
	}
	return false
}
