package score_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

func ExampleAskedSubject() {
	p := summarize.Pipeline{
		Annotator: english.Annotator{},
		Scorer: score.Linear{
			{Weight: 1, Scorer: score.AskedSubject{}},
			{Weight: 2, Scorer: score.OnFocus{}},
			{Weight: -1, Scorer: score.Verbless{}},
			{Weight: -1, Scorer: score.LinksBack{}},
		},
	}
	ranked, err := p.Rank(context.Background(), summarize.Request{
		Query: "Why did the dam break?",
		Documents: []annotate.Document{{
			Text: "A view of the dam at dawn. We visited the dam. The dam broke on Monday. The dam broke because the river rose.",
		}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, passage := range ranked {
		fmt.Println(passage.Score, passage.Text)
	}
	// Output:
	// 3 The dam broke because the river rose.
	// 1 The dam broke on Monday.
	// 0 We visited the dam.
	// -1 A view of the dam at dawn.
}
