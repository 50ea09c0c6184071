// Package score says how much each passage deserves a place in a summary.
//
// A [Scorer] sees all the candidates at once. [Ranker] is the default
// summarizer's. Most others measure one thing, and are meant to be combined:
//
//	p := summarize.Default()
//	p.Scorer = score.Exp{score.Linear{{3, score.BM25{}}, {1, score.Opening}, {-1, score.Quoted}}}
//
// # What to measure
//
// Those after a semicolon need the models of package annotate/english.
//
//   - Relevance of the passage: [BM25], [QueryCosine], [WordOverlap],
//     [Embedding]; [EntityOverlap], [SenseSimilarity].
//   - Fit to the kind of question: [Ranker]; [EntityDensity].
//   - Centrality, whatever the query: [Frequency], [Centroid].
//   - Centrality, drawn towards the query: [LexRank], [BigramFrequency];
//     [ConceptPoints], [Propositions].
//   - Position and wording: [Lead], each [Form], [PatternPenalty].
//
// Sub-packages have whole families: match (overlap with the query), surface
// (counts), novelty (against what is known), polarity (opinion) and factor
// (FreeText's six factors). Package score/learn fits a model over any of them.
//
// # How to combine
//
// [Linear] adds scorers up with weights, and [Vote] gives each an equal say
// whatever its scale. [Normalized], [Unusual] and [Exp] rescale one.
//
// # Your own
//
// [Each] makes a scorer of a function of one passage, and [Func] of a function of
// them all, which can end in [Map]. [PerSentence] makes one of a
// value for every sentence. Wrap any of them in [Needing] if it
// reads more than tokens and stems, and call other scorers through [Run]. A
// [Sequential] scores a passage by those before it in the summary.
//
// When a topic has Explain set, every scorer returns an [Explanation] with each
// value, written by the code that computed it.
package score
