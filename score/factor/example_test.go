package factor_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/factor"
	"github.com/epitome/epitome/summarize"
)

const report = "The flood shut the harbour. Blocked drains caused the flood. Ships sailed again in spring."

// Any factor can join another pipeline. Focus needs no model.
func ExampleFocus() {
	p := summarize.Pipeline{
		Scorer:   score.Linear{{Weight: 1, Scorer: score.BM25{}}, {Weight: 1, Scorer: factor.Focus{}}},
		Selector: summarize.Top{},
	}
	summary, err := p.Summarize(context.Background(), summarize.Request{
		Query: "Why was there a flood?", Documents: []annotate.Document{{Text: report}}, Budget: summarize.Sentences(1),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary)
	// Output: Blocked drains caused the flood.
}

func ExampleQuality_Bonuses() {
	quality := factor.New(wordnet.Lexicon{})
	p := summarize.Pipeline{Annotator: english.Annotator{}, Scorer: quality, Selector: summarize.Stepwise{Bonuses: quality.Bonuses()}}
	summary, err := p.Summarize(context.Background(), summarize.Request{
		Query: "Why was there a flood?", Documents: []annotate.Document{{Text: report}}, Budget: summarize.Sentences(2),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary)
	// Output: Blocked drains caused the flood. The flood shut the harbour.
}

func ExampleQuality_RateText() {
	ctx, quality := context.Background(), factor.New(wordnet.Lexicon{})
	documents, err := annotate.Preparer{Annotator: english.Annotator{}, Layers: quality.Needs()}.Prepare(ctx, annotate.Document{Text: report})
	if err != nil {
		log.Fatal(err)
	}
	topic, err := annotate.NewTopic(ctx, annotate.Ask("Why was there a flood?"), documents, nil, quality.Needs())
	if err != nil {
		log.Fatal(err)
	}
	for _, summary := range []string{"The harbour flooded because the drains were blocked.", "We saw a flood!"} {
		rating, err := quality.RateText(ctx, topic, summary)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("total %.1f, genre %.1f, focus %.1f\n", rating.Total, rating.Genre, rating.Focus)
	}
	// Output:
	// total 3.1, genre 0.0, focus 1.3
	// total -1.2, genre -3.0, focus 0.0
}
