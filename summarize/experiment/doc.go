// Package experiment measures and compares summarizers on corpora, from a Go test
// or a program.
//
//	corpus, err := experiment.Load("testdata/support.jsonl")
//	...
//	result, err := experiment.Run(ctx, corpus,
//		experiment.Named("default", summarize.Default()),
//		experiment.Named("mine", mine))
//	...
//	summarytest.BeatsSignificantly(t, result, 0.05, "mine", "default")
//
// # Corpora
//
// A [Corpus] holds documents and topics. A topic is a query with a word budget,
// and with reference summaries, evidence of its answer, or both. [Load] reads a
// corpus from a JSON Lines file or from a folder of DUC or TAC.
//
// # Runs
//
// An [Experiment] runs each [System] on every topic, on all cores, and annotates
// each cluster once. A topic on which a system fails scores 0 and keeps its error,
// and the other topics go on. Apart from its times, a [Result] is the same on any
// number of cores. [ReadSummaries] makes systems of other programs' outputs.
//
// # Metrics
//
// References are scored by ROUGE. Evidence is scored by "answered", the percentage
// of summaries that hold a fragment of it as whole words. [Corpus.Metrics] adds
// any other [Metric]. One metric is the headline, on which systems are compared
// and tuned, and [Result.On] chooses another.
//
// # Reports
//
// A result gives means, confidence intervals and paired significance tests. A
// [Report] writes results as text, Markdown, LaTeX, CSV, JSON or one HTML page.
//
// # Tuning and ablation
//
// A [Tuner] searches for the best numeric settings of a summarizer.
// [Tuner.CrossValidate] and [Tuner.LeaveOneOut] measure the gain on text that the
// search did not see. [Ablate] shows what each part of a scorer is worth.
//
// # List questions
//
// A topic with Answers in place of References is a list question. [RunLists] scores
// an [Answerer] on such topics, and a [ListReport] writes the results.
//
// Package summarize/baseline has systems to compare with, and package summarytest
// has assertions and conformance checks.
package experiment
