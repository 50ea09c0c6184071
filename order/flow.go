package order

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Flow keeps each document's passages together and in their own order, so that
// what they say reads as it was written. Dated documents follow the calendar.
// Otherwise the summary opens with the document whose first passage scores best,
// and each next one is the most like the passage just read.
type Flow struct{}

// Order implements [Orderer].
func (Flow) Order(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	// Likeness is looked for only among this many of the best remaining documents.
	const window = 32
	if !slices.ContainsFunc(picks, func(p annotate.Pick) bool { return p.Passage.Document.Date.IsZero() }) {
		return Chronological{}.Order(ctx, topic, picks)
	}
	vectors, err := concept.VectorsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	runs := byDocument(picks)
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b[0].Score, a[0].Score) })
	openings := make([]concept.Vector, len(runs))
	for i, r := range runs {
		openings[i] = vectors.Passage(r[0].Passage)
	}
	for done := 1; done < len(runs) && ctx.Err() == nil; done++ {
		before := runs[done-1]
		last := vectors.Passage(before[len(before)-1].Passage)
		next, likeness := done, 0.0
		for i := done; i < min(done+window, len(runs)); i++ {
			if cosine := last.Cosine(openings[i]); cosine > likeness {
				next, likeness = i, cosine
			}
		}
		moveToFront(runs[done : next+1])
		moveToFront(openings[done : next+1])
	}
	return slices.Concat(runs...), ctx.Err()
}

// run is the picks of one document, in source order.
type run = []annotate.Pick

func byDocument(picks []annotate.Pick) []run {
	slices.SortStableFunc(picks, func(a, b annotate.Pick) int { return a.Passage.Compare(b.Passage) })
	var runs []run
	for from, to := 0, 1; to <= len(picks); to++ {
		if to == len(picks) || picks[to].Passage.Document != picks[from].Passage.Document {
			runs, from = append(runs, picks[from:to]), to
		}
	}
	return runs
}

// moveToFront moves the last element before the others.
func moveToFront[E any](s []E) {
	last := s[len(s)-1]
	copy(s[1:], s)
	s[0] = last
}
