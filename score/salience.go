package score

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranker"
)

// Salience returns the part of [Ranker] that gives the odds that a passage
// belongs in a summary, from its relevance, its centrality and its form. It
// needs no model. The weights are one setting for every kind of text, chosen as
// docs/quality.md describes.
func Salience() Exp {
	section := nearby{Words: 150, Before: 0.5}
	return Exp{Linear{
		{1, blend{
			Selective: Linear{
				{0.9, statistic{"relevance to the query", relevance}},
				{0.6, statistic{"share of the query in it and in its headings", inContext}},
				{0.35, nearby{Words: 30, Half: 0.7}.statistic()},
				{0.95, section.statistic()},
				{1, nearby{Words: 600, Half: 4}.statistic()},
				{1.55, documentRelevance{}.statistic()},
				{0.9, feedback{section}.statistic()},
				{1.6, speaker{}.statistic()},
			},
			Broad: Linear{
				{0.25, typicality{}.statistic()},
				{0.8, Frequency{}.statistic()},
				{0.8, Opening.statistic()},
				{1, Early.statistic()},
			},
		}},
		{0.3, typicality{}.statistic()},
		{0.15, Frequency{}.statistic()},
		{0.2, Opening.statistic()},
		{0.25, Early.statistic()},
		{5.5, statistic{"leads a news report", newsLead}},
		{-1.6, statistic{"is code, a row or a field", notProse}},
		{1.45, shortDocument.statistic()},
		{0.5, recentDocument.statistic()},
		{-0.35, shortSentence.statistic()},
		{-1.1, longSentence.statistic()},
		{0.3, Numbers.statistic()},
		{-0.8, FirstPerson.statistic()},
		{-0.8, secondPerson.statistic()},
		{-0.2, chatty.statistic()},
		{-0.2, Quoted.statistic()},
		{-0.1, fragment.statistic()},
	}}
}

// inContext is how much of the query is in each sentence, its title, its headings
// and the sentence before it.
func inContext(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	ranking, err := ranker.Of(ctx, topic)
	if err != nil || ranking.Context == nil {
		return make([]float64, topic.Documents.SentenceCount()), err
	}
	return overBest(slices.Clone(ranking.Context)), nil
}
