package experiment_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// exampleT stands in for the *testing.T that an Example does not have.
type exampleT struct{}

func (exampleT) Helper()                           {}
func (exampleT) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

// This builds a summarizer, compares it with the default on the bundled sample,
// and asserts on the result.
func Example() {
	var t exampleT
	mine := summarize.Default()
	mine.Scorer = score.Each("brevity", func(_ *annotate.Topic, p annotate.Passage) float64 {
		return 1 / float64(p.Tokens().Len())
	})
	mine.Selector = summarize.MMR{}

	corpus, err := experiment.ReadJSONL(sample.Corpus())
	if err != nil {
		t.Fatalf("%v", err)
	}
	result, err := experiment.Run(context.Background(), corpus,
		experiment.Named("default", summarize.Default()),
		experiment.Named("shortest", mine))
	if err != nil {
		t.Fatalf("%v", err)
	}

	summarytest.Beats(t, result, "default", "shortest")
	summarytest.Keeps(t, result, "default", 10)
	fmt.Println("default is ahead:", result.Score("default") > result.Score("shortest"))
	// Output: default is ahead: true
}

const exampleCorpus = `{"id": "flood",` +
	` "documents": [{"text": "Rain fell all week. Two schools closed on Monday."}],` +
	` "topics": [{"id": "schools", "query": "schools", "words": 5, "references": ["Two schools closed early."]}]}`

func ExampleResult_Rows() {
	corpus, err := experiment.ReadJSONL(strings.NewReader(exampleCorpus))
	if err != nil {
		log.Fatal(err)
	}
	result, err := experiment.Run(context.Background(), corpus,
		experiment.Named("lead", baseline.Lead()),
		experiment.System{Name: "oracle", ForTopic: func(t experiment.Topic) summarize.Summarizer { return baseline.Oracle(t.References...) }})
	if err != nil {
		log.Fatal(err)
	}
	rows, err := result.Rows()
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range rows {
		fmt.Printf("%s: ROUGE-2 %.1f, unused words %d\n", row.System, row.Score.Mean, row.Readability.Unused)
	}
	// Output:
	// lead: ROUGE-2 0.0, unused words 1
	// oracle: ROUGE-2 57.1, unused words 0
}

func ExampleTuner() {
	corpus, err := experiment.ReadJSONL(strings.NewReader(exampleCorpus))
	if err != nil {
		log.Fatal(err)
	}
	corpus.Name = "flood"

	relevance := 0.4
	tuner := experiment.Tuner{
		Settings: []experiment.Setting{experiment.Vary("relevance", &relevance, 0, 2)},
		Build: func() summarize.Summarizer {
			scorer := score.Linear{{Weight: relevance, Scorer: score.BM25{}}, {Weight: 1, Scorer: score.Lead{}}}
			return summarize.Pipeline{Scorer: scorer, Selector: summarize.Top{}}
		},
	}
	tuned, err := tuner.Tune(context.Background(), corpus)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(tuned)
	// Output:
	// relevance: 0.4 -> 0.65
	// on flood: 0.00 -> 57.14
}
