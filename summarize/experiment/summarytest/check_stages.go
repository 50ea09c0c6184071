package summarytest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// CheckCompressor checks that each variant is a valid passage that overlaps its
// original and keeps its claim.
//
// Like the checks of the other stages, it also requires the same result for the
// same input, from several goroutines; no change to the topic; no use of a layer
// that it does not declare; no panic or error;
// and with a cancelled context, a whole result or that context's error.
func (k Kit) CheckCompressor(tb TB, compressor compress.Compressor) {
	tb.Helper()
	run := func(ctx context.Context, topic *annotate.Topic) (string, error) {
		var results [][]string
		for _, p := range candidates(topic) {
			before := identity(p)
			variants, err := compressor.Compress(ctx, topic, p)
			if err != nil {
				return "", err
			}
			if identity(p) != before {
				return "", errors.New("it wrote into the passage's Edits, which other passages may share")
			}
			for _, variant := range variants {
				if err := unbounded(topic).Check(ctx, []annotate.Pick{{Passage: variant}}); err != nil {
					return "", err
				}
				if !variant.Overlaps(p) {
					return "", fmt.Errorf("the variant %q shares no source text with %q", variant, p)
				}
				if err := k.checkClaim(variant); err != nil && isWhole(p) {
					return "", err
				}
			}
			results = append(results, identities(variants))
		}
		return fmt.Sprint(results), nil
	}
	k.checkStage(tb, fmt.Sprintf("Compressor %T", compressor), annotate.NeedsOf(compressor), 0, func(summarize.Request) stageRun { return run })
}

// isWhole reports whether a passage is whole sentences, unedited.
func isWhole(p annotate.Passage) bool {
	sentences := p.Document.Sentences
	return len(p.Edits) == 0 && p.Span == annotate.Span{Start: sentences[p.Sentences.From].Start, End: sentences[p.Sentences.To-1].End}
}

// CheckScorer checks that a scorer gives each passage a finite score in a new
// slice, whatever their order, and the same scores when it explains them.
func (k Kit) CheckScorer(tb TB, scorer score.Scorer) {
	tb.Helper()
	run := func(ctx context.Context, topic *annotate.Topic) (string, error) {
		passages := candidates(topic)
		scores, err := score.Run(ctx, scorer, topic, passages)
		if err != nil {
			return "", err
		}
		if !slices.Equal(identities(passages), identities(candidates(topic))) {
			return "", errors.New("it changed the passages that it was given")
		}
		plain := values(scores)
		clear(scores) // a pipeline writes into them
		if _, err := score.Run(ctx, scorer, topic, nil); err != nil {
			return "", fmt.Errorf("given no passages: %w", err)
		}

		slices.Reverse(passages)
		explaining := &annotate.Topic{Query: topic.Query, Documents: topic.Documents, Known: topic.Known, Explain: true}
		if scores, err = score.Run(ctx, scorer, explaining, passages); err != nil {
			return "", err
		}
		for i, s := range scores {
			if want := plain[len(plain)-1-i]; !near(s.Value, want) {
				return "", fmt.Errorf("%q scored %v, and then %v with Explain set and the passages reversed", passages[i], want, s.Value)
			}
			if err := checkExplanation(s.Explanation, s.Value); err != nil {
				return "", fmt.Errorf("%q: %w", passages[i], err)
			}
		}
		return fmt.Sprint(plain), nil
	}
	needs := annotate.NeedsOf(scorer)
	k.checkStage(tb, fmt.Sprintf("Scorer %T", scorer), needs, needs, func(summarize.Request) stageRun { return run })
}

// near allows for sums taken in another order.
func near(a, b float64) bool { return math.Abs(a-b) <= 1e-6*max(1, math.Abs(a), math.Abs(b)) }

func checkExplanation(e *score.Explanation, value float64) error {
	switch {
	case e == nil || e.Reason == "":
		return errors.New("its score has no explanation, or one with no reason")
	case !near(e.Value, value):
		return fmt.Errorf("its score is %v, but its explanation says %v", value, e.Value)
	}
	for _, part := range e.Parts {
		if part == nil {
			return errors.New("a part of its explanation is nil")
		}
	}
	return nil
}

// CheckSelector checks that a selector's picks pass [summarize.Problem.Check],
// with overlapping passages and with scores that are spread, equal or negative,
// and that it picks something from plain sentences that fit.
func (k Kit) CheckSelector(tb TB, selector summarize.Selector) {
	tb.Helper()
	needs, name := annotate.NeedsOf(selector), fmt.Sprintf("Selector %T", selector)
	k.checkStage(tb, name, needs, needs, func(r summarize.Request) stageRun {
		return func(ctx context.Context, topic *annotate.Topic) (string, error) {
			random := rand.New(rand.NewPCG(k.Seed, 1))
			var results [][]string
			for _, value := range []func() float64{random.Float64, func() float64 { return 0 }, random.NormFloat64, nil} {
				problem := &summarize.Problem{Topic: topic, Budget: r.Budget, MaxPerDocument: r.MaxPerDocument}
				if value != nil {
					problem.Passages = candidates(topic)
					slices.SortStableFunc(problem.Passages, annotate.Passage.Compare)
				}
				for range problem.Passages {
					problem.Scores = append(problem.Scores, score.Score{Value: value()})
				}
				state := func() string {
					return fmt.Sprint(identities(problem.Passages), values(problem.Scores), problem.Budget, problem.MaxPerDocument)
				}
				before := state()
				picks, err := selector.Select(ctx, problem)
				if err != nil {
					return "", err
				}
				if state() != before {
					return "", errors.New("it changed the fields of the problem")
				}
				if err := problem.Check(ctx, picks); err != nil {
					return "", err
				}
				results = append(results, pickIdentities(picks))
			}
			return fmt.Sprint(results), nil
		}
	})
	k.Layers |= needs
	topic := k.Topic(tb, "river bridge", "The river flooded the old bridge on Monday. Engineers closed the old bridge over the river.", "The river flooded the old town.")
	if len(Selected(tb, selector, Problem(tb, topic, summarize.Words(50), 1, 0.9, 0.8))) == 0 {
		tb.Fatalf("%s: it picked nothing from %q, which all fit and score well", name, topic.Documents.Passages())
	}
}

// CheckOrderer checks that an orderer returns each pick once, unchanged.
func (k Kit) CheckOrderer(tb TB, orderer order.Orderer) {
	tb.Helper()
	k.checkPicks(tb, fmt.Sprintf("Orderer %T", orderer), annotate.NeedsOf(orderer), func(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
		given := slices.Sorted(slices.Values(pickIdentities(picks)))
		ordered, err := orderer.Order(ctx, topic, picks)
		if err == nil && !slices.Equal(given, slices.Sorted(slices.Values(pickIdentities(ordered)))) {
			err = fmt.Errorf("it must return each of its %d picks once, unchanged, and returned %q", len(given), Texts(ordered))
		}
		return ordered, err
	})
}

// CheckReviser checks that a reviser returns valid passages that do not overlap
// and that keep their claims.
func (k Kit) CheckReviser(tb TB, reviser compress.Reviser) {
	tb.Helper()
	k.checkPicks(tb, fmt.Sprintf("Reviser %T", reviser), annotate.NeedsOf(reviser), func(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
		whole := !slices.ContainsFunc(picks, func(pick annotate.Pick) bool { return !isWhole(pick.Passage) })
		revised, err := reviser.Revise(ctx, topic, picks)
		if err == nil {
			err = unbounded(topic).Check(ctx, revised)
		}
		for i := 0; i < len(revised) && whole && err == nil; i++ {
			err = k.checkClaim(revised[i].Passage)
		}
		return revised, err
	})
}

// checkPicks tries a stage on no picks, one, some of every shape, and every sentence.
func (k Kit) checkPicks(tb TB, name string, needs annotate.Layer, stage order.Func) {
	tb.Helper()
	run := func(ctx context.Context, topic *annotate.Topic) (string, error) {
		random := rand.New(rand.NewPCG(k.Seed, 2))
		sentences := topic.Documents.Passages()
		var results [][]string
		for _, passages := range [][]annotate.Passage{nil, sentences[:1], candidates(topic), sentences} {
			var picks []annotate.Pick
			for _, i := range random.Perm(len(passages)) {
				if !slices.ContainsFunc(picks, func(pick annotate.Pick) bool { return pick.Passage.Overlaps(passages[i]) }) {
					picks = append(picks, annotate.Pick{Passage: passages[i], Score: float64(random.IntN(4) - 1), Group: random.IntN(3)})
				}
			}
			picks, err := stage(ctx, topic, picks)
			if err != nil {
				return "", err
			}
			results = append(results, pickIdentities(picks))
		}
		return fmt.Sprint(results), nil
	}
	k.checkStage(tb, name, needs, 0, func(summarize.Request) stageRun { return run })
}
