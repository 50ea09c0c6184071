package score

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// mapSentences is [Map] for a statistic that has a value for each sentence, by
// position. A passage of several sentences gets their mean, weighted by length.
// A list gets the value of its lead-in, which says what the items are about.
func mapSentences(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, reason string, values []float64) ([]Score, error) {
	return Map(ctx, topic, passages, reason, func(p annotate.Passage) float64 { return meanOver(p, values) })
}

func meanOver(p annotate.Passage, values []float64) float64 {
	position := p.Position()
	if p.Sentences.Len() == 1 || opensWithHead(p) {
		return values[position]
	}
	sum, tokens := 0.0, 0.0
	for n, s := range p.Document.Sentences[p.Sentences.From:p.Sentences.To] {
		sum += float64(s.Tokens.Len()) * values[position+n]
		tokens += float64(s.Tokens.Len())
	}
	return sum / tokens
}

// opensWithHead reports whether a passage's first sentence is the lead-in of a
// list that its second belongs to.
func opensWithHead(p annotate.Passage) bool {
	sentences := p.Document.Sentences[p.Sentences.From:]
	list := p.Document.Enclosing(sentences[1].Start, annotate.ListBlock)
	return list != nil && list.Head.Overlaps(sentences[0].Span)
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

// PerSentence makes a [Scorer] of a function that gives a value to every sentence,
// by [annotate.Passage.Position]. The function may return a shared slice, and
// reason names its values in explanations. A [Linear] adds such scorers up by
// sentence, which is several times faster than by passage.
func PerSentence(reason string, values func(context.Context, *annotate.Topic) ([]float64, error)) Scorer {
	return statistic{reason, values}
}

type statistic struct {
	reason  string
	compute func(context.Context, *annotate.Topic) ([]float64, error)
}

// Score implements [Scorer].
func (s statistic) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreSentences(ctx, topic, passages, s.reason, s.values)
}

func (s statistic) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	if s.compute == nil {
		return nil, fmt.Errorf("%w: give PerSentence a function", fault.ErrNilStage)
	}
	values, err := s.compute(ctx, topic)
	if want := topic.Documents.SentenceCount(); err == nil && len(values) != want {
		err = fmt.Errorf("%w: %q has %d values for %d sentences, and must have one for each", fault.ErrBadStage, s.reason, len(values), want)
	}
	if err != nil {
		return nil, err
	}
	return values, nil
}

// scoreSentences is mapSentences for values that have yet to be computed.
func scoreSentences(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, reason string, compute func(context.Context, *annotate.Topic) ([]float64, error)) ([]Score, error) {
	values, err := compute(ctx, topic)
	if err != nil {
		return nil, err
	}
	return mapSentences(ctx, topic, passages, reason, values)
}
