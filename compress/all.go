package compress

import (
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
)

// All returns a compressor's variants of every passage, in the same order, and
// checks them. It leaves out a variant with every token cut, and leaves the slice
// that it is given alone.
func All(ctx context.Context, c Compressor, topic *annotate.Topic, passages []annotate.Passage) ([]annotate.Passage, error) {
	for _, stage := range stagesOf(c) {
		var err error
		if passages, err = runStage(ctx, stage, topic, passages); err != nil {
			return nil, err
		}
	}
	return passages, nil
}

// Sentences is [All] for a passage of each of the topic's sentences. The
// result of any batch compressors that it starts with is computed once for each
// collection; see [Compressor].
func Sentences(ctx context.Context, c Compressor, topic *annotate.Topic) ([]annotate.Passage, error) {
	stages := stagesOf(c)
	var key batchKey
	var batches []batcher
	for _, stage := range stages {
		b, ok := asBatcher(stage)
		if !ok {
			break
		}
		key, batches = batchKey{key, stage}, append(batches, b)
	}
	passages, err := annotate.Remember(ctx, topic.Documents.Memo(), key, func() ([]annotate.Passage, error) {
		return runBatches(ctx, topic.Documents, topic.Documents.Passages(), batches...)
	})
	if err != nil {
		return nil, err
	}
	return All(ctx, stages[len(batches):], topic, slices.Clone(passages))
}

func stagesOf(c Compressor) Chain {
	chain, isChain := c.(Chain)
	if !isChain {
		return Chain{c}
	}
	var stages Chain
	for _, link := range chain {
		stages = append(stages, stagesOf(link)...)
	}
	return stages
}

func runStage(ctx context.Context, stage Compressor, topic *annotate.Topic, passages []annotate.Passage) ([]annotate.Passage, error) {
	if stage == nil {
		return nil, fmt.Errorf("%w: remove it from the compress.Chain", fault.ErrNilStage)
	}
	if b, ok := asBatcher(stage); ok {
		return runBatches(ctx, topic.Documents, slices.Clone(passages), b)
	}
	all := make([]annotate.Passage, 0, len(passages))
	siblings := 0 // where the variants of the present sentences start
	for i, p := range passages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		variants, err := stage.Compress(ctx, topic, p)
		if err != nil {
			return nil, err
		}
		if i > 0 && !p.Overlaps(passages[i-1]) || len(all)-siblings > 64 {
			siblings = len(all)
		}
		for _, variant := range variants {
			if err := check(p, variant); err != nil {
				return nil, fmt.Errorf("%w from %T: %w", fault.ErrBadStage, stage, err)
			}
			if !variant.IsBlank() && !slices.ContainsFunc(all[siblings:], variant.Equal) {
				all = append(all, variant)
			}
		}
	}
	return all, nil
}

func check(original, variant annotate.Passage) error {
	if err := variant.Validate(); err != nil {
		return err
	}
	if !variant.Overlaps(original) {
		return fmt.Errorf("%q must share source text with %q", variant, original)
	}
	return nil
}
