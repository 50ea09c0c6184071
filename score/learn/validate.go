package learn

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/epitome/epitome/internal/parallel"
)

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x6c6561726e)) }

// CrossValidate estimates a learner's accuracy on unseen examples. It splits the
// examples at random into folds, and classifies each fold with a model trained on
// the others. It returns the fraction classified correctly. A group of examples stays
// in one fold; without groups, each class is spread evenly. It calls the learner
// from several goroutines.
func CrossValidate(ctx context.Context, learner Learner, e Examples, folds int, seed uint64) (accuracy float64, err error) {
	if err := e.Validate(); err != nil {
		return 0, err
	}
	if folds < 2 {
		return 0, fmt.Errorf("cannot cross-validate with %d folds; use 2 or more", folds)
	}
	foldOf, err := e.deal(folds, seed)
	if err != nil {
		return 0, err
	}
	isRight := make([]bool, len(e.Rows))
	err = parallel.For(ctx, folds, func(fold int) error {
		others := Examples{Features: e.Features}
		for i, row := range e.Rows {
			if foldOf[i] != fold {
				others.Add(row, e.Labels[i])
			}
		}
		model, err := Train(ctx, learner, others)
		for i := 0; i < len(e.Rows) && err == nil; i++ {
			if foldOf[i] == fold {
				isRight[i] = model.Classifier.Decide(e.Rows[i]) > 0 == e.Labels[i]
			}
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	return float64(len(slices.DeleteFunc(isRight, func(right bool) bool { return !right }))) / float64(len(e.Rows)), nil
}

// deal returns the fold of each example.
func (e Examples) deal(folds int, seed uint64) ([]int, error) {
	foldOf, ofClass, ofGroup := make([]int, len(e.Rows)), map[bool]int{}, map[int]int{}
	for _, i := range newRandom(seed).Perm(len(e.Rows)) {
		foldOf[i] = ofClass[e.Labels[i]] % folds
		ofClass[e.Labels[i]]++
		if e.Groups != nil {
			if _, dealt := ofGroup[e.Groups[i]]; !dealt {
				ofGroup[e.Groups[i]] = len(ofGroup) % folds
			}
			foldOf[i] = ofGroup[e.Groups[i]]
		}
	}
	if fewest := min(ofClass[true], ofClass[false]); fewest < folds {
		return nil, fmt.Errorf("%w: one class has %d, and %d folds need as many", ErrBadExamples, fewest, folds)
	}
	if e.Groups != nil && len(ofGroup) < folds {
		return nil, fmt.Errorf("%w: there are %d groups, and %d folds need as many", ErrBadExamples, len(ofGroup), folds)
	}
	return foldOf, nil
}

// GridSearch finds an SVM's C by randomized local-grid search (Chali, Hasan and
// Joty, "UofL at TAC 2008", section 2.4). From each of a few random powers of two
// it moves to the better neighbouring power until neither is better, judging each
// by [CrossValidate]. As a [Learner] it trains the SVM with the best.
type GridSearch struct {
	// SVM has the settings other than C.
	SVM SVM
	// Lowest and Highest bound the exponent in C = 2^exponent. If both are zero they are -5 and 5.
	Lowest, Highest int
	// Folds is the number of cross-validation folds, and Starts is the number of
	// random values to start from. Zero means 3 for each.
	Folds, Starts int
	Seed          uint64
}

// trial is a value of C that was tried, with its cross-validated accuracy.
type trial struct{ C, Accuracy float64 }

// Search returns the values of C that it tried, in order of falling accuracy, with
// the smaller first in a tie. The paper's run 2 used its best C, and run 3 its
// second best.
func (g GridSearch) Search(ctx context.Context, e Examples) ([]float64, error) {
	if g.Lowest == 0 && g.Highest == 0 {
		g.Lowest, g.Highest = -5, 5
	}
	if g.Lowest > g.Highest || g.Lowest < -64 || g.Highest > 64 {
		return nil, fmt.Errorf("GridSearch runs from %d to %d; use rising exponents within ±64", g.Lowest, g.Highest)
	}
	var trials []trial
	better := func(a, b trial) int { return cmp.Or(cmp.Compare(b.Accuracy, a.Accuracy), cmp.Compare(a.C, b.C)) }
	try := func(exponent int) (t trial, err error) {
		t.C = math.Ldexp(1, exponent)
		if i := slices.IndexFunc(trials, func(old trial) bool { return old.C == t.C }); i >= 0 {
			return trials[i], nil
		}
		g.SVM.C = t.C
		t.Accuracy, err = CrossValidate(ctx, g.SVM, e, cmp.Or(g.Folds, 3), g.Seed)
		trials = append(trials, t)
		return t, err
	}
	starts := newRandom(g.Seed).Perm(g.Highest - g.Lowest + 1)
	for _, start := range starts[:min(max(cmp.Or(g.Starts, 3), 1), len(starts))] {
		for at, last := g.Lowest+start, math.MinInt; at != last; {
			last = at
			best := trial{Accuracy: -1}
			for exponent := max(last-1, g.Lowest); exponent <= min(last+1, g.Highest); exponent++ {
				t, err := try(exponent)
				if err != nil {
					return nil, err
				}
				if better(t, best) < 0 {
					at, best = exponent, t
				}
			}
		}
	}
	slices.SortFunc(trials, better)
	costs := make([]float64, len(trials))
	for i, t := range trials {
		costs[i] = t.C
	}
	return costs, nil
}

// Learn implements [Learner].
func (g GridSearch) Learn(ctx context.Context, e Examples) (Classifier, error) {
	costs, err := g.Search(ctx, e)
	if err != nil {
		return nil, err
	}
	g.SVM.C = costs[0]
	return g.SVM.Learn(ctx, e)
}
