package summarize

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
)

// Default returns the summarizer to start from. It needs no model. It keeps the
// sentences that can stand alone, scores them by [score.Ranker], and covers as
// much of what they say as the budget allows, leaving out what the reader knows.
func Default() Pipeline {
	return Pipeline{
		Annotator:  &annotate.Rules{},
		Compressor: compress.Chain{compress.Statements{}, compress.Trim{}},
		Scorer:     score.Ranker{},
		Selector:   Coverage{},
		Orderer:    order.Flow{},
		Reviser:    compress.Revisions{compress.Trim{}, compress.Punctuate{}},
	}
}
