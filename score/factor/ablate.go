package factor

import "github.com/epitome/epitome/score"

// Ablate returns the sum of the first four factors without those that drop picks by
// the name of their field. Ablate of package summarize/experiment calls it.
func (q Quality) Ablate(drop func(factor string) bool) score.Scorer {
	var sum score.Linear
	for i, scorer := range q.scorers() {
		if !drop([...]string{"Genre", "Relevance", "Focus", "Granularity"}[i]) {
			sum = append(sum, score.Term{Weight: 1, Scorer: scorer})
		}
	}
	return score.Needing(q.Needs(), sum)
}
