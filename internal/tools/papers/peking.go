package main

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

// tunePeking climbs from round guesses, and not from the shipped weights.
func (o options) tunePeking(ctx context.Context) error {
	p := papers.Peking()
	terms := p.Scorer.(score.Linear)
	tuner := experiment.Tuner{
		Climber: learn.Climber{Seed: o.seed, Rounds: 2, MinGain: 0.01, Pull: 0.02},
		Build:   func() summarize.Summarizer { return p },
	}
	for i, guess := range []float64{1, 1, 2, 0.3, 0.5, 0.1, 0.1} {
		terms[i].Weight = guess
		// Only ratios matter, so the cosine's weight stays 1. No feature may be dropped.
		if _, fixed := terms[i].Scorer.(score.QueryCosine); !fixed {
			setting := experiment.Vary(fmt.Sprintf("%T", terms[i].Scorer), &terms[i].Weight, 0.02, 20)
			setting.Step = guess * 0.8
			tuner.Settings = append(tuner.Settings, setting)
		}
	}
	return o.tune(ctx, tuner)
}

// tune prints the best settings on a sample that is small enough to summarize hundreds of times.
func (o options) tune(ctx context.Context, tuner experiment.Tuner) error {
	const clusters = 10
	corpora, err := o.loadSources(ctx, clusters)
	if err != nil {
		return err
	}
	tuned, err := tuner.Tune(ctx, corpora...)
	if err == nil {
		fmt.Print(tuned)
	}
	return err
}
