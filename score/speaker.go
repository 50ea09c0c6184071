package score

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Speaker is 1 for a passage of a transcript whose speaker the query names, and
// otherwise 0.
type Speaker struct{}

// Score implements [Scorer].
func (Speaker) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	query := " "
	for part := range topic.Query.Parts() {
		query += foldedName(part.Tokens, false)
	}
	named := map[string]bool{}
	return Map(ctx, topic, passages, "said by someone whom the query names", func(p annotate.Passage) float64 {
		label := styles[p.Position()].Speaker
		if label.Len() == 0 {
			return 0
		}
		span := p.Document.SpanOf(label)
		text := p.Document.Text[span.Start:span.End]
		isNamed, seen := named[text]
		if !seen {
			name := foldedName(p.Document.TokensOf(label), true)
			// A speaker called "A" is not named by the article.
			isNamed = len(name) > 2 && strings.Contains(query, " "+name)
			named[text] = isNamed
		}
		if isNamed {
			return 1
		}
		return 0
	})
}

// foldedName returns the words, each followed by a space. For a label it leaves
// out titles and what follows in brackets.
func foldedName(tokens []annotate.Token, isLabel bool) string {
	var name strings.Builder
	for _, token := range tokens {
		if isLabel && token.Fold == "(" {
			break
		}
		if token.IsWord() && !(isLabel && (style.IsTitle(token.Word) || strings.HasSuffix(token.Fold, "."))) {
			name.WriteString(token.Fold + " ")
		}
	}
	return name.String()
}
