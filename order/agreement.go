package order

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Agreement starts with the best-scoring passage, and then repeatedly takes the one
// most similar to the last (Copeck et al., "Catch What You Can", DUC 2007, section
// 3.1.1). Similarity is the number of stems that two passages share, divided by
// their total length. A tie goes to the better score. In a very long summary, each
// step considers only the 256 best remaining passages.
type Agreement struct{}

// Order implements [Orderer].
func (Agreement) Order(ctx context.Context, _ *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	const window = 256
	slices.SortFunc(picks, func(a, b annotate.Pick) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), bySource(a, b))
	})
	words, ids := make([][]int, len(picks)), map[string]int{}
	for n := 0; n < len(picks) && ctx.Err() == nil; n++ {
		words[n] = sortedStemIDs(picks[n].Passage, ids)
	}
	for at := 1; at < len(picks) && ctx.Err() == nil; at++ {
		next, best := at, 0.0
		for n := at; n < min(at+window, len(picks)); n++ {
			if a := agreement(words[at-1], words[n]); a > best {
				next, best = n, a
			}
		}
		moveToFront(picks[at : next+1])
		moveToFront(words[at : next+1])
	}
	return picks, ctx.Err()
}

func sortedStemIDs(p annotate.Passage, ids map[string]int) (words []int) {
	for i := range p.Kept() {
		if w := p.Document.Tokens[i].Word; w.IsWord() {
			if ids[w.Stem] == 0 {
				ids[w.Stem] = len(ids) + 1
			}
			words = append(words, ids[w.Stem])
		}
	}
	slices.Sort(words)
	return words
}

func agreement(a, b []int) float64 {
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			shared, i, j = shared+1, i+1, j+1
		}
	}
	return float64(shared) / float64(max(len(a)+len(b), 1))
}
