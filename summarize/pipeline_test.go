package summarize_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

const harvest = "Oats rose sharply. Rye fell again. Barley held firm."

func TestBadRequests(t *testing.T) {
	good := summarize.Request{Documents: documents(harvest), Budget: summarize.Words(10)}
	for _, c := range []struct {
		want  error
		fix   string
		spoil func(*summarize.Request)
	}{
		{summarize.ErrNoDocuments, "Request.Documents", func(r *summarize.Request) { r.Documents = nil }},
		{summarize.ErrNoDocuments, "Document.Text", func(r *summarize.Request) { r.Documents = documents("", " \n") }},
		{summarize.ErrInvalidBudget, "Words(250)", func(r *summarize.Request) { r.Budget = summarize.Budget{} }},
		{summarize.ErrInvalidBudget, "positive", func(r *summarize.Request) { r.Budget = summarize.Words(-1) }},
		{summarize.ErrInvalidBudget, "a function", func(r *summarize.Request) { r.Budget = summarize.Measured(5, nil) }},
		{summarize.ErrBudgetTooSmall, "raise it to 3", func(r *summarize.Request) { r.Budget = summarize.Words(2) }},
		{summarize.ErrInvalidRequest, "Cutoff", func(r *summarize.Request) { r.Cutoff = math.NaN() }},
		{summarize.ErrInvalidRequest, "MaxPerDocument", func(r *summarize.Request) { r.MaxPerDocument = -1 }},
		{fault.ErrInvalidUTF8, `"doc-2"`, func(r *summarize.Request) { r.Documents = documents(harvest, "caf\xe9") }},
		{fault.ErrInvalidUTF8, "query", func(r *summarize.Request) { r.Query = "caf\xe9" }},
		{fault.ErrInvalidUTF8, "known", func(r *summarize.Request) { r.Known = documents("caf\xe9") }},
		{annotate.ErrTooLarge, "QueryBytes", func(r *summarize.Request) { r.Query = strings.Repeat("oats ", 20_000) }},
		{annotate.ErrDuplicateID, `"a"`, func(r *summarize.Request) { r.Documents = []annotate.Document{{ID: "a"}, {ID: "a"}} }},
	} {
		request := good
		c.spoil(&request)
		_, err := summarize.Default().Summarize(t.Context(), request)
		require.ErrorIs(t, err, c.want)
		assert.ErrorContains(t, err, c.fix)
	}
}

func TestABudgetTooSmallForTheAnswerIsNotFilledWithSomethingElse(t *testing.T) {
	_, err := summarize.Default().Summarize(t.Context(), summarize.Request{
		Query: "port", Budget: summarize.Words(4), Documents: documents("Oats rose. The floods of last winter shut the port."),
	})
	require.ErrorIs(t, err, summarize.ErrBudgetTooSmall)
}

func TestBadDocumentsCanBeSkipped(t *testing.T) {
	summary := run(t, summarize.Request{Documents: documents("caf\xe9", "", "Oats rose."), Budget: summarize.Words(10), SkipBad: true})
	assert.Equal(t, "Oats rose.", summary.Text)
	require.Len(t, summary.Skipped, 1)
	assert.ErrorContains(t, summary.Skipped[0], `"doc-1"`)
}

func scoring(values ...float64) score.Func {
	return func(context.Context, *annotate.Topic, []annotate.Passage) (scores []score.Score, _ error) {
		for _, value := range values {
			scores = append(scores, score.Score{Value: value})
		}
		return scores, nil
	}
}

func picking(indexes ...int) summarize.SelectFunc {
	return func(_ context.Context, problem *summarize.Problem) (picks []annotate.Pick, _ error) {
		for _, i := range indexes {
			picks = append(picks, problem.Pick(i))
		}
		return picks, nil
	}
}

func reordering(change func([]annotate.Pick) []annotate.Pick) func(context.Context, *annotate.Topic, []annotate.Pick) ([]annotate.Pick, error) {
	return func(_ context.Context, _ *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
		return change(picks), nil
	}
}

func varying(change func(annotate.Passage) annotate.Passage) compress.Func {
	return func(_ context.Context, _ *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
		return []annotate.Passage{change(p)}, nil
	}
}

func TestTheStageAtFaultIsNamed(t *testing.T) {
	repeatFirst := reordering(func(p []annotate.Pick) []annotate.Pick { return []annotate.Pick{p[0], p[0]} })
	failure := errors.New("out of service")
	for _, c := range []struct {
		stage, says string
		want        error
		pipeline    summarize.Pipeline
	}{
		{"Scorer", "2 for 3 passages", summarize.ErrBadStage, summarize.Pipeline{Scorer: scoring(1, 2)}},
		{"Scorer", "NaN", summarize.ErrBadStage, summarize.Pipeline{Scorer: score.Linear{{Weight: 1, Scorer: scoring(1, math.NaN(), 2)}}}},
		{"Scorer", "Scorer field", fault.ErrNilStage, summarize.Pipeline{Scorer: score.Linear{{Weight: 1}}}},
		{"Scorer", "annotate/english", nil, summarize.Pipeline{Scorer: score.Vote{score.Needing(annotate.Trees, scoring())}}},
		{"Selector", "9 of a budget of 6 words", summarize.ErrBadStage, summarize.Pipeline{Selector: picking(0, 1, 2)}},
		{"Selector", "overlaps", summarize.ErrBadStage, summarize.Pipeline{Selector: picking(0, 0)}},
		{"Selector", "out of service", failure, summarize.Pipeline{Selector: summarize.SelectFunc(func(context.Context, *summarize.Problem) ([]annotate.Pick, error) { return nil, failure })}},
		{"Orderer", "repeated", summarize.ErrBadStage, summarize.Pipeline{Orderer: order.Func(repeatFirst)}},
		{"Orderer", "1 picks for 2", summarize.ErrBadStage, summarize.Pipeline{Orderer: order.Func(reordering(func(p []annotate.Pick) []annotate.Pick { return p[1:] }))}},
		{"Orderer", "Entities", nil, summarize.Pipeline{Orderer: order.Needing(annotate.Entities, order.Source{})}},
		{"Reviser", "overlaps", summarize.ErrBadStage, summarize.Pipeline{Reviser: compress.ReviseFunc(repeatFirst)}},
		{"Compressor", "Frames", nil, summarize.Pipeline{Compressor: compress.Chain{compress.Needing(annotate.Frames, compress.Trim{})}}},
		{"Compressor", "no document", summarize.ErrBadStage, summarize.Pipeline{Compressor: varying(func(annotate.Passage) annotate.Passage { return annotate.Passage{} })}},
		{"Compressor", "share source text", summarize.ErrBadStage, summarize.Pipeline{Compressor: varying(func(p annotate.Passage) annotate.Passage { return p.Document.Passage(0) })}},
	} {
		p := c.pipeline
		if p.Scorer == nil {
			p.Scorer = scoring(3, 2, 1)
		}
		if p.Selector == nil {
			p.Selector = summarize.Top{}
		}
		_, err := p.Summarize(t.Context(), summarize.Request{Documents: documents(harvest), Budget: summarize.Words(6)})
		if c.want == nil {
			require.ErrorAs(t, err, new(*annotate.LayerError), c.says)
		} else {
			require.ErrorIs(t, err, c.want, c.says)
		}
		stage, ok := errors.AsType[*summarize.StageError](err)
		require.True(t, ok, c.says)
		assert.Equal(t, c.stage, stage.Stage)
		assert.ErrorContains(t, err, c.says)
	}
}

func TestNilStages(t *testing.T) {
	for field, p := range map[string]summarize.Pipeline{
		"Pipeline.Scorer":   {},
		"Pipeline.Selector": {Scorer: score.BM25{}},
		"Pipeline.Orderer":  {Scorer: score.BM25{}, Selector: summarize.Top{}, Orderer: order.Func(nil)},
	} {
		_, err := p.Summarize(t.Context(), summarize.Request{Documents: documents(harvest), Budget: summarize.Words(6)})
		require.ErrorIs(t, err, fault.ErrNilStage)
		assert.ErrorContains(t, err, field)
	}
}

func TestARevisionCannotBreakTheBudget(t *testing.T) {
	longer := varying(func(p annotate.Passage) annotate.Passage {
		first := p.Tokens().From
		return p.Replace(annotate.Range{From: first, To: first + 1}, "The price of grain")
	})
	p := summarize.Pipeline{Scorer: scoring(3, 2, 1), Selector: summarize.Top{}, Reviser: afterwards(longer)}
	for budget, want := range map[int]string{9: "The price of grain rose sharply.", 3: "Oats rose sharply."} {
		summary, err := p.Summarize(t.Context(), summarize.Request{Documents: documents(harvest), Budget: summarize.Words(budget)})
		require.NoError(t, err)
		assert.Equal(t, want, summary.Text)
	}
}

func TestACallersMeasureNeedNotAddUpAndIsCalledSparingly(t *testing.T) {
	calls := 0
	squared := func(text string) int {
		calls++
		words := len(strings.Fields(text))
		return words * words / 4
	}
	summary := run(t, summarize.Request{Query: "wheat", Documents: documents(wheatAndPort(20_000)), Budget: summarize.Measured(200, squared)})
	assert.Less(t, calls, 200)
	assert.NotEmpty(t, summary.Text)
	assert.LessOrEqual(t, squared(summary.Text), 200)
}

func TestAMatcherReplacesTheKeywordTest(t *testing.T) {
	p := summarize.Pipeline{
		Matcher: anyQuery{},
		Scorer:  scoring(1, 3, 2), Selector: summarize.Top{},
	}
	summary, err := p.Summarize(t.Context(), summarize.Request{Query: "cereals", Documents: documents(harvest), Budget: summarize.Sentences(1)})
	require.NoError(t, err)
	assert.Equal(t, "Rye fell again.", summary.Text)
}

func TestDraftReplaceKeepsItsPlace(t *testing.T) {
	p := summarize.Pipeline{Scorer: scoring(3, 2, 1, 0), Selector: summarize.SelectFunc(func(_ context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
		draft := problem.Draft()
		assert.Equal(t, []bool{true, true, false}, []bool{draft.Add(0), draft.Add(1), draft.Add(2)})
		assert.False(t, draft.Replace(0, 3), "too long")
		assert.True(t, draft.Replace(0, 2))
		assert.True(t, slices.Equal([]int{2, 1}, draft.Chosen()))
		return draft.Picks(), nil
	})}
	summary, err := p.Summarize(t.Context(), summarize.Request{Documents: documents(harvest + " Wheat did not trade."), Budget: summarize.Words(6)})
	require.NoError(t, err)
	assert.Equal(t, "Barley held firm. Rye fell again.", summary.Text)
}

// afterwards makes a reviser of a compressor that offers one variant.
func afterwards(c compress.Compressor) compress.ReviseFunc {
	return func(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
		for i := range picks {
			if variants, _ := c.Compress(ctx, topic, picks[i].Passage); len(variants) > 0 {
				picks[i].Passage = variants[0]
			}
		}
		return picks, ctx.Err()
	}
}

// anyQuery is a matcher that accepts every query.
type anyQuery struct{}

func (anyQuery) Match(context.Context, *annotate.Topic) (bool, error) { return true, nil }
