package summarytest_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/order"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

type recorder struct {
	testing.TB
	message string
}

func (*recorder) Helper() {}

func (r *recorder) Fatalf(format string, args ...any) {
	r.message = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

// failure returns the message with which a check fails, or "".
func failure(check func(testing.TB)) string {
	var r recorder
	done := make(chan struct{})
	go func() {
		defer close(done)
		check(&r)
	}()
	<-done
	return r.message
}

type (
	topic    = *annotate.Topic
	passage  = annotate.Passage
	passages = []annotate.Passage
	picks    = []annotate.Pick
)

var kit summarytest.Kit

// dropping cuts every token with the given text.
func dropping(word string) compress.Func {
	return func(_ context.Context, _ topic, p passage) (passages, error) {
		for i := range p.Kept() {
			if p.Document.Tokens[i].Text == word {
				p = p.Cut(annotate.Range{From: i, To: i + 1})
			}
		}
		return passages{p}, nil
	}
}

func TestSoundStagesPass(t *testing.T) {
	kit.CheckAnnotator(t, &annotate.Rules{})
	kit.CheckCompressor(t, dropping("However"))
	kit.CheckScorer(t, score.BM25{})
	kit.CheckSelector(t, summarize.Top{})
	kit.CheckOrderer(t, order.Source{})
	kit.CheckReviser(t, afterwards(dropping("However")))
	summarytest.Kit{RiskyEdits: true}.CheckCompressor(t, dropping("not"))
	kit.CheckPipeline(t, summarize.Default())
	kit.CheckGrowth(t, summarize.Default())
}

func TestBrokenScorersFail(t *testing.T) {
	var calls atomic.Int64
	each := func(value func(topic, passage) float64) score.Scorer { return score.Each("broken", value) }
	for want, scorer := range map[string]score.Scorer{
		"finite":            each(func(topic, passage) float64 { return math.NaN() }),
		"and then":          each(func(topic, passage) float64 { return float64(calls.Add(1)) }),
		"panic":             each(func(_ topic, p passage) float64 { return float64(p.Document.Arcs[0].Head) }),
		"changed the topic": each(func(_ topic, p passage) float64 { p.Document.Title = "mine"; return 0 }),
		"the layer Trees":   score.Needing(annotate.Trees, score.BM25{}),
		"one for each":      score.Func(func(context.Context, topic, passages) ([]score.Score, error) { return nil, nil }),
		"explanation says": score.Func(func(_ context.Context, _ topic, all passages) ([]score.Score, error) {
			return slices.Repeat([]score.Score{{Value: 1, Explanation: &score.Explanation{Value: 2, Reason: "two"}}}, len(all)), nil
		}),
		"cancelled context": score.Func(func(ctx context.Context, _ topic, all passages) ([]score.Score, error) {
			if ctx.Err() != nil {
				return nil, errors.New("stopped")
			}
			return make([]score.Score, len(all)), nil
		}),
	} {
		assert.Contains(t, failure(func(tb testing.TB) { kit.CheckScorer(tb, scorer) }), want)
	}
}

func TestOtherBrokenStagesFail(t *testing.T) {
	var calls atomic.Int64
	selecting := func(f func(*summarize.Problem) picks) func(testing.TB) {
		return func(tb testing.TB) {
			kit.CheckSelector(tb, summarize.SelectFunc(func(_ context.Context, p *summarize.Problem) (picks, error) { return f(p), nil }))
		}
	}
	ordering := func(f func(picks) picks) func(testing.TB) {
		return func(tb testing.TB) {
			kit.CheckOrderer(tb, order.Func(func(_ context.Context, _ topic, p picks) (picks, error) { return f(p), nil }))
		}
	}
	annotating := func(f func(*annotate.Document)) func(testing.TB) {
		return func(tb testing.TB) {
			kit.CheckAnnotator(tb, annotate.Func(func(ctx context.Context, d *annotate.Document, want annotate.Layer) error {
				f(d)
				return (&annotate.Rules{}).Annotate(ctx, d, want)
			}))
		}
	}
	for want, check := range map[string]func(testing.TB){
		`drops "not"`: func(tb testing.TB) { kit.CheckCompressor(tb, dropping("not")) },
		`drops "may"`: func(tb testing.TB) { kit.CheckReviser(tb, afterwards(dropping("may"))) },
		"shares no source text": func(tb testing.TB) {
			kit.CheckCompressor(tb, compress.Func(func(_ context.Context, _ topic, p passage) (passages, error) {
				return passages{p.Document.Passage(0)}, nil
			}))
		},
		"picked nothing": selecting(func(*summarize.Problem) picks { return nil }),
		"of a budget": selecting(func(p *summarize.Problem) (all picks) {
			for i := range min(len(p.Passages), 1) {
				all = append(all, p.Pick(i))
			}
			return all
		}),
		"changed the fields": selecting(func(p *summarize.Problem) picks { clear(p.Scores); return nil }),
		"once, unchanged":    ordering(func(p picks) picks { return p[:len(p)/2] }),
		"two results": ordering(func(p picks) picks {
			if calls.Add(1)%3 == 0 {
				slices.Reverse(p)
			}
			return p
		}),
		"changed the text":       annotating(func(d *annotate.Document) { d.Text = strings.ToLower(d.Text) }),
		"replaced the sentences": annotating(func(d *annotate.Document) { *d = annotate.Document{Text: d.Text, Title: d.Title} }),
		"the layers Tags":        func(tb testing.TB) { summarytest.Kit{Layers: annotate.Tags}.CheckAnnotator(tb, &annotate.Rules{}) },
	} {
		assert.Contains(t, failure(check), want)
	}
}

func TestBrokenPipelinesFail(t *testing.T) {
	var calls atomic.Int64
	for want, change := range map[string]func(*summarize.Pipeline){
		`drops "40"`: func(p *summarize.Pipeline) { p.Compressor = dropping("40") },
		"two results": func(p *summarize.Pipeline) {
			p.Scorer = score.Each("calls", func(topic, passage) float64 { return float64(calls.Add(1)) })
		},
		"summary is empty": func(p *summarize.Pipeline) {
			p.Selector = summarize.SelectFunc(func(context.Context, *summarize.Problem) (picks, error) { return nil, nil })
		},
		"Explain changes": func(p *summarize.Pipeline) {
			p.Scorer = score.Each("fickle", func(t topic, p passage) float64 {
				if t.Explain {
					return float64(p.Position())
				}
				return -float64(p.Position())
			})
		},
	} {
		p := summarize.Pipeline{Scorer: score.BM25{}, Selector: summarize.Top{}}
		change(&p)
		assert.Contains(t, failure(func(tb testing.TB) { kit.CheckPipeline(tb, p) }), want)
	}

	allPairs := summarize.Pipeline{Selector: summarize.Top{}, Scorer: score.Func(func(_ context.Context, _ topic, all passages) ([]score.Score, error) {
		matrix, scores := make([]float32, len(all)*len(all)), make([]score.Score, len(all))
		scores[0].Value = float64(matrix[len(all)])
		return scores, nil
	})}
	assert.Contains(t, failure(func(tb testing.TB) { kit.CheckGrowth(tb, allPairs) }), "shortlist")
}

type scores struct {
	bySystem map[string]float64
	err      error
}

func (s scores) Err() error { return s.err }

func (s scores) Score(system string) float64 {
	if value, found := s.bySystem[system]; found {
		return value
	}
	return math.NaN()
}

func TestBeatsAndKeeps(t *testing.T) {
	result := scores{bySystem: map[string]float64{"a": 3, "b": 2, "c": 3}}
	summarytest.Beats(t, result, "a", "b")
	summarytest.Keeps(t, result, "a", 3)
	assert.Contains(t, failure(func(tb testing.TB) { summarytest.Beats(tb, result, "a", "b", "c") }), "does not beat the 3.00 of c")
	assert.Contains(t, failure(func(tb testing.TB) { summarytest.Beats(tb, result, "a", "z") }), `no system named "z"`)
	assert.Contains(t, failure(func(tb testing.TB) { summarytest.Keeps(tb, result, "b", 2.5) }), "under its floor of 2.50")
	result.err = errors.New("b fell over")
	assert.Contains(t, failure(func(tb testing.TB) { summarytest.Beats(tb, result, "a", "b") }), "b fell over")
}

func TestBuilders(t *testing.T) {
	topic := summarytest.Topic(t, "river", "The river rose. Schools closed.", "However it rained.")
	assert.Equal(t, []float64{1, 0, 0}, summarytest.Scores(t, score.BM25{}, topic))
	assert.Equal(t, []string{"it rained."}, summarytest.Variants(t, dropping("However"), topic, 2))
	assert.Equal(t, []string{"Schools closed."}, summarytest.Selected(t, summarize.Top{}, summarytest.Problem(t, topic, summarize.Sentences(1), 1, 3, 2)))
	assert.Equal(t, []string{"However it rained.", "The river rose."}, summarytest.Texts(summarytest.Picks(t, topic, 2, 0)))
	assert.Equal(t, 2, summarytest.Known(t, topic, "It was dry. It was hot.").Known.SentenceCount())
	assert.Contains(t, failure(func(tb testing.TB) { summarytest.Picks(tb, topic, 3) }), "no sentence 3")
	assert.Contains(t, failure(func(tb testing.TB) { summarytest.Problem(tb, topic, summarize.Words(9), 1) }), "give one for each")
}

func TestAStageThatReadsAnUndeclaredLayerFails(t *testing.T) {
	names := score.Func(func(ctx context.Context, topic topic, all passages) ([]score.Score, error) {
		return score.Map(ctx, topic, all, "names", func(p passage) float64 { return float64(len(p.Document.EntitiesIn(p.Tokens()))) })
	})
	assert.Contains(t, failure(func(tb testing.TB) { kit.CheckScorer(tb, names) }), "Needs method")
	summarytest.Kit{Annotator: english.Annotator{}, Cases: 1}.CheckScorer(t, score.Needing(annotate.Entities, names))
}

func TestAStageThatWritesIntoSharedTermsFails(t *testing.T) {
	sorter := score.Func(func(ctx context.Context, topic topic, all passages) ([]score.Score, error) {
		terms, err := concept.TermsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		slices.Sort(terms.Sentence(0))
		return score.Map(ctx, topic, all, "one", func(passage) float64 { return 1 })
	})
	assert.Contains(t, failure(func(tb testing.TB) { kit.CheckScorer(tb, sorter) }), "other stages share")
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
