package summarize

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// preparing is a [score.Ranker], or a scorer that embeds one.
type preparing interface {
	Prepare(ctx context.Context, topic *annotate.Topic) (*annotate.Topic, error)
}

// pose runs the stages before the selector, and starts the summary. There is no
// problem to solve if one fails, nothing matches or nothing is new.
func (p Pipeline) pose(ctx context.Context, r Request) (*Problem, Summary, error) {
	if err := errors.Join(p.validate(), r.validate()); err != nil {
		return nil, Summary{}, err
	}
	topic, err := p.topic(ctx, r)
	if err != nil {
		return nil, Summary{}, p.blameNeeds(err)
	}
	summary := Summary{Passages: []Citation{}, Skipped: append(topic.Documents.Skipped(), topic.Known.Skipped()...)}
	if topic.Documents.SentenceCount() == 0 {
		empty := fmt.Errorf("%w with any text: check what was loaded into Document.Text", ErrNoDocuments)
		return nil, Summary{}, errors.Join(append([]error{empty}, summary.Skipped...)...)
	}
	if topic, p.Scorer, err = p.narrow(ctx, topic, &r); err != nil {
		return nil, Summary{}, err
	}
	if ranker, ok := p.Scorer.(preparing); ok {
		if topic, err = ranker.Prepare(ctx, topic); err != nil {
			return nil, Summary{}, blame("Scorer", p.Scorer, err)
		}
	}
	if summary.Missing, err = missingKeywords(ctx, topic); err != nil {
		return nil, Summary{}, err
	}
	isRelevant, err := p.match(ctx, topic)
	if err != nil {
		return nil, Summary{}, err
	}
	if summary.Matched = isRelevant != nil; !summary.Matched {
		return nil, summary, nil
	}

	scorer := weighted{Scorer: p.scorer(), HalfLife: r.HalfLife}
	problem := &Problem{Topic: topic, Budget: r.Budget, MaxPerDocument: r.MaxPerDocument, Preferences: scorer.Factors(topic.Documents)}
	isNew, err := newsTest(ctx, topic)
	if err != nil {
		return nil, Summary{}, err
	}
	doubtful, err := p.fill(ctx, problem, func(p annotate.Passage) bool { return isRelevant(p) && isNew(p) })
	if err != nil {
		return nil, Summary{}, err
	}
	problem.Scores, err = score.Run(ctx, scorer, topic, problem.Passages)
	if err != nil {
		return nil, Summary{}, blame("Scorer", p.Scorer, err)
	}
	problem = problem.settle(ctx, doubtful, isRelevant)
	if r.KeywordsOnly {
		hasKeyword, err := keywordTest(ctx, topic)
		if err != nil {
			return nil, Summary{}, err
		}
		all := problem
		problem = all.Only(func(i int) bool { return hasKeyword != nil && hasKeyword(all.Passages[i]) })
	}
	if r.Cutoff > 0 {
		problem = problem.above(r.Cutoff)
	}
	if problem, err = problem.news(ctx, isNew); err != nil {
		return nil, Summary{}, err
	}
	summary.NothingNew = problem == nil
	return problem, summary, nil
}

// above keeps the passages that score at least a share of the best that fits.
// Where scores are negative, shares are counted from the worst.
func (p *Problem) above(share float64) *Problem {
	best, worst := math.Inf(-1), 0.0
	draft := p.Draft()
	for i := range p.Ranked() {
		if draft.Fits(i) {
			best = p.Scores[i].Value
			break
		}
	}
	for _, s := range p.Scores {
		worst = min(worst, s.Value)
	}
	return p.Only(func(i int) bool { return p.Scores[i].Value-worst >= share*(best-worst) })
}
