package summarize

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
)

// Default returns the summarizer to start from. It needs no model.
func Default() Pipeline {
	return Pipeline{
		Annotator: &annotate.Rules{},
		Scorer:    score.BM25{},
		Selector:  Top{},
		Orderer:   order.Source{},
	}
}
