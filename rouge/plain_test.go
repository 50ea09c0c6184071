package rouge_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/rouge"
)

// This file checks the fast algorithms against the definitions, written plainly.

type text [][]int

func randomText(random *rand.Rand, types int) (sentences text) {
	longest := []int{3, 12, 70, 330}[random.IntN(4)]
	for range random.IntN(4) {
		sentence := make([]int, random.IntN(longest+1))
		for i := range sentence {
			sentence[i] = random.IntN(types)
		}
		sentences = append(sentences, sentence)
	}
	return sentences
}

func (t text) String() string {
	var s strings.Builder
	for _, sentence := range t {
		fmt.Fprintln(&s, sentence)
	}
	return s.String()
}

func grams(tokens []int, n int) map[[4]int]int {
	counts := map[[4]int]int{}
	for i := 0; i+n <= len(tokens); i++ {
		var gram [4]int
		copy(gram[:], tokens[i:i+n])
		counts[gram]++
	}
	return counts
}

func skipBigrams(tokens []int, gap int, withSingles bool) map[[4]int]int {
	counts := map[[4]int]int{}
	if withSingles {
		counts = grams(tokens, 1)
	}
	for i := range tokens {
		for j := i + 1; j < len(tokens) && (gap < 0 || j-i-1 <= gap); j++ {
			counts[[4]int{tokens[i], tokens[j], -1}]++
		}
	}
	return counts
}

func clippedRecall(reference, candidate map[[4]int]int) float64 {
	hits, total := 0, 0
	for unit, count := range reference {
		hits, total = hits+min(count, candidate[unit]), total+count
	}
	return float64(hits) / float64(max(total, 1))
}

// subsequence fills the whole table and marks the reference's tokens on the trace.
func subsequence(reference, candidate []int, weight float64, marks []bool) float64 {
	worth, run := make([][]float64, len(reference)+1), make([][]int, len(reference)+1)
	for i := range worth {
		worth[i], run[i] = make([]float64, len(candidate)+1), make([]int, len(candidate)+1)
		for j := 1; i > 0 && j <= len(candidate); j++ {
			worth[i][j] = max(worth[i-1][j], worth[i][j-1])
			if k := run[i-1][j-1]; reference[i-1] == candidate[j-1] {
				run[i][j], worth[i][j] = k+1, worth[i-1][j-1]+math.Pow(float64(k+1), weight)-math.Pow(float64(k), weight)
			}
		}
	}
	for i, j := len(reference), len(candidate); i > 0 && j > 0; {
		switch {
		case reference[i-1] == candidate[j-1]:
			i, j = i-1, j-1
			marks[i] = true
		case worth[i-1][j] >= worth[i][j-1]:
			i--
		default:
			j--
		}
	}
	return worth[len(reference)][len(candidate)]
}

// summaryHits is ROUGE-1.5.5's count for W, and with a weight of one for L.
func summaryHits(reference, candidate text, weight float64) (hits, possible float64) {
	left := grams(slices.Concat(candidate...), 1)
	for _, sentence := range reference {
		marks := make([]bool, len(sentence)+1)
		for _, other := range candidate {
			subsequence(sentence, other, weight, marks)
		}
		run := 0.0
		for i, token := range sentence {
			if unit := [4]int{token}; marks[i] && left[unit] > 0 {
				left[unit]--
				if run++; !marks[i+1] || weight == 1 {
					hits, run = hits+math.Pow(run, weight), 0
				}
			}
		}
		possible += math.Pow(float64(len(sentence)), weight)
	}
	return hits, max(possible, 1)
}

func TestScoresEqualTheDefinitions(t *testing.T) {
	config := rouge.Config{Splitting: rouge.SentencePerLine, Metrics: []rouge.Metric{
		rouge.N(1), rouge.N(2), rouge.N(4), rouge.S(0), rouge.SU(3), rouge.S(rouge.AnyGap), rouge.WholeL(), rouge.W(2), rouge.SummaryL(),
	}}
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		types := []int{2, 6, 40, 300}[random.IntN(4)]
		reference, candidate := randomText(random, types), randomText(random, types+random.IntN(types))
		r, c := slices.Concat(reference...), slices.Concat(candidate...)
		length, marks := float64(max(len(r), 1)), make([]bool, len(r))
		hits, _ := summaryHits(reference, candidate, 1)
		want := []float64{
			clippedRecall(grams(r, 1), grams(c, 1)),
			clippedRecall(grams(r, 2), grams(c, 2)),
			clippedRecall(grams(r, 4), grams(c, 4)),
			clippedRecall(grams(r, 2), grams(c, 2)),
			clippedRecall(skipBigrams(r, 3, true), skipBigrams(c, 3, true)),
			clippedRecall(skipBigrams(r, -1, false), skipBigrams(c, -1, false)),
			subsequence(r, c, 1, marks) / length,
			math.Sqrt(subsequence(r, c, 2, marks)) / length,
			hits / length,
		}
		prepared, err := rouge.PrepareTokens(config, [][]int(reference))
		require.NoError(t, err)
		scores, err := prepared.Score(candidate...)
		require.NoError(t, err)
		for i, s := range scores {
			require.InDelta(t, want[i], s.Recall, 1e-12, "%v of\n%vagainst\n%v", s.Metric, candidate, reference)
		}
		require.Equal(t, scores, score(t, config, candidate.String(), reference.String()), "text and tokens")

		hits, possible := summaryHits(reference, candidate, 2)
		perl := score(t, rouge.Config{Preset: rouge.Perl, Metrics: []rouge.Metric{rouge.W(2)}}, candidate.String(), reference.String())
		require.InDelta(t, math.Sqrt(hits)/possible, perl[0].Recall, 0.50001e-5)
		require.InDelta(t, math.Sqrt(hits)/float64(max(len(c), 1)), perl[0].Precision, 0.50001e-5)
	}
}

func TestPreparedReferencesServeManyGoroutines(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	scorer := newScorer(t, rouge.NIST())
	texts := []string{"1 2 3 4\n5 6", "6 5 1 2 3\n2 2 7"}
	references, err := scorer.Prepare(texts...)
	require.NoError(t, err)
	var group sync.WaitGroup
	for range 20 {
		candidate := randomText(random, 9).String()
		want, err := scorer.Score(candidate, texts...)
		require.NoError(t, err)
		group.Go(func() {
			got, err := references.Score(candidate)
			if assert.NoError(t, err) {
				assert.Equal(t, want, got)
			}
		})
	}
	group.Wait()
}
