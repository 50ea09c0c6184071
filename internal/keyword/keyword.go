// Package keyword finds a query's keywords in the documents, and forgives
// differences of spelling. The forms of a keyword are worked out on the
// vocabulary, and the text is then read once to find where they occur.
package keyword

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/spelling"
)

// Query is a query as it matches one collection.
type Query struct {
	Terms   *concept.Terms
	Outline *Outline
	// Keywords are distinct, and in the order of the query. A generic query has none.
	Keywords []Keyword
	// RarestIDF is the IDF of a word that one sentence has.
	RarestIDF float64

	hits   []Hit
	starts []int32 // where each sentence's hits start
	titles map[int][]Hit

	vocabulary *vocabulary
}

// Keyword is one thing that a query names.
type Keyword struct {
	Word *annotate.Word
	// Places are the tokens of the query that have it.
	Places []Place
	// Derived marks a keyword that counts for less, and is never reported as missing:
	// a part of an identifier, a hyphenated phrase as a whole, or the "long" of "how long is".
	Derived bool
	// Found is true if the documents or their titles hold a form of it, and Occurs
	// if they hold that or a word that resembles it.
	Found, Occurs bool
	// AsWritten is true if they hold it in a form that is not Respelt, and ReadAs
	// is the first form that is.
	AsWritten bool
	ReadAs    string
	// IDF is its inverse frequency over sentences, with all its forms counted.
	IDF float64

	// sentences counts those that hold it, a weak match counting for less than one.
	sentences float64
}

// Place is a token of the query's title or narrative.
type Place struct {
	Part  *annotate.Document
	Token int
}

// Hit is one occurrence of a keyword.
type Hit struct {
	Keyword, Position int32
	// From and To are the tokens of the document that match.
	From, To int32
	// Strength is 1 for the keyword's own stem, and less for any other form.
	Strength float32
	// Respelt is true if a reader would call the match another word.
	Respelt bool
}

// Counts reports whether the hit is a form of the keyword and no mere resemblance.
func (h Hit) Counts() bool { return h.Strength >= spelling.Same }

// Generic reports whether the query names no subject.
func (q *Query) Generic() bool { return len(q.Keywords) == 0 }

// Matched reports whether the query is generic or some keyword is found.
func (q *Query) Matched() bool {
	return q.Generic() || slices.ContainsFunc(q.Keywords, func(k Keyword) bool { return k.Found })
}

// Selectivity is how well the query tells sentences apart: near 1 if few hold a
// keyword, near 0 if nearly all do, and 0 if it is generic or matches nothing.
func (q *Query) Selectivity() float64 {
	// The extra sentences keep a query trusted in a very short text.
	const extra = 2
	if q.Generic() || !q.Matched() {
		return 0
	}
	matching, last := 0.0, int32(-1)
	for _, hit := range q.hits {
		if hit.Counts() && hit.Position != last && q.Terms.Original(int(hit.Position)) == int(hit.Position) {
			matching, last = matching+1, hit.Position
		}
	}
	share := matching / float64(q.Terms.Distinct()+extra)
	return 1 - share*share
}

// Hits returns the hits in the sentences from one position up to another, in order.
func (q *Query) Hits(from, to int) []Hit {
	if len(q.hits) == 0 {
		return nil
	}
	return q.hits[q.starts[from]:q.starts[to]]
}

// InTitle returns the hits in the title of the document with an index.
func (q *Query) InTitle(document int) []Hit { return q.titles[document] }

// InHead returns the hits in a head.
func (q *Query) InHead(h *Head) []Hit {
	hits := q.Hits(h.Sentences.From, h.Sentences.To)
	for len(hits) > 0 && int(hits[0].From) < h.Tokens.From {
		hits = hits[1:]
	}
	for len(hits) > 0 && int(hits[len(hits)-1].From) >= h.Tokens.To {
		hits = hits[:len(hits)-1]
	}
	return hits
}

// Around yields the hits in a passage's sentences and in the heads above it.
func (q *Query) Around(p annotate.Passage) iter.Seq[Hit] {
	return func(yield func(Hit) bool) {
		if q.Generic() {
			return
		}
		hits := q.Hits(p.Position(), p.Position()+p.Sentences.Len())
		for head := q.Outline.Nearest[p.Position()]; ; head = q.Outline.Heads[head].Parent {
			for _, hit := range hits {
				if !yield(hit) {
					return
				}
			}
			if head < 0 {
				return
			}
			hits = q.InHead(&q.Outline.Heads[head])
		}
	}
}

// Holds reports whether a passage, its heads or its title have a form of a keyword.
func (q *Query) Holds(p annotate.Passage) bool {
	for hit := range q.Around(p) {
		if hit.Counts() {
			return true
		}
	}
	return slices.ContainsFunc(q.InTitle(p.Document.Index()), Hit.Counts)
}

type queryKey struct{}

// Of returns the topic's query as it matches the topic's documents.
func Of(ctx context.Context, topic *annotate.Topic) (*Query, error) { return With(ctx, topic, nil) }

type synonymsKey struct{ synonyms string }

// With is [Of] with groups of words or phrases that stand for one another. The
// first call for a topic settles what all later ones return.
func With(ctx context.Context, topic *annotate.Topic, synonyms [][]string) (*Query, error) {
	return annotate.Remember(ctx, topic.Memo(), queryKey{}, func() (*Query, error) {
		if len(synonyms) == 0 {
			return read(ctx, topic, nil)
		}
		groups, err := groupsOf(ctx, topic.Documents, synonyms)
		if err != nil {
			return nil, err
		}
		return read(ctx, topic, groups)
	})
}

func groupsOf(ctx context.Context, c *annotate.Collection, synonyms [][]string) ([][]phrase, error) {
	return annotate.Remember(ctx, c.Memo(), synonymsKey{fmt.Sprintf("%q", synonyms)}, func() ([][]phrase, error) {
		return analyzeGroups(ctx, c, synonyms)
	})
}

func read(ctx context.Context, topic *annotate.Topic, synonyms [][]phrase) (*Query, error) {
	terms, err := concept.TermsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	r := &reader{Query: &Query{Terms: terms}, documents: topic.Documents, byStem: map[string]int{}, at: map[Place][]int{}}
	if subject, err := question.SubjectOf(ctx, topic); err != nil || subject.Generic {
		return r.Query, err
	}
	for part := range topic.Query.Parts() {
		for _, i := range question.Keywords(part) {
			isDegree := i > 0 && part.Tokens[i-1].Fold == "how" && i+1 < len(part.Tokens) && part.Tokens[i+1].Stop
			r.at[Place{part, i}] = []int{r.addKeyword(part.Tokens[i].Word, Place{part, i}, isDegree)}
		}
	}
	if r.Generic() {
		return r.Query, nil
	}
	if r.Outline, err = outlineOf(ctx, topic.Documents); err != nil {
		return nil, err
	}
	if r.vocabulary, err = vocabularyOf(ctx, topic.Documents, terms); err != nil {
		return nil, err
	}
	r.addWordForms()
	for part := range topic.Query.Parts() {
		r.addPhraseForms(part, synonyms)
	}
	if err := r.findHits(ctx); err != nil {
		return nil, err
	}
	return r.Query, r.weigh(ctx)
}
