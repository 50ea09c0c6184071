// Package epitome is a library that answers a question from your documents with a
// short, cited summary. It picks the sentences that matter, and every word can be
// traced to its source. It runs offline, in pure Go.
//
// This package holds no code. To summarize, start with these:
//
//   - [github.com/epitome/epitome/summarize] has the default summarizer,
//     and the pipeline from which you can build your own.
//   - [github.com/epitome/epitome/annotate] has documents, and collections
//     of them that serve many queries.
//   - [github.com/epitome/epitome/annotate/load] reads files into documents.
//   - [github.com/epitome/epitome/summarize/render] prints a summary with
//     its citations.
//   - [github.com/epitome/epitome/summarize/chunk] trims what a retriever
//     returns, to fit a language model's prompt.
//   - [github.com/epitome/epitome/summarize/answer] answers a question with
//     a list of names or opinions.
//
// For research, there are these:
//
//   - [github.com/epitome/epitome/summarize/papers] has five systems from
//     the DUC and TAC evaluations.
//   - [github.com/epitome/epitome/summarize/experiment] compares
//     summarizers from a Go test, with [github.com/epitome/epitome/rouge].
//
// The stages of a pipeline are in annotate, compress, score, summarize and order,
// and the statistics that they share are in concept. The repository's README and
// its docs folder are the manual.
package epitome
