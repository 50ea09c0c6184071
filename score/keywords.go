package score

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
)

// keywords is where the query's terms occur.
type keywords struct {
	terms *concept.Terms
	list  []keyword
	// slot is one more than each term's place in list, or 0.
	slot []int32
	// matching counts the distinct sentences that hold any.
	matching int
}

type keyword struct {
	term concept.Term
	idf  float64
	hits []hit // by position
}

type hit struct{ position, count int32 }

type keywordsKey struct{}

func keywordsOf(ctx context.Context, topic *annotate.Topic) (*keywords, error) {
	return annotate.Remember(ctx, topic.Memo(), keywordsKey{}, func() (*keywords, error) {
		subject, err := question.SubjectOf(ctx, topic)
		if err != nil {
			return nil, err
		}
		terms, err := concept.TermsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		k := &keywords{terms: terms, slot: make([]int32, terms.Len())}
		for _, term := range subject.Terms {
			if k.slot[term] == 0 {
				k.list = append(k.list, keyword{term: term, idf: terms.IDF(term)})
				k.slot[term] = int32(len(k.list))
			}
		}
		for variant, term := range subject.Variants {
			k.slot[variant] = k.slot[term]
		}
		for position := 0; position < terms.Sentences() && len(k.list) > 0; position++ {
			if k.find(position) && terms.Original(position) == position {
				k.matching++
			}
		}
		for i := range k.list {
			// A keyword is as common as all its forms together.
			k.list[i].idf = min(k.list[i].idf, terms.IDFAt(len(k.list[i].hits)))
		}
		return k, nil
	})
}

func (k *keywords) find(position int) (found bool) {
	for _, term := range k.terms.Sentence(position) {
		if !k.has(term) {
			continue
		}
		found = true
		word := &k.list[k.slot[term]-1]
		if n := len(word.hits); n == 0 || word.hits[n-1].position != int32(position) {
			word.hits = append(word.hits, hit{position: int32(position)})
		}
		word.hits[len(word.hits)-1].count++
	}
	return found
}

// has asks first what is nearly always false, which the processor can foresee.
func (k *keywords) has(term concept.Term) bool {
	return len(k.list) > 0 && k.slot[max(term, 0)] != 0 && term != concept.NoTerm
}

// perSentence memoizes a statistic of the query's keywords under key. compute
// fills in a value for each sentence, and the result is scaled so that the best is 1.
func perSentence[K comparable](ctx context.Context, topic *annotate.Topic, key K, compute func(k *keywords, values []float64) error) ([]float64, error) {
	return annotate.Remember(ctx, topic.Memo(), key, func() ([]float64, error) {
		k, err := keywordsOf(ctx, topic)
		if err != nil {
			return nil, err
		}
		values := make([]float64, k.terms.Sentences())
		if len(k.list) > 0 {
			err = compute(k, values)
		}
		return overBest(values), err
	})
}
