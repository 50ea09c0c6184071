package answer

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/polarity"
	"github.com/epitome/epitome/summarize"
)

const (
	// clearLeaning is the least polarity that counts as an opinion.
	clearLeaning = 0.18
	// skimmed is how many times more sentences are searched for opinions than are read.
	skimmed = 5
	// leaningWeight is what polarity counts for beside the summarizer's own score,
	// both scaled to run from 0 to 1.
	leaningWeight = 2
)

func (s System) leaning(stance Stance) polarity.Scorer {
	return polarity.Scorer{Model: s.Polarity, Negative: stance == Dislikes, Unmixed: true}
}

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

// opinions returns a hit for each of the sentences that lean furthest the way that
// the question asks, among those that name its subject.
func (s System) opinions(ctx context.Context, q Question, request Request) (found, error) {
	hits, err := retrieve(ctx, q, request, skimmed*s.Sentences)
	if err != nil || len(hits) == 0 {
		return nil, err
	}
	passages, err := s.preparer(annotate.Basic).Prepare(ctx, hits.documents()...)
	if err != nil {
		return nil, err
	}
	aspect, _, _ := strings.Cut(cmp.Or(q.Subject, request.Target), ",")
	topic, err := annotate.NewTopic(ctx, annotate.Ask(aspect), passages, nil, annotate.Basic)
	if err != nil {
		return nil, err
	}
	sentences := passages.Passages()
	relevance, err := score.BM25{}.Sentences(ctx, topic)
	if err != nil {
		return nil, err
	}
	leanings, err := score.Run(ctx, s.leaning(q.Stance), topic, sentences)
	if err != nil {
		return nil, err
	}
	sentences = slices.DeleteFunc(sentences, func(p annotate.Passage) bool {
		return leanings[p.Position()].Value < clearLeaning || aspect != "" && relevance[p.Position()] == 0 || strings.HasSuffix(p.Document.Text[:p.Span.End], "?")
	})
	slices.SortStableFunc(sentences, func(a, b annotate.Passage) int {
		return cmp.Compare(leanings[b.Position()].Value, leanings[a.Position()].Value)
	})
	var kept found
	for _, p := range sentences[:min(len(sentences), (s.Sentences+1)/2)] {
		hit, from := excerpt(p.Document, p.Sentences), &hits[p.Document.Index()]
		hit.Passage.ID, hit.Offset = from.Passage.ID, from.Offset+hit.Offset
		kept = append(kept, hit)
	}
	return kept, nil
}
