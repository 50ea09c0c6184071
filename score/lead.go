package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Lead scores the nth sentence of each document 1/n, so that every document's
// first sentence comes before any second. Headings score 0 and are not counted.
type Lead struct{}

type leadKey struct{}

// Score implements [Scorer].
func (Lead) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	values, err := annotate.Remember(ctx, topic.Documents.Memo(), leadKey{}, func() ([]float64, error) {
		values := make([]float64, 0, topic.Documents.SentenceCount())
		for d := range topic.Documents.All() {
			n := 0.0
			for _, s := range d.Sentences {
				value := 0.0
				if s.Kind != annotate.Heading {
					n++
					value = 1 / n
				}
				values = append(values, value)
			}
		}
		return values, nil
	})
	if err != nil {
		return nil, err
	}
	return BySentence(ctx, topic, passages, "nearness to the start of the document", values)
}
