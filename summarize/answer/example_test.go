package answer_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize/answer"
)

func Example() {
	lists, err := answer.System{}.Answer(context.Background(), answer.Request{
		Question: "Which rivers flooded?",
		Documents: []annotate.Document{
			{ID: "monday", Text: "The Danube and the Elbe flooded after a week of rain. Vienna closed its parks."},
			{ID: "tuesday", Text: "The Rhine flooded overnight. The Seine did not flood."},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range lists[0].Answers {
		fmt.Printf("%s (%s: %s)\n", a.Text, a.Document, a.Support)
	}
	// Output:
	// Danube (monday: The Danube and the Elbe flooded after a week of rain.)
	// Elbe (monday: The Danube and the Elbe flooded after a week of rain.)
	// Rhine (tuesday: The Rhine flooded overnight.)
}

func ExampleSystem_Series() {
	ctx := context.Background()
	var system answer.System
	reviews, err := system.Prepare(ctx,
		annotate.Document{Text: "The hotel is run by Maria Lopez and John Baker."},
		annotate.Document{Text: "The hotel was spotless and wonderfully quiet."},
		annotate.Document{Text: "The hotel is overpriced, and its lift is terrible."},
	)
	if err != nil {
		log.Fatal(err)
	}
	lists, err := system.Series(ctx, answer.Request{Target: "the hotel", Prepared: reviews},
		"Who runs it?", "What did guests like and dislike about it?")
	if err != nil {
		log.Fatal(err)
	}
	for _, list := range lists {
		fmt.Printf("%s %q\n", list.Question.Text, list.Texts())
	}
	// Output:
	// Who runs the hotel? ["Maria Lopez" "John Baker"]
	// What did guests like about the hotel? ["The hotel was spotless and wonderfully quiet."]
	// What did guests dislike about the hotel? ["The hotel is overpriced, and its lift is terrible."]
}
