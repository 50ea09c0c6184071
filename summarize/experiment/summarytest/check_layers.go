package summarytest

import (
	"context"
	"fmt"
	"hash/maphash"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/internal/bigram"
	"github.com/epitome/epitome/internal/tfidf"
	"github.com/epitome/epitome/summarize"
)

const allLayers = annotate.Basic | annotate.Tags | annotate.Lemmas | annotate.Chunks | annotate.Trees |
	annotate.Entities | annotate.Frames | annotate.Coreference | annotate.Dates | annotate.Senses

// checkLayers checks that a stage gives the same result with the layers that it
// declares as with all of them. One that does not would change its results with
// the stages beside it, since a pipeline computes what any of them needs.
func (k Kit) checkLayers(r summarize.Request, needs, queryNeeds annotate.Layer, call stageRun) error {
	ctx := context.Background()
	k.Layers = 0
	bare, err := k.annotate(r, needs, queryNeeds)
	if err != nil {
		return err
	}
	want, err := call(ctx, bare)
	if err != nil {
		return fmt.Errorf("with only the layers that it declares: %w", err)
	}

	annotator := wordnet.Tagger{Base: english.Annotator{}}
	documents, err := bare.Documents.With(ctx, annotator, allLayers)
	if err != nil {
		return err
	}
	full, err := annotate.NewTopic(ctx, bare.Query, documents, annotator, allLayers)
	if err == nil && bare.Known != nil {
		full.Known, err = bare.Known.With(ctx, annotator, allLayers)
	}
	if err != nil {
		return err
	}
	got, err := call(ctx, full)
	if err == nil && got != want {
		err = fmt.Errorf("its result changes when the text has more layers than %v; add those that it reads to its Needs method:\n%s\n%s",
			needs|annotate.Basic, want, got)
	}
	return err
}

var statisticsSeed = maphash.MakeSeed()

// statistics returns a checksum of the tables that package concept lends to
// stages without copying them.
func statistics(c *annotate.Collection) uint64 {
	var sum maphash.Hash
	sum.SetSeed(statisticsSeed)
	vectors, vectorsErr := tfidf.VectorsOf(context.Background(), c)
	bigrams, bigramsErr := bigram.Of(context.Background(), c)
	for position := 0; position < c.SentenceCount() && vectorsErr == nil && bigramsErr == nil; position++ {
		_, _ = fmt.Fprint(&sum, vectors.Terms.Sentence(position), vectors.Sentence(position), bigrams.Sentence(position))
	}
	return sum.Sum64()
}
