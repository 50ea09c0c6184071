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
func (s Speaker) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, s)
}

func (Speaker) reason() string { return "said by someone whom the query names" }

// Sentences returns the value of every sentence, by position.
func (Speaker) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	query := " "
	for part := range topic.Query.Parts() {
		query += foldedName(part.Tokens, false)
	}
	values := make([]float64, len(styles))
	named := map[string]float64{}
	for d := range topic.Documents.All() {
		// A transcript's last sentence is always in somebody's turn.
		if len(d.Sentences) == 0 || styles[d.Passage(len(d.Sentences)-1).Position()].Speaker.Len() == 0 {
			continue
		}
		for i := range d.Sentences {
			position := d.Passage(i).Position()
			label := styles[position].Speaker
			if label.Len() == 0 {
				continue
			}
			span := d.SpanOf(label)
			value, seen := named[d.Text[span.Start:span.End]]
			if !seen {
				// A speaker called "A" is not named by the article.
				if name := foldedName(d.TokensOf(label), true); len(name) > 2 && strings.Contains(query, " "+name) {
					value = 1
				}
				named[d.Text[span.Start:span.End]] = value
			}
			values[position] = value
		}
	}
	return values, nil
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
