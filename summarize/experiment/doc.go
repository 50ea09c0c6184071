// Package experiment measures summarizers on corpora with reference summaries,
// from a Go test or a program.
//
//	corpus, err := experiment.Load("testdata/support.jsonl")
//	...
//	result, err := experiment.Run(ctx, corpus,
//		experiment.Named("default", summarize.Default()),
//		experiment.Named("mine", mine))
//	...
//	summarytest.Beats(t, result, "mine", "default")
//
// # Corpora
//
// A [Corpus] is plain data. [Load] reads one from a JSON Lines file
// ([ReadJSONL]) or from a folder of DUC or TAC ([ReadNIST]). Its [Scoring] says
// which ROUGE to compute; the default compares systems on ROUGE-2 F1, as
// ROUGE-1.5.5 gives it with -m -f A.
//
// # Runs
//
// An [Experiment] runs each [System] on every topic, on all cores, and annotates
// each cluster once. A topic on which a system fails scores 0 and keeps its error,
// and the rest go on. Apart from its times, a [Result] is the same on any number
// of cores.
//
// # Reports
//
// A result gives means, intervals and paired significance tests. A [Report]
// writes results as text, Markdown, CSV, JSON or one HTML page, with
// [Readability] counts beside ROUGE. [Lead] makes one figure of several corpora.
//
// # List questions
//
// A topic with Answers in place of References is a list question. [RunLists] scores
// an [Answerer] on such topics, and a [ListReport] writes the results.
//
// # Tuning
//
// A [Tuner] hill-climbs any numeric settings of a summarizer, and
// [Tuner.LeaveOneOut] shows whether the gain carries over to other text.
//
// Package summarize/baseline has systems to compare with, and package summarytest
// has assertions and conformance checks.
package experiment
