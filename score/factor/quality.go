package factor

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/score"
)

// Quality is the six factors together. As a [score.Scorer] it is the sum of the
// first four, and [Quality.Bonuses] gives the other two to a selector.
type Quality struct {
	// Terms replaces the Terms field of every factor.
	Terms       Terms
	Genre       Genre
	Relevance   Relevance
	Focus       Focus
	Granularity Granularity
	// Cohesion takes its Relevance and Focus from the fields above.
	Cohesion Cohesion
	Coverage Coverage
}

// New returns the factors with a lexicon, which may be nil, and every default
// filled in.
func New(lexicon concept.Lexicon) Quality {
	return Quality{Terms: Terms{Lexicon: lexicon}}.WithDefaults()
}

// WithDefaults returns q with each zero field set to its default, and with the
// settings that the factors share handed to each.
func (q Quality) WithDefaults() Quality {
	q.Relevance.Terms, q.Focus.Terms, q.Coverage.Terms = q.Terms, q.Terms, q.Terms
	q.Cohesion.Relevance, q.Cohesion.Focus = q.Relevance, q.Focus
	return Quality{
		q.Terms.WithDefaults(), q.Genre.WithDefaults(), q.Relevance.WithDefaults(), q.Focus.WithDefaults(),
		q.Granularity.WithDefaults(), q.Cohesion.WithDefaults(), q.Coverage.WithDefaults(),
	}
}

// Needs returns the layers that the factors need.
func (q Quality) Needs() annotate.Layer {
	return annotate.NeedsOf(q.scorers()...) | annotate.NeedsOf(q.Bonuses()...)
}

func (q Quality) scorers() []score.Scorer {
	q = q.WithDefaults()
	return []score.Scorer{q.Genre, q.Relevance, q.Focus, q.Granularity}
}

// Bonuses returns Cohesion and Coverage, for summarize.Stepwise.
func (q Quality) Bonuses() []score.Sequential {
	q = q.WithDefaults()
	return []score.Sequential{q.Cohesion, q.Coverage}
}

// Score implements [score.Scorer].
func (q Quality) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	var sum score.Linear
	for _, scorer := range q.scorers() {
		sum = append(sum, score.Term{Weight: 1, Scorer: scorer})
	}
	return sum.Score(ctx, topic, passages)
}
