package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// LinksBack is 1 for a passage that still opens with a word such as "But" or
// "Then", and otherwise 0. Package compress cuts most such words, but not from a
// quotation or where they give the order of events.
type LinksBack struct{}

// Score implements [Scorer].
func (LinksBack) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return Map(ctx, topic, passages, "opens with a link to what came before", func(p annotate.Passage) float64 {
		for i := range p.Kept() {
			switch token := p.Document.Tokens[i]; {
			case style.LinksBack(p.Document.Tokens[i:]):
				return 1
			case token.IsWord():
				return 0
			}
		}
		return 0
	})
}
