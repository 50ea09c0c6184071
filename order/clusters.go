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
// Within a cluster, the passages of one document stay together in source order and
// move as one unit. The unit that is earliest in its document comes first. Each
// following unit is the one that shares the most concepts with the previous one, by
// [concept.Dice]. The clusters are then ordered in the same way, by comparing the
// last passage of one with the first passage of another.
type Clusters struct {
	Finder concept.Finder
	// Lexicon, if set, lets a concept match its classes and the wholes that it is
	// part of, within three links: "bumper" then matches "car".
	Lexicon concept.Lexicon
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
	likeness := cohesion{concepts, c.Lexicon, map[concept.ID][]concept.Relative{}}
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
		if cluster := likeness.chain(ctx, documents); len(cluster) > 0 {
			clusters = append(clusters, block{cluster, documents[0].place, concepts.In(cluster[0].Passage), concepts.In(cluster[len(cluster)-1].Passage)})
		}
		from = to
	}
	return likeness.chain(ctx, clusters), ctx.Err()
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

// cohesion compares lists of concepts.
type cohesion struct {
	concepts *concept.Concepts
	lexicon  concept.Lexicon
	supers   map[concept.ID][]concept.Relative
}

// superConcepts returns a concept's own sense, and then those above it.
func (c cohesion) superConcepts(id concept.ID) []concept.Relative {
	const depth = 3
	supers, known := c.supers[id]
	if !known && c.lexicon != nil {
		supers = concept.SuperConcepts(c.lexicon, c.concepts.Concept(id).Sense, depth)
		c.supers[id] = supers
	}
	return supers
}

// with returns a function that gives the Dice coefficient of a list with the given
// one. Two concepts count as the same if one is a super concept of the other.
func (c cohesion) with(last []concept.ID) func(next []concept.ID) float64 {
	has, own, above := map[concept.ID]bool{}, map[annotate.SenseID]concept.ID{}, map[annotate.SenseID]concept.ID{}
	for _, id := range last {
		has[id] = true
		for _, super := range c.superConcepts(id) {
			if above[super.Sense] = id; super.Links == 0 {
				own[super.Sense] = id
			}
		}
	}
	counterpart := func(id concept.ID) concept.ID {
		if has[id] {
			return id
		}
		for _, super := range c.superConcepts(id) {
			if other, found := own[super.Sense]; found {
				return other
			}
		}
		if other, found := above[c.concepts.Concept(id).Sense]; found {
			return other
		}
		return id
	}
	return func(next []concept.ID) float64 {
		matched := make([]concept.ID, len(next))
		for i, id := range next {
			matched[i] = counterpart(id)
		}
		return concept.Dice(last, matched)
	}
}

// chain sorts blocks into reading order, and returns their picks.
func (c cohesion) chain(ctx context.Context, blocks []block) []annotate.Pick {
	// The next block is looked for only among this many, so a long summary stays linear.
	const window = 64
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(a.place, b.place) })
	var picks []annotate.Pick
	for done := 0; done < len(blocks) && ctx.Err() == nil; done++ {
		next, likeness := done, 0.0
		if done > 0 {
			withLast := c.with(blocks[done-1].closing)
			for i := done; i < min(done+window, len(blocks)); i++ {
				if dice := withLast(blocks[i].opening); dice > likeness {
					next, likeness = i, dice
				}
			}
		}
		moveToFront(blocks[done : next+1])
		picks = append(picks, blocks[done].picks...)
	}
	return picks
}
