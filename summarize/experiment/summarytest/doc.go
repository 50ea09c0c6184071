// Package summarytest helps to test stages and summarizers. It links no model
// and no corpus reader.
//
// # One stage alone
//
// [Topic] annotates strings, and [Scores], [Variants], [Selected] and [Texts] run
// a stage on the result and give back plain values to compare:
//
//	topic := summarytest.Topic(t, "river", "The river rose. Schools closed.")
//	assert.Equal(t, []float64{1, 0}, summarytest.Scores(t, score.BM25{}, topic))
//
// # Conformance
//
// The Check methods of [Kit] try a stage or a whole pipeline on generated
// topics, and fail the test at the first breach of its contract:
//
//	summarytest.Kit{}.CheckScorer(t, myScorer)
//	summarytest.Kit{Annotator: deep}.CheckSelector(t, mySelector)
//	summarytest.Kit{}.CheckPipeline(t, myPipeline)
//
// The topics come from a seed. They hold what breaks stages: empty documents,
// repeats, bare punctuation, headings, other scripts, a very long sentence, and
// queries that are empty or match nothing. A stage gets only the layers that it
// declares, so one that reads others fails here.
//
// # Quality
//
// [Beats], [BeatsSignificantly] and [Keeps] assert on the result of an experiment.
package summarytest
