package score

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Nearby is how densely the query's keywords occur around a passage, from 0 to
// 1. It finds the stretch of a long document that is on the subject, though few
// of its sentences repeat the query's words. Each keyword saturates on its own,
// so a stretch with all of them beats one that repeats a single one.
type Nearby struct {
	// Words is the distance at which a keyword counts about a third. Zero means 100.
	Words float64
	// Before is that distance for a keyword that comes after the passage, as a
	// share of Words. Zero means 1.
	Before float64
	K      float64
}

// Score implements [Scorer].
func (n Nearby) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, n)
}

func (n Nearby) reason() string {
	return fmt.Sprintf("keywords within about %.0f words", cmp.Or(n.Words, 100))
}

// Sentences returns the value of every sentence, by position. The slice is shared.
func (n Nearby) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	// The rarest few keywords place a subject as well as all of them would.
	const mostKeywords = 24
	n.Words, n.Before, n.K = cmp.Or(n.Words, 100), cmp.Or(n.Before, 1), cmp.Or(n.K, 1.5)
	return perSentence(ctx, topic, n, func(k *keywords, values []float64) error {
		// forward[i] is how much of what reached sentence i-1 reaches sentence i.
		forward, backward := make([]float32, len(values)+1), make([]float32, len(values)+1)
		for i := 1; i < len(values); i++ {
			if k.terms.DocumentOf(i) == k.terms.DocumentOf(i-1) {
				here, _ := k.terms.Words(i)
				before, _ := k.terms.Words(i - 1)
				distance := float64(here+before) / 2 / n.Words
				forward[i], backward[i] = float32(1/(1+distance)), float32(1/(1+distance/n.Before))
			}
		}
		rarest := slices.SortedStableFunc(slices.Values(k.list), func(a, b keyword) int { return cmp.Compare(b.idf, a.idf) })
		counts, density := make([]float32, len(values)), make([]float32, len(values))
		for _, word := range rarest[:min(len(rarest), mostKeywords)] {
			clear(counts)
			for _, hit := range word.hits {
				counts[hit.position] = 1
			}
			carried := float32(0)
			for i := range counts {
				carried = fade(carried*forward[i]) + counts[i]
				density[i] = carried
			}
			carried = 0
			for i := len(counts) - 1; i >= 0; i-- {
				carried = fade(carried * backward[i+1])
				near := float64(density[i] + carried)
				values[i] += word.idf * near / (near + n.K)
				carried += counts[i]
			}
		}
		return ctx.Err()
	})
}

// fade rounds a tiny number to zero, since arithmetic on subnormal ones is slow.
func fade(x float32) float32 {
	if x < 1e-6 {
		return 0
	}
	return x
}

// DocumentRelevance is the BM25 relevance of the whole document that a passage
// is in, over that of the best document.
type DocumentRelevance struct{}

// Score implements [Scorer].
func (r DocumentRelevance) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, r)
}

func (DocumentRelevance) reason() string { return "relevance of the document" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (r DocumentRelevance) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return perSentence(ctx, topic, r, func(k *keywords, values []float64) error {
		documents := topic.Documents
		meanLength := 0.0
		for d := range documents.All() {
			meanLength += float64(len(d.Tokens)) / float64(documents.Len())
		}
		relevance := make([]float64, documents.Len())
		for _, word := range k.list {
			count := 0.0
			for n, hit := range word.hits {
				count += float64(hit.count)
				index := k.terms.DocumentOf(int(hit.position))
				if n+1 == len(word.hits) || k.terms.DocumentOf(int(word.hits[n+1].position)) != index {
					length := float64(len(documents.Document(index).Tokens))
					relevance[index] += word.idf * BM25{K1: 3, B: 0.75}.saturate(count, length/meanLength)
					count = 0
				}
			}
		}
		for position := range values {
			values[position] = relevance[k.terms.DocumentOf(position)]
		}
		return nil
	})
}

// Phrases counts the neighbouring keywords of the query that are also neighbours
// in a passage, over the count of the best sentence.
type Phrases struct{}

// Score implements [Scorer].
func (p Phrases) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, p)
}

func (Phrases) reason() string { return "phrases of the query" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (p Phrases) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return perSentence(ctx, topic, p, func(k *keywords, values []float64) error {
		// Each pair maps to one more than the last sentence that it counted for.
		pairs := map[[2]concept.Term]int{}
		for part := range topic.Query.Parts() {
			before := concept.NoTerm
			for _, token := range part.Tokens {
				if token.IsContent() {
					term := k.terms.Find(token.Word)
					pairs[[2]concept.Term{before, term}], before = 0, term
				}
			}
		}
		matching, err := BM25{}.Sentences(ctx, topic)
		for position, relevance := range matching {
			if relevance == 0 {
				continue
			}
			before := concept.NoTerm
			for _, term := range k.terms.Sentence(position) {
				if !k.terms.IsContent(term) {
					continue
				}
				if pair := [2]concept.Term{before, term}; k.has(before) && k.has(term) {
					if last, asked := pairs[pair]; asked && last != position+1 {
						pairs[pair] = position + 1
						values[position] += math.Sqrt(k.list[k.slot[before]-1].idf * k.list[k.slot[term]-1].idf)
					}
				}
				before = term
			}
		}
		return err
	})
}

// Fronted is how early in a sentence the query's keywords come, from 0 to 1. A
// sentence is usually about what it starts with.
type Fronted struct{}

// Score implements [Scorer].
func (f Fronted) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreStatistic(ctx, topic, passages, f)
}

func (Fronted) reason() string { return "keywords early in the sentence" }

// Sentences returns the value of every sentence, by position. The slice is shared.
func (f Fronted) Sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	const halfway = 4 // tokens
	return perSentence(ctx, topic, f, func(k *keywords, values []float64) error {
		for _, word := range k.list {
			for _, hit := range word.hits {
				first := slices.IndexFunc(k.terms.Sentence(int(hit.position)), func(t concept.Term) bool { return k.has(t) && k.slot[t] == k.slot[word.term] })
				values[hit.position] += word.idf * halfway / float64(halfway+first)
			}
		}
		return nil
	})
}
