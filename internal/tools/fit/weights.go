package main

import (
	"context"
	"log"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranker"
)

// shortlist is one question's candidates, and which of them answer it.
type shortlist struct {
	candidates []ranker.Candidate
	answers    []bool
}

// fitWeights maximizes the log of the softmax share that goes to the answers.
func fitWeights(ctx context.Context, questions []question) error {
	const steps, batch, pull = 1500, 256, 0.001
	var lists []shortlist
	for _, q := range questions {
		topic, err := q.topic(ctx)
		if err != nil {
			return err
		}
		ranking, err := ranker.Of(ctx, topic)
		if err != nil {
			return err
		}
		list := shortlist{candidates: ranking.Candidates}
		for _, c := range list.candidates {
			list.answers = append(list.answers, slices.ContainsFunc(q.answers, func(p annotate.Passage) bool { return p.Position() == c.Position }))
		}
		if slices.Contains(list.answers, true) {
			lists = append(lists, list)
		}
	}
	weights := ranker.Fitted.Weights[:]
	for f, feature := range ranker.Features {
		weights[f] = feature.Prior
	}
	descend(weights, steps, func(step int, slope []float64) {
		// Each batch is spread evenly over the corpora.
		stride := len(lists) / batch
		for i := step % stride; i < len(lists); i += stride {
			lists[i].addSlope(weights, slope, 1.0/batch)
		}
		for f, feature := range ranker.Features {
			slope[f] += pull * (weights[f] - feature.Prior)
			if feature.Fixed {
				slope[f] = 0
			}
		}
	}, func(f int) float64 { return ranker.Features[f].Sign })
	loss := 0.0
	for _, list := range lists {
		loss += list.addSlope(weights, make([]float64, len(weights)), 0) / float64(len(lists))
	}
	log.Printf("%d of %d questions have an answer on their shortlist; mean loss %.4f", len(lists), len(questions), loss)
	return nil
}

// addSlope adds a multiple of the gradient of the list's loss, and returns that loss.
func (l shortlist) addSlope(weights, slope []float64, times float64) float64 {
	odds := make([]float64, len(l.candidates))
	all, right := 0.0, 0.0
	for i, c := range l.candidates {
		logit := 0.0
		for f, value := range c.Features {
			logit += weights[f] * float64(value)
		}
		odds[i] = math.Exp(logit)
		if all += odds[i]; l.answers[i] {
			right += odds[i]
		}
	}
	for i, c := range l.candidates {
		excess := odds[i] / all
		if l.answers[i] {
			excess -= odds[i] / right
		}
		for f, value := range c.Features {
			slope[f] += times * excess * float64(value)
		}
	}
	return math.Log(all / right)
}

// descend minimizes a loss by Adam (Kingma and Ba, 2015), with a rate that falls
// to zero. A weight whose sign is not 0 keeps that sign.
func descend(weights []float64, steps int, gradient func(step int, slope []float64), sign func(i int) float64) {
	const rate, meanDecay, squareDecay, tiny = 0.05, 0.9, 0.99, 1e-8
	mean, square, slope := make([]float64, len(weights)), make([]float64, len(weights)), make([]float64, len(weights))
	for step := range steps {
		clear(slope)
		gradient(step, slope)
		for i, s := range slope {
			mean[i] += (1 - meanDecay) * (s - mean[i])
			square[i] += (1 - squareDecay) * (s*s - square[i])
			weights[i] -= rate * (1 - float64(step)/float64(steps)) * mean[i] / (math.Sqrt(square[i]) + tiny)
			if weights[i]*sign(i) < 0 {
				weights[i] = 0
			}
		}
	}
}
