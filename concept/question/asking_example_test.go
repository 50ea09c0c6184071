package question_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
)

func annotated(text string) annotate.Query {
	topic, err := annotate.NewTopic(context.Background(), annotate.Ask(text), nil, nil, annotate.Basic)
	if err != nil {
		log.Fatal(err)
	}
	return topic.Query
}

func ExampleSplit() {
	for _, q := range question.Split(annotated("When and where was the dam built, and who paid?")) {
		fmt.Println(q.AnswerType(nil).Entity, q.Text)
	}
	// Output:
	// DATE When was the dam built?
	// LOCATION Where was the dam built?
	// PERSON Who paid?
}

func ExampleAnswerTypeOf() {
	want := question.AnswerTypeOf(annotated("which rivers flow into the lake").Narrative, nil)
	fmt.Println(want.Class, want.Entity, want.Head, want.Plural)
	// Output: LOC LOCATION river true
}

func ExampleFocus_Find() {
	focus := question.FocusOf(annotated("Why did the dam fail?"))
	text := annotated("Silt led to a blockage.").Narrative
	for _, term := range focus.Find(text.Passage(0)) {
		fmt.Printf("%v: %s\n", term.Focus, term.Term)
	}
	// Output: Causes: lead to
}
