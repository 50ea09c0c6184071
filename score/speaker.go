package score

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// speaker is 1 for a passage in a turn of a transcript or mail whose speaker the
// query names, and otherwise 0.
type speaker struct{}

// Score implements [Scorer].
func (s speaker) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return s.statistic().Score(ctx, topic, passages)
}

func (s speaker) statistic() statistic {
	return statistic{"said by someone whom the query names", s.values}
}

// values returns the value of every sentence, by position.
func (speaker) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	query := " "
	for part := range topic.Query.Parts() {
		query += foldedName(part.Tokens, false)
	}
	values := make([]float64, topic.Documents.SentenceCount())
	named := map[string]bool{}
	for d := range topic.Documents.All() {
		// An inner block comes later, and so has the last word on its sentences.
		for _, b := range d.Blocks {
			if b.Kind != annotate.TurnBlock && b.Kind != annotate.QuotationBlock {
				continue
			}
			label := d.Text[b.Head.Start:b.Head.End]
			isNamed, seen := named[label]
			if !seen && b.Kind == annotate.TurnBlock && d.SentenceAt(b.Head.Start) < len(d.Sentences) {
				head := d.Passage(d.SentenceAt(b.Head.Start))
				head.Span = b.Head
				isNamed = names(query, d, head.Tokens())
				named[label] = isNamed
			}
			value := 0.0
			if isNamed && b.Kind == annotate.TurnBlock {
				value = 1
			}
			for i := d.SentenceAt(b.Start); i < len(d.Sentences) && d.Sentences[i].Start < b.End; i++ {
				values[d.Passage(i).Position()] = value
			}
		}
	}
	return values, ctx.Err()
}

// names reports whether a folded query has a speaker's label.
func names(query string, d *annotate.Document, label annotate.Range) bool {
	if label.Len() <= 0 {
		return false
	}
	// A speaker called "A" is not named by the article.
	name := foldedName(d.TokensOf(label), true)
	return len(name) > len("a ") && strings.Contains(query, " "+name)
}

// foldedName returns the words, each followed by a space. For a label it leaves
// out titles and what follows in brackets.
func foldedName(tokens []annotate.Token, isLabel bool) string {
	var name strings.Builder
	for _, token := range tokens {
		if isLabel && token.Fold == "(" {
			break
		}
		if isTitle := style.IsTitle(token.Word) || strings.HasSuffix(token.Fold, "."); token.IsWord() && (!isLabel || !isTitle) {
			name.WriteString(token.Fold + " ")
		}
	}
	return name.String()
}
