package order

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Clusters keeps together the picks of each [annotate.Pick.Group], such as the
// answers to one question, and orders them by lexical cohesion (Melli et al.,
// "Description of SQUASH", DUC 2006, 4.2.2).
//
// Within a cluster, the passages of one document stay together in their own order
// and count as one. The one that stands earliest in its document comes first, and
// each next one shares the most concepts with the last, by [concept.Dice]. The
// clusters are then ordered in the same way, comparing the last passage of one
// with the first of another.
type Clusters struct {
	Finder concept.Finder
}

// Needs returns the layers that concepts are found in.
func (c Clusters) Needs() annotate.Layer { return c.Finder.Needs() }

// Order implements [Orderer].
func (c Clusters) Order(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	// An orderer's query may lack the layers that concepts need, and plays no part.
	concepts, err := c.Finder.Concepts(ctx, &annotate.Topic{Documents: topic.Documents})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(picks, func(a, b annotate.Pick) int { return cmp.Compare(a.Group, b.Group) })
	var clusters []block
	for from, to := 0, 1; to <= len(picks) && ctx.Err() == nil; to++ {
		if to < len(picks) && picks[to].Group == picks[from].Group {
			continue
		}
		var documents []block
		for _, r := range byDocument(picks[from:to]) {
			all := conceptsOfRun(ctx, concepts, r)
			documents = append(documents, block{r, r[0].Passage.Sentences.From, all, all})
		}
		if cluster := chainBlocks(ctx, documents); len(cluster) > 0 {
			clusters = append(clusters, block{cluster, documents[0].place, concepts.In(cluster[0].Passage), concepts.In(cluster[len(cluster)-1].Passage)})
		}
		from = to
	}
	return chainBlocks(ctx, clusters), ctx.Err()
}

// block is picks that stay together.
type block struct {
	picks []annotate.Pick
	// place is the least index of any of its sentences in their documents.
	place            int
	opening, closing []concept.ID
}

func conceptsOfRun(ctx context.Context, concepts *concept.Concepts, r run) []concept.ID {
	var all []concept.ID
	for i := 0; i < len(r) && ctx.Err() == nil; i++ {
		all = append(all, concepts.In(r[i].Passage)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// chainBlocks sorts blocks into reading order, and returns their picks.
func chainBlocks(ctx context.Context, blocks []block) []annotate.Pick {
	// The next block is looked for only among this many, so a long summary stays linear.
	const window = 64
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(a.place, b.place) })
	var picks []annotate.Pick
	for done := 0; done < len(blocks) && ctx.Err() == nil; done++ {
		next, likeness := done, 0.0
		for i := done; done > 0 && i < min(done+window, len(blocks)); i++ {
			if dice := concept.Dice(blocks[done-1].closing, blocks[i].opening); dice > likeness {
				next, likeness = i, dice
			}
		}
		moveToFront(blocks[done : next+1])
		picks = append(picks, blocks[done].picks...)
	}
	return picks
}
