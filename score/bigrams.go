package score

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/bigram"
)

// BigramFrequency is the mean frequency of a passage's pairs of neighbouring
// stems, where a sentence counts for more as it better matches the query. It is
// the n-gram model of GREENS (Melli et al., "Description of SQUASH", DUC 2006,
// 2.3). Set a field to [Off] for no weight.
type BigramFrequency struct {
	// Query is the weight that relevance adds, as a multiple of the 1 that each
	// sentence has. The sentences share it by the square of their [BM25]. Zero means 10.
	Query float64
	// Stop multiplies the frequency of a pair for each of its stop words. Zero means 0.8.
	Stop float64
}

// Score implements [Scorer].
func (b BigramFrequency) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	bigrams, err := bigram.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	relevance, err := BM25{}.Sentences(ctx, topic)
	if err != nil {
		return nil, err
	}
	terms := bigrams.Terms
	squares := 0.0
	for position, r := range relevance {
		if terms.Original(position) == position {
			squares += r * r
		}
	}
	bonus := cmp.Or(b.Query, 10) * float64(terms.Distinct()) / cmp.Or(squares, 1)
	frequency, counted := make([]float64, bigrams.Len()), make([]int32, bigrams.Len())
	for position, r := range relevance {
		if position%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if terms.Original(position) != position {
			continue
		}
		for _, id := range bigrams.Sentence(position) {
			if id != bigram.None && counted[id] != int32(position)+1 {
				counted[id] = int32(position) + 1
				frequency[id] += 1 + bonus*r*r
			}
		}
	}
	weight := func(term concept.Term) float64 {
		if terms.IsContent(term) {
			return 1
		}
		return cmp.Or(b.Stop, 0.8)
	}
	var kept []bigram.ID
	return Map(ctx, topic, passages, "frequency of its pairs of words, weighted by the query", func(p annotate.Passage) float64 {
		kept = bigrams.AppendKept(kept[:0], p)
		sum := 0.0
		for _, id := range kept {
			first, second := bigrams.Pair(id)
			sum += frequency[id] * weight(first) * weight(second)
		}
		// A passage has one more word than pairs, and is paid for by the word.
		return sum / float64(len(kept)+1)
	})
}
