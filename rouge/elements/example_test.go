package elements_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/rouge/elements"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
)

func Example() {
	scorer := elements.Scorer{Annotator: english.Annotator{}}
	score, err := scorer.Score(context.Background(), "The town was flooded by the river.", "The river flooded the old town.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("recall %.2f, precision %.2f\n", score.Recall, score.Precision)
	// Output: recall 0.67, precision 1.00
}

// The summaries of an experiment can be scored again, by their elements.
func ExampleScorer_ScoreAll() {
	ctx := context.Background()
	corpus := experiment.Corpus{Name: "floods", Clusters: []experiment.Cluster{{
		ID:        "lerne",
		Documents: []annotate.Document{{ID: "wire", Text: "The river flooded the town. The mayor closed the schools."}},
		Topics:    []experiment.Topic{{ID: "what", Words: 5, References: []string{"The river flooded the town and destroyed a bridge."}}},
	}}}
	result, err := experiment.Run(ctx, corpus, experiment.Named("lead", baseline.Lead()))
	if err != nil {
		log.Fatal(err)
	}
	var pairs []rouge.Pair
	for i, outcome := range result.Systems[0].Outcomes {
		pairs = append(pairs, rouge.Pair{Candidate: outcome.Summary, References: result.Topics[i].References})
	}
	scores, err := elements.Scorer{Annotator: english.Annotator{}}.ScoreAll(ctx, pairs)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("recall %.2f\n", scores[0].Recall)
	// Output: recall 0.40
}
