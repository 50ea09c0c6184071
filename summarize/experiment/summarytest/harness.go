package summarytest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// patience is how long one small case may take before it is taken to hang.
const patience = 2 * time.Minute

// each runs a check on every generated request, and fails at the first error,
// panic or hang.
func (k Kit) each(tb TB, name string, check func(summarize.Request) error) {
	tb.Helper()
	for i, request := range k.Requests() {
		done := make(chan error, 1)
		go func() { done <- guarded(func() error { return check(request) }) }()
		var err error
		select {
		case err = <-done:
		case <-time.After(patience):
			err = fmt.Errorf("no result after %v", patience)
		}
		if err != nil {
			tb.Fatalf("%s: %v\non case %d of seed %d: %s", name, err, i, k.Seed, describe(request))
		}
	}
}

func guarded(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v (does it read a layer that its Needs method does not declare?)\n%s", cause, debug.Stack())
		}
	}()
	return f()
}

// stageRun calls a stage, checks its result, and returns that result as text.
type stageRun func(context.Context, *annotate.Topic) (string, error)

// checkStage holds a stage to what all of them promise. A pipeline gives the
// query only the layers of the stages that choose, so queryNeeds may be less.
func (k Kit) checkStage(tb TB, name string, needs, queryNeeds annotate.Layer, run func(summarize.Request) stageRun) {
	tb.Helper()
	k.each(tb, name, func(r summarize.Request) error {
		topic, err := k.annotate(r, needs, queryNeeds)
		if err != nil {
			return fmt.Errorf("annotating with Kit.Annotator: %w", err)
		}
		if topic.Documents.SentenceCount() == 0 {
			return nil // a pipeline refuses this before any stage
		}
		before, call := snapshot(topic), run(r)

		// Cancelled first, so that a partial result left in a memo shows below.
		if _, err := call(cancelled(), topic); err != nil && !errors.Is(err, context.Canceled) {
			if _, plain := call(context.Background(), topic); plain != nil {
				return plain
			}
			return fmt.Errorf("with a cancelled context it must finish or return the context's error, but: %w", err)
		}
		want, err := call(context.Background(), topic)
		if err != nil {
			return err
		}
		if snapshot(topic) != before {
			return errors.New("it changed the topic, its documents or their statistics, which other stages share")
		}
		fresh, err := k.annotate(r, needs, queryNeeds)
		if err != nil {
			return err
		}
		if err := repeats(want, func() (string, error) { return call(context.Background(), fresh) }); err != nil {
			return err
		}
		return k.checkLayers(r, needs, queryNeeds, call)
	})
}

// repeats checks that concurrent calls all give the wanted result.
func repeats(want string, call func() (string, error)) error {
	var calls errgroup.Group
	for range 2 {
		calls.Go(func() error {
			return guarded(func() error {
				got, err := call()
				if err == nil && got != want {
					err = fmt.Errorf("the same input gave two results (is there map order, shared state or unseeded randomness?):\n%s\n%s", want, got)
				}
				return err
			})
		})
	}
	return calls.Wait()
}

func cancelled() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

// snapshot returns all that a stage can reach through a topic, as text.
func snapshot(topic *annotate.Topic) string {
	documents := slices.Concat([]*annotate.Document{topic.Query.Title, topic.Query.Narrative}, slices.Collect(topic.Documents.All()), slices.Collect(topic.Known.All()))
	return fmt.Sprint(topic.Explain, topic.Query.Granularity, statistics(topic.Documents), dump(documents...))
}

func dump(documents ...*annotate.Document) string {
	text, err := json.Marshal(documents)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// identity writes a passage so that the same one of another annotation is equal.
func identity(p annotate.Passage) string {
	if p.Document == nil {
		return "no document"
	}
	return fmt.Sprintf("%d%v%v%v", p.Document.Index(), p.Span, p.Sentences, p.Edits)
}

func identities(passages []annotate.Passage) []string {
	all := make([]string, len(passages))
	for i, p := range passages {
		all[i] = identity(p)
	}
	return all
}

func pickIdentities(picks []annotate.Pick) []string {
	all := make([]string, len(picks))
	for i, pick := range picks {
		all[i] = fmt.Sprint(identity(pick.Passage), pick.Score, pick.Group)
	}
	return all
}

// candidates returns a topic's sentences with the other shapes that a splitter
// or compressor can give them: cut, substituted, partial, and two sentences long.
func candidates(topic *annotate.Topic) []annotate.Passage {
	var all []annotate.Passage
	for i, p := range topic.Documents.Passages() {
		all = append(all, p)
		d, tokens := p.Document, p.Tokens()
		second := annotate.Range{From: tokens.From + 1, To: tokens.From + 2}
		switch {
		case tokens.Len() < 4:
		case i%5 == 0:
			all = append(all, p.Cut(second))
		case i%5 == 1:
			all = append(all, p.Replace(second, "other words"))
		case i%5 == 2:
			all = append(all, d.Excerpt(annotate.Range{From: second.From, To: tokens.To - 1}))
		case i%5 == 3 && p.Sentences.To < len(d.Sentences):
			all = append(all, d.Excerpt(annotate.Range{From: tokens.From, To: d.Sentences[p.Sentences.To].Tokens.To}))
		}
	}
	return all
}

// unbounded returns a problem whose Check method tests picks for all but size.
func unbounded(topic *annotate.Topic) *summarize.Problem {
	return &summarize.Problem{Topic: topic, Budget: summarize.Sentences(1 << 30)}
}
