package rouge_test

import (
	"context"
	"fmt"
	"log"

	"github.com/epitome/epitome/rouge"
)

func Example() {
	var scorer rouge.Scorer
	scores, err := scorer.Score("Crews went home. The dam held.", "The dam held. Tired crews went home.")
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range scores {
		fmt.Printf("%-12v R %.2f  P %.2f  F %.2f\n", s.Metric, s.Recall, s.Precision, s.F)
	}
	// Output:
	// ROUGE-1      R 0.86  P 1.00  F 0.92
	// ROUGE-2      R 0.67  P 0.80  F 0.73
	// ROUGE-Lsum   R 0.86  P 1.00  F 0.92
	// ROUGE-Lwhole R 0.43  P 0.50  F 0.46
}

// These are the settings of ROUGE-1.5.5.pl -n 2 -m -2 4 -u.
func ExampleScorer_Prepare() {
	scorer, err := rouge.New(rouge.Config{
		Preset:  rouge.Perl,
		Metrics: []rouge.Metric{rouge.N(2), rouge.SU(4)},
		Stem:    true,
	})
	if err != nil {
		log.Fatal(err)
	}
	references, err := scorer.Prepare("Floods closed the port.", "The port closed in a flood.")
	if err != nil {
		log.Fatal(err)
	}
	for _, candidate := range []string{"Flooding closes the port.", "Wheat prices rose."} {
		scores, err := references.Score(candidate)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(scores[0].Recall, scores[1].Recall)
	}
	// Output:
	// 0.5 0.41379
	// 0 0
}

func ExampleScorer_Tokens() {
	var scorer rouge.Scorer
	fmt.Println(scorer.Tokens("Zoë's CAFÉ, река, 東京"))
	// Output: [zoë s café река 東 京]
}

func ExampleScorer_ScoreAll() {
	var scorer rouge.Scorer
	scores, err := scorer.ScoreAll(context.Background(), []rouge.Pair{
		{Candidate: "The dam held.", References: []string{"The dam held."}},
		{Candidate: "Schools closed.", References: []string{"Schools reopened."}},
		{Candidate: "Oats rose in May.", References: []string{"Oats fell in May."}},
	})
	if err != nil {
		log.Fatal(err)
	}
	averages, err := rouge.Bootstrap{}.Average(scores)
	if err != nil {
		log.Fatal(err)
	}
	f := averages[0].F
	fmt.Printf("%v F %.2f (%.2f to %.2f)\n", averages[0].Metric, f.Mean, f.Low, f.High)
	// Output: ROUGE-1 F 0.75 (0.50 to 1.00)
}

func ExamplePrepareTokens() {
	config := rouge.Config{Metrics: []rouge.Metric{rouge.WholeL(), rouge.S(4)}}
	query, err := rouge.PrepareTokens(config, [][]int{{7, 3, 9}})
	if err != nil {
		log.Fatal(err)
	}
	var scores []rouge.Score
	for _, sentence := range [][]int{{7, 1, 3, 9}, {9, 7, 3}} {
		if scores, err = query.AppendScores(scores[:0], sentence); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.2f %.2f\n", scores[0].Recall, scores[1].Recall)
	}
	// Output:
	// 1.00 1.00
	// 0.67 0.33
}

func ExampleBootstrap_Compare() {
	ours := []float64{0.21, 0.35, 0.12, 0.28, 0.19, 0.40, 0.25}
	baseline := []float64{0.18, 0.31, 0.11, 0.22, 0.17, 0.38, 0.22}
	c, err := rouge.Bootstrap{}.Compare(ours, baseline)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+.2f, p = %.3f\n", c.Difference.Mean, c.P)
	// Output: +0.03, p = 0.016
}
