package wordnet_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet"
)

func Example() {
	var wn wordnet.Lexicon
	car := wn.Senses("cars", annotate.Noun)[0]
	fmt.Println(wn.Name(car), wn.Words(car))
	for _, above := range concept.SuperConcepts(wn, car, 2) {
		fmt.Println(above.Links, wn.Words(above.Sense)[0])
	}
	// Output:
	// car.n.01 [car auto automobile machine motorcar]
	// 0 car
	// 1 motor vehicle
	// 2 self-propelled vehicle
}

func ExampleLexicon_Bases() {
	var wn wordnet.Lexicon
	fmt.Printf("%q %q\n", wn.Bases("geese", annotate.Noun), wn.Bases("took place", annotate.Verb))
	// Output: ["goose"] ["take place"]
}

func ExampleLexicon_Similarity() {
	wn := wordnet.Lexicon{Measure: wordnet.WuPalmer}
	fmt.Printf("%.2f\n", wn.Similarity(wn.Named("dog.n.01"), wn.Named("cat.n.01")))
	// Output: 0.86
}

func ExampleTagger() {
	d := &annotate.Document{Text: "The bank raised its interest rate on loans."}
	if err := (wordnet.Tagger{Base: english.Annotator{}}).Annotate(context.Background(), d, annotate.Senses); err != nil {
		log.Fatal(err)
	}
	for _, s := range d.Senses {
		fmt.Printf("%s: %s\n", d.TextOf(s.Tokens), wordnet.Lexicon{}.Name(s.ID))
	}
	// Output:
	// bank: depository_financial_institution.n.01
	// raised: raise.v.01
	// interest rate: interest_rate.n.01
	// loans: loan.n.01
}
