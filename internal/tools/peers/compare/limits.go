//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/internal/tools/peers/worker"
)

const limitsHeader = "| input | `Rules` | every layer | CoNLL-U, out and in | the worst of the loaders |"

type extreme struct {
	name  string
	texts []string
}

func extremes(prose string) []extreme {
	const size = 5 << 20
	fill := func(unit string) []string { return []string{strings.Repeat(unit, size/len(unit))} }
	lines := make([]string, 100_000)
	for i := range lines {
		lines[i] = fmt.Sprintf("Gauge %d rose overnight, and Ana said she had read it.", i)
	}
	return []extreme{
		{"1.5 million words", []string{strings.Repeat(prose+"\n\n", 1_500_000/annotate.CountWords(prose)+1)}},
		{"100,000 one-line documents", lines},
		{"5 MB with no punctuation", fill("the tide came in and ")},
		{"one token of 5 MB", fill("x")},
		{"10,000 copies of a sentence", []string{strings.Repeat("Ana Obi said on Monday that she had closed the dam. ", 10_000)}},
		{"a million one-letter lines", []string{strings.Repeat("A\n", 1_000_000)}},
	}
}

func atTheLimits(b *bench) error {
	prose, err := worker.ReadInput(b.inputPath(joined))
	if err != nil {
		return err
	}
	for _, input := range extremes(prose[0]) {
		if err := b.writeInput(input.name, input.texts); err != nil {
			return err
		}
		cells := []string{input.name}
		for _, job := range []string{"limit/rules", "limit/english", "limit/conllu", "limit/load"} {
			t, err := b.ours(job, input.name, 1)()
			if err != nil {
				return err
			}
			cell := fmt.Sprintf("%s, %d MB", duration(t.CPU), t.PeakBytes>>20)
			if t.Wait > 0 {
				cell += ", " + duration(t.Wait)
			}
			cells = append(cells, cell)
		}
		printRow(cells...)
	}
	return nil
}

// watched is a context that notes the most CPU time between two looks at it.
type watched struct {
	context.Context
	mu            sync.Mutex
	sampled       time.Time
	last, longest time.Duration
}

func (w *watched) Err() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if time.Since(w.sampled) > time.Millisecond {
		now := worker.CPUTime()
		w.sampled, w.last, w.longest = time.Now(), now, max(w.longest, now-w.last)
	}
	return nil
}

func watchPreparing(p annotate.Preparer) worker.Job {
	return func(texts []string) (worker.Timing, error) {
		raw := documents(texts...)
		w := &watched{Context: ctx, last: worker.CPUTime()}
		timing, err := worker.Time(1, func() error {
			if _, err := p.Prepare(w, raw...); err != nil {
				return err
			}
			return w.Err()
		})
		timing.Wait = w.longest.Seconds()
		return timing, err
	}
}

var everyLayer = annotate.Preparer{Annotator: wordnet.Tagger{Base: english.Annotator{}}, Layers: annotate.Senses<<1 - 1}

func storeAndRead(texts []string) (worker.Timing, error) {
	prepared, err := annotate.Preparer{}.Prepare(ctx, documents(texts...)...)
	if err != nil {
		return worker.Timing{}, err
	}
	file, err := os.CreateTemp("", "epitome-*.conllu")
	if err != nil {
		return worker.Timing{}, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	return worker.Time(1, func() error {
		if err := conllu.Write(file, documentsOf(prepared)...); err != nil {
			return err
		}
		_, err := conllu.ReadFile(file.Name())
		return err
	})
}

// savers write a text as a file of each format holds it.
var savers = map[load.Format]func(text string) string{
	load.Text:     func(text string) string { return text + "\n\n" },
	load.Markdown: func(text string) string { return text + "\n\n" },
	load.HTML: func(text string) string {
		return "<p>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") + "</p>\n"
	},
	load.SGML: func(text string) string { return "<DOC><TEXT>\n" + text + "\n</TEXT></DOC>\n" },
	load.Mail: func(text string) string {
		return "From a@example.com Mon Jan 1 10:00\nSubject: Dam\n\n" + text + "\n\n"
	},
	load.JSONLines: func(text string) string {
		quoted, _ := json.Marshal(text) // a string always can be
		return `{"text": ` + string(quoted) + "}\n"
	},
}

func loadEveryFormat(texts []string) (worker.Timing, error) {
	var times []float64
	for format, save := range savers {
		var file bytes.Buffer
		for _, text := range texts {
			file.WriteString(save(text))
		}
		timing, err := worker.Time(1, func() error {
			_, err := load.Loader{Format: format}.Read(ctx, &file, format.String())
			return err
		})
		if err != nil {
			return timing, err
		}
		times = append(times, timing.CPU)
	}
	return worker.Timing{CPU: slices.Max(times)}, nil
}
