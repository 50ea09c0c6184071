package rouge

import "math"

// powers returns the worth of a run of each length up to longest.
//
// ROUGE-1.5.5 compares sums of these, so their last bits decide which of two
// equally good subsequences it traces, and with that the third decimal of a
// score. C's pow rounds to the nearest number and math.Pow does not.
func powers(dst []float64, weight float64, longest int, preset Preset) []float64 {
	pow := math.Pow
	if preset == Perl {
		pow = nearestPow
	}
	dst = append(dst[:0], 0)
	for k := 1; k <= longest; k++ {
		dst = append(dst, pow(float64(k), weight))
	}
	return dst
}

// nearestPow multiplies, in double length, the repeated square roots of x that
// the binary digits of y select. Both are positive.
func nearestPow(x, y float64) float64 {
	product, root := wide{high: 1}, wide{high: x}
	for ; y > 0; y *= 2 {
		for ; y >= 1; y-- {
			product = product.times(root)
		}
		root = root.sqrt()
	}
	return product.high
}

// A wide number is the sum of a rounded value and its error (Dekker 1971).
type wide struct{ high, low float64 }

func widen(high, low float64) wide {
	sum := high + low
	return wide{sum, low - (sum - high)}
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high)
	return widen(high, math.FMA(a.high, b.high, -high)+a.high*b.low+a.low*b.high)
}

func (a wide) sqrt() wide {
	high := math.Sqrt(a.high)
	return widen(high, (math.FMA(-high, high, a.high)+a.low)/(2*high))
}
