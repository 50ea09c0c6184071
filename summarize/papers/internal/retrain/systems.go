package main

import (
	"context"
	"log"

	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/papers"
	"github.com/epitome/epitome/summarize/train"
)

// examplesPerCorpus is near what the smallest corpora have, so that none outvotes them.
const examplesPerCorpus = 300

var systems = []struct {
	name     string
	shipped  func() summarize.Pipeline
	with     func(*learn.Model) summarize.Pipeline
	features func() learn.Features
	fit      func(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error)
}{
	{"lethbridge", papers.Lethbridge, papers.LethbridgeWith, papers.LethbridgeFeatures, climbWeights},
	{"lethbridge-svm", papers.LethbridgeSVM, papers.LethbridgeSVMWith, papers.LethbridgeSVMFeatures, fitSVM},
	{"ottawa", papers.Ottawa, papers.OttawaWith, papers.OttawaFeatures, fitEnsemble},
}

// climbWeights keeps the weights near a plain start and on their natural side of
// zero, since free weights fit the corpora and not the task.
func climbWeights(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error) {
	var start []learn.Parameter
	for _, name := range set.Features {
		p := learn.Parameter{Name: name, Start: 0.1, Step: 0.2, Sign: learn.NonNegative}
		switch name {
		case "graph similarity":
			p.Start, p.Step = 1, 0.5
		case "length":
			p.Sign = learn.AnySign
		}
		start = append(start, p)
	}
	return set.Climb(ctx, learn.Climber{Seed: seed, Rounds: 2, MinGain: 0.02, Pull: 0.01}, start)
}

func fitSVM(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error) {
	examples := set.Examples(examplesPerCorpus, seed)
	trials, err := learn.GridSearch{Seed: seed}.Search(ctx, examples)
	if err != nil {
		return nil, err
	}
	log.Printf("%d examples; C and accuracy: %.4g", len(examples.Rows), trials)
	return learn.Train(ctx, learn.SVM{C: trials[0].C}, examples)
}

func fitEnsemble(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error) {
	return learn.Train(ctx, learn.Twelve(seed), set.Examples(examplesPerCorpus, seed))
}
