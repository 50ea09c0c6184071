// Package train fits a pipeline's scorer to your own data: reference summaries,
// or sentences marked with a pyramid's content units.
//
// A [Collector] runs a pipeline as far as its candidates, and computes their
// features and labels. The resulting [Set] gives examples for any learner of
// package score/learn, or climbs to the weights with the best ROUGE:
//
//	collector := train.Collector{Pipeline: papers.LethbridgeSVM(), Features: papers.LethbridgeSVMFeatures()}
//	set, err := collector.FromReferences(ctx, corpus)
//	model, err := learn.Train(ctx, learn.GridSearch{}, set.Examples(2000, seed))
//	err = model.Save("mine.json")
//	mine := papers.LethbridgeSVMWith(model)
//
// A set holds its documents and their annotation, so they must fit in memory.
package train

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
)

// Collector turns topics into training data.
type Collector struct {
	// Pipeline gives the candidates, and for [Set.Climb] the selector. Its scorer
	// is not called.
	Pipeline summarize.Pipeline
	Features learn.Features
	// Metrics are the ROUGE metrics whose mean F-measure against the references decides
	// whether a passage is a positive example. None means ROUGE-1, 2 and SU4.
	Metrics []rouge.Metric
	// Alpha, up to 1, is the weight of precision in that F-measure. Zero means 0.97. A
	// sentence is much shorter than a reference, so at 0.5 the longest sentences would
	// always score best.
	Alpha float64
}

// Set is training data: the candidates of some topics.
type Set struct {
	// Features name the columns of each topic's rows.
	Features []string
	Topics   []Topic

	selector summarize.Selector
}

// Topic is one topic's candidates, each with a row of features.
type Topic struct {
	// Corpus names the corpus that the topic is from. Each corpus has equal weight in
	// training.
	Corpus   string
	Passages []annotate.Passage
	Rows     [][]float64

	classes []class
	problem *summarize.Problem
	// judge scores a summary. It is nil for a topic with no references.
	judge func(summary string) (float64, error)
}

// class says whether a passage belongs in a summary.
type class int8

// The labels.
const (
	negative class = iota - 1
	unjudged
	positive
)

// capturing returns a pipeline that hands over its problem and picks nothing.
func (c Collector) capturing(take func(*summarize.Problem)) summarize.Pipeline {
	p := c.Pipeline
	p.Scorer = score.Needing(c.Features.Needs(), score.Each("unscored", func(*annotate.Topic, annotate.Passage) float64 { return 0 }))
	p.Selector = summarize.Needing(annotate.NeedsOf(p.Selector), summarize.SelectFunc(func(_ context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
		take(problem)
		return nil, nil
	}))
	p.Orderer, p.Reviser = nil, nil
	return p
}

// candidates returns a topic with no labels, and with no passages if none matches and fits.
func (c Collector) candidates(ctx context.Context, corpus string, request summarize.Request) (t Topic, err error) {
	_, err = c.capturing(func(problem *summarize.Problem) { t.problem = problem }).Summarize(ctx, request)
	if errors.Is(err, summarize.ErrBudgetTooSmall) {
		return Topic{}, nil
	}
	if err != nil || t.problem == nil {
		return Topic{}, err
	}
	t.Corpus, t.Passages = corpus, t.problem.Passages
	t.Rows, err = c.Features.Rows(ctx, t.problem.Topic, t.Passages)
	return t, err
}

func (c Collector) set(topics []Topic) Set {
	topics = slices.DeleteFunc(topics, func(t Topic) bool { return len(t.Passages) == 0 })
	return Set{Features: c.Features.Names(), Topics: topics, selector: c.Pipeline.Selector}
}

// Without returns the set with one corpus left out. Test on that corpus to see how
// well a model does on unseen text.
func (s Set) Without(corpus string) Set {
	s.Topics = slices.DeleteFunc(slices.Clone(s.Topics), func(t Topic) bool { return t.Corpus == corpus })
	return s
}

// byCorpus returns the indexes of each corpus's topics.
func (s Set) byCorpus() (corpora [][]int) {
	index := map[string]int{}
	for i, t := range s.Topics {
		if _, found := index[t.Corpus]; !found {
			index[t.Corpus], corpora = len(corpora), append(corpora, nil)
		}
		corpora[index[t.Corpus]] = append(corpora[index[t.Corpus]], i)
	}
	return corpora
}

// Examples draws at most so many examples from each corpus, or with 0 all that it
// can. It takes from each topic in turn a positive example at random, and a negative
// one of about the same length. The classes are then even, and a learner gains
// nothing by telling topics or lengths apart. Length matters because ROUGE favours
// short sentences in some corpora and long ones in others.
//
// For cross-validation they are grouped by corpus if there are three or more, or
// else by topic if there are.
func (s Set) Examples(perCorpus int, seed uint64) learn.Examples {
	examples, random := learn.Examples{Features: s.Features}, rand.New(rand.NewPCG(seed, 0))
	corpora := s.byCorpus()
	for corpus, topics := range corpora {
		var pairs []pair
		for _, n := range random.Perm(len(topics)) {
			pairs = append(pairs, s.pairs(topics[n], random)...)
		}
		slices.SortStableFunc(pairs, func(a, b pair) int { return a.turn - b.turn })
		if perCorpus > 0 {
			pairs = pairs[:min(len(pairs), perCorpus/2)]
		}
		for _, p := range pairs {
			examples.Add(p.positive, true)
			examples.Add(p.negative, false)
			if len(corpora) >= 3 {
				examples.Groups = append(examples.Groups, corpus, corpus)
			} else {
				examples.Groups = append(examples.Groups, p.topic, p.topic)
			}
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(examples.Groups)))) < 3 {
		examples.Groups = nil
	}
	return examples
}

// pair is a positive and a negative example. Turn counts the pairs of its topic.
type pair struct {
	topic, turn        int
	positive, negative []float64
}

func (s Set) pairs(topic int, random *rand.Rand) (pairs []pair) {
	// A negative example is the closest in length of so many, drawn at random.
	const drawn = 40
	t, byLabel := s.Topics[topic], map[class][]int{}
	for _, i := range random.Perm(len(t.Rows)) {
		byLabel[t.classes[i]] = append(byLabel[t.classes[i]], i)
	}
	length := func(i int) int {
		if i >= len(t.Passages) {
			return 0 // A caller's own topic may have only rows.
		}
		return t.Passages[i].Tokens().Len()
	}
	positives, negatives := byLabel[positive], byLabel[negative]
	for turn, positive := range positives[:min(len(positives), len(negatives))] {
		gap := func(i int) int { return max(length(i)-length(positive), length(positive)-length(i)) }
		rest := negatives[turn:min(turn+drawn, len(negatives))]
		closest := slices.Index(rest, slices.MinFunc(rest, func(a, b int) int { return gap(a) - gap(b) }))
		rest[0], rest[closest] = rest[closest], rest[0]
		pairs = append(pairs, pair{topic, turn, t.Rows[positive], t.Rows[rest[0]]})
	}
	return pairs
}
