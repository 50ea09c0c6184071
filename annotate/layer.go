package annotate

import (
	"context"
	"strings"
)

// Layer is a set of kinds of annotation, combined with |.
type Layer uint32

// The layers, each with the fields of [Document] that it fills.
const (
	Tokens      Layer = 1 << iota // Sentences, Tokens and Mends
	Stems                         // each token's Word
	Tags                          // Tags
	Lemmas                        // Lemmas
	Chunks                        // Chunks, which are noun chunks
	Trees                         // Arcs
	Entities                      // Entities
	Frames                        // Frames
	Coreference                   // Mentions
	Dates                         // Dates
	Senses                        // Senses
	Blocks                        // Blocks; every document of a [Collection] has this layer

	// Basic is the layers that every stage can rely on without declaring them.
	Basic = Tokens | Stems
)

var layerNames = [...]string{"Tokens", "Stems", "Tags", "Lemmas", "Chunks", "Trees", "Entities", "Frames", "Coreference", "Dates", "Senses", "Blocks"}

// Has reports whether l includes every layer of other.
func (l Layer) Has(other Layer) bool { return l&other == other }

// String lists the layers, as in "Tags|Trees".
func (l Layer) String() string {
	var names []string
	for i, name := range layerNames {
		if l.Has(1 << i) {
			names = append(names, name)
		}
	}
	return strings.Join(names, "|")
}

// Annotator adds layers to a document.
type Annotator interface {
	// Annotate computes the layers in want that d lacks, together with any that they
	// depend on, and adds them to d.Layers. It skips a layer that it cannot compute, and
	// that is not an error.
	//
	// It leaves Text and the layers already there as they are. It may assign
	// d's slices but not write into them, since other documents may share them.
	// It is called from several goroutines at once, with different documents.
	Annotate(ctx context.Context, d *Document, want Layer) error
}

// Func makes an [Annotator] of a function.
type Func func(ctx context.Context, d *Document, want Layer) error

// Annotate calls f.
func (f Func) Annotate(ctx context.Context, d *Document, want Layer) error { return f(ctx, d, want) }

// NeedsOf returns the layers that the stages declare. A stage that reads layers
// beyond [Basic] declares them with this method, and a pipeline computes no others:
//
//	Needs() annotate.Layer
//
// A stage that wraps others uses NeedsOf to pass their needs on.
func NeedsOf[Stage any](stages ...Stage) Layer {
	var needs Layer
	for _, stage := range stages {
		if n, ok := any(stage).(interface{ Needs() Layer }); ok {
			needs |= n.Needs()
		}
	}
	return needs
}
