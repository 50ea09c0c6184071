package score

import (
	"context"
	"fmt"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// Score is one passage's worth. Higher is better.
type Score struct {
	// Value is a finite number, on whatever scale the scorer likes.
	Value float64
	// Explanation is nil unless the topic has Explain set.
	Explanation *Explanation
}

// Scorer scores passages.
type Scorer interface {
	// Score returns a new slice with one score for each passage, in the same
	// order. The passages may include several variants of one sentence, so
	// statistics should come from the topic's documents and not from them.
	// It changes neither the topic nor the passages.
	Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error)
}

// Func makes a [Scorer] of a function.
type Func func(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error)

// Score calls f.
func (f Func) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return f(ctx, topic, passages)
}

// Needing returns a scorer that is s, and that also declares the given layers.
func Needing(layers annotate.Layer, s Scorer) Scorer { return needing{s, layers} }

type needing struct {
	Scorer
	layers annotate.Layer
}

func (n needing) Needs() annotate.Layer { return n.layers | annotate.NeedsOf(n.Scorer) }

// Each makes a [Scorer] of a function of one passage. Explanations and ablations
// call its value by the given name.
func Each(name string, value func(*annotate.Topic, annotate.Passage) float64) Scorer {
	return &each{name, value}
}

type each struct {
	name  string
	value func(*annotate.Topic, annotate.Passage) float64
}

func (e *each) String() string { return e.name }

func (e *each) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return Map(ctx, topic, passages, e.name, func(p annotate.Passage) float64 { return e.value(topic, p) })
}

// Map is the loop that ends most Score methods. It calls value for each passage,
// explains each result with the given reason if the topic asks for that, and
// stops if the context is cancelled.
func Map(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, reason string, value func(annotate.Passage) float64) ([]Score, error) {
	scores := make([]Score, len(passages))
	for i := range passages {
		if i%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		scores[i].Value = value(passages[i])
		if topic.Explain {
			scores[i] = Explained(scores[i].Value, reason)
		}
	}
	return scores, nil
}

// Run calls a scorer, and checks that it returns a finite score for each
// passage. A scorer that wraps others calls them through Run, so that an error
// names the one at fault.
func Run(ctx context.Context, s Scorer, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	if s == nil {
		return nil, fmt.Errorf("%w: set every Scorer field", fault.ErrNilStage)
	}
	scores, err := s.Score(ctx, topic, passages)
	if err != nil {
		return nil, err
	}
	if len(scores) != len(passages) {
		return nil, fmt.Errorf("%w: %T returned %d for %d passages, and must return one for each", fault.ErrBadStage, s, len(scores), len(passages))
	}
	for i, score := range scores {
		if !(math.Abs(score.Value) <= math.MaxFloat64) {
			return nil, fmt.Errorf("%w: %T gave %v to %q, and must return finite numbers", fault.ErrBadStage, s, score.Value, passages[i])
		}
		if topic.Explain && score.Explanation == nil {
			scores[i] = Explained(score.Value, fmt.Sprintf("%T", s))
		}
	}
	return scores, nil
}
