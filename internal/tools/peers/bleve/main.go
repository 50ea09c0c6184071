//go:build unix

// Bleve times a prepared collection beside a bleve index of the same texts, and
// prints the table of docs/speed.md. It is a module of its own, which keeps bleve
// out of the library's dependencies.
//
//	go -C internal/tools/peers/bleve run . -data FOLDER
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/index/scorch"
	"github.com/blevesearch/bleve/v2/mapping"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/internal/index"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/internal/tools/peers/worker"
	"github.com/epitome/epitome/summarize"
)

const (
	// questions is how many a median is taken over.
	questions = 301
	tenants   = 100
)

func main() {
	data := flag.String("data", os.Getenv("EPITOME_DATA"), "the `folder` of outside corpora")
	size := flag.Int("documents", 100_000, "the `number` of documents")
	flag.Parse()
	runtime.GOMAXPROCS(1)
	folder, err := os.MkdirTemp("", "epitome")
	if err == nil {
		err = errors.Join(run(context.Background(), *data, folder, *size), os.RemoveAll(folder))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// table prints a row for each measurement, until one fails.
type table struct{ err error }

func (t *table) row(name string, n int, work func(i int) error) {
	runtime.GC()
	times, total := make([]time.Duration, n), time.Duration(0)
	for i := 0; i < n && t.err == nil; i++ {
		start := worker.CPUTime()
		t.err = work(i)
		times[i] = worker.CPUTime() - start
		total += times[i]
	}
	if slices.Sort(times); t.err == nil {
		fmt.Printf("| %s | %v | %v | %v |\n", name, times[n/2], (total / time.Duration(n)).Round(time.Microsecond), times[n*9/10])
	}
}

func run(ctx context.Context, data, folder string, size int) error {
	texts, asked, err := shareddata.Pool(data, size)
	if err != nil {
		return err
	}
	question := func(i int) string { return asked[i*len(asked)/questions] }
	documents := make([]annotate.Document, size)
	for i, text := range texts {
		documents[i] = annotate.Document{ID: strconv.Itoa(i), Text: text, Metadata: map[string]string{"tenant": strconv.Itoa(i * tenants / size)}}
	}
	fmt.Println("| task | median | mean | 90th percentile |\n| --- | --- | --- | --- |")
	t := &table{}
	var peers [2]bleve.Index
	settings := [2]string{"default", "stemmed"}
	for n, layout := range []mapping.IndexMapping{bleve.NewIndexMapping(), stemmedLayout()} {
		t.row("bleve, "+settings[n]+": index", 1, func(int) (err error) {
			peers[n], err = indexOf(filepath.Join(folder, settings[n]), layout, texts)
			return err
		})
		if t.err != nil {
			return t.err
		}
		defer peers[n].Close()
	}

	var c *annotate.Collection
	pipeline, saved := summarize.Default(), filepath.Join(folder, "saved")
	ask := func(i int, filter annotate.Filter) error {
		_, err := pipeline.Summarize(ctx, summarize.Request{Query: question(i), Prepared: c, Filter: filter, Budget: summarize.Words(100)})
		if errors.Is(err, summarize.ErrBudgetTooSmall) {
			return nil
		}
		return err
	}
	t.row("prepare", 1, func(int) (err error) {
		c, err = pipeline.Prepare(ctx, documents...)
		return err
	})
	t.row("the first query", 1, func(i int) error { return ask(i, nil) })
	// The two take turns, since times drift.
	for range 3 {
		for n, peer := range peers {
			t.row("bleve, "+settings[n]+": the top 10", questions, func(i int) error {
				_, err := peer.Search(bleve.NewSearchRequest(bleve.NewMatchQuery(question(i))))
				return err
			})
		}
		t.row("our search alone, for the top 10", questions, func(i int) error {
			topic, err := annotate.NewTopic(ctx, annotate.Ask(question(i)), c, nil, annotate.Basic)
			if err == nil {
				_, _, err = index.Search{Documents: 10}.Find(ctx, topic)
			}
			return err
		})
		t.row("a further query", questions, func(i int) error { return ask(i, nil) })
	}
	t.row("a filter's first use, showing a hundredth", tenants, func(i int) error { return ask(i, annotate.Filter{"tenant": {strconv.Itoa(i)}}) })
	t.row("replace a document and ask", questions, func(i int) (err error) {
		d := documents[i*7919%size]
		d.Text = texts[i%size] + " This was revised."
		if c, err = c.Replace(ctx, d); err != nil {
			return err
		}
		return ask(i, nil)
	})
	t.row("save", 1, func(int) error { return c.Save(ctx, saved) })
	c = nil
	t.row("open", 1, func(int) error {
		_, err := pipeline.Open(ctx, saved)
		return err
	})

	trained := annotate.Preparer{Annotator: english.Annotator{}, Layers: annotate.Tags | annotate.Lemmas | annotate.Chunks |
		annotate.Trees | annotate.Entities | annotate.Frames | annotate.Coreference | annotate.Dates}
	t.row("annotate 1,000 with the trained layers", 3, func(int) (err error) {
		c, err = trained.Prepare(ctx, documents[:min(size, 1000)]...)
		return err
	})
	t.row("save them", 5, func(int) error { return c.Save(ctx, saved) })
	t.row("open them", 5, func(int) error {
		_, err := trained.Open(ctx, saved)
		return err
	})
	return t.err
}

// stemmedLayout has one stemmed field, with nothing stored and no positions.
func stemmedLayout() mapping.IndexMapping {
	field, layout := bleve.NewTextFieldMapping(), bleve.NewIndexMapping()
	field.Analyzer, field.Store, field.IncludeTermVectors, field.IncludeInAll, field.DocValues = en.AnalyzerName, false, false, false, false
	layout.DefaultMapping, layout.DefaultField, layout.ScoringModel = bleve.NewDocumentStaticMapping(), "text", "bm25"
	layout.DefaultMapping.AddFieldMappingsAt("text", field)
	return layout
}

// indexOf makes an index, and opens it for reading so that it merges nothing meanwhile.
func indexOf(path string, layout mapping.IndexMapping, texts []string) (bleve.Index, error) {
	const batchSize = 10_000
	peer, err := bleve.New(path, layout)
	if err != nil {
		return nil, err
	}
	batch := peer.NewBatch()
	for i := 0; i < len(texts) && err == nil; i++ {
		if err = batch.Index(strconv.Itoa(i), map[string]string{"text": texts[i]}); err == nil && batch.Size() == batchSize {
			err, batch = peer.Batch(batch), peer.NewBatch()
		}
	}
	if err == nil {
		err = peer.Batch(batch)
	}
	// One segment is the fastest to search.
	advanced, advancedErr := peer.Advanced()
	if segments, ok := advanced.(*scorch.Scorch); ok && err == nil {
		err = segments.ForceMerge(context.Background(), nil)
	}
	if err = errors.Join(err, advancedErr, peer.Close()); err != nil {
		return nil, err
	}
	return bleve.OpenUsing(path, map[string]any{"read_only": true})
}
