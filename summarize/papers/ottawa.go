package papers

import (
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/score/match"
	"github.com/epitome/epitome/score/novelty"
	"github.com/epitome/epitome/score/surface"
	"github.com/epitome/epitome/summarize"
)

// Ottawa returns the system of Copeck et al., "Catch What You Can" (DUC 2007).
// Graph matching, the conflated query and twelve learners vote on each sentence.
// When something is known, the vote is weighed by the sentence's novelty; a
// [summarize.Series] takes in one group of documents after another.
//
// It puts a name in the place of a pronoun where the annotator is confident,
// which can change what a sentence claims: see [compress.Referents].
func Ottawa() summarize.Pipeline { return OttawaWith(shipped("ottawa")) }

// OttawaWith is [Ottawa] with a model of your own for [OttawaFeatures].
func OttawaWith(model *learn.Model) summarize.Pipeline {
	likelihood := learn.Scorer{Features: OttawaFeatures(), Model: model}
	return summarize.Pipeline{
		Framing:    summarize.ClaimFrames,
		Annotator:  Annotator(),
		Compressor: compress.Chain{compress.Statements{}, compress.Connectives{}, compress.WireService{}},
		Scorer: novelty.Ranking{
			Relevance: score.Vote{match.Graph{Lexicon: Lexicon()}, match.Conflated{}, likelihood},
			Raise:     []score.Scorer{score.Early, likelihood},
			Lower:     []score.Scorer{score.PointsBack},
		},
		// Novelty weighs what is like the known, so only what says nothing new is filtered out.
		Selector: summarize.Dissimilar{KnownThreshold: 1},
		Orderer:  order.Agreement{},
		Reviser:  compress.Referents{KeepDates: true, KeepSurnames: true},
	}
}

// OttawaFeatures returns the nineteen surface features from which Ottawa predicts
// whether a sentence expresses a summary content unit. The paper names the first two.
func OttawaFeatures() learn.Features {
	return learn.Features{
		{Name: "share of topical words", Scorer: score.Normalized{Scorer: match.Words{}}},
		{Name: "position in the document", Scorer: score.Early},
		{Name: "share of the query", Scorer: score.Normalized{Scorer: match.Rouge{Recall: true}}},
		{Name: "frequency of its words", Scorer: score.Frequency{}},
		{Name: "title match", Scorer: surface.TitleMatch{}},
		{Name: "opens the document", Scorer: score.Opening},
		{Name: "opens a paragraph", Scorer: score.OpensParagraph},
		{Name: "length", Scorer: surface.Length{}},
		{Name: "length of its words", Scorer: score.Each("length of its words", wordLength)},
		{Name: "share of content words", Scorer: score.Dense},
		{Name: "phrases", Scorer: surface.Phrases{}},
		{Name: "commas", Scorer: score.Each("commas", commas)},
		{Name: "names", Scorer: score.Capitals},
		{Name: "numbers", Scorer: score.Numbers},
		{Name: "pronouns", Scorer: surface.Pronouns{}},
		{Name: "first person", Scorer: score.FirstPerson},
		{Name: "quoted", Scorer: score.Quoted},
		{Name: "reported speech", Scorer: score.Attributed},
		{Name: "cue words", Scorer: surface.CueWords{}},
	}
}
