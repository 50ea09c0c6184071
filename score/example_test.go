package score_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

func Example() {
	short := score.Each("shortness", func(_ *annotate.Topic, p annotate.Passage) float64 { return 1 / float64(p.Tokens().Len()) })
	pipeline := summarize.Default()
	pipeline.Scorer = score.Linear{{Weight: 2, Scorer: score.BM25{}}, {Weight: 1, Scorer: short}}

	ranked, err := pipeline.Rank(context.Background(), summarize.Request{
		Query:     "ferry",
		Documents: []annotate.Document{{Text: "Schools stayed open. The ferry sank."}},
		Explain:   true,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ranked[0].Text)
	fmt.Println(ranked[0].Explanation)
	// Output:
	// The ferry sank.
	// 2.25 sum of
	//   2 = 2 × 1 BM25 relevance to the query
	//   0.25 = 1 × 0.25 shortness
}
