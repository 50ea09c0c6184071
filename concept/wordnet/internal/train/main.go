// Train learns the sense tagger's model from SemCor, writes it, and prints what it
// scores on the all-words test sets, beside the first sense.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/concept/wordnet/internal/corpus"
)

var (
	data   = flag.String("data", os.Getenv("EPITOME_DATA"), "the folder that holds nlp/train/semcor and nlp/measure/senses")
	folder = flag.String("wordnet", "/usr/share/wordnet", "the folder with WordNet 3.0's data files and index.sense")
	out    = flag.String("out", "", "the model file to write; with none, the embedded model is measured and nothing is trained")
	seed   = flag.Uint64("seed", 1, "the seed of the order of examples")
)

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	keys, err := corpus.ReadKeys(*folder)
	if err != nil {
		return err
	}
	var m *wordnet.Model
	if *out != "" {
		if m, err = train(ctx, keys); err != nil {
			return err
		}
	}
	return report(ctx, m, keys)
}

func train(ctx context.Context, keys corpus.Keys) (*wordnet.Model, error) {
	documents, err := corpus.ReadSemCor(filepath.Join(*data, "nlp/train/semcor/semcor.tsv"), keys)
	if err != nil {
		return nil, err
	}
	m, err := wordnet.Training{Seed: *seed}.Train(ctx, documents...)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if _, err := m.WriteTo(&file); err != nil {
		return nil, err
	}
	fmt.Printf("%s: %d bytes\n", *out, file.Len())
	return m, os.WriteFile(*out, file.Bytes(), 0o644)
}

func report(ctx context.Context, m *wordnet.Model, keys corpus.Keys) error {
	names := []string{"senseval2", "semeval2013", "both"}
	sets := make([][]corpus.Text, 2, 3)
	for i := range sets {
		var err error
		if sets[i], err = corpus.ReadAllWords(filepath.Join(*data, "nlp/measure/senses", names[i]), keys); err != nil {
			return err
		}
	}
	sets = append(sets, slices.Concat(sets...))
	fmt.Println("input      set          instances  answered  first sense F1  tagger F1")
	for _, input := range []string{"gold tags", "raw text"} {
		raw := input == "raw text"
		for i, texts := range sets {
			var scores [2]corpus.Score
			for j := range scores {
				var err error
				tagger := wordnet.Tagger{Base: english.Annotator{}, Model: m, FirstSense: j == 0, NoPhrases: !raw}
				if scores[j], err = corpus.Measure(ctx, tagger, texts, raw); err != nil {
					return err
				}
			}
			fmt.Printf("%-10s %-12s %9d %9d %15.1f %10.1f\n", input, names[i], scores[1].Instances, scores[1].Answered, scores[0].F1(), scores[1].F1())
		}
	}
	return nil
}
