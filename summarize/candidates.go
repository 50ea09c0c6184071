package summarize

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/frame"
	"github.com/epitome/epitome/internal/ranking"
)

// Splitter makes the passages that a summary is chosen from. They may overlap.
type Splitter interface {
	// Split returns a new slice of passages of the topic's documents.
	Split(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error)
}

// fill gives the problem its passages. The result marks those that a filter dropped,
// which must earn their way back with their scores. It is nil if there are none.
func (p Pipeline) fill(ctx context.Context, problem *Problem, isRelevant func(annotate.Passage) bool) (doubtful []bool, err error) {
	topic := problem.Topic
	if problem.framer, err = p.newFramer(ctx, topic, problem.Budget); err != nil {
		return nil, err
	}
	split, variants, err := p.candidates(ctx, topic)
	if err != nil {
		return nil, err
	}
	problem.Passages = variants
	if problem.anyFits(ctx, isRelevant) || problem.anyFits(ctx, func(v annotate.Passage) bool { return hasRelevantHead(v, isRelevant) }) {
		return p.addFiltered(ctx, problem, isRelevant)
	}

	// Readability gives way when nothing else is left.
	rescued := slices.DeleteFunc(slices.Concat(split, topic.Documents.Passages()), func(o annotate.Passage) bool { return !isRelevant(o) })
	rescued, err = compress.All(ctx, compress.Chain{p.Compressor}.WithoutFilters(), topic, slices.CompactFunc(inSourceOrder(rescued), annotate.Passage.Equal))
	if err != nil {
		return nil, blame("Compressor", p.Compressor, err)
	}
	problem.Passages, problem.costs = slices.DeleteFunc(rescued, func(r annotate.Passage) bool { return problem.framer.frameOf(r).withheld }), nil
	if len(problem.Passages) > 0 && !problem.anyFits(ctx, everything) && ctx.Err() == nil {
		return nil, tooSmall(problem)
	}
	problem.Passages, problem.costs = slices.CompactFunc(inSourceOrder(append(problem.Passages, variants...)), annotate.Passage.Equal), nil
	return nil, ctx.Err()
}

// hasRelevantHead reports whether a passage stands under a heading, lead-in or
// question that is relevant.
func hasRelevantHead(p annotate.Passage, isRelevant func(annotate.Passage) bool) bool {
	for b := range p.Document.BlocksAt(p.Span.Start) {
		if tokens := p.Document.TokensIn(b.Head); tokens.Len() > 0 && isRelevant(p.Document.Excerpt(tokens)) {
			return true
		}
	}
	return false
}

// addFiltered adds the sentences that the filters dropped although they match the
// query, since a fragment, a headline or a question may be the only answer. A
// "label: value" line that matches is as good as any sentence.
func (p Pipeline) addFiltered(ctx context.Context, problem *Problem, isRelevant func(annotate.Passage) bool) ([]bool, error) {
	topic, variants := problem.Topic, problem.Passages
	if p.Framing != FullFrames || p.Splitter != nil {
		return nil, nil
	}
	if subject, err := question.SubjectOf(ctx, topic); err != nil || subject.Generic {
		return nil, err
	}
	offered := make([]bool, topic.Documents.SentenceCount())
	for _, v := range variants {
		for n := range v.Sentences.Len() {
			offered[v.Position()+n] = true
		}
	}
	var dropped []annotate.Passage
	for d := range topic.Documents.All() {
		for i := range d.Sentences {
			if s := d.Passage(i); !offered[s.Position()] && isRelevant(s) && mayAnswer(s) {
				dropped = append(dropped, s)
			}
		}
	}
	dropped, err := compress.All(ctx, compress.Chain{p.Compressor}.WithoutFilters(), topic, dropped)
	if err != nil || len(dropped) == 0 {
		return nil, blame("Compressor", p.Compressor, err)
	}
	doubtful := make([]bool, len(variants)+len(dropped))
	merged := make([]annotate.Passage, 0, len(variants)+len(dropped))
	for _, s := range dropped {
		n, _ := slices.BinarySearchFunc(variants, s, annotate.Passage.Compare)
		merged, variants = append(append(merged, variants[:n]...), s), variants[n:]
		doubtful[len(merged)-1] = s.Document.Enclosing(s.Span.Start, annotate.FieldBlock) == nil
	}
	problem.Passages, problem.costs = append(merged, variants...), nil
	return doubtful, nil
}

// mayAnswer is false for a heading that is only a name, a header row, a caption,
// and a question that nothing answers.
func mayAnswer(s annotate.Passage) bool {
	const shortestHeadline = 4
	d, sentence := s.Document, s.Document.Sentences[s.Sentences.From]
	if d.Tokens[sentence.Tokens.To-1].Fold == "?" && sentence.Kind != annotate.Heading {
		return s.Sentences.To < len(d.Sentences) && d.Enclosing(d.Sentences[s.Sentences.To].Start, annotate.AnswerBlock) != nil
	}
	if sentence.Kind == annotate.Heading {
		return sentence.Tokens.Len() >= shortestHeadline && s.Sentences.From == 0 && d.Enclosing(s.Span.Start, annotate.TurnBlock) == nil
	}
	return d.Enclosing(s.Span.Start, annotate.CaptionBlock, annotate.TableBlock) == nil
}

// settle keeps a passage that a filter dropped, or whose antecedent cannot be shown,
// only if it scores better than every relevant passage that reads well and fits.
func (p *Problem) settle(ctx context.Context, doubtful []bool, isRelevant func(annotate.Passage) bool) *Problem {
	if p.framer == nil {
		return p
	}
	floor, draft := math.Inf(-1), p.Draft()
	for i := range p.Ranked() {
		if ctx.Err() != nil || (doubtful == nil || !doubtful[i]) && isRelevant(p.Passages[i]) && draft.Fits(i) {
			floor = p.Scores[i].Value
			break
		}
	}
	// A few keywords may still seek one fact, but a passage that dangles must be far the
	// best. A longer topic, or none, can always do without it.
	const farBetter, fewKeywords = 4, 6
	if p.framer.fullest == frame.Introductions {
		if words := len(p.Topic.Query.Narrative.Tokens); (words == 0 || words > fewKeywords) && p.anyFits(ctx, everything) {
			floor = math.Inf(1)
		}
		floor = max(floor, farBetter*floor)
	}
	p.framer.floor = floor
	if doubtful == nil {
		return p
	}
	return p.onlyInto(p.Passages[:0], p.Scores[:0], func(i int) bool { return p.Scores[i].Value > floor || !doubtful[i] })
}

// tooSmall is the error for a problem none of whose passages fits.
func tooSmall(problem *Problem) error {
	const mostMeasured = 16
	least, tried := math.MaxInt, 0
	for i := range ranking.Descending(len(problem.Passages), func(i int) float64 { return -float64(problem.Passages[i].Span.Len()) }) {
		if least, tried = min(least, problem.Cost(i)), tried+1; tried == mostMeasured {
			break
		}
	}
	return fmt.Errorf("%w of %v: raise it to %d, which the shortest passage on the subject takes", ErrBudgetTooSmall, problem.Budget, least)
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
// compressor's variants of it.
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
