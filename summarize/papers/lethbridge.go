package papers

import (
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/score/match"
	"github.com/epitome/epitome/score/surface"
	"github.com/epitome/epitome/summarize"
)

// Lethbridge returns run 1 of Chali, Hasan and Joty, "UofL at TAC 2008", section 2.
// It ranks sentences by a weighted sum of [LethbridgeFeatures]. It skips a sentence
// if the summary, or what the reader knows, already has most of its Basic Elements
// (pairs of words linked in the parse). It edits nothing.
func Lethbridge() summarize.Pipeline { return LethbridgeWith(shipped("lethbridge")) }

// LethbridgeWith is [Lethbridge] with a model of your own for its features.
func LethbridgeWith(model *learn.Model) summarize.Pipeline {
	return summarize.Pipeline{
		Framing:    summarize.ClaimFrames,
		Annotator:  Annotator(),
		Compressor: compress.Statements{},
		Scorer:     learn.Scorer{Features: LethbridgeFeatures(), Model: model},
		Selector:   summarize.Dissimilar{Similarity: summarize.ElementOverlap{}, Threshold: 0.6, KnownThreshold: 0.45},
		Orderer:    order.Source{},
	}
}

// LethbridgeSVM returns the paper's run 2. It ranks sentences by the decision of a
// support vector machine over [LethbridgeSVMFeatures], trained with C = 0.0625. It
// skips a sentence that ROUGE finds similar to a chosen or a known one. It needs no
// parse and edits nothing.
func LethbridgeSVM() summarize.Pipeline { return LethbridgeSVMWith(shipped("lethbridge-svm")) }

// LethbridgeRun3 returns the paper's run 3. It is [LethbridgeSVM] with an SVM that
// was trained with the paper's second-best C, 0.03125, in place of 0.0625.
func LethbridgeRun3() summarize.Pipeline { return LethbridgeSVMWith(shipped("lethbridge-run3")) }

// LethbridgeSVMWith is [LethbridgeSVM] with a model of your own for its features.
func LethbridgeSVMWith(model *learn.Model) summarize.Pipeline {
	return summarize.Pipeline{
		Framing:    summarize.ClaimFrames,
		Annotator:  Annotator(),
		Compressor: compress.Statements{},
		Scorer:     learn.Scorer{Features: LethbridgeSVMFeatures(), Model: model},
		Selector:   summarize.Dissimilar{Similarity: summarize.RougeOverlap{}, Threshold: 0.6},
		Orderer:    order.Source{},
	}
}

// LethbridgeFeatures returns the features of run 1: all but the title match.
func LethbridgeFeatures() learn.Features {
	return lethbridgeFeatures(func(s score.Scorer) score.Scorer { return score.Normalized{Scorer: s} }).Without("title match")
}

// LethbridgeSVMFeatures returns the features of runs 2 and 3: all but those of
// heads, Basic Elements, the graph and trees.
func LethbridgeSVMFeatures() learn.Features {
	all := lethbridgeFeatures(func(s score.Scorer) score.Scorer { return score.Unusual{Scorer: s} })
	return all.Without("heads", "related heads", "Basic Elements", "graph similarity", "tree similarity")
}

// lethbridgeFeatures scales each match with the query within its topic, so that
// long and short queries weigh alike.
func lethbridgeFeatures(scale func(score.Scorer) score.Scorer) learn.Features {
	scaled := func(name string, s score.Scorer) learn.Feature { return learn.Feature{Name: name, Scorer: scale(s)} }
	return learn.Features{
		scaled("1-grams", match.Rouge{Metric: rouge.N(1), Recall: true}),
		scaled("2-grams", match.Rouge{Metric: rouge.N(2), Recall: true}),
		scaled("3-grams", match.Rouge{Metric: rouge.N(3), Recall: true}),
		scaled("LCS", match.Rouge{Metric: rouge.WholeL()}),
		scaled("weighted LCS", match.Rouge{Metric: rouge.W(1.2)}),
		scaled("skip-bigrams", match.Rouge{Metric: rouge.S(4)}),
		scaled("heads", match.Heads{}),
		scaled("related heads", match.Heads{Lexicon: Lexicon()}),
		scaled("synonyms", match.Words{Lexicon: Lexicon()}),
		scaled("hypernyms and hyponyms", match.Words{Lexicon: Lexicon(), Links: concept.Hypernym | concept.Hyponym}),
		scaled("graph similarity", score.LexRank{}),
		scaled("Basic Elements", match.Elements{}),
		scaled("tree similarity", match.TreeKernel{}),
		{Name: "position", Scorer: score.Opening},
		{Name: "length", Scorer: surface.Length{}},
		{Name: "named entities", Scorer: surface.Entities{}},
		{Name: "cue words", Scorer: surface.CueWords{}},
		{Name: "title match", Scorer: surface.TitleMatch{}},
	}
}
