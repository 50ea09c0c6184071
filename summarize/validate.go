package summarize

import (
	"context"
	"errors"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/score"
)

// Validate reports the faults that would stop the pipeline on any plain text: a
// missing stage, or a layer that a stage needs and the annotator does not give.
// It also calls the Validate() error method of each stage that has one.
//
// Summarize finds the same faults. Validate finds them before there is a request.
func (p Pipeline) Validate(ctx context.Context) error {
	if err := p.validate(); err != nil {
		return err
	}
	for _, s := range p.stages() {
		if !s.value.IsValid() {
			continue
		}
		if stage, ok := s.value.Interface().(interface{ Validate() error }); ok {
			if err := stage.Validate(); err != nil {
				return &StageError{s.field, s.value.Type().String(), err}
			}
		}
	}
	if annotate.Basic.Has(p.Needs()) {
		return nil
	}
	// An annotator does not declare its layers, so it is tried on a short text. Any
	// other error may be about that text alone.
	_, err := p.collect(ctx, nil, []annotate.Document{{Text: "The river rose."}}, false)
	missing, ok := errors.AsType[*annotate.LayerError](err)
	if !ok {
		return ctx.Err()
	}
	return p.blameNeeds(wrongAnnotator{missing})
}

// wrongAnnotator words a missing layer as a fault of the pipeline, not of one document.
type wrongAnnotator struct{ *annotate.LayerError }

func (e wrongAnnotator) Unwrap() error { return e.LayerError }

func (e wrongAnnotator) Error() string {
	fix := "english.Annotator{}, from package annotate/english"
	if e.Missing.Has(annotate.Senses) {
		fix = "papers.Annotator(), from package summarize/papers"
	}
	return fmt.Sprintf("%v there is no annotator: set Pipeline.Annotator to %s", e.Missing, fix)
}

func (p Pipeline) validate() error {
	for _, s := range append(p.stages(), describe("Annotator", p.Annotator)) {
		if s.holdsNil() || !s.value.IsValid() && (s.field == "Selector" || s.field == "Scorer" && readsScores(p.Selector)) {
			return fmt.Errorf("%w: set Pipeline.%s, or start from summarize.Default()", fault.ErrNilStage, s.field)
		}
	}
	return nil
}

// readsScores reports whether a selector is known to choose by score. Without a
// scorer, such a selector would take the first passages and nobody would notice.
func readsScores(s Selector) bool {
	switch s := s.(type) {
	case needing:
		return readsScores(s.Selector)
	case Lengths:
		return readsScores(s.Selector)
	case nil, Top, *Top, MMR, *MMR, Dissimilar, *Dissimilar, Coverage, *Coverage, Exact, *Exact, Stepwise, *Stepwise, PerQuestion, *PerQuestion:
		return true
	}
	return false
}

// scorer returns the pipeline's scorer, or one that scores all passages alike.
func (p Pipeline) scorer() score.Scorer {
	if p.Scorer != nil {
		return p.Scorer
	}
	return score.Each("the same for every passage, since the selector chooses without scores", func(*annotate.Topic, annotate.Passage) float64 { return 1 })
}
