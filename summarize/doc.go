// Package summarize turns documents, a question and a length into a summary in
// which every word can be traced to its source.
//
//	summary, err := summarize.Default().Summarize(ctx, summarize.Request{
//		Query:     "Why did the port shut?",
//		Documents: documents,
//		Budget:    summarize.Words(100),
//	})
//
// A [Pipeline] is a struct of stages, and any one can be replaced:
//
//	documents -> annotate -> split -> compress -> score -> select -> order -> revise
//
// To ask many questions of the same documents, from any number of goroutines,
// annotate them once with [Pipeline.Prepare].
//
// # The stages here
//
// Packages compress, score and order have most stages. This one has the rest.
//
//   - Selectors for any scorer: [Coverage] (the default's), [Exact], [Top], [MMR]
//     and [Dissimilar]. The last two take a [Similarity].
//   - Selectors from the papers: [ByProposition], [PerQuestion], [Stepwise].
//   - A selector that narrows another's choice: [Lengths].
//   - Splitters, for passages other than sentences: [SelfSufficient], [NGrams].
//
// A selector of your own builds its answer with [Problem.Draft].
//
// # Updates
//
// [Request.Known] asks for what is new. A [Series] carries that from one summary
// to the next, and a [History] stores it for a later run.
//
// # Promises
//
// A summary never exceeds its [Budget]. Each passage is a [Citation] that names
// its document and bytes. The same input gives the same output on any number of
// cores. A query that matches nothing gives an empty summary with Matched false.
// A cancelled context stops the work promptly.
package summarize
