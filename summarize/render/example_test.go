package render_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/render"
)

func portSummary() summarize.Summary {
	summary, err := summarize.Default().Summarize(context.Background(), summarize.Request{
		Query:  "Why did the port shut?",
		Budget: summarize.Sentences(1),
		Documents: []annotate.Document{{
			ID: "wire-7", Title: "Markets", URL: "https://example.com/7", Date: time.Date(2024, 3, 4, 0, 0, 0, 0, time.UTC),
			Text: "Wheat prices rose. Floods shut the port.",
		}},
	})
	if err != nil {
		log.Fatal(err)
	}
	return summary
}

func ExampleText() {
	if err := render.Text(os.Stdout, portSummary()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Floods shut the port. [1]
	//
	// Confidence that this answers the query: 97%.
	//
	// Sources:
	// [1] Markets (wire-7, 2024-03-04, https://example.com/7)
}

func ExampleMarkdown() {
	if err := render.Markdown(os.Stdout, portSummary()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Floods shut the port. **[1]**
	//
	// *Confidence that this answers the query: 97%.*
	//
	// **Sources**
	//
	// 1. [Markets](<https://example.com/7>) (wire-7, 2024-03-04)
}

func ExamplePage() {
	var page strings.Builder
	if err := (render.Page{Title: "Why did the port shut?"}).Write(&page, portSummary()); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(page.String()) {
		if strings.HasPrefix(line, "<h1") {
			fmt.Print(line)
		}
	}
	// Output: <h1 dir="auto">Why did the port shut?</h1>
}

func ExampleSources() {
	summary := portSummary()
	sources, numbers := render.Sources(summary)
	for i, passage := range summary.Passages {
		fmt.Printf("%s (%s)\n", passage.Text, sources[numbers[i]-1].Title)
	}
	// Output: Floods shut the port. (Markets)
}
