//go:build unix

package main

import (
	"context"
	"errors"
	"runtime"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/examples/systems"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/internal/tools/peers/worker"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

const stack = annotate.Tags | annotate.Lemmas | annotate.Entities | annotate.Trees | annotate.Frames

var ctx = context.Background()

// jobs are our side of every row.
func jobs() map[string]worker.Job {
	jobs := map[string]worker.Job{
		"default":         fromRawText,
		"query":           furtherQuery,
		"rouge/Google":    scorePairs(rouge.Google),
		"rouge/Default":   scorePairs(rouge.Default),
		"tags":            annotating(annotate.Tags),
		"entities":        annotating(annotate.Tags | annotate.Entities),
		"stack":           annotating(stack),
		"prepare/rules":   prepareWithRules,
		"prepare/english": prepareWithEnglish,
		"corpus":          runCorpus,
		"limit/rules":     watchPreparing(annotate.Preparer{}),
		"limit/english":   watchPreparing(everyLayer),
		"limit/conllu":    storeAndRead,
		"limit/load":      loadEveryFormat,
	}
	for _, entry := range systems.All() {
		jobs["system/"+entry.Name] = beyondAnnotation(entry)
	}
	for layer := annotate.Stems; layer <= annotate.Senses; layer <<= 1 {
		jobs["layer/"+layer.String()] = layerAlone(layer)
	}
	return jobs
}

// repeatedly times work that keeps nothing between calls. It takes the best of
// seven, as the TF-IDF peer does, but of runs long enough to collect garbage.
func repeatedly(work func() error) (worker.Timing, error) {
	return worker.BestOf(7, func() (worker.Timing, error) { return worker.Time(5, work) })
}

func documents(texts ...string) []annotate.Document {
	documents := make([]annotate.Document, len(texts))
	for i, text := range texts {
		documents[i].Text = text
	}
	return documents
}

func documentsOf(c *annotate.Collection) (documents []annotate.Document) {
	for d := range c.All() {
		documents = append(documents, *d)
	}
	return documents
}

func ask(p summarize.Pipeline, query string, raw []annotate.Document, prepared *annotate.Collection) error {
	_, err := p.Summarize(ctx, summarize.Request{Query: query, Documents: raw, Prepared: prepared, Budget: summarize.Words(250)})
	return err
}

func fromRawText(texts []string) (worker.Timing, error) {
	raw := documents(texts...)
	return repeatedly(func() error { return ask(summarize.Default(), shareddata.SpeedQuery, raw, nil) })
}

func furtherQuery(texts []string) (worker.Timing, error) {
	p := summarize.Default()
	prepared, err := p.Prepare(ctx, documents(texts...)...)
	if err == nil {
		err = ask(p, "people and ships", nil, prepared)
	}
	if err != nil {
		return worker.Timing{}, err
	}
	return repeatedly(func() error { return ask(p, shareddata.SpeedQuery, nil, prepared) })
}

// scorePairs gives the time for one pair. No text comes twice.
func scorePairs(preset rouge.Preset) worker.Job {
	return func(texts []string) (worker.Timing, error) {
		scorer, err := rouge.New(rouge.Config{Preset: preset, Stem: true})
		if err != nil {
			return worker.Timing{}, err
		}
		return worker.Time(len(texts)/2, func() error {
			_, err := scorer.Score(texts[0], texts[1])
			texts = texts[2:]
			return err
		})
	}
}

func annotating(layers annotate.Layer) worker.Job {
	return worker.Annotating(func(text string) error {
		return english.Annotator{}.Annotate(ctx, &annotate.Document{Text: text}, layers)
	})
}

// layerAlone times a layer on documents that have those beneath it.
func layerAlone(layer annotate.Layer) worker.Job {
	return func(texts []string) (worker.Timing, error) {
		add := func(documents []annotate.Document, layers annotate.Layer) error {
			for i := range documents {
				if err := everyLayer.Annotator.Annotate(ctx, &documents[i], layers); err != nil {
					return err
				}
			}
			return nil
		}
		raw := documents(texts...)
		if err := errors.Join(add(documents(worker.WarmUp), layer), add(raw, beneath[layer])); err != nil {
			return worker.Timing{}, err
		}
		return worker.Time(1, func() error { return add(raw, layer) })
	}
}

var beneath = map[annotate.Layer]annotate.Layer{
	annotate.Tags: annotate.Basic, annotate.Lemmas: annotate.Tags, annotate.Chunks: annotate.Tags,
	annotate.Trees: annotate.Tags, annotate.Entities: annotate.Tags, annotate.Dates: annotate.Entities,
	annotate.Frames: annotate.Lemmas | annotate.Trees, annotate.Senses: annotate.Lemmas,
	annotate.Coreference: annotate.Lemmas | annotate.Trees | annotate.Entities,
}

func prepare(p annotate.Preparer, texts ...string) func() error {
	return func() error {
		_, err := p.Prepare(ctx, documents(texts...)...)
		return err
	}
}

func prepareWithRules(texts []string) (worker.Timing, error) {
	return repeatedly(prepare(annotate.Preparer{}, texts...))
}

func prepareWithEnglish(texts []string) (worker.Timing, error) {
	p := annotate.Preparer{Annotator: english.Annotator{}, Layers: stack}
	if err := prepare(p, worker.WarmUp)(); err != nil {
		return worker.Timing{}, err
	}
	return worker.Time(1, prepare(p, texts...))
}

func runCorpus(paths []string) (worker.Timing, error) {
	corpus, err := experiment.Load(paths[0])
	if err != nil {
		return worker.Timing{}, err
	}
	return worker.BestOf(5, func() (worker.Timing, error) {
		return worker.Time(1, func() error {
			_, err := experiment.Run(ctx, corpus, experiment.Named("default", summarize.Default()))
			return err
		})
	})
}

// beyondAnnotation times a first query on annotated documents, and the annotation as its set-up.
func beyondAnnotation(entry systems.Entry) worker.Job {
	return func(texts []string) (worker.Timing, error) {
		var p summarize.Pipeline
		if entry.New != nil {
			p = entry.New()
		} else {
			p = entry.FromReferences(shareddata.Passages(texts, 250)[:4]...)
		}
		if _, err := p.Prepare(ctx, documents(worker.WarmUp)...); err != nil {
			return worker.Timing{}, err
		}
		var prepared *annotate.Collection
		setup, err := worker.Time(1, func() (err error) {
			prepared, err = p.Prepare(ctx, documents(texts...)...)
			return err
		})
		if err != nil {
			return setup, err
		}
		timing, err := worker.BestOf(3, func() (worker.Timing, error) {
			// A new collection has no statistics left from the last query.
			fresh, err := p.Prepare(ctx, documentsOf(prepared)...)
			if err != nil {
				return worker.Timing{}, err
			}
			runtime.GC()
			return worker.Time(1, func() error { return ask(p, shareddata.SpeedQuery, nil, fresh) })
		})
		timing.Setup = setup.CPU
		return timing, err
	}
}
