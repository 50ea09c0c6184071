package summarytest_test

import (
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// exampleT stands in for the *testing.T that an Example does not have.
type exampleT struct{}

func (exampleT) Helper()                           {}
func (exampleT) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func Example() {
	var t exampleT
	brevity := score.Each("brevity", func(_ *annotate.Topic, p annotate.Passage) float64 { return 1 / float64(p.Tokens().Len()) })

	summarytest.Kit{}.CheckScorer(t, brevity)

	topic := summarytest.Topic(t, "river", "The river rose. Schools closed for the whole of May.")
	fmt.Println(summarytest.Scores(t, brevity, topic))
	// Output: [0.25 0.125]
}

func ExampleProblem() {
	var t exampleT
	topic := summarytest.Topic(t, "", "The river rose. The river rose fast. Schools closed.")
	problem := summarytest.Problem(t, topic, summarize.Sentences(2), 3, 2, 1)
	fmt.Printf("%q\n", summarytest.Selected(t, summarize.Top{}, problem))
	// Output: ["The river rose." "The river rose fast."]
}
