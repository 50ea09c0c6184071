package main

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranker"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

// topic is a problem with all the work done that no setting changes.
type topic struct {
	problem    *summarize.Problem
	features   [][]float32 // for each feature, its value for each passage
	answering  []float64   // what the ranker of answers adds to each passage's score
	references *rouge.References
	answers    []string
}

// answerWords is the budget for a list question, which has none of its own.
const answerWords = 60

func poseAll(ctx context.Context, m *model, documents []annotate.Document, asked []experiment.Topic) ([]*topic, error) {
	scorer, err := rouge.New(rouge.Config{Preset: rouge.Perl, Stem: true, Metrics: []rouge.Metric{rouge.N(2)}})
	if err != nil {
		return nil, err
	}
	pipeline := m.base
	prepared, err := pipeline.Prepare(ctx, documents...)
	if err != nil {
		return nil, err
	}
	var topics []*topic
	for _, a := range asked {
		t := &topic{answers: a.Answers}
		pipeline.Selector = summarize.SelectFunc(func(ctx context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
			return nil, t.keep(ctx, problem, m.features)
		})
		_, err := pipeline.Summarize(ctx, summarize.Request{Query: a.Query, Prepared: prepared, Budget: summarize.Words(cmp.Or(a.Words, answerWords))})
		if t.problem == nil && (err == nil || errors.Is(err, summarize.ErrBudgetTooSmall)) {
			continue
		}
		if err == nil && a.Answers == nil {
			t.references, err = scorer.Prepare(a.References...)
		}
		if err != nil {
			return nil, err
		}
		topics = append(topics, t)
	}
	return topics, nil
}

// keep records a problem, and the value of each feature for its passages.
func (t *topic) keep(ctx context.Context, problem *summarize.Problem, features []score.Scorer) error {
	t.problem = problem
	ranking := ranker.Attached(ctx, problem.Topic)
	for i := range problem.Passages {
		problem.Cost(i)
		t.answering = append(t.answering, ranking.AnswerWeight()*ranking.Chance(problem.Passages[i]))
	}
	for _, f := range features {
		scores, err := f.Score(ctx, problem.Topic, problem.Passages)
		if err != nil {
			return err
		}
		values := make([]float32, len(scores))
		for i, s := range scores {
			values[i] = float32(s.Value)
		}
		t.features = append(t.features, values)
	}
	return nil
}

// score returns the ROUGE-2 F1 of the model's summary, or for a list question the
// share of the answers that it holds, from 0 to 100.
func (t *topic) score(ctx context.Context, m *model, stretch float64) (float64, error) {
	problem := *t.problem
	problem.Budget = summarize.Words(int(stretch * float64(problem.Budget.Limit())))
	sums := make([]float32, len(problem.Passages))
	for f, values := range t.features {
		weight := float32(*m.settings[f].value)
		for i, value := range values {
			sums[i] += weight * value
		}
	}
	problem.Scores = make([]score.Score, len(sums))
	best := slices.Max(sums)
	for i, sum := range sums {
		problem.Scores[i].Value = math.Exp(float64(sum-best)) + t.answering[i]
	}
	picks, err := m.coverage.Select(ctx, &problem)
	if err == nil {
		picks = withFrames(&problem, picks)
		picks, err = order.Source{}.Order(ctx, problem.Topic, picks)
	}
	if err != nil {
		return 0, err
	}
	var summary strings.Builder
	for _, pick := range picks {
		summary.WriteString(pick.Passage.Text() + "\n")
	}
	if t.references == nil {
		return share(t.answers, summary.String()), nil
	}
	scores, err := t.references.Score(summary.String())
	if err != nil {
		return 0, err
	}
	return 100 * scores[0].F, nil
}

// withFrames adds the passages that a pipeline would show with the picks.
func withFrames(problem *summarize.Problem, picks []annotate.Pick) []annotate.Pick {
	for _, pick := range picks {
		i, _ := slices.BinarySearchFunc(problem.Passages, pick.Passage, annotate.Passage.Compare)
		for _, p := range problem.Frame(min(i, len(problem.Passages)-1)) {
			if !slices.ContainsFunc(picks, func(shown annotate.Pick) bool { return shown.Passage.Overlaps(p) }) {
				picks = append(picks, annotate.Pick{Passage: p})
			}
		}
	}
	return picks
}

func share(answers []string, summary string) (percent float64) {
	bare := func(text string) string { return strings.ReplaceAll(strings.ToLower(text), " ", "") }
	summary = bare(summary)
	for _, answer := range answers {
		if strings.Contains(summary, bare(answer)) {
			percent += 100 / float64(len(answers))
		}
	}
	return percent
}
