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
// # Promises
//
// A summary never exceeds its [Budget]. Each passage is a [Citation] that names
// its document and bytes. The same input gives the same output on any number of
// cores. A query that matches nothing gives an empty summary with Matched false.
// A cancelled context stops the work promptly.
package summarize
