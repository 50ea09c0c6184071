package baseline

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Oracle sees the reference summaries, and greedily takes the sentences that
// raise ROUGE-2 F1 against them, until none does. It shows roughly the most that
// whole sentences can score. It does not read the query.
func Oracle(references ...string) summarize.Pipeline {
	o := newOracle(references)
	p := extract(o, o)
	p.Matcher = o
	return p
}

// oracle counts the references' bigrams as pooled ROUGE-2 does.
type oracle struct {
	tokenizer *rouge.Scorer
	err       error
	bigrams   map[[2]string]int
	// hits[b][n] is how many references hold bigram b more than n times.
	hits              [][]int
	references, total int
}

func newOracle(references []string) *oracle {
	o := &oracle{bigrams: map[[2]string]int{}, references: len(references)}
	if len(references) == 0 {
		o.err = fmt.Errorf("%w: give baseline.Oracle the topic's reference summaries", rouge.ErrNoReferences)
		return o
	}
	if o.tokenizer, o.err = rouge.New(rouge.Config{Stem: true}); o.err != nil {
		return o
	}
	for _, reference := range references {
		tokens, seen := o.tokenizer.Tokens(reference), map[int]int{}
		for i := 1; i < len(tokens); i++ {
			pair := [2]string(tokens[i-1:])
			b, found := o.bigrams[pair]
			if !found {
				b, o.bigrams[pair], o.hits = len(o.hits), len(o.hits), append(o.hits, nil)
			}
			if seen[b] == len(o.hits[b]) {
				o.hits[b] = append(o.hits[b], 0)
			}
			o.hits[b][seen[b]]++
			seen[b]++
			o.total++
		}
	}
	return o
}

// overlap is a passage's bigrams that the references hold, and its length in tokens.
type overlap struct {
	passage, length int
	bigrams         []int
}

type tokensKey struct{}

// sentenceTokens returns ROUGE's tokens for each sentence, which all topics share.
func (o *oracle) sentenceTokens(ctx context.Context, documents *annotate.Collection) ([][]string, error) {
	if o.err != nil {
		return nil, o.err
	}
	return annotate.Remember(ctx, documents.Memo(), tokensKey{}, func() ([][]string, error) {
		passages := documents.Passages()
		tokens := make([][]string, len(passages))
		for i := 0; i < len(passages) && ctx.Err() == nil; i++ {
			tokens[i] = o.tokenizer.Tokens(passages[i].Text())
		}
		return tokens, nil
	})
}

func (o *oracle) overlapOf(p annotate.Passage, sentences [][]string) overlap {
	tokens := sentences[p.Position()]
	if !p.Equal(p.Document.Passage(p.Sentences.From)) {
		tokens = o.tokenizer.Tokens(p.Text())
	}
	found := overlap{length: len(tokens)}
	for i := 1; i < len(tokens); i++ {
		if b, held := o.bigrams[[2]string(tokens[i-1:])]; held {
			found.bigrams = append(found.bigrams, b)
		}
	}
	return found
}

// take counts a passage's bigrams as used, and returns the hits that they add.
func (o *oracle) take(used []int, c overlap) (hits int) {
	for _, b := range c.bigrams {
		if used[b] < len(o.hits[b]) {
			hits += o.hits[b][used[b]]
		}
		used[b]++
	}
	return hits
}

// gain is take, leaving used as it was.
func (o *oracle) gain(used []int, c overlap) int {
	hits := o.take(used, c)
	for _, b := range c.bigrams {
		used[b]--
	}
	return hits
}

func (o *oracle) f1(hits, length int) float64 {
	return 2 * float64(hits) / float64(max(o.total+o.references*(length-1), 1))
}

func (o *oracle) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	sentences, err := o.sentenceTokens(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	used := make([]int, len(o.hits))
	return score.Map(ctx, topic, passages, "ROUGE-2 F1 against the references", func(p annotate.Passage) float64 {
		c := o.overlapOf(p, sentences)
		return o.f1(o.gain(used, c), c.length)
	})
}

func (o *oracle) Select(ctx context.Context, problem *summarize.Problem) ([]annotate.Pick, error) {
	sentences, err := o.sentenceTokens(ctx, problem.Topic.Documents)
	if err != nil {
		return nil, err
	}
	var candidates []overlap
	for i := 0; i < len(problem.Passages) && ctx.Err() == nil; i++ {
		if c := o.overlapOf(problem.Passages[i], sentences); len(c.bigrams) > 0 {
			c.passage = i
			candidates = append(candidates, c)
		}
	}
	// The greatest rise wins where the budget is roomy, and the greatest for its cost where it is tight.
	plain, plainF1 := o.greedy(ctx, problem, candidates, func(int) int { return 1 })
	thrifty, thriftyF1 := o.greedy(ctx, problem, candidates, problem.Cost)
	if thriftyF1 > plainF1 {
		return thrifty, ctx.Err()
	}
	return plain, ctx.Err()
}

func (o *oracle) greedy(ctx context.Context, problem *summarize.Problem, candidates []overlap, cost func(int) int) ([]annotate.Pick, float64) {
	draft, used := problem.Draft(), make([]int, len(o.hits))
	hits, length := 0, 0
	for ctx.Err() == nil {
		best, bestRise := -1, 0.0
		for n, c := range candidates {
			rise := o.f1(hits+o.gain(used, c), length+c.length) - o.f1(hits, length)
			if rise /= float64(max(cost(c.passage), 1)); rise > bestRise && draft.Fits(c.passage) {
				best, bestRise = n, rise
			}
		}
		if best < 0 {
			break
		}
		draft.Add(candidates[best].passage)
		hits, length = hits+o.take(used, candidates[best]), length+candidates[best].length
	}
	return draft.Picks(), o.f1(hits, length)
}

// Match accepts every query, since the oracle does not read it.
func (*oracle) Match(context.Context, *annotate.Topic) (bool, error) { return true, nil }
