package summarize

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
)

// Coverage chooses the passages that together say the most, where [Top] would
// say the best thing several times. It weighs each pair of neighbouring words by
// the scores of the sentences that hold it, and then greedily takes the passage
// that adds the most weight for its length (Gillick and Favre, "A Scalable Global
// Model for Summarization", 2009). It takes no repeat, and it stops short of
// the budget when what is left adds little. Sources that disagree are both shown.
//
// When the scorer is a [score.Ranker], it first takes the passages that are likely
// to answer the query, and it leaves room unused rather than go off the subject.
//
// Scores are treated as relative odds, so a passage with twice the score is twice as
// likely to belong. [score.Exp] converts a weighted sum to that scale. A zero field
// takes the value that [Coverage.WithDefaults] gives it.
type Coverage struct {
	Weights BigramWeights

	// Answer is the minimum probability of containing the answer at which a passage is
	// taken first, ahead of the search for coverage. The value is for a summary of 60
	// words, and is raised for a longer one. It applies when the scorer is a
	// [score.Ranker].
	Answer float64
	// Pool is the total size of the best passages that are considered, as a multiple of the budget.
	Pool float64
	// Floor leaves out passages that score under this share of the best.
	Floor float64
	// Anchor is the least share of the best score that the first pick may have,
	// so that a summary always holds one of the very best passages.
	Anchor float64
	// OwnScore controls how much a passage's own score counts. The weight that the
	// passage would add, called its gain, is multiplied by its score raised to this
	// power.
	OwnScore float64
	// LengthPower controls how much long passages are penalized. A passage's gain is
	// divided by its length raised to this power.
	LengthPower float64
	// Adjacent multiplies the gain of a passage that continues a chosen one.
	Adjacent float64
	// MaxSimilarity is the TF-IDF cosine with a chosen passage above which a
	// passage is taken only if there is room to spare.
	MaxSimilarity float64
	// Enough stops weak passages from being added. A passage must add at least this
	// share of the weight per word that the summary has so far. While the summary is
	// under half full, passages that score within Anchor of the best are exempt.
	Enough float64
	// Stale controls how much a passage is penalized for repeating what the reader
	// knows. Its gain is divided by exp(Stale × the share of its word pairs that are
	// known).
	Stale float64
}

// WithDefaults returns c with each zero field set to its default.
func (c Coverage) WithDefaults() Coverage {
	return Coverage{
		Weights:       c.Weights.WithDefaults(),
		Answer:        cmp.Or(c.Answer, 0.01),
		Pool:          cmp.Or(c.Pool, 10.9),
		Floor:         cmp.Or(c.Floor, 0.003),
		Anchor:        cmp.Or(c.Anchor, 0.27),
		OwnScore:      cmp.Or(c.OwnScore, 0.26),
		LengthPower:   cmp.Or(c.LengthPower, 0.99),
		Adjacent:      cmp.Or(c.Adjacent, 1.11),
		MaxSimilarity: cmp.Or(c.MaxSimilarity, 0.6),
		Stale:         cmp.Or(c.Stale, 7),
		Enough:        cmp.Or(c.Enough, 0.19),
	}
}

// Select implements [Selector].
func (c Coverage) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	// Near repeats can fill a pool, so one that leaves much of the budget unused
	// is tried again, larger.
	const tries, growth = 3, 8
	c = c.WithDefaults()
	for try := 1; ; try++ {
		objective, err := c.objective(ctx, problem)
		if err != nil {
			return nil, err
		}
		draft, err := c.search(ctx, problem, objective)
		if err != nil {
			return nil, err
		}
		if try == tries || objective.complete || 2*draft.Room() <= problem.Budget.limit {
			return bothSides(ctx, problem, draft)
		}
		c.Pool *= growth
	}
}
