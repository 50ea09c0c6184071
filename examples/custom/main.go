// Custom plugs two things of a caller's own into the default pipeline: a Scorer
// that favours sentences with figures in them, and a budget in tokens.
//
//	go run ./examples/custom
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/sample"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/render"
)

// figures is a [score.Scorer] that raises another's scores for each number that
// a passage keeps.
type figures struct{ base score.Scorer }

// Needs passes on the layers of annotation that the wrapped scorer asks for.
func (f figures) Needs() annotate.Layer { return annotate.NeedsOf(f.base) }

func (f figures) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	scores, err := score.Run(ctx, f.base, topic, passages)
	if err != nil {
		return nil, err
	}
	for i, passage := range passages {
		numbers := 0
		for token := range passage.Kept() {
			if passage.Document.Tokens[token].Kind == annotate.Number {
				numbers++
			}
		}
		boost := math.Sqrt(float64(1 + numbers))
		scores[i].Value *= boost
		if topic.Explain {
			why := &score.Explanation{Value: boost, Reason: fmt.Sprintf("boost for figures, of which it has %d", numbers)}
			scores[i] = score.Explained(scores[i].Value, "product of", scores[i].Explanation, why)
		}
	}
	return scores, nil
}

// countTokens stands where a language model's tokenizer would: it counts a token
// for every four bytes of a word, or part of four.
func countTokens(text string) int {
	tokens := 0
	for word := range strings.FieldsSeq(text) {
		tokens += (len(word) + 3) / 4
	}
	return tokens
}

const tokenBudget = 120

func run(ctx context.Context, stdout io.Writer) error {
	pipeline := summarize.Default()
	pipeline.Scorer = figures{pipeline.Scorer}

	summary, err := pipeline.Summarize(ctx, summarize.Request{
		Query:     "What did the flood cost?",
		Documents: sample.Documents(),
		Budget:    summarize.Measured(tokenBudget, countTokens),
		Explain:   true,
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "%d of %d tokens\n\n", countTokens(summary.Text), tokenBudget)
	return render.Explanations(stdout, summary)
}

func main() {
	if err := run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}
