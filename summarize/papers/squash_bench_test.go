package papers_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// BenchmarkDUC2006 times annotation, and then the rest on a collection that has
// nothing in its memo. Run it with -cpu 1.
func BenchmarkDUC2006(b *testing.B) {
	for _, system := range duc2006 {
		for _, input := range []struct {
			name  string
			texts func(testing.TB) []string
		}{{"small", shareddata.Small}, {"large", shareddata.Large}} {
			b.Run(system.name+"/"+input.name, func(b *testing.B) {
				benchmarkPhases(b, system.make(), shareddata.SpeedQuery, input.texts(b))
			})
		}
	}
}

func benchmarkPhases(b *testing.B, p summarize.Pipeline, query string, texts []string) {
	var annotating, summarizing time.Duration
	for b.Loop() {
		start := time.Now()
		prepared, err := p.Prepare(b.Context(), summarytest.Documents(texts...)...)
		require.NoError(b, err)
		annotated := time.Now()
		_, err = p.Summarize(b.Context(), summarize.Request{Query: query, Prepared: prepared, Budget: summarize.Words(250)})
		if err != nil {
			require.ErrorIs(b, err, summarize.ErrBudgetTooSmall)
		}
		annotating, summarizing = annotating+annotated.Sub(start), summarizing+time.Since(annotated)
	}
	b.ReportMetric(annotating.Seconds()*1000/float64(b.N), "annotate-ms")
	b.ReportMetric(summarizing.Seconds()*1000/float64(b.N), "summarize-ms")
}

// BenchmarkDUC2006Extremes reports, for each very large or odd input, the time
// after annotation and the longest stretch of it in which no stage looks at the
// context. Run it with -benchtime 1x.
func BenchmarkDUC2006Extremes(b *testing.B) { benchmarkExtremes(b, duc2006...) }

func benchmarkExtremes(b *testing.B, systems ...namedSystem) {
	for _, input := range []struct {
		name  string
		texts func(testing.TB) []string
	}{
		{"1.5M-words", func(tb testing.TB) []string { return shareddata.Texts(tb, "qmsum.train.jsonl") }},
		{"100k-documents", func(testing.TB) []string {
			lines := make([]string, 100_000)
			for n := range lines {
				lines[n] = fmt.Sprintf("Gauge %d showed damage overnight.", n)
			}
			return lines
		}},
		{"no-punctuation", func(testing.TB) []string {
			return []string{strings.Repeat("the storm did damage to the old pier ", 135_000)}
		}},
		{"huge-token", func(testing.TB) []string { return []string{"The damage was " + strings.Repeat("x", 5<<20)} }},
		{"copies", func(testing.TB) []string { return []string{strings.Repeat("The storm did damage on Monday. ", 10_000)} }},
	} {
		for _, system := range systems {
			b.Run(input.name+"/"+system.name, func(b *testing.B) {
				p, texts := system.make(), input.texts(b)
				for b.Loop() {
					prepared, err := p.Prepare(b.Context(), summarytest.Documents(texts...)...)
					require.NoError(b, err)
					start := time.Now()
					ctx := &watchedContext{Context: b.Context(), last: start}
					_, err = p.Summarize(ctx, summarize.Request{Query: shareddata.SpeedQuery, Prepared: prepared, Budget: summarize.Words(250)})
					if err != nil {
						require.ErrorIs(b, err, summarize.ErrBudgetTooSmall)
					}
					require.NoError(b, ctx.Err())
					b.ReportMetric(time.Since(start).Seconds()*1000, "summarize-ms")
					b.ReportMetric(ctx.longest.Seconds()*1000, "deaf-ms")
				}
			})
		}
	}
}

// watchedContext records the longest time between two calls of Err.
type watchedContext struct {
	context.Context
	mu      sync.Mutex
	last    time.Time
	longest time.Duration
}

func (c *watchedContext) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	c.longest, c.last = max(c.longest, now.Sub(c.last)), now
	return c.Context.Err()
}
