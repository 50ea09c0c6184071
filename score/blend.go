package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranker"
)

// blend weighs two scorers by how well the query tells sentences apart. Where
// few hold one of its keywords, Selective decides. Where nearly all do, or the
// query is generic, Broad does.
type blend struct {
	Selective, Broad Scorer
}

// Needs returns the layers that the two scorers need.
func (b blend) Needs() annotate.Layer { return annotate.NeedsOf(b.Selective, b.Broad) }

// Score implements [Scorer].
func (b blend) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return Linear{{1, b}}.Score(ctx, topic, passages)
}

func (b blend) linear(ctx context.Context, topic *annotate.Topic) (Linear, error) {
	ranking, err := ranker.Of(ctx, topic)
	if err != nil {
		return nil, err
	}
	trust := ranking.Trust
	return Linear{{trust, b.Selective}, {1 - trust, b.Broad}}, nil
}

// Parts returns the two scorers, and a function that blends two others. The tuner calls it.
func (b blend) Parts() (selective, broad Scorer, join func(selective, broad Scorer) Scorer) {
	return b.Selective, b.Broad, func(selective, broad Scorer) Scorer { return blend{selective, broad} }
}
