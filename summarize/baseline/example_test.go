package baseline_test

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/baseline"
)

func Example() {
	request := summarize.Request{
		Query:  "Which schools closed?",
		Budget: summarize.Sentences(1),
		Documents: []annotate.Document{
			{Text: "Rain fell all week. The river flooded the town. Two schools closed."},
			{Text: "The town has new pumps. The river flooded three farms."},
		},
	}
	for _, p := range []summarize.Pipeline{baseline.Lead(), baseline.GenericLexRank(), baseline.LexRank(), baseline.Oracle("Three farms were flooded.")} {
		fmt.Println(p.Summarize(context.Background(), request))
	}
	// Output:
	// Rain fell all week. <nil>
	// The river flooded the town. <nil>
	// Two schools closed. <nil>
	// The river flooded three farms. <nil>
}
