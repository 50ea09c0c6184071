package summarize

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/bigram"
	"github.com/epitome/epitome/internal/style"
)

// objective is what a coverage search maximizes: the weight of the concepts that
// a set of candidates covers. A concept is worth gain the first time, and decay
// times as much each further time.
type objective struct {
	candidates []candidate
	// complete is true if no passage was left out for lack of room in the pool.
	complete bool
	// length is that of the summary in words, whatever the budget's unit.
	length      float64
	gain, decay []float64
}

type candidate struct {
	passage int
	// odds is its share of the best score, and bonus what its gain is multiplied by.
	odds, bonus float64
	// fresh is the part of bonus that falls from 1 as the reader knows more of it.
	fresh    float64
	words    int
	concepts []int32
	// putOff is true once it is found to look like a chosen passage.
	putOff bool
}

// peek returns what a candidate would add.
func (o *objective) peek(n int) (sum float64) {
	for _, k := range o.candidates[n].concepts {
		sum += o.gain[k]
	}
	return sum
}

func (o *objective) add(n int) {
	for _, k := range o.candidates[n].concepts {
		o.gain[k] *= o.decay[k]
	}
}

func (o *objective) remove(n int) {
	for _, k := range o.candidates[n].concepts {
		o.gain[k] /= o.decay[k]
	}
}

// objective shortlists the problem's passages, and weighs their bigrams.
func (c Coverage) objective(ctx context.Context, problem *Problem) (*objective, error) {
	bigrams, err := bigram.Of(ctx, problem.Topic.Documents)
	if err != nil {
		return nil, err
	}
	styles, err := style.Of(ctx, problem.Topic.Documents)
	if err != nil {
		return nil, err
	}
	odds := oddsOf(problem)
	o := &objective{}
	o.candidates, o.complete = c.shortlist(ctx, problem, odds)
	if len(o.candidates) == 0 {
		return o, ctx.Err()
	}

	var (
		words, cost int
		kept        []bigram.ID
		concepts    []int32
		weighed     = bigramSet{slots: make([]int32, bigrams.Len()+1)}
	)
	for n := range o.candidates {
		candidate := &o.candidates[n]
		p := problem.Passages[candidate.passage]
		kept = bigrams.AppendKept(kept[:0], withoutSpeaker(p, &styles[p.Position()]))
		concepts = weighed.appendSlots(concepts[len(concepts):], kept)
		candidate.concepts, candidate.words = concepts, len(kept)+1
		words, cost = words+candidate.words, cost+problem.Cost(candidate.passage)
	}
	length := min(float64(problem.Budget.limit)/float64(max(cost, 1)), 1) * float64(words)
	o.length = length

	salience := c.Weights.salience(problem, odds, bigrams.Terms, length, float64(words))
	for n := range o.candidates {
		p := problem.Passages[o.candidates[n].passage]
		o.candidates[n].bonus = power(salience[lastSentence(p, bigrams.Terms)], c.OwnScore)
		if problem.Preferences != nil {
			// Scores count for little beside coverage, and what the caller asks for must count.
			o.candidates[n].bonus *= math.Sqrt(problem.Preferences[p.Document.Index()])
		}
	}
	if o.gain, o.decay, err = c.Weights.weigh(ctx, problem.Topic, weighed, salience, length); err != nil {
		return nil, err
	}
	return o, c.holdBackKnown(ctx, problem, o, bigrams, weighed.list)
}

// oddsOf returns the scores as shares of the best. Negative ones are counted
// from the worst.
func oddsOf(problem *Problem) func(i int) float64 {
	best, worst := math.Inf(-1), 0.0
	for _, s := range problem.Scores {
		best, worst = max(best, s.Value), min(worst, s.Value)
	}
	return func(i int) float64 {
		if best == worst {
			return 1
		}
		return (problem.Scores[i].Value/2 - worst/2) / (best/2 - worst/2)
	}
}

// shortlist returns the best passages that fit, and whether it took them all.
func (c Coverage) shortlist(ctx context.Context, problem *Problem, odds func(int) float64) ([]candidate, bool) {
	// A very small budget still needs a choice.
	const fewestSentences = 40
	var (
		candidates       []candidate
		size, floor      float64
		sentences        int
		empty            = problem.Draft()
		listed           = said{}
		isListed         = map[int]bool{} // by the position after a passage, so that its variants count once
		listedByDocument = map[*annotate.Document]float64{}
	)
	for i := range problem.Ranked() {
		if odds(i) < floor || ctx.Err() != nil {
			break
		}
		if size > c.Pool*float64(problem.Budget.limit) && sentences > fewestSentences {
			return candidates, false
		}
		p := problem.Passages[i]
		last := p.Position() + p.Sentences.Len()
		capped := problem.MaxPerDocument > 0 && listedByDocument[p.Document] >= c.Pool*float64(problem.MaxPerDocument)
		if !isListed[last] && capped || listed.repeats(problem, i) || !empty.hasRoom(i) {
			continue
		}
		floor = max(floor, c.Floor*odds(i))
		candidates = append(candidates, candidate{passage: i, odds: odds(i), fresh: 1})
		listed.add(problem, i)
		if !isListed[last] {
			isListed[last] = true
			size += float64(problem.Cost(i))
			sentences++
			if problem.MaxPerDocument > 0 {
				listedByDocument[p.Document]++
			}
		}
	}
	return candidates, true
}

// lastSentence returns the sentence that a passage is for, since any before it
// are only there to explain it. Copies of a sentence count as the first.
func lastSentence(p annotate.Passage, terms *concept.Terms) int {
	return terms.Original(p.Position() + p.Sentences.Len() - 1)
}

// withoutSpeaker leaves out a transcript's label, which says nothing however often it comes.
func withoutSpeaker(p annotate.Passage, s *style.Sentence) annotate.Passage {
	if s.Speaker.Len() > 0 {
		p.Span.Start = min(max(p.Span.Start, p.Document.Tokens[s.Speaker.To-1].End), p.Span.End)
	}
	return p
}

// bigramSet numbers some of a collection's bigrams from 0.
type bigramSet struct {
	list  []bigram.ID
	slots []int32 // one more than each id's place in list, or 0; indexed from bigram.None
}

func (s *bigramSet) appendSlots(slots []int32, bigrams []bigram.ID) []int32 {
	for _, b := range bigrams {
		if s.slots[b+1] == 0 {
			s.list = append(s.list, b)
			s.slots[b+1] = int32(len(s.list))
		}
		slots = append(slots, s.slots[b+1]-1)
	}
	return slots
}
