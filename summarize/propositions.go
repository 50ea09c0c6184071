package summarize

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/score"
)

// ByProposition chooses propositions, each a verb with its arguments, and returns
// the passages that contain them (Melli et al., "Description of SQUASH", DUC 2006,
// 3.4). Each choice lowers the scores of similar propositions, in proportion to the
// concepts that they share with it.
//
// A passage's best proposition starts with the passage's score, and its other
// propositions start lower, according to their significance in Ranking. Any scorer
// can therefore be used. If Ranking is also the scorer, each proposition starts with
// its own significance.
//
// A passage whose propositions all have more than Ranking.ManyConcepts concepts is
// not chosen, unless no other passage can be.
type ByProposition struct {
	Ranking score.Propositions
	// Penalty, up to 1, is the share of its score that a proposition loses when
	// one with all its concepts is chosen. Zero means 0.15, and [score.Off] none.
	Penalty float64
}

// Needs returns the layers that the ranking needs.
func (b ByProposition) Needs() annotate.Layer { return b.Ranking.Needs() }

// Select implements [Selector].
func (b ByProposition) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	penalty := cmp.Or(b.Penalty, 0.15)
	if !(penalty > 0 && penalty <= 1) {
		return nil, fmt.Errorf("ByProposition.Penalty is %v; use a share up to 1", b.Penalty)
	}
	concise, wordy, err := b.offers(ctx, problem)
	if err != nil {
		return nil, err
	}
	picks := chooseOffers(ctx, problem, concise, penalty)
	if len(picks) == 0 {
		picks = chooseOffers(ctx, problem, wordy, penalty)
	}
	return picks, ctx.Err()
}

func chooseOffers(ctx context.Context, problem *Problem, offers []propositionOffer, penalty float64) []annotate.Pick {
	// Each concept carries an equal part of a proposition's score, and keeps the
	// share of it that it has not yet lost.
	lost := map[concept.ID]float64{}
	worth := func(n int) float64 {
		share := 1.0
		for _, id := range offers[n].concepts {
			share -= lost[id] / float64(len(offers[n].concepts))
		}
		return offers[n].value * share
	}
	draft, queue := problem.Draft(), ranking.NewQueue(len(offers), func(n int) float64 { return offers[n].value })
	for len(queue) > 0 && draft.Room() > 0 && ctx.Err() == nil {
		if !queue.Lower(min(queue[0].Value, worth(queue[0].Index))) {
			continue
		}
		if offer := offers[queue.Pop().Index]; draft.Add(offer.passage) {
			for _, id := range offer.concepts {
				lost[id] += penalty * (1 - lost[id])
			}
		}
	}
	return draft.Picks()
}

// propositionOffer is one reason to choose a passage. Its value is not negative.
type propositionOffer struct {
	passage  int
	concepts []concept.ID
	value    float64
}

// offers sets apart, as wordy, the passages whose propositions all have too many concepts.
func (b ByProposition) offers(ctx context.Context, problem *Problem) (offers, wordy []propositionOffer, err error) {
	list, err := b.Ranking.Lister(ctx, problem.Topic)
	if err != nil {
		return nil, nil, err
	}
	most, worst := b.Ranking.WithDefaults().ManyConcepts, 0.0
	for _, s := range problem.Scores {
		worst = min(worst, s.Value)
	}
	offers = make([]propositionOffer, 0, 2*len(problem.Passages))
	var propositions []propositionOffer
	for i, p := range problem.Passages {
		if i%256 == 0 && ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		propositions = propositions[:0]
		value, best := problem.Scores[i].Value-worst, 0.0
		for proposition, significance := range list(p) {
			propositions, best = append(propositions, propositionOffer{i, proposition.Concepts, significance}), max(best, significance)
		}
		for _, s := range propositions {
			if s.value > 0 {
				offers = append(offers, propositionOffer{i, s.concepts, value * (s.value / best)})
			}
		}
		switch {
		case best > 0:
		case len(propositions) > 0 && !slices.ContainsFunc(propositions, func(s propositionOffer) bool { return len(s.concepts) <= most }):
			wordy = append(wordy, propositionOffer{passage: i, value: value})
		default:
			offers = append(offers, propositionOffer{passage: i, value: value})
		}
	}
	return offers, wordy, nil
}
