package papers

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// GREENS returns the knowledge-poor baseline of the [SQUASH] paper (2.3). It fills
// the budget greedily with frequent n-grams, weighted by the query, and repeats no
// pair of words. It runs no model.
//
// Its output is not prose: it is fragments, each ending in "…", which drop
// negations and all other context. It shows how much ROUGE can be had without
// saying anything.
func GREENS() summarize.Pipeline {
	return summarize.Pipeline{
		Framing:   summarize.NoFrames,
		Annotator: &annotate.Rules{},
		Splitter:  summarize.NGrams{},
		Scorer:    score.BigramFrequency{},
		Selector:  summarize.Dissimilar{Similarity: summarize.SharedBigrams{}, Threshold: score.Off},
		Reviser:   compress.Ellipses{},
	}
}
