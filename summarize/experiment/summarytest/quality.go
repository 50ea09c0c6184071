package summarytest

import "math"

// scored is the scores of some systems, such as an experiment.Result.
type scored interface {
	// Score is NaN for a name that no system has.
	Score(system string) float64
	// Err is nil if no system failed on any topic.
	Err() error
}

// Beats fails the test unless a system scores above each of the others. It also
// fails if any system failed on a topic, since a broken rival is easy to beat. A
// small lead may be chance, so use [BeatsSignificantly] for a result to publish.
func Beats(tb TB, result scored, system, other string, more ...string) {
	tb.Helper()
	for _, other := range append([]string{other}, more...) {
		if ours, theirs := scoreOf(tb, result, system), scoreOf(tb, result, other); ours <= theirs {
			tb.Fatalf("%s scores %.2f, which does not beat the %.2f of %s", system, ours, theirs, other)
		}
	}
}

// Keeps fails the test if a system scores under a floor, or if any system failed
// on a topic.
func Keeps(tb TB, result scored, system string, floor float64) {
	tb.Helper()
	if ours := scoreOf(tb, result, system); !(ours >= floor) {
		tb.Fatalf("%s scores %.2f, under its floor of %.2f", system, ours, floor)
	}
}

func scoreOf(tb TB, result scored, system string) float64 {
	tb.Helper()
	if err := result.Err(); err != nil {
		tb.Fatalf("the experiment had failures:\n%v", err)
	}
	score := result.Score(system)
	if math.IsNaN(score) {
		tb.Fatalf("the experiment has no system named %q", system)
	}
	return score
}
