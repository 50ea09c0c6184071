package summarize

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/ranker"
)

// Matcher decides whether a topic's documents are relevant to its query at all. If
// they are not, the summary is empty. The default requires a shared keyword, so a
// pipeline whose scorer can match without one, as embeddings do, needs its own
// Matcher.
type Matcher interface {
	Match(ctx context.Context, topic *annotate.Topic) (bool, error)
}

// match returns a test for passages that match the query, or nil if none does.
func (p Pipeline) match(ctx context.Context, topic *annotate.Topic) (func(annotate.Passage) bool, error) {
	if p.Matcher != nil {
		if matched, err := p.Matcher.Match(ctx, topic); err != nil || !matched {
			return nil, blame("Matcher", p.Matcher, err)
		}
		return everything, nil
	}
	if ranking := ranker.Attached(ctx, topic); ranking != nil && (ranking.Near || ranking.Query.Matched()) {
		return ranking.Matches, nil
	}
	return keywordTest(ctx, topic)
}

func everything(annotate.Passage) bool { return true }

// keywordTest returns a test for passages that hold a keyword of the query, or
// nil if none does. Every passage passes for a generic query.
func keywordTest(ctx context.Context, topic *annotate.Topic) (func(annotate.Passage) bool, error) {
	if ranking := ranker.Attached(ctx, topic); ranking != nil && !ranking.Query.Generic() {
		if !ranking.Query.Matched() {
			return nil, nil
		}
		return ranking.Query.Holds, nil
	}
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil || !subject.Matched() {
		return nil, err
	}
	if subject.Generic {
		return everything, nil
	}
	terms, err := concept.TermsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	asked := make([]bool, terms.Len())
	for _, term := range subject.Terms {
		asked[term] = true
	}
	for variant := range subject.Variants {
		asked[variant] = true
	}
	var kept []concept.Term
	return func(passage annotate.Passage) bool {
		kept = terms.AppendKept(kept[:0], passage)
		return slices.ContainsFunc(kept, func(term concept.Term) bool { return asked[term] })
	}, nil
}
