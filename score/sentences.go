package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// BySentence is [Map] for a statistic that has a value for each sentence, by
// position. A passage of several sentences gets their mean, weighted by length.
// A list gets the value of its lead-in, which says what the items are about.
func BySentence(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, reason string, values []float64) ([]Score, error) {
	return Map(ctx, topic, passages, reason, func(p annotate.Passage) float64 { return meanOver(p, values) })
}

func meanOver(p annotate.Passage, values []float64) float64 {
	position := p.Position()
	if p.Sentences.Len() == 1 || p.Document.Text[p.Document.Sentences[p.Sentences.From].End-1] == ':' {
		return values[position]
	}
	sum, tokens := 0.0, 0.0
	for n, s := range p.Document.Sentences[p.Sentences.From:p.Sentences.To] {
		sum += float64(s.Tokens.Len()) * values[position+n]
		tokens += float64(s.Tokens.Len())
	}
	return sum / tokens
}

// overBest divides values in place by the highest, if that is positive.
func overBest(values []float64) []float64 {
	best := 0.0
	for _, value := range values {
		if value > best { // faster than max, which looks for NaN
			best = value
		}
	}
	if best > 0 {
		for i := range values {
			values[i] /= best
		}
	}
	return values
}

// statistic is a scorer with a value for each sentence. A [Linear] adds such
// scorers up by sentence, which is several times faster than by passage.
type statistic interface {
	Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error)
	reason() string
}

// asStatistic names each type, since a caller's type that embeds one of them has
// its methods but perhaps another Score.
func asStatistic(s Scorer) (statistic, bool) {
	switch s.(type) {
	case BM25, Standout, Answering, Nearby, DocumentRelevance, Phrases, Speaker, Typicality, Feedback, Frequency, Form:
		return s.(statistic), true
	}
	return nil, false
}

func scoreStatistic(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, s statistic) ([]Score, error) {
	return scoreSentences(ctx, topic, passages, s.reason(), s.Sentences)
}

// scoreSentences is [BySentence] for values that have yet to be computed.
func scoreSentences(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, reason string, compute func(context.Context, *annotate.Topic) ([]float64, error)) ([]Score, error) {
	values, err := compute(ctx, topic)
	if err != nil {
		return nil, err
	}
	return BySentence(ctx, topic, passages, reason, values)
}
