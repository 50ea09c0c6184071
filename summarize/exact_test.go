package summarize_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func exactProblem(t *testing.T, random *rand.Rand, sentences int, budget summarize.Budget) *summarize.Problem {
	words := strings.Fields("river bridge school farm pump")
	texts, scores := make([]string, 3), make([]float64, sentences)
	for i := range scores {
		texts[i%3] += "The"
		for range 1 + random.IntN(7) {
			texts[i%3] += " " + words[random.IntN(len(words))]
		}
		texts[i%3] += fmt.Sprintf(" site%d. ", i)
		scores[i] = 0.2 + random.Float64()
	}
	return summarytest.Problem(t, summarytest.Topic(t, "", texts...), budget, scores...)
}

func TestExactConforms(t *testing.T) { summarytest.Kit{Cases: 6}.CheckSelector(t, summarize.Exact{}) }

func TestExactEqualsTryingEverySubset(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for n := range 30 {
		problem := exactProblem(t, random, 9, []summarize.Budget{summarize.Words(20), summarize.Bytes(110), summarize.Sentences(3)}[n%3])
		problem.MaxPerDocument = n / 3 % 3
		// A variant, which excludes the sentence that it is from.
		problem.Passages = append(problem.Passages, problem.Passages[8].Cut(annotate.Range{From: problem.Passages[8].Tokens().From, To: problem.Passages[8].Tokens().From + 1}))
		problem.Scores = append(problem.Scores, problem.Scores[8])
		covered := func(picks []annotate.Pick) float64 {
			weight, err := summarize.Exact{}.Covered(t.Context(), problem, picks)
			require.NoError(t, err)
			return weight
		}

		best := 0.0
		for subset := range 1 << len(problem.Passages) {
			var picks []annotate.Pick
			for i := range problem.Passages {
				if subset>>i&1 == 1 {
					picks = append(picks, problem.Pick(i))
				}
			}
			if len(picks) > 0 && problem.Check(t.Context(), picks) == nil {
				best = max(best, covered(picks))
			}
		}
		picks, err := summarize.Exact{}.Select(t.Context(), problem)
		require.NoError(t, err)
		require.NoError(t, problem.Check(t.Context(), picks))
		assert.Positive(t, best)
		assert.InDelta(t, best, covered(picks), 1e-8)
	}
}

func TestExactRefusesWhatIsTooLarge(t *testing.T) {
	problem := exactProblem(t, rand.New(rand.NewPCG(5, 6)), 60, summarize.Words(60))
	for exact, fix := range map[summarize.Exact]string{{MaxPassages: 10}: "MaxPassages", {MaxSteps: 10}: "MaxSteps"} {
		_, err := exact.Select(t.Context(), problem)
		require.ErrorIs(t, err, summarize.ErrTooHard)
		assert.ErrorContains(t, err, fix)
	}
}

func ExampleExact() {
	p := summarize.Pipeline{Scorer: score.LexRank{}, Selector: summarize.Exact{}}
	summary, err := p.Summarize(context.Background(), summarize.Request{
		Budget: summarize.Words(10),
		Documents: []annotate.Document{
			{Text: "The river flooded the town on Monday. The flood closed two schools."},
			{Text: "The river flooded the town. Two schools stay closed all this week."},
		},
	})
	fmt.Println(summary, err)
	// Output: The river flooded the town. The flood closed two schools. <nil>
}
