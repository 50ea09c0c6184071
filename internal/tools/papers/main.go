// Command papers fits the models and settings of package summarize/papers, and
// repeats SQUASH's ablations.
//
//	go run ./internal/tools/papers -data DIR JOB
//
// DIR holds corpora/. The same seed gives the same result. The jobs are:
//
//	models     train the learned systems, and write their models to -out
//	left-out   score each learned system on each corpus when trained without it
//	peking     print the weights for peking.go
//	freetext   print the defaults for package score/factor
//	ablations  print SQUASH's score with each of its ideas taken away
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

type options struct {
	data, out string
	seed      uint64
}

func main() {
	var o options
	flag.StringVar(&o.data, "data", os.Getenv("EPITOME_DATA"), "the folder that holds corpora/")
	flag.StringVar(&o.out, "out", "summarize/papers/models", "the folder to write the models to")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of every random choice")
	flag.Parse()
	log.SetFlags(log.Ltime)
	if err := o.run(context.Background(), flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func (o options) run(ctx context.Context, name string) error {
	job := map[string]func(context.Context) error{
		"models": o.writeModels, "left-out": o.leaveOut, "peking": o.tunePeking, "freetext": o.tuneFreeText, "ablations": o.ablateSQUASH,
	}[name]
	switch {
	case job == nil:
		return errors.New("name a job after the flags: models, left-out, peking, freetext or ablations")
	case o.data == "":
		return errors.New("set EPITOME_DATA or -data to the folder that holds corpora/")
	}
	return job(ctx)
}

// sources are the corpora with reference summaries whose terms allow a shipped
// model. Each is the train split where there is one.
var sources = []struct {
	name, split string
	// clusters bounds the time that the largest take. Zero means all.
	clusters int
}{{"mediqa", "dev", 0}, {"multiling", "dev", 0}, {"opinosis", "dev", 0}, {"qmsum", "train", 48}, {"quotesum", "dev", 0}, {"squality", "train", 0}}

// loadSources returns the corpora to fit to. Of those with a train split, which are
// the large ones, it takes at most so many clusters. Zero sets no further limit.
func (o options) loadSources(ctx context.Context, most int) (corpora []experiment.Corpus, err error) {
	for _, source := range sources {
		if source.split == "train" && most > 0 {
			source.clusters = most
		}
		corpus, err := o.load(ctx, source.name, source.split, source.clusters)
		if err != nil {
			return nil, err
		}
		corpora = append(corpora, corpus)
	}
	return corpora, nil
}

// load returns at most so many clusters, evenly spaced and annotated once for all the systems.
func (o options) load(ctx context.Context, name, split string, clusters int) (experiment.Corpus, error) {
	log.Printf("annotating %s.%s", name, split)
	whole, err := experiment.Load(filepath.Join(o.data, "corpora", name+"."+split+".jsonl"))
	if err != nil {
		return whole, err
	}
	if clusters == 0 || clusters > len(whole.Clusters) {
		clusters = len(whole.Clusters)
	}
	preparer := annotate.Preparer{Annotator: papers.Annotator(), Layers: papers.SQUASH().Needs() | papers.Peking().Needs()}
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

// compare runs systems on the dev split of a corpus.
func (o options) compare(ctx context.Context, name string, systems []experiment.System) (experiment.Result, error) {
	corpus, err := o.load(ctx, name, "dev", 0)
	if err != nil {
		return experiment.Result{}, err
	}
	result, err := experiment.Run(ctx, corpus, systems...)
	return result, errors.Join(err, result.Err())
}
