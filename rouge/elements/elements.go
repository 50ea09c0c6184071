// Package elements scores summaries by the Basic Elements that they share with
// reference summaries (Hovy, Lin and Zhou, "Evaluating DUC 2005 using Basic
// Elements").
//
// An element is a head word, a modifier and the relation between them, as
// [concept.Element] describes. Unlike a bigram, it does not depend on word order:
// "the river flooded the town" and "the town was flooded by the river" have the
// same two elements.
//
// The package links no model. Give it an annotator that parses, or documents
// that are parsed already:
//
//	scorer := elements.Scorer{Annotator: english.Annotator{}}
//	score, err := scorer.Score(ctx, candidate, reference1, reference2)
//
// Scores depend on the parser, so compare only those made with the same one.
package elements

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/rouge"
)

// Score is the overlap of elements, each figure from 0 to 1. A text without
// elements scores 0.
type Score struct {
	// Recall is the share of the references' elements that the candidate has. It
	// is the figure that DUC and TAC reported.
	Recall    float64 `json:"recall"`
	Precision float64 `json:"precision"`
	F         float64 `json:"f"`
}

// Scorer compares summaries by their Basic Elements. An element matches at most
// as often as the reference has it. A Scorer is safe for concurrent use.
type Scorer struct {
	// Annotator gives [concept.ElementLayers] to the texts that lack them. It may
	// be nil if every document has them.
	Annotator annotate.Annotator
	// IgnoreRelation compares only the head and the modifier, a variant known as
	// BE-HM. By default the relation must match too (BE-HMR).
	IgnoreRelation bool
	// Pooling and Jackknife are as in [rouge.Config]. By default the references
	// are pooled.
	Pooling   rouge.Pooling
	Jackknife bool
}

// Score scores one candidate. With no references the error is [rouge.ErrNoReferences].
func (s Scorer) Score(ctx context.Context, candidate string, references ...string) (Score, error) {
	documents := make([]annotate.Document, len(references))
	for i, text := range references {
		documents[i].Text = text
	}
	prepared, err := s.Prepare(ctx, documents...)
	if err != nil {
		return Score{}, err
	}
	return prepared.Score(ctx, annotate.Document{Text: candidate})
}

// ScoreAll scores the pairs on all cores, and returns their scores in order. An
// error about one of them is a [rouge.PairError].
func (s Scorer) ScoreAll(ctx context.Context, pairs []rouge.Pair) ([]Score, error) {
	scores := make([]Score, len(pairs))
	err := parallel.For(ctx, len(pairs), func(i int) (err error) {
		if scores[i], err = s.Score(ctx, pairs[i].Candidate, pairs[i].References...); err != nil {
			return &rouge.PairError{Index: i, Err: err}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return scores, nil
}

// References are the references of one topic, parsed once for many candidates by
// [Scorer.Prepare]. They are safe for concurrent use.
type References struct {
	scorer   Scorer
	elements *rouge.TokenReferences[concept.Element]
}

// Prepare parses references once, so that many candidates can be scored against
// them. Each needs Text, and any annotation that it has is used.
func (s Scorer) Prepare(ctx context.Context, references ...annotate.Document) (*References, error) {
	lists := make([][][]concept.Element, len(references))
	for i, d := range references {
		found, err := s.Elements(ctx, d)
		if err != nil {
			return nil, fmt.Errorf("reference %d: %w", i, err)
		}
		lists[i] = [][]concept.Element{found}
	}
	prepared, err := rouge.PrepareTokens(rouge.Config{Metrics: []rouge.Metric{rouge.N(1)}, Pooling: s.Pooling, Jackknife: s.Jackknife}, lists...)
	if err != nil {
		return nil, err
	}
	return &References{s, prepared}, nil
}

// Elements returns what the scorer sees in a document, which shows why a score is
// what it is.
func (s Scorer) Elements(ctx context.Context, d annotate.Document) ([]concept.Element, error) {
	parsed, err := annotate.Preparer{Annotator: s.Annotator, Layers: concept.ElementLayers}.Prepare(ctx, d)
	if err != nil {
		return nil, fmt.Errorf("elements: %w", err)
	}
	found := concept.DocumentElements(parsed.Document(0))
	if s.IgnoreRelation {
		for i := range found {
			found[i].Relation = ""
		}
	}
	return found, nil
}

// Score scores a candidate summary. The document needs Text, and any annotation
// that it has is used.
func (r *References) Score(ctx context.Context, candidate annotate.Document) (Score, error) {
	if r.elements == nil {
		return Score{}, fmt.Errorf("%w: make References with Scorer.Prepare", rouge.ErrNoReferences)
	}
	found, err := r.scorer.Elements(ctx, candidate)
	if err != nil {
		return Score{}, err
	}
	scores, err := r.elements.Score(found)
	if err != nil {
		return Score{}, err
	}
	return Score{scores[0].Recall, scores[0].Precision, scores[0].F}, nil
}
