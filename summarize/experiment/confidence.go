package experiment

import (
	"cmp"
	"math"
	"slices"
)

const calibrationBins = 5

// forecast is a summary's confidence, and whether it answered the question.
type forecast struct {
	confidence float64
	answered   bool
}

// forecasts returns one for each question on which the system did not fail. A
// question that the documents do not answer counts as not answered. There are
// none for a system that states no confidence.
func (r Result) forecasts(s SystemResult) []forecast {
	var all []forecast
	for i, o := range s.Outcomes {
		if r.Topics[i].Evidence != nil && o.Err == nil {
			all = append(all, forecast{o.Confidence, o.Figures[answeredLabel] > 0})
		}
	}
	if !slices.ContainsFunc(all, func(f forecast) bool { return f.confidence > 0 }) {
		return nil
	}
	return all
}

// areaUnderCurve returns the chance that an answered question has a higher
// confidence than an unanswered one, with ties counting half. It is nil unless
// there are questions of both kinds.
func areaUnderCurve(forecasts []forecast) *float64 {
	sorted := slices.SortedFunc(slices.Values(forecasts), func(a, b forecast) int { return cmp.Compare(a.confidence, b.confidence) })
	var area, hits, misses float64
	for i := 0; i < len(sorted); {
		var tiedHits, tiedMisses float64
		for start := i; i < len(sorted) && cmp.Compare(sorted[i].confidence, sorted[start].confidence) == 0; i++ {
			tiedHits += float64(count(sorted[i].answered))
			tiedMisses += float64(count(!sorted[i].answered))
		}
		area += tiedHits * (misses + tiedMisses/2)
		hits, misses = hits+tiedHits, misses+tiedMisses
	}
	if hits == 0 || misses == 0 {
		return nil
	}
	return new(area / (hits * misses))
}

// calibrationError returns the gap between the mean confidence and the share
// answered in five bins of equal width, each weighted by its number of questions.
// It is nil if there are no questions.
func calibrationError(forecasts []forecast) *float64 {
	if len(forecasts) == 0 {
		return nil
	}
	var gaps [calibrationBins]float64
	for _, f := range forecasts {
		bin := min(max(int(f.confidence*calibrationBins), 0), calibrationBins-1)
		gaps[bin] += f.confidence - float64(count(f.answered))
	}
	sum := 0.0
	for _, gap := range gaps {
		sum += math.Abs(gap)
	}
	return new(sum / float64(len(forecasts)))
}
