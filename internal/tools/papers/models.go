package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"path/filepath"

	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
	"github.com/epitome/epitome/summarize/train"
)

// examplesPerCorpus is near what the smallest corpora have, so that none outvotes them.
const examplesPerCorpus = 300

type fitter func(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error)

var learned = []struct {
	name     string
	with     func(*learn.Model) summarize.Pipeline
	features func() learn.Features
	fit      fitter
}{
	{"lethbridge", papers.LethbridgeWith, papers.LethbridgeFeatures, climbWeights},
	{"lethbridge-svm", papers.LethbridgeSVMWith, papers.LethbridgeSVMFeatures, fitSVM(0.0625)},
	{"lethbridge-run3", papers.LethbridgeSVMWith, papers.LethbridgeSVMFeatures, fitSVM(0.03125)},
	{"ottawa", papers.OttawaWith, papers.OttawaFeatures, fitEnsemble},
}

// collect returns the training data of each learned system.
func (o options) collect(ctx context.Context) ([]train.Set, error) {
	corpora, err := o.loadSources(ctx, 0)
	sets := make([]train.Set, len(learned))
	for i := 0; i < len(learned) && err == nil; i++ {
		log.Printf("computing the features of %s", learned[i].name)
		sets[i], err = train.Collector{Pipeline: learned[i].with(nil), Features: learned[i].features()}.FromReferences(ctx, corpora...)
	}
	return sets, err
}

func (o options) writeModels(ctx context.Context) error {
	sets, err := o.collect(ctx)
	if err != nil {
		return err
	}
	for i, s := range learned {
		log.Printf("fitting %s to %d topics", s.name, len(sets[i].Topics))
		model, err := s.fit(ctx, sets[i], o.seed)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		if err := model.Save(filepath.Join(o.out, s.name+".json")); err != nil {
			return err
		}
	}
	return nil
}

func (o options) leaveOut(ctx context.Context) error {
	sets, err := o.collect(ctx)
	if err != nil {
		return err
	}
	for _, source := range sources {
		var systems []experiment.System
		for i, s := range learned {
			model, err := s.fit(ctx, sets[i].Without(source.name), o.seed)
			if err != nil {
				return fmt.Errorf("%s without %s: %w", s.name, source.name, err)
			}
			systems = append(systems, experiment.Named(s.name, s.with(model)))
		}
		result, err := o.compare(ctx, source.name, systems)
		if err != nil {
			return err
		}
		for _, s := range learned {
			fmt.Printf("%-10s %-16s %5.2f\n", source.name, s.name, result.Score(s.name))
		}
	}
	return nil
}

// climbWeights pulls the weights towards a plain start, since free weights fit the
// corpora and not the task. A match with the query always counts in a sentence's
// favour. What its length and its names say is left to the data.
func climbWeights(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error) {
	var start []learn.Parameter
	for _, name := range set.Features {
		p := learn.Parameter{Name: name, Start: 0.1, Step: 0.16, Min: 0.02, Max: math.Inf(1)}
		switch name {
		case "graph similarity":
			p.Start, p.Step = 1, 0.5
		case "length", "named entities":
			p.Min = math.Inf(-1)
		}
		start = append(start, p)
	}
	return set.Climb(ctx, learn.Climber{Seed: seed, Rounds: 3, Pull: 0.01}, start)
}

// fitSVM trains with one of the two values of C that the paper's search chose.
func fitSVM(c float64) fitter {
	return func(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error) {
		examples, svm := set.Examples(examplesPerCorpus, seed), learn.SVM{C: c}
		accuracy, err := learn.CrossValidate(ctx, svm, examples, 3, seed)
		if err != nil {
			return nil, err
		}
		log.Printf("with C = %v, the accuracy on %d examples from unseen corpora is %.3f", c, len(examples.Rows), accuracy)
		return learn.Train(ctx, svm, examples)
	}
}

func fitEnsemble(ctx context.Context, set train.Set, seed uint64) (*learn.Model, error) {
	return learn.Train(ctx, learn.Twelve(seed), set.Examples(examplesPerCorpus, seed))
}
