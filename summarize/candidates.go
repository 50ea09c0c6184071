package summarize

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/score"
)

// Splitter makes the passages that a summary is chosen from. They may overlap.
type Splitter interface {
	// Split returns a new slice of passages of the topic's documents.
	Split(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error)
}

// SplitFunc makes a [Splitter] of a function.
type SplitFunc func(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error)

// Split calls f.
func (f SplitFunc) Split(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error) {
	return f(ctx, topic)
}

// Matcher says whether a topic's documents have anything to say to its query. A
// pipeline whose scorer can match without a shared word, as embeddings do, needs
// one of its own.
type Matcher interface {
	Match(ctx context.Context, topic *annotate.Topic) (bool, error)
}

// MatchFunc makes a [Matcher] of a function.
type MatchFunc func(ctx context.Context, topic *annotate.Topic) (bool, error)

// Match calls f.
func (f MatchFunc) Match(ctx context.Context, topic *annotate.Topic) (bool, error) {
	return f(ctx, topic)
}

// pose runs the stages before the selector, and starts the summary. There is no
// problem to solve if one fails or nothing matches.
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
	isRelevant, err := p.match(ctx, topic)
	if err != nil {
		return nil, Summary{}, err
	}
	if summary.Matched = isRelevant != nil; !summary.Matched {
		return nil, summary, nil
	}

	scorer := score.Weighted{Scorer: p.Scorer, HalfLife: r.HalfLife}
	problem := &Problem{Topic: topic, Budget: r.Budget, MaxPerDocument: r.MaxPerDocument, Preferences: scorer.Factors(topic.Documents)}
	if err := p.fill(ctx, problem, isRelevant); err != nil {
		return nil, Summary{}, err
	}
	problem.Scores, err = score.Run(ctx, scorer, topic, problem.Passages)
	if err != nil {
		return nil, Summary{}, blame("Scorer", p.Scorer, err)
	}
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
	return problem, summary, nil
}

// match returns a test for passages that match the query, or nil if none does.
func (p Pipeline) match(ctx context.Context, topic *annotate.Topic) (func(annotate.Passage) bool, error) {
	if p.Matcher != nil {
		if matched, err := p.Matcher.Match(ctx, topic); err != nil || !matched {
			return nil, blame("Matcher", p.Matcher, err)
		}
		return everything, nil
	}
	return keywordTest(ctx, topic)
}

func everything(annotate.Passage) bool { return true }

// keywordTest returns a test for passages that hold a keyword of the query, or
// nil if none does. Every passage passes for a generic query.
func keywordTest(ctx context.Context, topic *annotate.Topic) (func(annotate.Passage) bool, error) {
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

// fill gives the problem its passages, of which at least one is relevant and fits.
func (p Pipeline) fill(ctx context.Context, problem *Problem, isRelevant func(annotate.Passage) bool) error {
	originals, variants, err := p.candidates(ctx, problem.Topic)
	if err != nil {
		return err
	}
	problem.Passages = variants
	if problem.anyFits(ctx, isRelevant) {
		return nil
	}

	// Readability gives way when nothing else is left.
	whole := problem.Topic.Documents.Passages()
	rescued := slices.DeleteFunc(slices.Concat(originals, whole), func(o annotate.Passage) bool { return !isRelevant(o) })
	problem.Passages, problem.costs = slices.CompactFunc(inSourceOrder(rescued), annotate.Passage.Equal), nil
	if len(rescued) > 0 && !problem.anyFits(ctx, isRelevant) && ctx.Err() == nil {
		return tooSmall(problem)
	}
	problem.Passages, problem.costs = inSourceOrder(append(problem.Passages, variants...)), nil
	return ctx.Err()
}

// tooSmall is the error for a problem none of whose passages fits.
func tooSmall(problem *Problem) error {
	shortest := slices.MinFunc(problem.Passages, func(a, b annotate.Passage) int { return a.Span.Len() - b.Span.Len() })
	return fmt.Errorf("%w of %v: raise it to %d, which the shortest passage on the subject takes",
		ErrBudgetTooSmall, problem.Budget, problem.Budget.Used(shortest))
}

func (p *Problem) anyFits(ctx context.Context, isRelevant func(annotate.Passage) bool) bool {
	draft := p.Draft()
	for i := 0; i < len(p.Passages) && ctx.Err() == nil; i++ {
		if isRelevant(p.Passages[i]) && draft.Fits(i) {
			return true
		}
	}
	return false
}

// candidates returns what the splitter makes, or nil if there is none, and the
// compressor's variants of it. The variants may be shared.
func (p Pipeline) candidates(ctx context.Context, topic *annotate.Topic) (split, variants []annotate.Passage, err error) {
	compressor := p.Compressor
	if compressor == nil {
		compressor = compress.Chain{}
	}
	if p.Splitter == nil {
		variants, err = compress.Sentences(ctx, compressor, topic)
		return nil, variants, blame("Compressor", compressor, err)
	}
	split, err = p.Splitter.Split(ctx, topic)
	for i := 0; i < len(split) && err == nil; i++ {
		if err = checkPassage(topic, split[i]); err == nil && i%1024 == 0 {
			err = ctx.Err()
		}
	}
	if err != nil {
		return nil, nil, blame("Splitter", p.Splitter, err)
	}
	variants, err = compress.All(ctx, compressor, topic, inSourceOrder(split))
	return split, variants, blame("Compressor", compressor, err)
}

func inSourceOrder(passages []annotate.Passage) []annotate.Passage {
	if !slices.IsSortedFunc(passages, annotate.Passage.Compare) {
		slices.SortStableFunc(passages, annotate.Passage.Compare)
	}
	return passages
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
