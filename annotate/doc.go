// Package annotate holds the document model that every stage of a summarizer
// shares, and [Rules], which finds sentences, tokens and stems with no model.
//
// A [Document] is untouched text with annotation beside it, in flat slices that
// point into the text by byte offset. An [Annotator] adds annotation a [Layer]
// at a time. A [Preparer] runs one over copies of the caller's documents, on
// all cores, and returns an immutable [Collection] that serves any number of
// queries from any number of goroutines.
//
// A [Topic] is a collection with a query. A [Passage] is a stretch of one
// document with marked cuts and substitutions: the unit that is scored, chosen
// and cited. Statistics that several stages want are computed once, through
// [Remember].
package annotate
