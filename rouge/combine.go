package rouge

import (
	"math"
	"strconv"
)

// A tally is one metric's counts for a candidate and one reference.
type tally struct {
	hits, inReference, inCandidate float64
	// rank is the recall by which BestRecall chooses.
	rank float64
}

func counted(hits, inReference, inCandidate int) tally {
	return newTally(float64(hits), float64(inReference), float64(inCandidate))
}

func newTally(hits, inReference, inCandidate float64) tally {
	return tally{hits, inReference, inCandidate, ratio(hits, inReference)}
}

func ratio(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

// combine makes one score of the tallies of all references but one.
func (s *settings) combine(m Metric, tallies []tally, without int) Score {
	if !s.jackknife || without != noReference || len(tallies) == 1 {
		return s.score(m, s.pool(m, tallies, without))
	}
	var recall, precision, f float64
	for i := range tallies {
		score := s.score(m, s.pool(m, tallies, i))
		recall, precision, f = recall+score.Recall, precision+score.Precision, f+score.F
	}
	n := float64(len(tallies))
	return Score{m, recall / n, precision / n, f / n}
}

func (s *settings) pool(m Metric, tallies []tally, without int) (pooled tally) {
	best := -1.0
	for i, t := range tallies {
		merit := t.rank
		switch {
		case i == without:
			continue
		case s.pooling == Pooled:
			pooled.hits += t.hits
			pooled.inReference += t.inReference
			pooled.inCandidate += t.inCandidate
			continue
		case s.pooling == BestF:
			merit = s.score(m, t).F
		case s.preset == Perl && (m.kind == ngram || m.kind == skipBigram || m.kind == skipUnigram):
			merit = fivePlaces(merit)
		}
		if merit > best {
			best, pooled = merit, t
		}
	}
	return pooled
}

func (s *settings) score(m Metric, t tally) Score {
	if t.hits == 0 {
		return Score{Metric: m}
	}
	recall, precision := ratio(t.hits, t.inReference), ratio(t.hits, t.inCandidate)
	if m.kind == weightedLCS {
		// Rounding in the sum of a run's steps can carry it just past one.
		recall, precision = min(math.Pow(recall, 1/m.weight), 1), min(math.Pow(precision, 1/m.weight), 1)
	}
	if s.preset == Perl {
		recall, precision = fivePlaces(recall), fivePlaces(precision)
	}
	// The conversions forbid fused multiplication, so all processors agree.
	f := ratio(precision*recall, float64((1-s.alpha)*precision)+float64(s.alpha*recall))
	if s.preset == Perl {
		f = fivePlaces(f)
	}
	return Score{m, recall, precision, f}
}

// fivePlaces rounds as printf's %.5f does.
func fivePlaces(x float64) float64 {
	scaled := x * 1e5
	if nearest := math.Round(scaled); math.Abs(scaled-nearest) < 0.499 {
		return nearest / 1e5
	}
	// Near a tie, the product's own rounding could tip it.
	var digits [24]byte
	x, _ = strconv.ParseFloat(string(strconv.AppendFloat(digits[:0], x, 'f', 5, 64)), 64)
	return x
}
