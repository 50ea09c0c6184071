// Package epitome is the front door of a library for query-focused
// multi-document summarization. Give it documents, a question and a length, and
// it returns a readable summary in which every word can be traced to its source.
// It runs offline, in pure Go.
//
// This package holds no code. Start with these:
//
//   - [github.com/epitome/epitome/summarize] has the default summarizer,
//     and the pipeline from which you can build your own.
//   - [github.com/epitome/epitome/annotate/load] reads files into documents.
//   - [github.com/epitome/epitome/summarize/render] prints a summary with
//     its citations.
//   - [github.com/epitome/epitome/summarize/papers] has five DUC and TAC systems.
//   - [github.com/epitome/epitome/summarize/answer] answers list questions.
//   - [github.com/epitome/epitome/summarize/experiment] compares
//     summarizers from a Go test, with [github.com/epitome/epitome/rouge].
//
// The stages of a pipeline are in annotate, compress, score, summarize and order,
// and the statistics that they share are in concept.
package epitome
