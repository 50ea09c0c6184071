package baseline

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// TextRank is the method of Mihalcea and Tarau, "TextRank: Bringing Order into
// Texts" (2004). It ranks sentences by PageRank. The weight of an edge is the number
// of words that two sentences share, over the sum of the logarithms of their lengths.
func TextRank() summarize.Pipeline { return extract(score.Func(textRank), summarize.Top{}) }

type textRankKey struct{}

func textRank(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	const restart = 0.15
	ranks, err := annotate.Remember(ctx, topic.Documents.Memo(), textRankKey{}, func() ([]float64, error) {
		bags, terms, err := bagsOf(ctx, topic.Documents, topic.Documents.Passages())
		if err != nil {
			return nil, err
		}
		return score.LexRank{Restart: restart}.PageRank(ctx, overlapMultiplier(bags, terms), slices.Repeat([]float64{1}, len(bags)))
	})
	if err != nil {
		return nil, err
	}
	return bySentence(ctx, topic, passages, "TextRank centrality", ranks)
}

// overlapMultiplier multiplies by the graph without visiting every pair. The
// sentences that share a word and have the same length all get the same from that
// word, so they are handled as one group.
func overlapMultiplier(bags []bag, terms int) func(x, product []float64) {
	type group struct {
		logLength, sum float64
		sentences      []int
	}
	order := make([]int, len(bags))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(bags[a].size, bags[b].size) })
	byTerm := make([][]group, terms)
	for _, i := range order {
		logLength := math.Log(bags[i].size)
		for _, c := range bags[i].counts {
			groups := byTerm[c.term]
			if len(groups) == 0 || groups[len(groups)-1].logLength != logLength {
				groups = append(groups, group{logLength: logLength})
			}
			groups[len(groups)-1].sentences = append(groups[len(groups)-1].sentences, i)
			byTerm[c.term] = groups
		}
	}
	return func(x, product []float64) {
		clear(product)
		for _, groups := range byTerm {
			for g := range groups {
				groups[g].sum = 0
				for _, i := range groups[g].sentences {
					groups[g].sum += x[i]
				}
			}
			for g, own := range groups {
				fromOthers := 0.0
				for h := range groups {
					if h != g {
						fromOthers += groups[h].sum / (own.logLength + groups[h].logLength)
					}
				}
				for _, i := range own.sentences {
					// Two sentences of one word each would divide by 0.
					product[i] += fromOthers + (own.sum-x[i])/cmp.Or(2*own.logLength, 1)
				}
			}
		}
	}
}
