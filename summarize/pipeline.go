package summarize

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
)

// Pipeline is a summarizer made of stages, which run in the order of its
// fields. Selector must be set. It checks what each stage returns,
// and an error from one is a [StageError]. It is safe for concurrent use if its
// stages are, as all of this module's are.
type Pipeline struct {
	// Annotator gives the layers that the other stages declare. Nil means
	// [annotate.Rules].
	Annotator annotate.Annotator
	// Matcher says whether the documents answer the query at all. Nil asks that
	// they hold one of its keywords.
	Matcher Matcher
	// Splitter makes the passages. Nil makes one of each sentence.
	Splitter Splitter
	// Compressor offers variants of each. Nil leaves them as they are. A passage
	// that it drops never appears, unless a [compress.Filter] dropped it.
	Compressor compress.Compressor
	// Scorer may be nil if the selector ignores scores. Every passage then scores 1.
	Scorer   score.Scorer
	Selector Selector
	// Orderer may be nil, which keeps the order of picking.
	Orderer order.Orderer
	// Reviser edits with the final order in view. It may be nil.
	Reviser compress.Reviser

	// Framing says what is shown beside each chosen passage. The zero value is the safest.
	Framing Framing
	Limits  annotate.Limits
}

// Summarizer is anything that answers a [Request], such as a [Pipeline].
type Summarizer interface {
	Summarize(ctx context.Context, request Request) (Summary, error)
}

// Summarize returns a summary within the request's budget.
func (p Pipeline) Summarize(ctx context.Context, request Request) (Summary, error) {
	if err := request.Budget.validate(); err != nil {
		return Summary{}, err
	}
	problem, summary, err := p.pose(ctx, request)
	if problem == nil {
		return summary, err
	}
	picks, err := p.Selector.Select(ctx, problem)
	if err == nil {
		err = problem.Check(ctx, picks)
	}
	if err != nil {
		return Summary{}, blame("Selector", p.Selector, err)
	}
	if picks, err = p.finish(ctx, problem, problem.withBridges(problem.withCautions(ctx, picks))); err != nil {
		return Summary{}, err
	}
	summary.Passages = make([]Citation, len(picks))
	for i, pick := range picks {
		if err := ctx.Err(); err != nil {
			return Summary{}, err
		}
		summary.Passages[i] = cite(pick.Passage, problem.scoreOf(pick))
		summary.Passages[i].IsFrame = pick.IsFrame
	}
	summary.Text = joinPassages(passagesOf(picks))
	summary.NothingNew = len(picks) == 0 && problem.Topic.Known.SentenceCount() > 0
	if err := summary.assess(ctx, problem.Topic, request.MinConfidence); err != nil {
		return Summary{}, err
	}
	return summary, nil
}

// Rank returns the passages from the best score down, ignoring the budget. It gives
// the best variant of each and leaves out repeats. Each has its frame in
// [Citation.Frame]. It honours the request's MaxPerDocument, Cutoff and Known, and
// returns no passages if nothing matches the query.
func (p Pipeline) Rank(ctx context.Context, request Request) ([]Citation, error) {
	request.Budget = Sentences(1 << 30)
	p.Selector, p.Orderer, p.Reviser = Top{}, nil, nil
	problem, summary, err := p.pose(ctx, request)
	if problem == nil {
		return summary.Passages, err
	}
	picks, err := p.Selector.Select(ctx, problem)
	ranked := make([]Citation, len(picks))
	for i := 0; i < len(picks) && err == nil; i++ {
		var frame []Citation
		for _, pick := range problem.framer.surround(picks[i : i+1]) {
			if c := cite(pick.Passage, problem.scoreOf(pick)); pick.IsFrame {
				c.IsFrame, frame = true, append(frame, c)
			} else {
				ranked[i] = c
			}
		}
		ranked[i].Frame, err = frame, ctx.Err()
	}
	if err = cmp.Or(err, blame("Compressor", p.Compressor, problem.framer.failure())); err != nil {
		return nil, err
	}
	return ranked, nil
}

// Needs returns the layers that the stages declare.
func (p Pipeline) Needs() annotate.Layer {
	needs := annotate.Basic
	for _, s := range p.stages() {
		needs |= s.needs
	}
	return needs
}

// Prepare annotates documents with the layers that the stages need, for
// [Request.Prepared]. Use an [annotate.Preparer] to have bad documents skipped.
func (p Pipeline) Prepare(ctx context.Context, documents ...annotate.Document) (*annotate.Collection, error) {
	collection, err := p.collect(ctx, nil, documents, false)
	return collection, p.blameNeeds(err)
}

// Open reads a collection that [annotate.Collection.Save] wrote, for
// [Request.Prepared]. It adds any layers that the stages need and the file lacks.
func (p Pipeline) Open(ctx context.Context, path string) (*annotate.Collection, error) {
	collection, err := annotate.Preparer{Annotator: p.Annotator, Layers: p.Needs(), Limits: p.Limits}.Open(ctx, path)
	return collection, p.blameNeeds(err)
}

func (p Pipeline) collect(ctx context.Context, prepared *annotate.Collection, documents []annotate.Document, skipBad bool) (*annotate.Collection, error) {
	preparer := annotate.Preparer{Annotator: p.Annotator, Layers: p.Needs(), Limits: p.Limits, SkipBad: skipBad}
	return preparer.Extend(ctx, prepared, documents...)
}

// topic annotates what the request has not had annotated.
func (p Pipeline) topic(ctx context.Context, r Request) (*annotate.Topic, error) {
	if err := p.Limits.CheckQuery(r.query()); err != nil {
		return nil, err
	}
	if err := r.applyFilter(ctx); err != nil {
		return nil, err
	}
	documents, err := p.collect(ctx, r.Prepared, r.Documents, r.SkipBad)
	if err != nil {
		return nil, err
	}
	// Stages that edit and order read the query's stems, and nothing deeper.
	queryNeeds := annotate.NeedsOf(p.Matcher) | annotate.NeedsOf(p.Splitter) | annotate.NeedsOf(p.Scorer) | annotate.NeedsOf(p.Selector)
	topic, err := annotate.NewTopic(ctx, r.query(), documents, p.Annotator, queryNeeds)
	if err != nil {
		return nil, err
	}
	topic.Explain = r.Explain
	if len(r.Known) > 0 || r.PreparedKnown != nil {
		known := r.PreparedKnown
		if known == nil {
			known = documents.Empty()
		}
		if topic.Known, err = p.collect(ctx, known, r.Known, r.SkipBad); err != nil {
			return nil, fmt.Errorf("known: %w", err)
		}
	}
	return topic, nil
}

// stage describes one field of a pipeline.
type stage struct {
	field string
	value reflect.Value
	needs annotate.Layer
}

func describe[Stage any](field string, value Stage) stage {
	s := stage{field: field, value: reflect.ValueOf(value)}
	if !s.holdsNil() {
		s.needs = annotate.NeedsOf(value)
	}
	return s
}

// holdsNil reports whether the field holds a nil function or pointer.
func (s stage) holdsNil() bool {
	return (s.value.Kind() == reflect.Func || s.value.Kind() == reflect.Pointer) && s.value.IsNil()
}

func (p Pipeline) stages() []stage {
	return []stage{
		describe("Matcher", p.Matcher), describe("Splitter", p.Splitter), describe("Compressor", p.Compressor),
		describe("Scorer", p.Scorer), describe("Selector", p.Selector), describe("Orderer", p.Orderer), describe("Reviser", p.Reviser),
	}
}

// blameNeeds adds to an error about a missing layer the stage that needs it.
func (p Pipeline) blameNeeds(err error) error {
	missing, ok := errors.AsType[*annotate.LayerError](err)
	if !ok {
		return err
	}
	stages := p.stages()
	if i := slices.IndexFunc(stages, func(s stage) bool { return s.needs&missing.Missing != 0 }); i >= 0 {
		return &StageError{stages[i].field, stages[i].value.Type().String(), fmt.Errorf("needs %v, but for %w", stages[i].needs, err)}
	}
	return blame("Annotator", p.Annotator, err)
}
