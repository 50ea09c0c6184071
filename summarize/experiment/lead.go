package experiment

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
)

// mostLead keeps one easy corpus from deciding the lead.
const mostLead = 1.6

// Best returns, for each corpus by name, the highest headline score among the
// given systems. For one system, that is its scores.
func (r Report) Best(systems ...string) (map[string]float64, error) {
	best := map[string]float64{}
	for _, result := range r {
		for _, name := range systems {
			if _, err := result.system(name); err != nil {
				return nil, err
			}
			best[result.Corpus] = max(best[result.Corpus], result.Score(name))
		}
	}
	return best, nil
}

// Lead sums up several corpora in one figure, which is 1 for a system that equals
// the baselines. It is the geometric mean, over the corpora, of each score divided
// by its baseline, with each ratio capped at 1.6. Both maps are keyed by corpus
// name, as [Report.Best] returns them. A corpus with no baseline is ignored.
func Lead(scores, baselines map[string]float64) (float64, error) {
	ratios := map[string]float64{}
	for _, corpus := range slices.Sorted(maps.Keys(scores)) {
		baseline, found := baselines[corpus]
		if !found {
			continue
		}
		if !(baseline > 0) || math.IsInf(baseline, 0) {
			return 0, fmt.Errorf("the baseline of %q is %v, and must be a score above 0", corpus, baseline)
		}
		ratios[corpus] = min(scores[corpus]/baseline, mostLead)
	}
	if len(ratios) == 0 {
		return 0, errors.New("no corpus has both a score and a baseline; key both by Corpus.Name")
	}
	return geometricMean(ratios, 0), nil
}

// geometricMean reads a value under the floor as the floor.
func geometricMean(values map[string]float64, floor float64) float64 {
	sum := 0.0
	for _, name := range slices.Sorted(maps.Keys(values)) {
		sum += math.Log(max(values[name], floor))
	}
	return math.Exp(sum / float64(len(values)))
}
