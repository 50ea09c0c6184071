package score

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// nearby is how densely the query's keywords occur around a passage, from 0 to
// 1. It finds the stretch of a long document that is on the subject, though few
// of its sentences repeat the query's words. Each keyword saturates on its own,
// so a stretch with all of them beats one that repeats a single one. A keyword
// does not reach into another section.
type nearby struct {
	// Words is the distance at which a keyword counts about a third. Zero means 100.
	Words float64
	// Before is that distance for a keyword that comes after the passage, as a
	// share of Words. Zero means 1.
	Before float64
	// Half is how many nearby mentions of a keyword earn half its worth. Zero means 1.5.
	Half float64
}

// Score implements [Scorer].
func (n nearby) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return n.statistic().Score(ctx, topic, passages)
}

func (n nearby) statistic() statistic {
	return statistic{fmt.Sprintf("keywords within about %.0f words", cmp.Or(n.Words, 100)), n.values}
}

// values returns the value of every sentence, by position.
func (n nearby) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	// The rarest few keywords place a subject as well as all of them would.
	const mostKeywords = 24
	n.Words, n.Before, n.Half = cmp.Or(n.Words, 100), cmp.Or(n.Before, 1), cmp.Or(n.Half, 1.5)
	return fromPostings(ctx, topic, n, forgivingPostings, func(k *postings, values []float64) error {
		// forward[i] is how much of what reached sentence i-1 reaches sentence i.
		forward, backward := make([]float32, len(values)+1), make([]float32, len(values)+1)
		for i := 1; i < len(values); i++ {
			if k.sections[i] == k.sections[i-1] {
				here, _ := k.terms.Words(i)
				before, _ := k.terms.Words(i - 1)
				distance := float64(here+before) / 2 / n.Words
				forward[i], backward[i] = float32(1/(1+distance)), float32(1/(1+distance/n.Before))
			}
		}
		rarest := slices.SortedStableFunc(slices.Values(k.lists), func(a, b postingList) int { return cmp.Compare(b.idf, a.idf) })
		counts, density := make([]float32, len(values)), make([]float32, len(values))
		for _, word := range rarest[:min(len(rarest), mostKeywords)] {
			clear(counts)
			for _, hit := range word.hits {
				counts[hit.position] = 1
			}
			carried := float32(0)
			for i := range counts {
				carried = fade(carried*forward[i]) + counts[i]
				density[i] = carried
			}
			carried = 0
			for i := len(counts) - 1; i >= 0; i-- {
				carried = fade(carried * backward[i+1])
				if near := float64(density[i] + carried); near > 0 {
					values[i] += word.idf * near / (near + n.Half)
				}
				carried += counts[i]
			}
		}
		return ctx.Err()
	})
}

// fade rounds a tiny number to zero, since arithmetic on subnormal ones is slow.
func fade(x float32) float32 {
	if x < 1e-6 {
		return 0
	}
	return x
}
