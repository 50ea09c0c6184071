package score

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
)

// Linear is a weighted sum of scorers.
type Linear []Term

// Term is one part of a [Linear] sum. One with no weight is not computed.
type Term struct {
	Weight float64
	Scorer Scorer
}

// Needs returns the layers that the terms need.
func (l Linear) Needs() (layers annotate.Layer) {
	for _, term := range l {
		if term.Weight != 0 {
			layers |= annotate.NeedsOf(term.Scorer)
		}
	}
	return layers
}

// Score implements [Scorer].
func (l Linear) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	terms, err := l.flatten(ctx, topic, 1)
	if err != nil {
		return nil, err
	}
	sums, err := Map(ctx, topic, passages, "sum of", func(annotate.Passage) float64 { return 0 })
	if err != nil {
		return nil, err
	}
	bySentence := make([]float64, topic.Documents.SentenceCount())
	for _, term := range terms {
		if s, ok := term.Scorer.(statistic); ok {
			err = term.addStatistic(ctx, topic, s, bySentence, passages, sums)
		} else {
			err = term.addScores(ctx, topic, passages, sums)
		}
		if err != nil {
			return nil, err
		}
	}
	for i := range sums {
		sums[i].Value += meanOver(passages[i], bySentence)
		if topic.Explain {
			sums[i].Explanation.Value = sums[i].Value
		}
	}
	return sums, nil
}

// flatten returns the terms that have a weight, with sums among them multiplied out.
func (l Linear) flatten(ctx context.Context, topic *annotate.Topic, weight float64) (Linear, error) {
	var flat Linear
	for _, term := range l {
		if term.Weight *= weight; term.Weight == 0 {
			continue
		}
		var inner Linear
		var err error
		switch s := term.Scorer.(type) {
		case Linear:
			inner = s
		case blend:
			inner, err = s.linear(ctx, topic)
		default:
			flat = append(flat, term)
			continue
		}
		if err == nil {
			inner, err = inner.flatten(ctx, topic, term.Weight)
		}
		if err != nil {
			return nil, err
		}
		flat = append(flat, inner...)
	}
	return flat, nil
}

func (t Term) addStatistic(ctx context.Context, topic *annotate.Topic, s statistic, bySentence []float64, passages []annotate.Passage, sums []Score) error {
	values, err := s.values(ctx, topic)
	for position, value := range values {
		bySentence[position] += t.Weight * value
	}
	for i := 0; topic.Explain && err == nil && i < len(sums); i++ {
		t.explain(sums[i], &Explanation{Value: meanOver(passages[i], values), Reason: s.reason})
		err = ctx.Err()
	}
	return err
}

func (t Term) addScores(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, sums []Score) error {
	scores, err := Run(ctx, t.Scorer, topic, passages)
	for i, s := range scores {
		sums[i].Value += t.Weight * s.Value
		if topic.Explain {
			t.explain(sums[i], s.Explanation)
		}
	}
	return err
}

// explain adds the term's part to the explanation of a sum, unless it is nothing.
func (t Term) explain(sum Score, part *Explanation) {
	if part.Value != 0 {
		reason := fmt.Sprintf("= %.3g × %.3g %s", t.Weight, part.Value, part.Reason)
		sum.Explanation.Parts = append(sum.Explanation.Parts, &Explanation{t.Weight * part.Value, reason, part.Parts})
	}
}
