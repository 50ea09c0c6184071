package baseline

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// termCount is a content word's stem, and how often a passage has it.
type termCount struct {
	term  concept.Term
	count float64
}

// bag is the content words of a passage, without their order.
type bag struct {
	counts []termCount
	size   float64
}

// bagsOf returns a bag for each passage, and the number of terms in the documents.
func bagsOf(ctx context.Context, documents *annotate.Collection, passages []annotate.Passage) ([]bag, int, error) {
	terms, err := concept.TermsOf(ctx, documents)
	if err != nil {
		return nil, 0, err
	}
	bags, kept := make([]bag, len(passages)), []concept.Term(nil)
	for i := 0; i < len(passages) && ctx.Err() == nil; i++ {
		kept = slices.DeleteFunc(terms.AppendKept(kept[:0], passages[i]), func(t concept.Term) bool { return !terms.IsContent(t) })
		slices.Sort(kept)
		counts := make([]termCount, 0, len(kept))
		for n, term := range kept {
			if n == 0 || term != kept[n-1] {
				counts = append(counts, termCount{term: term})
			}
			counts[len(counts)-1].count++
		}
		bags[i] = bag{counts, float64(len(kept))}
	}
	return bags, terms.Len(), ctx.Err()
}

// wordProbabilities returns each term's share of the documents' content words.
func wordProbabilities(ctx context.Context, documents *annotate.Collection) ([]float64, error) {
	terms, err := concept.TermsOf(ctx, documents)
	if err != nil {
		return nil, err
	}
	shares, total := make([]float64, terms.Len()), 0.0
	for term := range concept.Term(terms.Len()) {
		if terms.IsContent(term) {
			shares[term] = float64(terms.Count(term))
			total += shares[term]
		}
	}
	for term := range shares {
		shares[term] /= max(total, 1)
	}
	return shares, nil
}
