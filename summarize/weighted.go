package summarize

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// weighted scales a scorer by the weight of each passage's document, and by its
// age. A negative score is divided instead, so that more weight always helps.
type weighted struct {
	Scorer score.Scorer
	// HalfLife is how much older than the newest document one must be to count
	// half. An undated document counts as the oldest. Zero ignores dates.
	HalfLife time.Duration
}

// Score implements [score.Scorer].
func (w weighted) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	scores, err := score.Run(ctx, w.Scorer, topic, passages)
	if err != nil {
		return nil, err
	}
	factors := w.Factors(topic.Documents)
	for i, s := range scores {
		factor := factors[passages[i].Document.Index()]
		if factor == 1 {
			continue
		}
		if s.Value < 0 {
			factor = 1 / factor
		}
		scores[i].Value *= factor
		if topic.Explain {
			scores[i] = score.Explained(scores[i].Value, fmt.Sprintf("%.3g, for the document's weight and age, times", factor), s.Explanation)
		}
	}
	return scores, nil
}

// Factors returns what the scores of each document are multiplied by.
func (w weighted) Factors(documents *annotate.Collection) []float64 {
	// Old documents fade no further than this, so that they keep their order and
	// still answer what no newer one does.
	const mostHalvings = 20
	var dates []time.Time
	for d := range documents.All() {
		if w.HalfLife > 0 && !d.Date.IsZero() {
			dates = append(dates, d.Date)
		}
	}
	slices.SortFunc(dates, time.Time.Compare)
	factors := make([]float64, 0, documents.Len())
	for d := range documents.All() {
		factor := d.Importance()
		if len(dates) > 0 {
			oldest, newest := dates[0], dates[len(dates)-1]
			age := min(newest.Sub(d.Date), newest.Sub(oldest))
			factor *= math.Exp2(-min(age.Seconds()/w.HalfLife.Seconds(), mostHalvings))
		}
		factors = append(factors, factor)
	}
	return factors
}
