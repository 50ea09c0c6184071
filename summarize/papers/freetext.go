package papers

import (
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/score/factor"
	"github.com/epitome/epitome/summarize"
)

// FreeText returns the system of Soubbotin and Soubbotin, "Trade-Off between
// Factors Influencing Quality of the Summary" (DUC 2005). It ranks self-sufficient
// passages by genre, relevance, focus and granularity, and strings them together
// for cohesion and coverage. Give it a title and a granularity in
// [summarize.Request.Statement] to use all six.
//
// It cuts dates such as "last month", which can change what a sentence claims: see
// [compress.ImpreciseDates].
func FreeText() summarize.Pipeline { return FreeTextWith(factor.New(Lexicon())) }

// FreeTextWith is [FreeText] with another balance of the factors.
func FreeTextWith(quality factor.Quality) summarize.Pipeline {
	return summarize.Pipeline{
		Framing:    summarize.ClaimFrames,
		Annotator:  Annotator(),
		Splitter:   summarize.SelfSufficient{},
		Compressor: compress.Chain{compress.Statements{}, compress.Filter{Compressor: quality.Terms}, compress.Connectives{}, compress.ImpreciseDates{}, compress.Filter{Compressor: quality.Genre}},
		Scorer:     quality,
		Selector:   summarize.Stepwise{Bonuses: quality.Bonuses()},
	}
}
