package score

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/keyword"
)

// postings lists the sentences that hold each of the query's keywords.
type postings struct {
	terms *concept.Terms
	lists []postingList
	// slot is set if they are exact. It has one more than the index of each term's
	// list, or 0, and is indexed from NoTerm.
	slot []int32
	// sections is set if the postings are forgiving. See [keyword.Outline].
	sections []int32
}

type postingList struct {
	idf  float64
	hits []hit // sorted by position
}

type hit struct {
	position int32
	count    float32
}

func (l *postingList) add(position int32, count float32) {
	if n := len(l.hits); n == 0 || l.hits[n-1].position != position {
		l.hits = append(l.hits, hit{position: position})
	}
	l.hits[len(l.hits)-1].count += count
}

type (
	exactKey     struct{}
	forgivingKey struct{}
)

// exactPostings matches keywords by their stems, as a textbook's BM25 does.
func exactPostings(ctx context.Context, topic *annotate.Topic) (*postings, error) {
	return annotate.Remember(ctx, topic.Memo(), exactKey{}, func() (*postings, error) {
		subject, err := question.SubjectOf(ctx, topic)
		if err != nil {
			return nil, err
		}
		terms, err := concept.TermsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		slot := make([]int32, terms.Len()+1)
		p := &postings{terms: terms, slot: slot}
		for _, term := range subject.Terms {
			if slot[term+1] == 0 {
				p.lists = append(p.lists, postingList{idf: terms.IDF(term)})
				slot[term+1] = int32(len(p.lists))
			}
		}
		for variant, term := range subject.Variants {
			slot[variant+1] = slot[term+1]
		}
		for position := 0; position < terms.Sentences() && len(p.lists) > 0; position++ {
			for _, term := range terms.Sentence(position) {
				if i := slot[term+1]; i != 0 {
					p.lists[i-1].add(int32(position), 1)
				}
			}
		}
		for i := range p.lists {
			// A keyword is as common as all its forms together.
			p.lists[i].idf = min(p.lists[i].idf, terms.IDFAt(len(p.lists[i].hits)))
		}
		return p, nil
	})
}

// forgivingPostings matches keywords as [Ranker] does.
func forgivingPostings(ctx context.Context, topic *annotate.Topic) (*postings, error) {
	return annotate.Remember(ctx, topic.Memo(), forgivingKey{}, func() (*postings, error) {
		query, err := keyword.Of(ctx, topic)
		if err != nil {
			return nil, err
		}
		p := &postings{terms: query.Terms, lists: make([]postingList, len(query.Keywords))}
		if !query.Generic() {
			p.sections = query.Outline.Section
		}
		for _, h := range query.Hits(0, query.Terms.Sentences()) {
			if h.Counts() {
				p.lists[h.Keyword].idf = query.Keywords[h.Keyword].IDF
				p.lists[h.Keyword].add(h.Position, h.Strength)
			}
		}
		p.lists = slices.DeleteFunc(p.lists, func(l postingList) bool { return l.hits == nil })
		return p, nil
	})
}

// fromPostings memoizes a statistic of the query's keywords under key. compute
// fills in a value for each sentence, and the result is scaled so that the best is 1.
func fromPostings[K comparable](
	ctx context.Context, topic *annotate.Topic, key K,
	find func(context.Context, *annotate.Topic) (*postings, error), compute func(p *postings, values []float64) error,
) ([]float64, error) {
	return annotate.Remember(ctx, topic.Memo(), key, func() ([]float64, error) {
		p, err := find(ctx, topic)
		if err != nil {
			return nil, err
		}
		values := make([]float64, p.terms.Sentences())
		if len(p.lists) > 0 {
			err = compute(p, values)
		}
		return overBest(values), err
	})
}
