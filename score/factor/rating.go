package factor

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Rating is a finished summary's points for each factor, summed over its passages
// (section 11). It grows with length, so compare summaries of one topic and budget.
type Rating struct {
	Genre, Relevance, Focus, Granularity, Cohesion, Coverage float64
	// Total is the sum of the six.
	Total float64
	// Redundant counts the passages that [Cohesion] would exclude. They earn nothing.
	Redundant int
	// Explanation has a part for each passage, if the topic has Explain set.
	Explanation *score.Explanation
}

// RateText rates any summary of a topic, sentence by sentence. It may be a
// person's, or in other words than the sources'. The topic's documents and query
// must have been annotated with [Quality.Needs], and the text is annotated alike.
func (q Quality) RateText(ctx context.Context, topic *annotate.Topic, summary string) (Rating, error) {
	if err := q.checkLayers(topic); err != nil {
		return Rating{}, err
	}
	text, err := topic.Documents.Empty().Add(ctx, annotate.Document{ID: "summary", Text: summary})
	if err != nil {
		return Rating{}, err
	}
	own, err := annotate.NewTopic(ctx, topic.Query, text, nil, q.Needs())
	if err != nil {
		return Rating{}, err
	}
	own.Explain = topic.Explain
	if _, err := annotate.Remember(ctx, own.Memo(), sourceKey{}, func() (*annotate.Topic, error) { return topic, nil }); err != nil {
		return Rating{}, err
	}
	return q.Rate(ctx, own, text.Passages())
}

type sourceKey struct{}

// sourceOf returns the topic whose documents decide the terms. For the topic that
// RateText makes of a summary, it is the one summarized.
func sourceOf(ctx context.Context, topic *annotate.Topic) (*annotate.Topic, error) {
	return annotate.Remember(ctx, topic.Memo(), sourceKey{}, func() (*annotate.Topic, error) { return topic, nil })
}

// Rate rates a summary made of passages of the topic's documents, in reading order.
func (q Quality) Rate(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) (Rating, error) {
	if err := q.checkLayers(topic); err != nil {
		return Rating{}, err
	}
	for i, p := range passages {
		if err := p.Validate(); err != nil {
			return Rating{}, err
		} else if !topic.Documents.Owns(p.Document) {
			return Rating{}, fmt.Errorf("%w: passage %d is not from the topic's documents; rate the summary with RateText", annotate.ErrInvalidAnnotation, i)
		}
	}
	byFactor, redundant, err := q.scoreInOrder(ctx, topic, passages)
	if err != nil {
		return Rating{}, err
	}
	var r Rating
	sums := []*float64{&r.Genre, &r.Relevance, &r.Focus, &r.Granularity, &r.Cohesion, &r.Coverage}
	if topic.Explain {
		r.Explanation = &score.Explanation{Reason: "sum over the passages"}
	}
	for i, p := range passages {
		why := &score.Explanation{}
		if redundant[i] {
			r.Redundant, why.Reason = r.Redundant+1, "redundant: "
		}
		for f, scores := range byFactor {
			if s := scores[i]; s.Value != 0 && !redundant[i] {
				*sums[f] += s.Value
				why.Value, why.Parts = why.Value+s.Value, append(why.Parts, s.Explanation)
			}
		}
		if r.Total += why.Value; topic.Explain {
			why.Reason += p.Text()
			r.Explanation.Value, r.Explanation.Parts = r.Total, append(r.Explanation.Parts, why)
		}
	}
	return r, nil
}

// scoreInOrder returns each factor's score for each passage, and which are redundant.
func (q Quality) scoreInOrder(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) (byFactor [][]score.Score, redundant []bool, err error) {
	for _, scorer := range q.scorers() {
		scores, err := score.Run(ctx, scorer, topic, passages)
		if err != nil {
			return nil, nil, err
		}
		byFactor = append(byFactor, scores)
	}
	redundant = make([]bool, len(passages))
	for _, bonus := range q.Bonuses() {
		sequence, err := bonus.Begin(ctx, topic, passages)
		if err != nil {
			return nil, nil, err
		}
		scores := make([]score.Score, len(passages))
		for i := range passages {
			if err := ctx.Err(); err != nil {
				return nil, nil, err
			}
			s, ok := sequence.Next(i)
			scores[i], redundant[i] = s, redundant[i] || !ok
			sequence.Add(i)
		}
		byFactor = append(byFactor, scores)
	}
	return byFactor, redundant, nil
}

func (q Quality) checkLayers(topic *annotate.Topic) error {
	have := topic.Documents.Layers()
	for part := range topic.Query.Parts() {
		have &= part.Layers
	}
	if missing := q.Needs() &^ have; missing != 0 {
		return fmt.Errorf("factor: prepare the documents and make the topic with Quality.Needs(): %w", &annotate.LayerError{Missing: missing})
	}
	return nil
}
