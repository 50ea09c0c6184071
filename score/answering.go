package score

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/style"
)

// Answering is the [BM25] relevance of a passage that has the form of an answer:
// a cause for "why", a figure or date for "when" and "how many". It is 0 for any
// other passage or query. It tells a sentence that answers from one that only
// repeats the question.
type Answering struct{}

// Score implements [Scorer].
func (a Answering) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, a)
}

func (Answering) reason() string { return "has the form of the answer" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (a Answering) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	// A weaker match is not worth reading.
	const weakest = 0.4
	return perSentence(ctx, topic, a, func(_ *keywords, values []float64) error {
		wantsCause := question.FocusOf(topic.Query)&question.Causes != 0
		wantsFigure := topic.Query.Narrative != nil && question.AnswerTypeOf(topic.Query.Narrative, nil).Class == question.Numeric
		if !wantsCause && !wantsFigure {
			return nil
		}
		relevance, err := BM25{}.Sentences(ctx, topic)
		if err != nil {
			return err
		}
		for d := range topic.Documents.All() {
			for i := 0; i < len(d.Sentences) && ctx.Err() == nil; i++ {
				p := d.Passage(i)
				if relevance[p.Position()] >= weakest && (wantsCause && givesCause(p) || wantsFigure && givesFigure(p)) {
					values[p.Position()] = relevance[p.Position()]
				}
			}
		}
		return ctx.Err()
	})
}

func givesCause(p annotate.Passage) bool {
	return slices.ContainsFunc(question.Causes.Find(p), func(t question.FocusTerm) bool { return t.Term != "why" })
}

func givesFigure(p annotate.Passage) bool {
	return slices.ContainsFunc(p.Document.TokensOf(p.Tokens()), func(t annotate.Token) bool { return style.IsFigure(t.Word) })
}
