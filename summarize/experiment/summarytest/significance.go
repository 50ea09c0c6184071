package summarytest

import (
	"github.com/epitome/epitome/internal/holm"
	"github.com/epitome/epitome/rouge"
)

// BeatsSignificantly is [Beats], and also fails the test unless each lead is
// unlikely to be chance: its p-value, after Holm's correction for the number of
// rivals, must be under the level. The usual level is 0.05, which a paired test
// cannot reach with fewer than six topics.
func BeatsSignificantly(tb TB, result interface {
	scored
	Compare(system, other string) (rouge.Comparison, error)
}, level float64, system, other string, more ...string,
) {
	tb.Helper()
	if !(level > 0 && level < 1) {
		tb.Fatalf("the level of significance is %v; use a chance between 0 and 1, such as 0.05", level)
	}
	Beats(tb, result, system, other, more...)
	rivals := append([]string{other}, more...)
	chances := make([]float64, len(rivals))
	for i, rival := range rivals {
		comparison, err := result.Compare(system, rival)
		if err != nil {
			tb.Fatalf("%v", err)
		}
		chances[i] = comparison.P
	}
	for i, p := range holm.Correct(chances) {
		if p >= level {
			tb.Fatalf("%s scores %.2f and %s %.2f, but the lead may be chance: p is %.3g, and must be under %g",
				system, result.Score(system), rivals[i], result.Score(rivals[i]), p, level)
		}
	}
}
