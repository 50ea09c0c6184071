package papers

import (
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// SQUASH returns the system of Melli et al., "Description of SQUASH, the SFU
// Question Answering Summary Handler for the DUC-2006 Summarization Task". It
// ranks propositions by their concepts, gives each question of the query its share
// of the summary, and orders the sentences by cohesion.
//
// Its editor can change what a sentence claims: it cuts times, short attributions
// and parentheses. Set Compressor to nil for whole sentences.
func SQUASH() summarize.Pipeline {
	return SQUASHWith(score.Propositions{Points: score.ConceptPoints{Ontology: question.Ontology{
		Finder:  concept.Finder{Names: concept.SharedToken},
		Lexicon: Lexicon(),
	}}})
}

// SQUASHWith is [SQUASH] with other settings for the ranking, which its scorer,
// selector and orderer share. The paper's are SQUASH().Scorer.
func SQUASHWith(ranking score.Propositions) summarize.Pipeline {
	ontology := ranking.Points.Ontology
	return summarize.Pipeline{
		Framing:   summarize.ClaimFrames,
		Annotator: Annotator(),
		Compressor: compress.Chain{
			compress.Statements{},
			compress.SubHeaders{},
			compress.Connectives{},
			compress.ReportingClauses{},
			compress.Parentheticals{},
			compress.Adjuncts{},
			compress.Titles{},
			compress.PronounOpeners{},
		},
		Scorer: ranking,
		Selector: summarize.PerQuestion{
			Selector: summarize.ByProposition{Ranking: ranking},
			Ontology: ontology,
		},
		Orderer: order.Clusters{Finder: ontology.Finder, Lexicon: ontology.Lexicon},
		Reviser: compress.Punctuate{},
	}
}
