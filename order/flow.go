package order

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/tfidf"
)

// Flow keeps each document's passages together and in source order, so that they
// read as they were written. Dated documents are ordered by date. Otherwise the
// summary opens with the document of the first pick, and continues each time with
// the document most similar to the passage just read.
type Flow struct{}

// Order implements [Orderer].
func (Flow) Order(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	// Likeness is looked for only among this many of the documents picked next.
	const window = 32
	if !slices.ContainsFunc(picks, func(p annotate.Pick) bool { return p.Passage.Document.Date.IsZero() }) {
		return Chronological{}.Order(ctx, topic, picks)
	}
	vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	runs := byDocument(picks)
	openings := make([]tfidf.Vector, len(runs))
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

// byDocument returns the runs in the order of their first pick.
func byDocument(picks []annotate.Pick) []run {
	var runs []run
	runOf := map[*annotate.Document]int{}
	for _, pick := range picks {
		i, started := runOf[pick.Passage.Document]
		if !started {
			i, runs = len(runs), append(runs, nil)
			runOf[pick.Passage.Document] = i
		}
		runs[i] = append(runs[i], pick)
	}
	for _, r := range runs {
		slices.SortFunc(r, bySource)
	}
	return runs
}

// moveToFront moves the last element before the others.
func moveToFront[E any](s []E) {
	last := s[len(s)-1]
	copy(s[1:], s)
	s[0] = last
}
