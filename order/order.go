// Package order puts the chosen passages into the order in which they are read.
//
// [Source] follows the documents and [Chronological] their dates. [Flow], the
// default, keeps each document's passages together and goes on to the document
// most like what was just read. [Agreement] chains passages by their shared words,
// and [Clusters] by their concepts, within the groups that a selector made. [Func]
// makes an orderer of a function.
package order

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Orderer orders picks.
type Orderer interface {
	// Order returns the same picks, each once, in reading order. They arrive in
	// the order in which they were picked. It may sort the slice in place.
	Order(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error)
}

// Func makes an [Orderer] of a function.
type Func func(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error)

// Order calls f.
func (f Func) Order(ctx context.Context, topic *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	return f(ctx, topic, picks)
}

// Needing returns an orderer that is o, and that also declares the given layers.
func Needing(layers annotate.Layer, o Orderer) Orderer { return needing{o, layers} }

type needing struct {
	Orderer
	layers annotate.Layer
}

func (n needing) Needs() annotate.Layer { return n.layers | annotate.NeedsOf(n.Orderer) }

// Source orders passages as the documents have them.
type Source struct{}

// Order implements [Orderer].
func (Source) Order(ctx context.Context, _ *annotate.Topic, picks []annotate.Pick) ([]annotate.Pick, error) {
	slices.SortFunc(picks, bySource)
	return picks, ctx.Err()
}

// bySource has no ties, since picks do not overlap.
func bySource(a, b annotate.Pick) int { return a.Passage.Compare(b.Passage) }
