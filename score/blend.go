package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranker"
)

// Blend weighs two scorers by how well the query tells sentences apart. Where
// few hold one of its keywords, Selective decides. Where nearly all do, or the
// query is generic, Broad does.
type Blend struct {
	Selective, Broad Scorer
}

// Needs returns the layers that the two scorers need.
func (b Blend) Needs() annotate.Layer { return annotate.NeedsOf(b.Selective, b.Broad) }

// Score implements [Scorer].
func (b Blend) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return Linear{{1, b}}.Score(ctx, topic, passages)
}

func (b Blend) linear(ctx context.Context, topic *annotate.Topic) (Linear, error) {
	ranking, err := ranker.Of(ctx, topic)
	if err != nil {
		return nil, err
	}
	trust := ranking.Trust
	return Linear{{trust, b.Selective}, {1 - trust, b.Broad}}, nil
}
