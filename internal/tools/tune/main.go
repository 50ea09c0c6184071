// Command tune chooses the settings of summarize.Default, and shows how well they
// carry over to a corpus that played no part in choosing them.
//
//	go run ./internal/tools/tune -data $EPITOME_DATA [-left-out]
//
// It prints the settings, which are copied by hand, rounded, into score.Salience
// and summarize.Coverage. docs/quality.md describes the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/summarize/experiment"
)

func main() {
	data := flag.String("data", os.Getenv("EPITOME_DATA"), "the folder that holds corpora/")
	rounds := flag.Int("rounds", 800, "steps of the search")
	leftOut := flag.Bool("left-out", false, "tune once without each corpus, and score on that one")
	flag.Parse()
	if err := run(context.Background(), newDefaultModel, filepath.Join(*data, "corpora"), *rounds, *leftOut); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, newModel func() *model, folder string, rounds int, leftOut bool) error {
	groups, err := loadGroups(ctx, folder, newModel())
	if err != nil {
		return err
	}
	reported := groups[:len(groups)-1]
	models := make([]*model, len(reported))
	if leftOut {
		err = parallel.For(ctx, len(reported), func(i int) (err error) {
			models[i], err = search(ctx, newModel(), slices.Delete(slices.Clone(groups), i, i+1), rounds)
			return err
		})
	} else {
		var best *model
		if best, err = search(ctx, newModel().fromShipped(), groups, rounds); err == nil {
			fmt.Print(best)
			models = slices.Repeat([]*model{best}, len(reported))
		}
	}
	if err != nil {
		return err
	}

	for i, g := range reported {
		result, err := experiment.Run(ctx, g.dev, experiment.Named("tuned", models[i].pipeline()))
		if err != nil {
			return err
		}
		score := result.Score("tuned")
		fmt.Printf("%-10s %6.2f  %.2f times its best baseline\n", g.name, score, score/g.baseline)
	}
	return nil
}
