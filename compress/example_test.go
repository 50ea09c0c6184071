package compress_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
)

func Example() {
	ctx := context.Background()
	documents, err := annotate.Preparer{}.Prepare(ctx, annotate.Document{
		Text: "Will the dam hold? Jane Taylor (pictured) has found a crack. The repair will take weeks, Ms Taylor said.",
	})
	if err != nil {
		log.Fatal(err)
	}
	chain := compress.Chain{compress.Statements{}, compress.Trim{}, compress.Titles{}}
	variants, err := compress.Sentences(ctx, chain, &annotate.Topic{Documents: documents})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range variants {
		fmt.Println(p)
	}
	// Output:
	// Jane Taylor has found a crack.
	// The repair will take weeks, Taylor said.
}
