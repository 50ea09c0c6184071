// Package ranker gives each sentence a chance of holding the answer to a query.
//
// A cheap score draws up a shortlist. Each sentence on it is then described by a
// few dozen features, whose weighted sums go through a softmax. The command
// internal/tools/fit chooses the weights.
package ranker

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/style"
)

const (
	// shortlistSize is the number of sentences that get every feature.
	shortlistSize = 48
	// mostParts bounds the parts of a query that are ranked on their own.
	mostParts = 6
)

// Ranking is the sentences that may answer a query. It is empty for a generic query.
type Ranking struct {
	Query *keyword.Query
	// Candidates are sorted from the likeliest down.
	Candidates []Candidate
	// Parts has a ranking for each question of a query that asks several.
	Parts []*Ranking
	// Context has, for each sentence, the score that drew up the shortlist: how
	// much of the query is in it or in what it is read under.
	Context []float64

	// Narrowness, from 0 to 1, is how far the query asks for one answer and not
	// for an account of a subject.
	Narrowness float64
	// Trust, from 0 to 1, is how far matching the query tells which sentences matter.
	Trust float64

	// Near is true if a caller's embedding finds a sentence near the query.
	Near bool

	weights [featureCount]float64
	// described is true if the query describes a topic in words of its own.
	described bool
	// modelled is true if a caller's model had a say.
	modelled bool
	// listed is one more than the index of each sentence's candidate, or 0.
	listed []uint8
	styles []style.Sentence
	// missing is the share of the query's weight that the documents lack.
	missing float64
	// rarity is the summed IDF of the other keywords, each as a share of the highest possible.
	rarity float64
}

// In yields the candidates among a passage's sentences.
func (r *Ranking) In(p annotate.Passage) iter.Seq[*Candidate] {
	return func(yield func(*Candidate) bool) {
		for n := 0; n < p.Sentences.Len() && r.listed != nil; n++ {
			if i := r.listed[p.Position()+n]; i != 0 && !yield(&r.Candidates[i-1]) {
				return
			}
		}
	}
}

// Chance returns the chance that a passage holds the answer, if any passage does.
func (r *Ranking) Chance(p annotate.Passage) (chance float64) {
	for c := range r.In(p) {
		chance += c.Chance
	}
	return chance
}

// AnswerWeight returns what a certain answer adds to a salience of at most 1.
func (r *Ranking) AnswerWeight() float64 {
	const forQuestion = 3
	return forQuestion * r.Narrowness
}

func (r *Ranking) list() {
	r.listed = make([]uint8, len(r.Context))
	for i, c := range r.Candidates {
		r.listed[c.Position] = uint8(i + 1)
	}
}

// Candidate is one sentence of the shortlist.
type Candidate struct {
	Position int
	Features *Vector
	// Logit is the weighted sum of the features, and Chance its softmax share.
	Logit, Chance float64
}

type (
	rankingKey  struct{}
	attachedKey struct{}
)

// Attach ranks the sentences of a new topic, for [Attached] and [Of] to return.
func Attach(ctx context.Context, topic *annotate.Topic, models Models) error {
	_, err := annotate.Remember(ctx, topic.Memo(), attachedKey{}, func() (*Ranking, error) { return rank(ctx, topic, models) })
	return err
}

// Attached returns the ranking that was attached to a topic, or nil.
func Attached(ctx context.Context, topic *annotate.Topic) *Ranking {
	r, _ := annotate.Remember(ctx, topic.Memo(), attachedKey{}, func() (*Ranking, error) { return nil, nil })
	return r
}

// Of returns the attached ranking, or else one by words alone.
func Of(ctx context.Context, topic *annotate.Topic) (*Ranking, error) {
	if r := Attached(ctx, topic); r != nil {
		return r, nil
	}
	return annotate.Remember(ctx, topic.Memo(), rankingKey{}, func() (*Ranking, error) { return rank(ctx, topic, Models{}) })
}

func rank(ctx context.Context, topic *annotate.Topic, models Models) (*Ranking, error) {
	query, err := keyword.Of(ctx, topic)
	if err != nil || query.Generic() {
		return &Ranking{Query: query}, err
	}
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	t := newTable(topic.Documents, query, styles)
	whole := t.ask(topic.Query, nil)
	r := &Ranking{Query: query, Context: whole.contextScores(), styles: styles}
	r.Near, r.modelled = models.Near, models.Near || models.Rerank != nil
	r.missing, r.rarity = weighQuery(query)
	r.Candidates = whole.describe(models.extend(best(r.Context, shortlistSize)))
	if err := models.rescore(ctx, t, topic.Query, r); err != nil {
		return nil, err
	}
	r.list()
	r.discountForeign()
	r.gauge(topic.Query)
	for _, part := range partsOf(topic.Query) {
		asked := t.ask(topic.Query, &part)
		ranked := &Ranking{Query: query, Context: asked.contextScores(), weights: models.weights()}
		ranked.Candidates = asked.describe(best(ranked.Context, shortlistSize/2))
		ranked.weigh()
		ranked.list()
		r.Parts = append(r.Parts, ranked)
	}
	return r, ctx.Err()
}

// partsOf returns the questions of a query that asks several.
func partsOf(query annotate.Query) []question.Question {
	parts := slices.DeleteFunc(question.Split(query), func(q question.Question) bool {
		// "The disk is full." only sets the scene, where "Name the cause." asks.
		for first := range q.Passage.Kept() {
			return q.Passage.Document.Tokens[first].Stop && strings.HasSuffix(q.Text, ".")
		}
		return true
	})
	if len(parts) < 2 {
		return nil
	}
	return parts[:min(len(parts), mostParts)]
}

// best returns the indexes of the highest positive values, at most n of them.
func best(values []float64, n int) []int {
	indexes := make([]int, 0, n+1)
	for i, value := range values {
		if value > 0 && (len(indexes) < n || value > values[indexes[n-1]]) {
			at := sort.Search(len(indexes), func(j int) bool { return values[indexes[j]] < value })
			indexes = slices.Insert(indexes, at, i)
			indexes = indexes[:min(len(indexes), n)]
		}
	}
	return indexes
}

// weigh sets each candidate's logit and chance from its features, and sorts them.
func (r *Ranking) weigh() {
	for i := range r.Candidates {
		c := &r.Candidates[i]
		c.Logit = 0
		for f, value := range c.Features {
			c.Logit += r.weights[f] * float64(value)
		}
	}
	softmax(r.Candidates)
}

func softmax(candidates []Candidate) {
	slices.SortFunc(candidates, func(a, b Candidate) int { return cmp.Or(cmp.Compare(b.Logit, a.Logit), a.Position-b.Position) })
	total := 0.0
	for i := range candidates {
		candidates[i].Chance = math.Exp(candidates[i].Logit - candidates[0].Logit)
		total += candidates[i].Chance
	}
	for i := range candidates {
		candidates[i].Chance /= total
	}
}

// Weight returns the weight of a feature.
func (r *Ranking) Weight(feature int) float64 { return r.weights[feature] }
