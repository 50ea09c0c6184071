package summarytest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// CheckPipeline holds a pipeline, with its own annotator, to what the library
// promises:
//
//   - The summary keeps to its budget, in any unit, and to MaxPerDocument.
//   - Each passage is its spans of the document that it names, with its substitutions.
//   - No edit drops a negation, modal, condition, figure or attribution.
//   - The same input gives the same output: prepared or not, explained or not,
//     and from several goroutines.
//   - Nothing panics or hangs, a cancelled context stops it, and the caller's
//     documents stay as they were.
//   - Every score can be explained.
//   - Unless it has its own Matcher, a query that matches nothing gives an empty
//     summary, and any other gives one that is not empty.
//
// [Kit.CheckGrowth] tests the promise about cost.
func (k Kit) CheckPipeline(tb TB, pipeline summarize.Pipeline) {
	tb.Helper()
	k.each(tb, "Pipeline", func(r summarize.Request) error { return k.checkRequest(pipeline, r, pipeline.Matcher == nil) })
}

// CheckRequest is [Kit.CheckPipeline] for one request of your own, such as a fuzz
// test's, with raw documents. It cannot tell whether the query should have matched.
func (k Kit) CheckRequest(tb TB, pipeline summarize.Pipeline, r summarize.Request) {
	tb.Helper()
	if err := k.checkRequest(pipeline, r, false); err != nil {
		tb.Fatalf("Pipeline: %v", err)
	}
}

func (k Kit) checkRequest(pipeline summarize.Pipeline, r summarize.Request, matching bool) error {
	ctx := context.Background()
	documents, known := slices.Clone(r.Documents), slices.Clone(r.Known)
	summary, err := pipeline.Summarize(ctx, r)
	if !reflect.DeepEqual(documents, r.Documents) || !reflect.DeepEqual(known, r.Known) {
		return errors.New("it changed the caller's documents")
	}
	if errors.Is(err, summarize.ErrBudgetTooSmall) || errors.Is(err, summarize.ErrNoDocuments) {
		return checkRefusal(ctx, pipeline, r, err)
	}
	if err != nil {
		return err
	}
	if err := k.checkSummary(r, summary); err != nil {
		return fmt.Errorf("%w\nin the summary %q", err, summary.Text)
	}
	if err := checkMatching(r, summary); err != nil && matching {
		return err
	}
	return checkRepeatable(ctx, pipeline, r, summary)
}

// checkRefusal checks that a pipeline had cause to say that there is no text, or no room.
func checkRefusal(ctx context.Context, pipeline summarize.Pipeline, r summarize.Request, refusal error) error {
	documents, err := pipeline.Prepare(ctx, r.Documents...)
	if err != nil {
		return err
	}
	tooLong := func(p annotate.Passage) bool { return r.Budget.Used(p) > r.Budget.Limit() }
	if documents.SentenceCount() == 0 || errors.Is(refusal, summarize.ErrBudgetTooSmall) && slices.ContainsFunc(documents.Passages(), tooLong) {
		return nil
	}
	return refusal
}

func (k Kit) checkSummary(r summarize.Request, summary summarize.Summary) error {
	var passages []annotate.Passage
	var texts []string
	counts := map[string]int{}
	for _, c := range summary.Passages {
		passages, texts = append(passages, c.Source), append(texts, c.Text)
		if !c.IsFrame {
			counts[c.Document]++
		}
		if r.MaxPerDocument > 0 && counts[c.Document] > r.MaxPerDocument {
			return fmt.Errorf("document %q has more passages than MaxPerDocument", c.Document)
		}
		if err := errors.Join(checkCitation(c, r.Documents[c.Source.Document.Index()]), k.checkClaim(c.Source)); err != nil {
			return err
		}
	}
	if used := r.Budget.Used(passages...); used > r.Budget.Limit() {
		return fmt.Errorf("it takes %d of a budget of %v", used, r.Budget)
	}
	if squeeze(summary.Text) != squeeze(strings.Join(texts, "")) {
		return errors.New("its text is not its passages")
	}
	return nil
}

// checkCitation rebuilds a passage from the caller's own copy of its source.
func checkCitation(c summarize.Citation, source annotate.Document) error {
	if c.Document == "" || source.ID != "" && c.Document != source.ID {
		return fmt.Errorf("%q names the document %q, and is from %q", c.Text, c.Document, source.ID)
	}
	var pieces []annotate.Edit
	for _, span := range c.Spans {
		for _, e := range c.Substitutions {
			if span.Contains(e.Span) {
				pieces = append(pieces, annotate.Edit{Span: annotate.Span{Start: span.Start, End: e.Start}, Text: source.Text[span.Start:e.Start]})
				span.Start = e.End
			}
		}
		pieces = append(pieces, annotate.Edit{Span: span, Text: source.Text[span.Start:span.End]})
	}
	pieces = append(pieces, c.Substitutions...)
	slices.SortStableFunc(pieces, func(a, b annotate.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var text strings.Builder
	for _, piece := range pieces {
		text.WriteString(piece.Text)
	}
	if squeeze(c.Text) == "" || squeeze(text.String()) != squeeze(c.Text) {
		return fmt.Errorf("the spans and substitutions of %q give %q", c.Text, text.String())
	}
	return nil
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func checkMatching(r summarize.Request, summary summarize.Summary) error {
	generic := r.Statement.Title == nil && (r.Query == "" || strings.HasPrefix(r.Query, "Summarize"))
	switch {
	case r.Query == unmatchedQuery && summary.Matched, !summary.Matched && summary.Text != "":
		return fmt.Errorf("the query matches nothing, but Matched is %v and the summary is %q", summary.Matched, summary.Text)
	case generic && !summary.Matched:
		return errors.New("the query asks for a generic summary, but Matched is false")
	case summary.Matched && summary.Text == "" && len(r.Known) == 0 && hasContent(r.Documents):
		return errors.New("the query matches and a sentence fits, but the summary is empty; filters must give way when nothing else is left")
	}
	return nil
}

// hasContent is false for the case that has only punctuation and stop words.
func hasContent(documents []annotate.Document) bool {
	return slices.ContainsFunc(documents, func(d annotate.Document) bool { return strings.ContainsFunc(d.Text, unicode.IsUpper) })
}

func checkRepeatable(ctx context.Context, pipeline summarize.Pipeline, r summarize.Request, summary summarize.Summary) error {
	want, err := json.Marshal(summary)
	if err != nil {
		return err
	}
	if r.Prepared, err = pipeline.Prepare(ctx, r.Documents...); err != nil {
		return err
	}
	r.Documents = nil
	if _, err := pipeline.Summarize(cancelled(), r); !errors.Is(err, context.Canceled) {
		return errors.Join(errors.New("with a cancelled context it must return the context's error"), err)
	}
	err = repeats(string(want), func() (string, error) {
		again, err := pipeline.Summarize(ctx, r)
		if err != nil {
			return "", err
		}
		got, err := json.Marshal(again)
		return string(got), err
	})
	if err != nil {
		return err
	}

	r.Explain = true
	explained, err := pipeline.Summarize(ctx, r)
	if err != nil {
		return err
	}
	if explained.Text != summary.Text {
		return fmt.Errorf("setting Explain changes the summary from %q to %q", summary.Text, explained.Text)
	}
	for _, c := range explained.Passages {
		if err := checkExplanation(c.Explanation, c.Score); err != nil {
			return fmt.Errorf("%q: %w", c.Text, err)
		}
	}
	return nil
}

// CheckGrowth checks that eight times the text, 4,000 sentences against 500,
// takes a pipeline no more than twenty times the memory, which a matrix of all
// pairs would. It counts what the whole process allocates, so no other test may
// run beside it. Time is left to benchmarks.
func (k Kit) CheckGrowth(tb TB, pipeline summarize.Pipeline) {
	tb.Helper()
	allocated := func(documents int) uint64 {
		random := rand.New(rand.NewPCG(k.Seed, 3))
		r := summarize.Request{Query: "Who repaired the river wall after the flood?", Budget: summarize.Words(100)}
		for range documents {
			r.Documents = append(r.Documents, annotate.Document{Text: prose(random, 25, false)})
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := pipeline.Summarize(context.Background(), r); err != nil {
			tb.Fatalf("Pipeline: %v", err)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	allocated(1) // models load on first use
	if small, large := allocated(20), allocated(160); large > 20*small {
		tb.Fatalf("Pipeline: it allocates %d bytes for 500 sentences and %d for 4,000; run all-pairs steps on a shortlist or a sparse index", small, large)
	}
}
