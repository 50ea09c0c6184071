package match

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/score"
)

// Graph matches the dependency graph of a passage with the query's (Copeck et al.
// 2007, 3.1.2). The score is
//
//	matched nodes + EdgeWeight × matched edges
//
// A node is a keyword of the query, and is matched by itself or by a synonym,
// hypernym or hyponym. An edge joins two keywords, and is matched by an arc
// between words that match them, whatever its relation and direction.
type Graph struct {
	// Lexicon may be nil, and then a keyword matches only itself.
	Lexicon concept.Lexicon
	// Senses is how many of a keyword's likeliest meanings count. Zero means 2.
	Senses int
	// EdgeWeight is the weight of a matched edge, relative to a matched node. Zero means
	// 1.
	EdgeWeight float64
}

// Needs returns the layers that the graphs are made of.
func (Graph) Needs() annotate.Layer { return annotate.Tags | annotate.Lemmas | annotate.Trees }

// Score implements [score.Scorer].
func (g Graph) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	q, err := queryOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	standsFor, err := q.expand(ctx, topic, expansion{g.Lexicon, g.Senses, true, concept.Hypernym | concept.Hyponym})
	if err != nil {
		return nil, err
	}
	// A word that the query repeats is one node.
	nodesOf := make([][]concept.Term, q.terms.Len())
	for term, keywords := range standsFor {
		for _, k := range keywords {
			if node := q.keywords[k].term; term >= 0 && !slices.Contains(nodesOf[term], node) {
				nodesOf[term] = append(nodesOf[term], node)
			}
		}
	}
	asked := map[edge]bool{}
	for part := range topic.Query.Parts() {
		words := q.wordsOf(part)
		for i, w := range words {
			if head, found := headAmong(part, words, i); found {
				asked[edgeBetween(w.term, words[head].term)] = true
			}
		}
	}
	var words []word
	nodes, edges := map[concept.Term]bool{}, map[edge]bool{}
	return score.Map(ctx, topic, passages, "nodes and edges shared with the query's graph", func(p annotate.Passage) float64 {
		clear(nodes)
		clear(edges)
		words, _ = q.appendContent(words[:0], p)
		for i, w := range words {
			for _, node := range nodesOf[w.term] {
				nodes[node] = true
				if head, found := headAmong(p.Document, words, i); found {
					for _, other := range nodesOf[words[head].term] {
						if e := edgeBetween(node, other); asked[e] {
							edges[e] = true
						}
					}
				}
			}
		}
		return float64(len(nodes)) + cmp.Or(g.EdgeWeight, 1)*float64(len(edges))
	})
}

type edge [2]concept.Term

func edgeBetween(a, b concept.Term) edge { return edge{min(a, b), max(a, b)} }
