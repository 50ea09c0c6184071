package pyramid

import (
	"cmp"
	"math"
	"slices"
)

// Correlation says how well two metrics agree. Each figure runs from -1 to 1.
type Correlation struct {
	// Pearson is the linear correlation of the scores.
	Pearson float64
	// Spearman is the linear correlation of the scores' ranks. Tied scores get their
	// mean rank.
	Spearman float64
	// Kendall is tau-b: the number of pairs that the metrics order alike minus the
	// number that they order differently, scaled by the number of pairs that are not
	// tied.
	Kendall float64
}

// Correlate measures how well two metrics agree, given their scores for the same
// systems or summaries in the same order. The scores must be finite, and each
// metric must have at least two different values.
func Correlate(x, y []float64) (Correlation, error) {
	if len(x) != len(y) {
		return Correlation{}, invalid("there are %d and %d scores; give both metrics for each system", len(x), len(y))
	}
	for _, scores := range [][]float64{x, y} {
		if i := slices.IndexFunc(scores, func(s float64) bool { return math.IsNaN(s) || math.IsInf(s, 0) }); i >= 0 {
			return Correlation{}, invalid("score %d is %v; leave that system out", i, scores[i])
		}
		if len(scores) == 0 || slices.Min(scores) == slices.Max(scores) {
			return Correlation{}, invalid("a metric needs two different scores to have a correlation")
		}
	}
	ranksX, untiedX := ranks(x)
	ranksY, untiedY := ranks(y)
	return Correlation{
		Pearson:  pearson(x, y),
		Spearman: pearson(ranksX, ranksY),
		Kendall:  min(max(concordance(ranksX, ranksY)/math.Sqrt(untiedX*untiedY), -1), 1),
	}, nil
}

func pearson(x, y []float64) float64 {
	x, y = centered(x), centered(y)
	var xy, xx, yy float64
	for i := range x {
		// The conversions forbid fused multiplication, so all processors agree.
		xy, xx, yy = xy+float64(x[i]*y[i]), xx+float64(x[i]*x[i]), yy+float64(y[i]*y[i])
	}
	return min(max(xy/math.Sqrt(xx*yy), -1), 1)
}

// centered also scales by a power of two, so that no square overflows or vanishes.
func centered(values []float64) []float64 {
	_, exponent := math.Frexp(max(slices.Max(values), -slices.Min(values)))
	scaled, sum := make([]float64, len(values)), 0.0
	for i, value := range values {
		scaled[i] = math.Ldexp(value, -exponent)
		sum += scaled[i]
	}
	for i := range scaled {
		scaled[i] -= sum / float64(len(values))
	}
	return scaled
}

// ranks returns each value's mean rank, from 1, and the number of unequal pairs.
func ranks(values []float64) (ranks []float64, untied float64) {
	ranks = make([]float64, len(values))
	below := 0
	for _, tie := range ties(values) {
		for _, i := range tie {
			ranks[i] = float64(below) + float64(len(tie)+1)/2
		}
		untied += float64(below) * float64(len(tie))
		below += len(tie)
	}
	return ranks, untied
}

// ties returns the indexes of the values in groups of equals, lowest first.
func ties(values []float64) [][]int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	var groups [][]int
	from := 0
	for to := 1; to <= len(order); to++ {
		if to == len(order) || values[order[to]] != values[order[from]] {
			groups, from = append(groups, order[from:to]), to
		}
	}
	return groups
}

// concordance returns concordant less discordant pairs in O(n log n), with a
// Fenwick tree over the ranks in y of the points that are lower in x.
func concordance(x, ranksY []float64) float64 {
	tree := make([]int, len(x)+1)
	upTo := func(rank int) (count int) {
		for ; rank > 0; rank &= rank - 1 {
			count += tree[rank]
		}
		return count
	}
	sum := 0.0
	for _, tie := range ties(x) {
		for _, i := range tie {
			rank := int(ranksY[i])
			sum += float64(upTo(rank-1) - (upTo(len(x)) - upTo(rank)))
		}
		for _, i := range tie {
			for rank := int(ranksY[i]); rank < len(tree); rank += rank & -rank {
				tree[rank]++
			}
		}
	}
	return sum
}
