package rouge

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// Bootstrap holds the settings for confidence intervals and significance
// tests. The zero value works, and the same input always gives the same result.
type Bootstrap struct {
	// Samples is the number of resamples (-r), up to a million. Zero means 1,000.
	Samples int
	// Confidence is the interval's level as a percentage (-c). Zero means 95.
	Confidence float64
	Seed       uint64
	// Preset matters only if it is Perl. The bootstrap then draws the same samples
	// as ROUGE-1.5.5 and, like it, reports the mean of the samples' means. The
	// result then depends on the order of the values, which ROUGE-1.5.5 sorts as
	// strings by "evaluation.peer".
	Preset Preset
}

const maxSamples = 1_000_000

// An Estimate is a mean with its percentile confidence interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// An Average is one metric's result over a batch.
type Average struct {
	Metric    Metric   `json:"metric"`
	Recall    Estimate `json:"recall"`
	Precision Estimate `json:"precision"`
	F         Estimate `json:"f"`
}

var errNoValues = errors.New("rouge: nothing to average: give at least one score")

// Estimate returns the mean of values, such as one figure for each topic.
func (b Bootstrap) Estimate(values []float64) (Estimate, error) {
	estimates, err := b.estimateColumns(values, 1)
	if err != nil {
		return Estimate{}, err
	}
	return estimates[0], nil
}

// Average returns each metric's means over the results of [Scorer.ScoreAll],
// leaving out the pairs that failed.
func (b Bootstrap) Average(scores [][]Score) ([]Average, error) {
	var first []Score
	var values []float64
	for i, row := range scores {
		if len(row) == 0 {
			continue
		}
		if first == nil {
			first = row
		}
		if !slices.EqualFunc(first, row, func(a, b Score) bool { return a.Metric == b.Metric }) {
			return nil, fmt.Errorf("rouge: pair %d has other metrics than those before it: score them all with one Config", i)
		}
		for _, score := range row {
			values = append(values, score.Recall, score.Precision, score.F)
		}
	}
	estimates, err := b.estimateColumns(values, 3*len(first))
	if err != nil {
		return nil, err
	}
	averages := make([]Average, len(first))
	for i, score := range first {
		averages[i] = Average{score.Metric, estimates[3*i], estimates[3*i+1], estimates[3*i+2]}
	}
	return averages, nil
}

func (b *Bootstrap) settle(values []float64) error {
	b.Samples, b.Confidence = cmp.Or(b.Samples, 1000), cmp.Or(b.Confidence, 95)
	switch {
	case b.Samples < 0 || b.Samples > maxSamples:
		return fmt.Errorf("rouge: %d samples: the number must be from 1 to %d", b.Samples, maxSamples)
	case !(b.Confidence >= 1 && b.Confidence <= 100):
		return fmt.Errorf("rouge: a confidence of %v: it must be a percentage from 1 to 100, such as 95", b.Confidence)
	case len(values) == 0:
		return errNoValues
	case slices.ContainsFunc(values, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) }):
		return errors.New("rouge: a value is not a finite number: leave out the topics that have no score")
	}
	return nil
}

// estimateColumns resamples the rows of a matrix, once for all its columns.
func (b Bootstrap) estimateColumns(values []float64, width int) ([]Estimate, error) {
	if err := b.settle(values); err != nil {
		return nil, err
	}
	rows := len(values) / width
	means, sums := make([]float64, width*b.Samples), make([]float64, width)
	random := rand.New(rand.NewPCG(b.Seed, 0))
	for sample := range b.Samples {
		clear(sums)
		perl := newDrand48(b.Seed + uint64(sample))
		for range rows {
			var row int
			if b.Preset == Perl {
				row = int(float64(rows) * perl.next())
			} else {
				row = random.IntN(rows)
			}
			for column, v := range values[row*width:][:len(sums)] {
				sums[column] += v
			}
		}
		for column, sum := range sums {
			means[column*b.Samples+sample] = sum / float64(rows)
		}
	}
	estimates := make([]Estimate, width)
	for column := range estimates {
		sorted := means[column*b.Samples:][:b.Samples]
		slices.Sort(sorted)
		estimates[column] = b.interval(sorted)
		if estimates[column].Mean = meanOfColumn(values, column, width); b.Preset == Perl {
			estimates[column].Mean = meanOfColumn(sorted, 0, 1)
		}
	}
	return estimates, nil
}

func meanOfColumn(values []float64, column, width int) float64 {
	sum := 0.0
	for i := column; i < len(values); i += width {
		sum += values[i]
	}
	return sum / float64(len(values)/width)
}

// interval cuts the same number of samples from each end.
func (b Bootstrap) interval(sorted []float64) Estimate {
	last := float64(len(sorted) - 1)
	tail := min(float64(len(sorted))*((100-b.Confidence)/2)/100, last/2)
	low, high := tail, last-tail
	if _, fraction := math.Modf(high); b.Preset == Perl {
		// ROUGE-1.5.5 interpolates both ends by the upper one's fraction.
		low = math.Floor(low) + fraction
	}
	at := func(position float64) float64 {
		i := int(position)
		return sorted[i] + float64((sorted[min(i+1, len(sorted)-1)]-sorted[i])*(position-float64(i)))
	}
	return Estimate{Low: at(low), High: at(high)}
}

// drand48 is the POSIX generator behind Perl's rand.
type drand48 uint64

func newDrand48(seed uint64) drand48 { return drand48(uint32(seed))<<16 | 0x330E }

func (d *drand48) next() float64 {
	*d = (*d*0x5DEECE66D + 0xB) % (1 << 48)
	return float64(*d) / (1 << 48)
}
