package experiment_test

import (
	"bytes"
	"context"
	"log"
	"os"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

// This goes from an idea, that sentences with figures matter, to the table for a
// paper. The corpus is made up, so the scores are no evidence of quality.
func Example_paper() {
	ctx, corpus := context.Background(), must(experiment.Load("testdata/town.jsonl"))

	// Write a stage, and a summarizer in which its weight can vary.
	figures := score.Each("figures", func(_ *annotate.Topic, p annotate.Passage) float64 {
		if strings.ContainsAny(p.Text(), "0123456789") {
			return 1
		}
		return 0
	})
	weight := 1.0
	build := func() summarize.Pipeline {
		scorer := score.Linear{{Weight: 1, Scorer: score.BM25{}}, {Weight: weight, Scorer: figures}}
		return summarize.Pipeline{Scorer: scorer, Selector: summarize.Top{}}
	}

	// Tune the weight. Each topic is summarized with a weight tuned without it.
	tuner := experiment.Tuner{
		Settings: []experiment.Setting{experiment.Vary("weight", &weight, 0, 2)},
		Build:    func() summarize.Summarizer { return build() },
	}
	tuned, _, err := tuner.CrossValidate(ctx, "tuned", corpus, 4)
	if err != nil {
		log.Fatal(err)
	}

	// Compare it with its ablations, a paper's system and another program's summaries.
	systems := []experiment.System{tuned}
	systems = append(systems, must(experiment.Ablate("untuned", build(), "figures", "BM25"))...)
	systems = append(systems, experiment.Named("peking", papers.Peking()))
	outside := must(os.ReadFile("testdata/town-outside.jsonl"))
	systems = append(systems, must(experiment.ReadSummaries(bytes.NewReader(outside)))...)

	report := must(experiment.Experiment{Systems: systems}.Run(ctx, corpus))
	if err := report.WriteTable(os.Stdout); err != nil { // or WriteLaTeX
		log.Fatal(err)
	}
	// Output:
	// | system                  |      town |
	// | --- | ---: |
	// | tuned                   | **71.15** |
	// | untuned                 | **71.15** |
	// | untuned without figures |     60.56 |
	// | untuned without BM25    |     50.00 |
	// | peking                  |     32.88 |
	// | outside                 |     38.37 |
	//
	// Table: ROUGE-2 F1 (ROUGE-1.5.5 -m -f A). ↑ and ↓ mark a figure above or below that of tuned at p below 0.05 (paired permutation test, with Holm's correction for 5 tests). On town, 2 of 8 summaries by outside were cut to the budget. The best figure is in bold.
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
