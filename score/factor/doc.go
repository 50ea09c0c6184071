// Package factor scores passages by the six factors of a summary's quality in
// Soubbotin and Soubbotin, "Trade-Off between Factors Influencing Quality of the
// Summary" (DUC 2005), which describes the FreeText system.
//
// Four are read from a passage alone, and each is a [score.Scorer]: [Genre],
// [Relevance], [Focus] and [Granularity]. Two depend on the passages before it,
// and each is a [score.Sequential] for summarize.Stepwise: [Cohesion] and
// [Coverage]. All give points on one scale, so any of them can be added up.
//
// [Quality] holds all six. It scores passages by the first four, and rates a
// finished summary from any system by all of them, with no references:
//
//	rating, err := factor.New(wordnet.Lexicon{}).RateText(ctx, topic, summary)
//
// The paper gives no numbers. A field left at zero takes the value that its
// type's WithDefaults gives it, and docs/papers.md says how those were found.
// The word lists are English. The package links no model.
package factor
