package baseline

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// bySentence scores passages by values that are already computed for each sentence.
func bySentence(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, reason string, values []float64) ([]score.Score, error) {
	computed := func(context.Context, *annotate.Topic) ([]float64, error) { return values, nil }
	return score.PerSentence(reason, computed).Score(ctx, topic, passages)
}
