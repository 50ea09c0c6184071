package english_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
)

func ExampleAnnotator_entities() {
	d := &annotate.Document{Text: "Ada Obi of Harbour Bank lent $2 million to Lagos in March 2021."}
	if err := (english.Annotator{}).Annotate(context.Background(), d, annotate.Entities); err != nil {
		log.Fatal(err)
	}
	for _, e := range d.Entities {
		fmt.Println(e.Type, d.TextOf(e.Tokens))
	}
	// Output:
	// PERSON Ada Obi
	// ORGANIZATION Harbour Bank
	// MONEY $2 million
	// LOCATION Lagos
	// DATE March 2021
}

// The tense of its clause decides which Monday is meant.
func ExampleAnnotator_dates() {
	d := &annotate.Document{
		Text: "The dam was closed on Monday. It will reopen on Monday.",
		Date: time.Date(2024, time.March, 1, 0, 0, 0, 0, time.UTC),
	}
	if err := (english.Annotator{}).Annotate(context.Background(), d, annotate.Dates); err != nil {
		log.Fatal(err)
	}
	for _, date := range d.Dates {
		fmt.Println(d.TextOf(date.Tokens), date.Time.Format(time.DateOnly))
	}
	// Output:
	// Monday 2024-02-26
	// Monday 2024-03-04
}

// A confident pronoun stands for what its chain last named.
func ExampleAnnotator_coreference() {
	d := &annotate.Document{Text: "Maria Lopez won the race. She will retire."}
	if err := (english.Annotator{}).Annotate(context.Background(), d, annotate.Coreference); err != nil {
		log.Fatal(err)
	}
	named := map[int]string{}
	for _, m := range d.Mentions {
		if d.Tags[m.Tokens.To-1].Universal != annotate.Pronoun {
			named[m.Chain] = d.TextOf(m.Tokens)
		} else if m.Confidence >= english.Confident {
			fmt.Println(d.TextOf(m.Tokens), "is", named[m.Chain])
		}
	}
	// Output: She is Maria Lopez
}
