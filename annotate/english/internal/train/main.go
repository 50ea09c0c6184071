// Train builds the embedded models from the labelled corpora, and prints their
// accuracy. Run it from the root of the checkout:
//
//	go run ./annotate/english/internal/train -data $EPITOME_DATA
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/internal/model"
)

// jobs are in the order that they run: each after those it builds on.
var jobs = []job{
	{"tags", annotate.Tags, treebanks, measureTags},
	{"lemmas", annotate.Lemmas, treebanks, measureLemmas},
	{"chunks", annotate.Chunks, treebanks, measureChunks},
	{"trees", annotate.Trees, treebanks, measureTrees},
	{"frames", annotate.Frames, propbanks, measureFrames},
	{"entities", annotate.Entities, entityCorpus, measureEntities},
	{"coreference", annotate.Coreference, coreferenceCorpus, measureCoreference},
}

// job trains and measures the model in one file, name.model.
type job struct {
	name  string
	layer annotate.Layer
	// corpus returns the documents to learn from.
	corpus func(ctx context.Context, r *run) ([]annotate.Document, error)
	// measure prints the accuracy of r.annotator().
	measure func(ctx context.Context, r *run) error
}

// run is one run of the command.
type run struct {
	data, out string
	seed      uint64
	// test adds the test parts to what is measured.
	test bool
	// models holds the model files in out, as far as the current job.
	file   model.File
	models *english.Models
}

// path returns the place of a file of the labelled data, as in "train/ewt".
func (r *run) path(name string) string { return filepath.Join(r.data, "nlp", filepath.FromSlash(name)) }

func (r *run) annotator() english.Annotator { return english.Annotator{Models: r.models} }

// report prints one figure, from 0 to 1, as a percentage.
func report(measure, corpus string, value float64) {
	fmt.Printf("%-28s %-28s %6.2f\n", measure, corpus, 100*value)
}

func main() {
	log.SetFlags(0)
	r := &run{file: model.File{}}
	flag.StringVar(&r.data, "data", os.Getenv("EPITOME_DATA"), "the `folder` of outside corpora, which holds nlp/")
	flag.StringVar(&r.out, "out", "annotate/english/models", "the `folder` of model files")
	flag.Uint64Var(&r.seed, "seed", 1, "the seed for the order of examples")
	flag.BoolVar(&r.test, "test", false, "also measure on the test parts")
	only := flag.String("only", "", "the `models` to work on, separated by commas; the default is all")
	measureOnly := flag.Bool("measure", false, "measure the models in the folder without training")
	flag.Parse()
	if r.data == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	chosen := strings.FieldsFunc(*only, func(c rune) bool { return c == ',' })
	for _, name := range chosen {
		if !slices.ContainsFunc(jobs, func(j job) bool { return j.name == name }) {
			log.Fatalf("there is no model %q; the names are those of the files in annotate/english/models", name)
		}
	}
	left := len(chosen)
	for _, j := range jobs {
		wanted := len(chosen) == 0 || slices.Contains(chosen, j.name)
		if err := r.do(context.Background(), j, wanted && !*measureOnly, wanted); err != nil {
			log.Fatalf("%s: %v", j.name, err)
		}
		if wanted {
			if left--; left == 0 {
				return
			}
		}
	}
}

func (r *run) do(ctx context.Context, j job, train, measure bool) error {
	path := filepath.Join(r.out, j.name+".model")
	if train {
		if err := r.train(ctx, j, path); err != nil {
			return err
		}
	}
	if err := r.load(path); err != nil && (measure || !errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	if measure {
		return j.measure(ctx, r)
	}
	return nil
}

func (r *run) train(ctx context.Context, j job, path string) error {
	start := time.Now()
	documents, err := j.corpus(ctx, r)
	if err != nil {
		return err
	}
	trained, err := english.Training{Layers: j.layer, Seed: r.seed, Base: r.models}.Train(ctx, documents...)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	if _, err := trained.WriteTo(&data); err != nil {
		return err
	}
	log.Printf("%s: %d bytes in %v", path, data.Len(), time.Since(start).Round(time.Second))
	return errors.Join(os.MkdirAll(r.out, 0o755), os.WriteFile(path, data.Bytes(), 0o644))
}

func (r *run) load(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := model.Decode(data)
	if err != nil {
		return err
	}
	maps.Copy(r.file, file)
	r.models, err = english.ParseModels(r.file.Encode())
	return err
}
