// Command retrain fits the models that package papers embeds.
//
//	EPITOME_DATA=DIR go generate ./summarize/papers
//
// The same seed gives the same files. With -left-out it writes none, and instead
// prints each system's score on each corpus when trained with it and without.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
	"github.com/epitome/epitome/summarize/train"
)

// sources are the corpora whose terms allow a shipped model: the train split where there is one.
var sources = []struct {
	name, split string
	// clusters bounds the time that the largest take. Zero is all.
	clusters int
}{{"mediqa", "dev", 0}, {"multiling", "dev", 0}, {"opinosis", "dev", 0}, {"qmsum", "train", 48}, {"squality", "train", 0}}

func main() {
	data := flag.String("data", os.Getenv("EPITOME_DATA"), "the folder that holds corpora/")
	out := flag.String("out", "models", "the folder to write the models to")
	seed := flag.Uint64("seed", 1, "the seed of every random choice")
	leftOut := flag.Bool("left-out", false, "measure with each corpus left out, and write nothing")
	flag.Parse()
	log.SetFlags(log.Ltime)
	if err := run(context.Background(), *data, *out, *seed, *leftOut); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, data, out string, seed uint64, leftOut bool) error {
	if data == "" {
		return errors.New("set EPITOME_DATA or -data to the folder that holds corpora/")
	}
	var corpora []experiment.Corpus
	for _, source := range sources {
		corpus, err := load(ctx, data, source.name, source.split, source.clusters)
		if err != nil {
			return err
		}
		corpora = append(corpora, corpus)
	}
	sets := make([]train.Set, len(systems))
	for i, s := range systems {
		log.Printf("computing the features of %s", s.name)
		var err error
		if sets[i], err = (train.Collector{Pipeline: s.with(nil), Features: s.features()}).FromReferences(ctx, corpora...); err != nil {
			return err
		}
	}
	if leftOut {
		return measure(ctx, data, sets, seed)
	}
	for i, s := range systems {
		log.Printf("fitting %s to %d topics", s.name, len(sets[i].Topics))
		model, err := s.fit(ctx, sets[i], seed)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		if err := model.Save(filepath.Join(out, s.name+".json")); err != nil {
			return err
		}
	}
	return nil
}

// load returns at most so many clusters, evenly spaced, annotated once for all the systems.
func load(ctx context.Context, data, name, split string, clusters int) (experiment.Corpus, error) {
	log.Printf("annotating %s.%s", name, split)
	whole, err := experiment.Load(filepath.Join(data, "corpora", name+"."+split+".jsonl"))
	if err != nil {
		return whole, err
	}
	if clusters == 0 || clusters > len(whole.Clusters) {
		clusters = len(whole.Clusters)
	}
	preparer := annotate.Preparer{Annotator: papers.Annotator()}
	for _, s := range systems {
		preparer.Layers |= s.with(nil).Needs()
	}
	corpus := experiment.Corpus{Name: name}
	for i := range clusters {
		cluster := whole.Clusters[i*len(whole.Clusters)/clusters]
		annotated, err := preparer.Prepare(ctx, cluster.Documents...)
		if err != nil {
			return corpus, err
		}
		for d := range annotated.All() {
			cluster.Documents[d.Index()] = *d
		}
		corpus.Clusters = append(corpus.Clusters, cluster)
	}
	return corpus, nil
}

// measure prints, for each dev corpus, each system's score as shipped and when trained on the other corpora.
func measure(ctx context.Context, data string, sets []train.Set, seed uint64) error {
	for _, source := range sources {
		var compared []experiment.System
		for i, s := range systems {
			model, err := s.fit(ctx, sets[i].Without(source.name), seed)
			if err != nil {
				return fmt.Errorf("%s without %s: %w", s.name, source.name, err)
			}
			compared = append(compared, experiment.Named(s.name, s.shipped()), experiment.Named(s.name+" without", s.with(model)))
		}
		corpus, err := load(ctx, data, source.name, "dev", 0)
		if err != nil {
			return err
		}
		result, err := experiment.Run(ctx, corpus, compared...)
		if err := errors.Join(err, result.Err()); err != nil {
			return err
		}
		for _, s := range systems {
			fmt.Printf("%-10s %-15s shipped %5.1f   left out %5.1f\n", source.name, s.name, result.Score(s.name), result.Score(s.name+" without"))
		}
	}
	return nil
}
