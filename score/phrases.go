package score

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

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
