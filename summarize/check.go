package summarize

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Check reports whether picks keep the contract of [Selector]. Its error matches
// [ErrBadStage], unless it is the context's.
func (p *Problem) Check(ctx context.Context, picks []annotate.Pick) error {
	if err := checkPicks(ctx, p.Topic, picks, p.MaxPerDocument); err != nil {
		return err
	}
	// A caller's measure need not add up, so it is checked on the final text alone.
	if p.Budget.unit != measured || len(picks) == 1 {
		if used := p.Budget.Used(passagesOf(picks)...); used > p.Budget.limit {
			return broken("the picks take %d of a budget of %v; build them with Problem.Draft", used, p.Budget)
		}
	}
	return ctx.Err()
}

func checkPicks(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick, maxPerDocument int) error {
	var taken sources
	for _, pick := range picks {
		if err := cmp.Or(ctx.Err(), checkPassage(topic, pick.Passage)); err != nil {
			return err
		}
		if math.IsNaN(pick.Score) || math.IsInf(pick.Score, 0) {
			return broken("the score of %q is %v, and must be a finite number", pick.Passage, pick.Score)
		}
		if taken.overlap(pick.Passage) {
			return broken("%q overlaps another pick; keep one of them", pick.Passage)
		}
		taken.add(pick.Passage)
		if d := pick.Passage.Document; maxPerDocument > 0 && taken.from(d) > maxPerDocument {
			return broken("document %q has more picks than MaxPerDocument, %d; build them with Problem.Draft", d.ID, maxPerDocument)
		}
	}
	return nil
}

func checkPassage(topic *annotate.Topic, p annotate.Passage) error {
	if !topic.Documents.Owns(p.Document) {
		return broken("a passage is not from the topic's documents; make passages from Topic.Documents")
	}
	if err := p.Validate(); err != nil {
		return broken("%w", err)
	}
	return nil
}

func checkPermutation(picks, ordered []annotate.Pick) error {
	if len(ordered) != len(picks) {
		return broken("it returned %d picks for %d, and must return each once", len(ordered), len(picks))
	}
	unseen := make(map[place]annotate.Pick, len(picks))
	for _, pick := range picks {
		unseen[placeOf(pick.Passage)] = pick
	}
	for i, pick := range ordered {
		at := placeOf(pick.Passage)
		given, found := unseen[at]
		if !found || given.Score != pick.Score || given.Passage.Sentences != pick.Passage.Sentences || !slices.Equal(given.Passage.Edits, pick.Passage.Edits) {
			return broken("pick %d is repeated, changed or new; return each pick once, as it was", i)
		}
		delete(unseen, at)
	}
	return nil
}
