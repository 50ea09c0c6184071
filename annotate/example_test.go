package annotate_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/epitome/epitome/annotate"
)

func Example() {
	collection, err := annotate.Preparer{}.Prepare(context.Background(),
		annotate.Document{ID: "wire", Text: "Dr. Obi closed the dam. Nobody was hurt."},
		annotate.Document{ID: "blog", Text: "The river is falling."},
	)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range collection.Passages() {
		fmt.Println(p.Document.ID, p.Span, p.Text())
	}
	// Output:
	// wire {0 23} Dr. Obi closed the dam.
	// wire {24 40} Nobody was hurt.
	// blog {0 21} The river is falling.
}

func ExamplePassage() {
	d := &annotate.Document{Text: "She closed the dam (built in 1931) on Monday."}
	if err := new(annotate.Rules).Annotate(context.Background(), d, annotate.Basic); err != nil {
		log.Fatal(err)
	}
	p := d.Passage(0).Cut(annotate.Range{From: 4, To: 9}).Replace(annotate.Range{From: 0, To: 1}, "Ada Obi")
	fmt.Println(p.Text())
	fmt.Println(p.Substitutions())
	// Output:
	// Ada Obi closed the dam on Monday.
	// [{{0 3} Ada Obi}]
}

// An annotator of your own builds on Rules, and adds the layers that it knows.
func ExampleFunc() {
	var rules annotate.Rules
	rivers := annotate.Func(func(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
		if err := rules.Annotate(ctx, d, want); err != nil || !(want &^ d.Layers).Has(annotate.Entities) {
			return err
		}
		for i, token := range d.Tokens {
			if token.Fold == "niger" || token.Fold == "benue" {
				d.Entities = append(d.Entities, annotate.Entity{Tokens: annotate.Range{From: i, To: i + 1}, Type: "RIVER"})
			}
		}
		d.Layers |= annotate.Entities
		return nil
	})
	preparer := annotate.Preparer{Annotator: rivers, Layers: annotate.Entities}
	collection, err := preparer.Prepare(context.Background(), annotate.Document{Text: "The Benue joins the Niger."})
	if err != nil {
		log.Fatal(err)
	}
	d := collection.Document(0)
	for _, e := range d.Entities {
		fmt.Println(e.Type, d.TextOf(e.Tokens))
	}
	// Output:
	// RIVER Benue
	// RIVER Niger
}

func ExampleRemember() {
	ctx := context.Background()
	collection, err := annotate.Preparer{}.Prepare(ctx, annotate.Document{Text: "Rain fell, and more rain came."})
	if err != nil {
		log.Fatal(err)
	}
	type uses struct{ word string }
	for range 2 {
		n, err := annotate.Remember(ctx, collection.Memo(), uses{"rain"}, func() (int, error) {
			fmt.Println("counting")
			return strings.Count(strings.ToLower(collection.Document(0).Text), "rain"), nil
		})
		fmt.Println(n, err)
	}
	// Output:
	// counting
	// 2 <nil>
	// 2 <nil>
}
