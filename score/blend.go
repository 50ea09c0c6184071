package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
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
	query, err := keyword.Of(ctx, topic)
	if err != nil {
		return nil, err
	}
	terms, matching, last := query.Terms, 0.0, int32(-1)
	for _, hit := range query.Hits(0, terms.Sentences()) {
		if hit.Counts() && hit.Position != last && terms.Original(int(hit.Position)) == int(hit.Position) {
			matching, last = matching+1, hit.Position
		}
	}
	trust := 0.0
	if query.Matched() && !query.Generic() {
		// The extra sentences keep a query trusted in a very short text.
		const extra = 2
		share := matching / float64(terms.Distinct()+extra)
		trust = 1 - share*share
	}
	return Linear{{trust, b.Selective}, {1 - trust, b.Broad}}, nil
}
