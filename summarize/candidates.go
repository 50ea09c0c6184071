package summarize

import (
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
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
