package concept_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

func ExampleTermsOf() {
	ctx := context.Background()
	documents, err := annotate.Preparer{}.Prepare(ctx,
		annotate.Document{Text: "Floods hit the town. The town flooded twice."},
		annotate.Document{Text: "The flood is over."},
	)
	if err != nil {
		log.Fatal(err)
	}
	terms, err := concept.TermsOf(ctx, documents)
	if err != nil {
		log.Fatal(err)
	}
	for _, term := range terms.Sentence(0) {
		if terms.IsContent(term) {
			fmt.Println(terms.Stem(term), terms.SentenceFrequency(term), terms.DocumentFrequency(term))
		}
	}
	// Output:
	// flood 3 2
	// hit 1 1
	// town 2 1
}
