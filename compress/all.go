package compress

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// ErrBadVariant means that a compressor broke its contract.
var ErrBadVariant = errors.New("bad variant")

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

// Sentences is [All] for a passage of each of the topic's sentences. The work of
// this package's model-free stages does not depend on the query, so it is done
// once for each collection.
func Sentences(ctx context.Context, c Compressor, topic *annotate.Topic) ([]annotate.Passage, error) {
	stages := stagesOf(c)
	var editors []editor
	for _, stage := range stages {
		e, isEditor := asEditor(stage)
		if !isEditor {
			break
		}
		editors = append(editors, e)
	}
	passages, err := annotate.Remember(ctx, topic.Documents.Memo(), editorsKey(fmt.Sprintf("%#v", editors)), func() ([]annotate.Passage, error) {
		return editAll(ctx, topic.Documents, topic.Documents.Passages(), editors...)
	})
	if err != nil {
		return nil, err
	}
	return All(ctx, stages[len(editors):], topic, slices.Clone(passages))
}

type editorsKey string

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
		return nil, fmt.Errorf("%w: remove it from the compress.Chain", annotate.ErrNilStage)
	}
	if e, isEditor := asEditor(stage); isEditor {
		return editAll(ctx, topic.Documents, slices.Clone(passages), e)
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
				return nil, fmt.Errorf("%w from %T: %w", ErrBadVariant, stage, err)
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
