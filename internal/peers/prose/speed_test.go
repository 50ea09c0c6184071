//go:build unix

// Package prose times the English annotator beside prose v3. It is a module of its
// own, so that the library does not depend on its peer.
package prose

import (
	"context"
	"syscall"
	"testing"
	"time"

	"github.com/jdkato/prose/v3"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/internal/shareddata"
)

func ours(layers annotate.Layer) func(string) error {
	return func(text string) error {
		return english.Annotator{}.Annotate(context.Background(), &annotate.Document{Text: text}, layers)
	}
}

func theirs(options ...prose.Option) func(string) error {
	return func(text string) error {
		_, err := prose.NewDocument(text, options...)
		return err
	}
}

// BenchmarkRawText reports words per second of CPU time. Run one system in a process
// with -benchtime 1x, so that it gains nothing from having met the words before.
func BenchmarkRawText(b *testing.B) {
	systems := []struct {
		name     string
		annotate func(text string) error
	}{
		{"full/epitome", ours(annotate.Tags | annotate.Lemmas | annotate.Entities | annotate.Trees | annotate.Frames)},
		{"entities/epitome", ours(annotate.Tags | annotate.Entities)},
		{"entities/prose", theirs()},
		{"tags/epitome", ours(annotate.Tags)},
		{"tags/prose", theirs(prose.WithExtraction(false))},
	}
	inputs := []struct {
		name  string
		texts []string
	}{{"small", shareddata.Small(b)}, {"large", shareddata.Large(b)}}
	for _, input := range inputs {
		words := 0
		for _, text := range input.texts {
			words += annotate.CountWords(text)
		}
		for _, system := range systems {
			b.Run(input.name+"/"+system.name, func(b *testing.B) {
				require.NoError(b, system.annotate("Ana loads the models in Lima."))
				start := cpuTime(b)
				for b.Loop() {
					for _, text := range input.texts {
						require.NoError(b, system.annotate(text))
					}
				}
				b.ReportMetric(float64(b.N*words)/(cpuTime(b)-start).Seconds(), "words/s")
			})
		}
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
