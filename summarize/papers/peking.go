package papers

import (
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Peking returns the system of Li, Ouyang, Sun and Guo, "Peking University at DUC
// 2006". It adds up seven features of each sentence of 20 to 60 words, selects by
// MMR, and tells the result in time order. The paper gives no weights: these are
// hill-climbed, as docs/papers.md describes.
//
// Its edits can change what a sentence claims: it cuts parentheses, and may name
// the wrong person or day. Set Compressor and Reviser to nil for none.
func Peking() summarize.Pipeline {
	return summarize.Pipeline{
		Framing:    summarize.ClaimFrames,
		Annotator:  Annotator(),
		Compressor: compress.Chain{compress.Statements{}, compress.Trim{}, compress.Parentheticals{KeepDashes: true}},
		Scorer: score.Linear{
			{Weight: 1.4, Scorer: score.WordOverlap{}},
			{Weight: 1, Scorer: score.QueryCosine{}},
			{Weight: 2.8, Scorer: score.SenseSimilarity{Lexicon: Lexicon(), PerKeyword: true}},
			{Weight: 0.3, Scorer: score.Centroid{}},
			{Weight: 0.5, Scorer: score.EntityDensity{Lexicon: Lexicon()}},
			{Weight: 0.02, Scorer: score.EntityOverlap{}},
			{Weight: 0.1, Scorer: score.PatternPenalty{}},
		},
		Selector: summarize.Lengths{Selector: summarize.MMR{}},
		Orderer:  order.Chronological{},
		Reviser:  compress.Revisions{compress.Referents{}, compress.Punctuate{}},
	}
}
