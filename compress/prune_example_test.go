package compress_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/compress"
)

func ExamplePrune() {
	ctx, prune := context.Background(), compress.Prune{}
	documents, err := annotate.Preparer{Annotator: english.Annotator{}, Layers: prune.Needs()}.Prepare(ctx,
		annotate.Document{Text: "Ines Okafor, who runs the clinic, opened a new ward, cutting a red ribbon."})
	if err != nil {
		log.Fatal(err)
	}
	for _, query := range []string{"ward", "clinic"} {
		topic, err := annotate.NewTopic(ctx, annotate.Ask(query), documents, nil, annotate.Basic)
		if err != nil {
			log.Fatal(err)
		}
		variants, err := compress.Sentences(ctx, prune, topic)
		if err != nil {
			log.Fatal(err)
		}
		for _, variant := range variants[1:] {
			fmt.Printf("%s: %s\n", query, variant)
		}
	}
	// Output:
	// ward: Ines Okafor opened a new ward.
	// ward: Ines Okafor opened a new ward, cutting a red ribbon.
	// ward: Ines Okafor, who runs the clinic, opened a new ward.
	// clinic: Ines Okafor, who runs the clinic, opened a new ward.
}
