package summarize_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

func ExampleDefault() {
	summary, err := summarize.Default().Summarize(context.Background(), summarize.Request{
		Query:  "Why did the port shut?",
		Budget: summarize.Words(8),
		Documents: []annotate.Document{
			{ID: "markets", Text: "Wheat prices rose again. Traders blamed the weather."},
			{ID: "harbour", Text: "It rained all week. On Friday, floods shut the port."},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range summary.Passages {
		fmt.Println(p.Text, p.Document, p.Spans)
	}
	// Output: On Friday, floods shut the port. harbour [{20 52}]
}

func ExamplePipeline_Prepare() {
	ctx, pipeline := context.Background(), summarize.Default()
	prepared, err := pipeline.Prepare(ctx, annotate.Document{Text: "Oats rose. Rye fell. Barley held."})
	if err != nil {
		log.Fatal(err)
	}
	for _, query := range []string{"rye", "barley", "maize"} {
		summary, err := pipeline.Summarize(ctx, summarize.Request{Query: query, Prepared: prepared, Budget: summarize.Sentences(1)})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %q, matched %v\n", query, summary.Text, summary.Matched)
	}
	// Output:
	// rye: "Rye fell.", matched true
	// barley: "Barley held.", matched true
	// maize: "", matched false
}

func ExampleRequest_known() {
	summary, err := summarize.Default().Summarize(context.Background(), summarize.Request{
		Known:     []annotate.Document{{Text: "On Monday, the levee burst. The toll rose to 12."}},
		Documents: []annotate.Document{{Text: "The levee burst on Monday. The toll rose to 40."}},
		Budget:    summarize.Words(50),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary)
	// Output: The toll rose to 40.
}
