package learn

import (
	"context"
	"slices"
)

// column is one feature cut into bins.
type column struct {
	feature int32
	// cuts rise. Bin b holds the values over cut b-1 and up to cut b.
	cuts []float64
	bin  []uint8 // of each example
}

func binned(ctx context.Context, e Examples, bins int) ([]column, error) {
	if err := e.Validate(); err != nil {
		return nil, err
	}
	columns, sorted := make([]column, len(e.Features)), make([]float64, len(e.Rows))
	size := (len(sorted)-1)/min(bins, 256) + 1
	for f := range columns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i, row := range e.Rows {
			sorted[i] = row[f]
		}
		slices.Sort(sorted)
		c := column{feature: int32(f), bin: make([]uint8, len(sorted))}
		for i, start := 1, 0; i < len(sorted); i++ {
			// A value that fills a bin by itself gets its own, however few come before it.
			fills := i+size <= len(sorted) && sorted[i] == sorted[i+size-1]
			if sorted[i] > sorted[i-1] && (i-start >= size || fills) && len(c.cuts) < min(bins, 256)-1 {
				c.cuts, start = append(c.cuts, (sorted[i-1]+sorted[i])/2), i
			}
		}
		for i, row := range e.Rows {
			bin, _ := slices.BinarySearch(c.cuts, row[f])
			c.bin[i] = uint8(bin)
		}
		columns[f] = c
	}
	return columns, nil
}

// steps returns the tree that gives each bin a value from its counts of the two classes.
func (c column) steps(labels []bool, value func(positive, negative float64) float64) (t tree) {
	counts := matrix(2, len(c.cuts)+1)
	for i, bin := range c.bin {
		if labels[i] {
			counts[0][bin]++
		} else {
			counts[1][bin]++
		}
	}
	for bin := range counts[0] {
		if bin < len(c.cuts) {
			t = append(t, treeNode{c.feature, c.cuts[bin], int32(len(t) + 2)})
		}
		t = append(t, treeNode{Value: value(counts[0][bin], counts[1][bin])})
	}
	return t
}

// oneRule uses only the feature whose bins, each voting for its majority, make
// the fewest errors (Holte's 1R).
type oneRule struct {
	bins int
}

// Learn implements [Learner].
func (o oneRule) Learn(ctx context.Context, e Examples) (Classifier, error) {
	columns, err := binned(ctx, e, o.bins)
	if err != nil {
		return nil, err
	}
	var best tree
	mostRight := 0.0
	for _, c := range columns {
		right := 0.0
		rule := c.steps(e.Labels, func(positive, negative float64) float64 {
			right += max(positive, negative)
			return (positive - negative) / max(positive+negative, 1)
		})
		if right > mostRight {
			best, mostRight = rule, right
		}
	}
	return trees{best}, nil
}
