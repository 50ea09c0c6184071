package answer

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

func (s System) squishy(ctx context.Context, q Question, request Request) ([]Answer, error) {
	var (
		hits found
		err  error
	)
	pipeline, query := s.Summarizer, q.Text
	if q.Stance == "" {
		hits, err = retrieve(ctx, q, request, s.Sentences)
	} else {
		hits, err = s.opinions(ctx, q, request)
		query = q.Subject
		// Every passage is on the subject, though it may have none of its words.
		pipeline.Matcher = anyQuery{}
		pipeline.Scorer = score.Linear{
			{Weight: 1, Scorer: score.Normalized{Scorer: pipeline.Scorer}},
			{Weight: leaningWeight, Scorer: score.Normalized{Scorer: s.leaning(q.Stance)}},
		}
	}
	if err != nil || !slices.ContainsFunc(hits, func(h Hit) bool { return strings.TrimSpace(h.Passage.Text) != "" }) {
		return nil, err
	}
	summary, err := pipeline.Summarize(ctx, summarize.Request{
		Query:     query,
		Statement: annotate.Query{Title: &annotate.Document{Text: request.Target}},
		Documents: hits.documents(),
		Budget:    summarize.Words(cmp.Or(request.Words, 250)),
		Explain:   request.Explain,
	})
	if err != nil {
		return nil, err
	}
	answers := make([]Answer, len(summary.Passages))
	for i, c := range summary.Passages {
		whole := c.Source
		whole.Edits = nil
		answers[i] = hits.answer(c.Source, whole)
		answers[i].Score, answers[i].Explanation = c.Score, c.Explanation
	}
	slices.SortStableFunc(answers, func(a, b Answer) int { return cmp.Compare(b.Score, a.Score) })
	return answers, nil
}

// anyQuery is a matcher that accepts every query.
type anyQuery struct{}

func (anyQuery) Match(context.Context, *annotate.Topic) (bool, error) { return true, nil }
