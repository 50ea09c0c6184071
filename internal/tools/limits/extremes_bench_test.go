//go:build unix

package limits_test

import (
	"context"
	"flag"
	"fmt"
	"path"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
)

var (
	parts    = flag.Int("parts", 1, "shrink the extreme inputs to one part in so many, to see how cost grows")
	patience = flag.Duration("patience", 2*time.Minute, "the CPU time after which a run on an extreme input fails")
)

// BenchmarkExtremes reports, for every system and extreme input, the CPU time,
// the most memory in use, and the longest that a cancellation would wait. The
// systems that need models get documents that are annotated already. Run it with
// -cpu 1 -benchtime 1x, and with -v to learn where each wait ends.
func BenchmarkExtremes(b *testing.B) {
	speech := shareddata.Texts(b, "qmsum.train.jsonl")
	var prose []string
	for _, corpus := range []string{"squality.train", "squality.dev", "tdqfs.dev", "mediqa.dev", "multispanqa.dev"} {
		prose = append(prose, shareddata.Texts(b, corpus+".jsonl")...)
	}
	full := source{prose: slices.Concat(prose, speech), speech: speech, parts: *parts}
	for _, input := range extremes {
		b.Run(input.name, func(b *testing.B) {
			e := input.make(full)
			withModels := sync.OnceValues(func() (summarize.Request, error) { return annotated(context.Background(), e.request(b)) })
			for _, entry := range systems.All() {
				b.Run(entry.Name, func(b *testing.B) {
					p, request := pipelineOf(entry), e.request(b)
					if p.Needs() != annotate.Basic {
						var err error
						request, err = withModels()
						require.NoError(b, err)
					}
					debug.FreeOSMemory()
					for b.Loop() {
						w := watch(b.Context())
						_, err := e.run(w, p, request)
						w.report(b)
						require.NoError(b, err)
					}
				})
			}
		})
	}
}

// watcher is a context that measures the work which asks it for its error.
type watcher struct {
	context.Context
	mu                 sync.Mutex
	looked             time.Time
	start, latest, gap time.Duration
	gapEnd             string
	memory             uint64
}

func watch(ctx context.Context) *watcher {
	now := cpuTime()
	return &watcher{Context: ctx, start: now, latest: now}
}

func (w *watcher) Err() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	// The clock on the wall is cheap to read, and that of the CPU is not.
	if time.Since(w.looked) > time.Millisecond {
		w.look()
	}
	if w.latest-w.start > *patience {
		return context.DeadlineExceeded
	}
	return w.Context.Err()
}

func (w *watcher) look() {
	now := cpuTime()
	if now-w.latest > w.gap {
		w.gap, w.gapEnd = now-w.latest, ""
		for depth := 2; depth < 6; depth++ {
			_, file, line, _ := runtime.Caller(depth)
			w.gapEnd += fmt.Sprintf(" %s:%d", path.Base(file), line)
		}
	}
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	w.memory = max(w.memory, samples[0].Value.Uint64()-samples[1].Value.Uint64())
	w.latest, w.looked = now, time.Now()
}

func (w *watcher) report(b *testing.B) {
	w.look()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64((w.latest - w.start).Milliseconds()), "cpu-ms")
	b.ReportMetric(float64(w.gap.Milliseconds()), "deaf-ms")
	b.ReportMetric(float64(w.memory>>20), "peak-MB")
	if testing.Verbose() {
		b.Log("the longest wait ends at" + w.gapEnd)
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
