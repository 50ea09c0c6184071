package learn

import (
	"context"
	"math"
	"slices"
)

// decisionTree is one tree, split by the Gini impurity.
type decisionTree struct {
	depth int
}

// Learn implements [Learner].
func (d decisionTree) Learn(ctx context.Context, e Examples) (Classifier, error) {
	g, err := newGrower(ctx, e, d.depth)
	if err != nil {
		return nil, err
	}
	return trees{g.grow(ctx)}, ctx.Err()
}

// randomForest is a random forest: the mean of trees that each see a resample of the
// examples, and at each branch a few of the features.
type randomForest struct {
	trees, depth int
	seed         uint64
}

// Learn implements [Learner].
func (f randomForest) Learn(ctx context.Context, e Examples) (Classifier, error) {
	g, err := newGrower(ctx, e, f.depth)
	if err != nil {
		return nil, err
	}
	random, all := newRandom(f.seed), g.columns
	g.candidates = func() []column {
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		return all[:int(math.Ceil(math.Sqrt(float64(len(all)))))]
	}
	forest := make(trees, f.trees)
	for i := 0; i < len(forest) && ctx.Err() == nil; i++ {
		clear(g.weight)
		for range g.weight {
			g.weight[random.IntN(len(g.weight))]++
		}
		forest[i] = g.grow(ctx).withLeaves(func(mean float64) float64 { return mean / float64(len(forest)) })
	}
	return forest, ctx.Err()
}

// grower fits a regression tree to weighted targets. On targets of 1 and -1 its
// least squares are the Gini impurity.
type grower struct {
	columns        []column
	candidates     func() []column
	depth          int
	target, weight []float64
}

func newGrower(ctx context.Context, e Examples, depth int) (*grower, error) {
	columns, err := binned(ctx, e, 64)
	if err != nil {
		return nil, err
	}
	g := &grower{columns, func() []column { return columns }, depth, make([]float64, len(e.Rows)), make([]float64, len(e.Rows))}
	for i := range e.Rows {
		g.target[i], g.weight[i] = e.sign(i), 1
	}
	return g, nil
}

func (g *grower) grow(ctx context.Context) tree {
	var members []int
	for i, weight := range g.weight {
		if weight > 0 {
			members = append(members, i)
		}
	}
	return g.appendNode(ctx, nil, members, g.depth)
}

// tally sums up some examples.
type tally struct {
	count       int
	sum, weight float64
}

func (t tally) plus(o tally) tally {
	return tally{t.count + o.count, t.sum + o.sum, t.weight + o.weight}
}

// fit is how much of the squared error their mean takes away.
func (t tally) fit() float64 { return t.sum * t.sum / max(t.weight, 1e-12) }

func (g *grower) tallyOf(i int) tally { return tally{1, g.weight[i] * g.target[i], g.weight[i]} }

func (g *grower) appendNode(ctx context.Context, t tree, members []int, depth int) tree {
	var all tally
	for _, i := range members {
		all = all.plus(g.tallyOf(i))
	}
	var c column
	cut := -1
	if depth > 0 && ctx.Err() == nil {
		c, cut = g.bestSplit(members, all)
	}
	if cut < 0 {
		return append(t, treeNode{Value: all.sum / max(all.weight, 1e-12)})
	}
	at := len(t)
	t = append(t, treeNode{Feature: c.feature, Value: c.cuts[cut]})
	below := slices.DeleteFunc(slices.Clone(members), func(i int) bool { return int(c.bin[i]) > cut })
	t = g.appendNode(ctx, t, below, depth-1)
	t[at].Above = int32(len(t))
	return g.appendNode(ctx, t, slices.DeleteFunc(members, func(i int) bool { return int(c.bin[i]) <= cut }), depth-1)
}

// bestSplit returns a cut of -1 if none helps. A leaf keeps a 200th of all the examples.
func (g *grower) bestSplit(members []int, all tally) (best column, bestCut int) {
	smallest, bestFit, bestCut := max(len(g.target)/200, 1), all.fit()+1e-9, -1
	for _, c := range g.candidates() {
		bins := make([]tally, len(c.cuts)+1)
		for _, i := range members {
			bins[c.bin[i]] = bins[c.bin[i]].plus(g.tallyOf(i))
		}
		var below tally
		for cut := range c.cuts {
			below = below.plus(bins[cut])
			above := tally{all.count - below.count, all.sum - below.sum, all.weight - below.weight}
			if fit := below.fit() + above.fit(); fit > bestFit && min(below.count, above.count) >= smallest {
				best, bestCut, bestFit = c, cut, fit
			}
		}
	}
	return best, bestCut
}

// withLeaves changes the value of each leaf in place.
func (t tree) withLeaves(value func(float64) float64) tree {
	for i, n := range t {
		if n.Above == 0 {
			t[i].Value = value(n.Value)
		}
	}
	return t
}
