package summarize

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/claim"
	"github.com/epitome/epitome/internal/ranker"
	"github.com/epitome/epitome/internal/similar"
	"github.com/epitome/epitome/internal/tfidf"
)

// rival is a passage that disagrees with a chosen one.
type rival struct {
	passage  int
	conflict claim.Conflict
}

// bothSides returns the picks of a draft, each followed by what another source
// says against it. A rival adds few new words, so no measure of coverage would
// choose it. Later picks make room for it.
//
// Where a source flatly denies a pick and only one of the two fits, either alone
// would mislead. The later one is kept if they are dated, and otherwise neither.
func bothSides(ctx context.Context, problem *Problem, draft *Draft) ([]annotate.Pick, error) {
	rivals, err := rivalsOf(ctx, problem, draft.Chosen())
	if len(rivals) == 0 || err != nil {
		return draft.Picks(), err
	}
	var (
		fair     = problem.Draft()
		withheld = map[int]bool{}
		dispute  []annotate.Passage
	)
	for _, i := range draft.Chosen() {
		r, disputed := rivals[i]
		switch {
		case withheld[i]:
		case !disputed || slices.Contains(fair.Chosen(), r.passage):
			fair.Add(i)
		case r.conflict < claim.Denies || fitTogether(problem, fair.Chosen(), i, r.passage):
			if fair.Add(i) {
				fair.Add(r.passage)
			}
		default:
			withheld[r.passage] = true
			ours, theirs := problem.Passages[i], problem.Passages[r.passage]
			if ours.Document.Date.IsZero() || theirs.Document.Date.IsZero() || ours.Document.Date.Equal(theirs.Document.Date) {
				dispute = []annotate.Passage{ours, theirs}
			} else if ours.Document.Date.After(theirs.Document.Date) {
				fair.Add(i)
			} else {
				fair.Add(r.passage)
			}
		}
	}
	if len(fair.Chosen()) == 0 && dispute != nil {
		return nil, fmt.Errorf("%w of %v: %q and %q disagree, so raise it to at least %d to show both",
			ErrBudgetTooSmall, problem.Budget, dispute[0].Document.ID, dispute[1].Document.ID, problem.Budget.Used(dispute...))
	}
	return fair.Picks(), ctx.Err()
}

// fitTogether reports whether a summary has room for a pick and its rival.
func fitTogether(problem *Problem, chosen []int, pick, rival int) bool {
	trial := problem.Draft()
	for _, i := range chosen {
		trial.Add(i)
	}
	trial.Add(pick)
	return trial.Add(rival)
}

// rivalsOf returns the strongest rival of each chosen passage that has one.
func rivalsOf(ctx context.Context, problem *Problem, chosen []int) (map[int]rival, error) {
	const (
		// A rival has much the same words as a pick, and so scores well too.
		fewestRead, readPerPick = 200, 20
		leastCosine             = 0.4
	)
	vectors, err := tfidf.VectorsOf(ctx, problem.Topic.Documents)
	if err != nil {
		return nil, err
	}
	// Every word weighs the same, since the rarest is often the one in dispute.
	var even tfidf.Vector
	vectorOf := func(i int) tfidf.Vector {
		even = append(even[:0], vectors.Passage(problem.Passages[i])...)
		for n := range even {
			even[n].Value = float32(1 / math.Sqrt(float64(len(even))))
		}
		return even
	}
	var index similar.Index
	for _, i := range chosen {
		index.Add(vectorOf(i))
	}
	// Another figure under another heading is no rival if the query names only one.
	ranking := ranker.Attached(ctx, problem.Topic)
	matters := func(conflict claim.Conflict, j int) bool {
		return conflict > claim.Varies || ranking == nil || ranking.OnSubject(problem.Passages[j])
	}
	rivals, left := map[int]rival{}, max(fewestRead, readPerPick*len(chosen))
	for j := range problem.Ranked() {
		if left--; left < 0 || ctx.Err() != nil {
			break
		}
		overlaps := index.Overlaps(vectorOf(j))
		overlaps = slices.DeleteFunc(overlaps, func(o similar.Overlap) bool { return o.Cosine < leastCosine })
		slices.SortFunc(overlaps, func(a, b similar.Overlap) int { return cmp.Or(cmp.Compare(b.Cosine, a.Cosine), a.ID-b.ID) })
		// Comparing with the nearest few keeps a long summary of like sentences linear.
		for _, o := range overlaps[:min(len(overlaps), 4)] {
			i := chosen[o.ID]
			if conflict := conflictOf(problem.Passages[i], problem.Passages[j]); conflict > rivals[i].conflict && matters(conflict, j) {
				rivals[i] = rival{j, conflict}
			}
		}
	}
	return rivals, ctx.Err()
}

// conflictOf weighs a difference of words by where the passages come from.
func conflictOf(a, b annotate.Passage) claim.Conflict {
	if a.Overlaps(b) {
		return claim.None
	}
	conflict := claim.Compare(a, b)
	if conflict == claim.None {
		return conflict
	}
	here, there := a.Locator(), b.Locator()
	switch {
	case a.Document != b.Document && !claim.SameSubject(a, b):
		// Leaflets on two drugs do not contradict each other.
		return min(conflict, claim.Opposes)
	case a.Document != b.Document:
		return conflict
	case conflict == claim.Varies && here.Speaker == there.Speaker:
		// One author's like sentences are a series, as the lines of a price list are.
		return claim.None
	}
	return min(conflict, claim.Opposes)
}
