package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Lead scores the nth sentence of each document 1/n, so that every document's
// first sentence comes before any second. It is [Opening], except that headings
// score 0.
type Lead struct{}

// Score implements [Scorer].
func (Lead) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	values, err := Opening.values(ctx, topic)
	if err != nil {
		return nil, err
	}
	return Map(ctx, topic, passages, "nearness to the start of the document", func(p annotate.Passage) float64 {
		if p.Document.Sentences[p.Sentences.To-1].Kind == annotate.Heading {
			return 0
		}
		return meanOver(p, values)
	})
}
