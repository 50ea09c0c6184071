package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
)

// OnFocus is 1 for a passage with a word for the side of the subject that the
// query asks about, such as "because" for "why", and otherwise 0. The sides and
// their words are those of [question.Focus]. Package score/factor has a graded form.
type OnFocus struct{}

// Score implements [Scorer].
func (OnFocus) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	focus := question.FocusOf(topic.Query)
	return Map(ctx, topic, passages, "treats the side that is asked about", func(p annotate.Passage) float64 {
		return float64(min(len(focus.Find(p)), 1))
	})
}
