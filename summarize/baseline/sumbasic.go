package baseline

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// SumBasic is the method of Nenkova and Vanderwende, "The Impact of Frequency on
// Summarization" (2005). Among the sentences that hold the most probable word, it
// takes the one whose words have the highest mean probability. It then squares the
// probabilities of those words, so that the next sentence is about something else.
func SumBasic() summarize.Pipeline { return extract(nil, summarize.SelectFunc(sumBasic)) }

func sumBasic(ctx context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
	// The mean counts for so little that it only breaks ties on the most probable word.
	const tieBreak = 1e-8
	probability, err := wordProbabilities(ctx, problem.Topic.Documents)
	if err != nil {
		return nil, err
	}
	bags, _, err := bagsOf(ctx, problem.Topic.Documents, problem.Passages)
	if err != nil {
		return nil, err
	}
	return problem.Greedy(ctx, func(i int) float64 {
		highest, sum := 0.0, 0.0
		for _, c := range bags[i].counts {
			highest, sum = max(highest, probability[c.term]), sum+c.count*probability[c.term]
		}
		return highest + tieBreak*sum/max(bags[i].size, 1)
	}, func(i int) {
		for _, c := range bags[i].counts {
			probability[c.term] *= probability[c.term]
		}
	})
}
