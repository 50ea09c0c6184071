package summarize

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Update has another selector choose among the passages that tell the reader
// something new, by [concept.Knowledge.Knows]. It picks nothing if none of those
// is on the subject. When nothing is known, it changes nothing.
type Update struct {
	Selector Selector
}

// Needs returns the layers that the selector needs.
func (u Update) Needs() annotate.Layer { return annotate.NeedsOf(u.Selector) }

// Select implements [Selector].
func (u Update) Select(ctx context.Context, problem *Problem) ([]annotate.Pick, error) {
	// A passage with none of the query's keywords is on the subject if it scores
	// this share of the best.
	const nearlyBest = 0.1
	if u.Selector == nil {
		return nil, fmt.Errorf("%w: set Update.Selector", annotate.ErrNilStage)
	}
	topic := problem.Topic
	if topic.Known.SentenceCount() == 0 {
		return u.Selector.Select(ctx, problem)
	}
	knowledge, err := concept.KnowledgeOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	hasKeyword, err := keywordTest(ctx, topic)
	if err != nil {
		return nil, err
	}
	odds := oddsOf(problem)
	// A known sentence comes again only where new ones cannot stand without it.
	for _, repeatsAllowed := range []bool{false, true} {
		onSubject := false
		news := problem.Only(func(i int) bool {
			p := problem.Passages[i]
			if ctx.Err() != nil || !isNew(knowledge, p, repeatsAllowed) {
				return false
			}
			onSubject = onSubject || odds(i) >= nearlyBest || hasKeyword != nil && hasKeyword(p)
			return true
		})
		if onSubject && ctx.Err() == nil {
			return u.selectNews(ctx, news)
		}
	}
	return nil, ctx.Err()
}

// selectNews keeps "no room for the news" from being taken for "no news".
func (u Update) selectNews(ctx context.Context, news *Problem) ([]annotate.Pick, error) {
	if !news.anyFits(ctx, everything) && ctx.Err() == nil {
		return nil, tooSmall(news)
	}
	return u.Selector.Select(ctx, news)
}

func isNew(knowledge *concept.Knowledge, p annotate.Passage, lastOnly bool) bool {
	from := p.Sentences.From
	if lastOnly {
		from = p.Sentences.To - 1
	}
	for i := from; i < p.Sentences.To; i++ {
		sentence, whole := p, p.Document.Sentences[i]
		sentence.Sentences = annotate.Range{From: i, To: i + 1}
		sentence.Span = annotate.Span{Start: max(p.Span.Start, whole.Start), End: min(p.Span.End, whole.End)}
		if knowledge.Knows(sentence) {
			return false
		}
	}
	return true
}
