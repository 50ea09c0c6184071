// Example answers a question from PDF files, or folders of them, and cites the pages.
//
//	go run ./example -query "Why was dredging delayed?" report.pdf
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/annotate/load/pdf"
	"github.com/epitome/epitome/summarize"
)

func main() {
	query := flag.String("query", "", "a question; with none the summary is generic")
	words := flag.Int("words", 100, "the most words to print")
	flag.Parse()
	log.SetFlags(0)

	ctx := context.Background()
	loader := load.Loader{PDF: pdf.Text, Skip: func(err error) { log.Print("left out: ", err) }}
	documents, err := loader.Paths(ctx, flag.Args()...)
	if err != nil {
		log.Fatal(err)
	}
	summary, err := summarize.Default().Summarize(ctx, summarize.Request{Query: *query, Documents: documents, Budget: summarize.Words(*words)})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range summary.Passages {
		// Quoting keeps a file's control characters away from the terminal.
		fmt.Printf("%q (%q, page %d)\n", p.Text, p.Document, p.Page)
	}
}
