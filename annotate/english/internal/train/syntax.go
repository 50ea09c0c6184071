package main

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/annotate/english/internal/chunks"
)

func (r *run) treebank(name string) ([]annotate.Document, error) {
	documents, err := conllu.ReadFile(r.path("train/" + name + ".conllu"))
	for i := range documents {
		d := &documents[i]
		d.Chunks, d.Layers = chunks.FromTrees(d), d.Layers|annotate.Chunks
	}
	return documents, err
}

func treebanks(_ context.Context, r *run) ([]annotate.Document, error) {
	ewt, err := r.treebank("ewt/en_ewt-ud-train")
	if err != nil {
		return nil, err
	}
	gum, err := r.treebank("gum/open-train")
	return append(ewt, gum...), err
}

// ratio is a share of things that are right.
type ratio struct{ right, all int }

func (r *ratio) count(right bool) {
	if r.all++; right {
		r.right++
	}
}

func (r ratio) value() float64 { return float64(r.right) / float64(r.all) }

// countMatches adds to an F1 score, which is twice the matches over both counts.
func countMatches[E comparable](r *ratio, gold, found []E) {
	r.all += len(gold) + len(found)
	for _, e := range found {
		if slices.Contains(gold, e) {
			r.right += 2
		}
	}
}

// bare returns a document's tokens alone.
func bare(d *annotate.Document) *annotate.Document {
	return &annotate.Document{Text: d.Text, Layers: d.Layers & annotate.Basic, Sentences: d.Sentences, Tokens: d.Tokens, Mends: d.Mends}
}

// measureSyntax predicts a layer from gold tokens in each held-out treebank, and
// reports the ratios that compare fills in.
func (r *run) measureSyntax(ctx context.Context, layer annotate.Layer, measures []string, compare func(gold, found *annotate.Document, ratios []ratio)) error {
	parts := []struct{ name, file, genre string }{
		{"EWT dev", "ewt/en_ewt-ud-dev", ""},
		{"GUM dev", "gum/open-dev", ""},
		{"GUM dev, news", "gum/open-dev", "_news_"},
		{"EWT test", "ewt/en_ewt-ud-test", ""},
	}
	if !r.test {
		parts = parts[:len(parts)-1]
	}
	for _, part := range parts {
		documents, err := r.treebank(part.file)
		if err != nil {
			return err
		}
		ratios := make([]ratio, len(measures))
		for _, gold := range documents {
			if !strings.Contains(gold.ID, part.genre) {
				continue
			}
			found := bare(&gold)
			if err := r.annotator().Annotate(ctx, found, layer); err != nil {
				return err
			}
			compare(&gold, found, ratios)
		}
		for i, measure := range measures {
			report(measure, part.name, ratios[i].value())
		}
	}
	return nil
}

func measureTags(ctx context.Context, r *run) error {
	return r.measureSyntax(ctx, annotate.Tags, []string{"Penn tags", "universal tags"}, func(gold, found *annotate.Document, ratios []ratio) {
		for i, tag := range gold.Tags {
			ratios[0].count(found.Tags[i].Penn == tag.Penn)
			ratios[1].count(found.Tags[i].Universal == tag.Universal)
		}
	})
}

func measureLemmas(ctx context.Context, r *run) error {
	return r.measureSyntax(ctx, annotate.Lemmas, []string{"lemmas"}, func(gold, found *annotate.Document, ratios []ratio) {
		for i, lemma := range gold.Lemmas {
			ratios[0].count(found.Lemmas[i] == lemma)
		}
	})
}

func measureChunks(ctx context.Context, r *run) error {
	return r.measureSyntax(ctx, annotate.Chunks, []string{"noun chunks F1"}, func(gold, found *annotate.Document, ratios []ratio) {
		countMatches(&ratios[0], gold.Chunks, found.Chunks)
	})
}

// measureTrees counts punctuation and ignores subtypes, as CoNLL 2018 did.
func measureTrees(ctx context.Context, r *run) error {
	return r.measureSyntax(ctx, annotate.Trees, []string{"unlabelled attachment", "labelled attachment"}, func(gold, found *annotate.Document, ratios []ratio) {
		for i, arc := range gold.Arcs {
			attached := found.Arcs[i].Head == arc.Head
			ratios[0].count(attached)
			ratios[1].count(attached && found.Arcs[i].Base() == arc.Base())
		}
	})
}
