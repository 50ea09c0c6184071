// Package score says how much each passage deserves a place in a summary.
//
// A [Scorer] sees all the candidates at once. Most scorers here measure one
// thing, such as [BM25] or [Centroid], and are meant to be combined: [Linear]
// adds them up with weights, and [Vote] gives each an equal say whatever its
// scale. [Each] makes a scorer of a function of one passage.
//
// When a topic has Explain set, every scorer returns an [Explanation] with each
// value, written by the code that computed it.
package score
