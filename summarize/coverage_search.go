package summarize

import (
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/internal/ranker"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/internal/similar"
	"github.com/epitome/epitome/internal/tfidf"
)

// greedy is one run of [Coverage]'s search. Candidates are named by their index
// in the objective.
type greedy struct {
	settings  Coverage
	problem   *Problem
	objective *objective
	vectors   *tfidf.Vectors
	// ranking is nil unless the scorer is a [score.Ranker].
	ranking *ranker.Ranking

	draft        *Draft
	queue        ranking.Queue
	said         similar.Index
	gained, size float64
	// By sentence position: the candidates that touch it, and the one chosen.
	touching map[int][]int
	owner    map[int]int
}

// move adds a candidate, perhaps in place of a chosen one that it outgrows: a
// fuller variant, or the same sentence with the next.
type move struct {
	candidate, replaces int // replaces is -1 for none
	cost                int
	chance              float64 // of holding the answer; set only while answers are taken
	gain, size, value   float64
}

func (c Coverage) search(ctx context.Context, problem *Problem, o *objective) (*Draft, error) {
	vectors, err := tfidf.VectorsOf(ctx, problem.Topic.Documents)
	if err != nil {
		return nil, err
	}
	g := &greedy{
		settings: c, problem: problem, objective: o, vectors: vectors, draft: problem.Draft(),
		touching: make(map[int][]int, len(o.candidates)), owner: map[int]int{},
	}
	for n := range o.candidates {
		from, to := g.sentences(n)
		for position := from; position < to; position++ {
			g.touching[position] = append(g.touching[position], n)
		}
	}
	if g.ranking = ranker.Attached(ctx, problem.Topic); g.ranking != nil && len(o.candidates) > 0 {
		g.answer(g.ranking)
	}
	if len(g.owner) == 0 {
		g.anchor()
	}
	g.queue = ranking.NewQueue(len(o.candidates), func(n int) float64 { return g.consider(n).value })
	for len(g.queue) > 0 && ctx.Err() == nil {
		m := g.consider(g.queue[0].Index)
		if m.value >= 0 && !g.queue.Lower(m.value) {
			continue
		}
		g.queue.Pop()
		if m.value < 0 || !g.take(m) {
			continue
		}
		// Every other value has fallen, but those of its neighbours may have risen.
		from, to := g.sentences(m.candidate)
		for position := from - 1; position <= to; position++ {
			for _, n := range g.touching[position] {
				g.queue.Push(ranking.Item{Index: n, Value: g.consider(n).value})
			}
		}
	}
	return g.draft, ctx.Err()
}

// anchor makes the first move, among the candidates that score best.
func (g *greedy) anchor() {
	best := move{value: -1}
	for n := 0; n < len(g.objective.candidates) && g.couldAnchor(n); n++ {
		if m := g.consider(n); m.value > best.value {
			best = m
		}
	}
	if best.value >= 0 {
		g.take(best)
	}
}

func (g *greedy) couldAnchor(n int) bool {
	return g.objective.candidates[n].odds >= g.settings.Anchor*g.objective.candidates[0].odds
}

func (g *greedy) sentences(n int) (from, to int) {
	p := &g.problem.Passages[g.objective.candidates[n].passage]
	return p.Position(), p.Position() + p.Sentences.Len()
}

// consider returns the move that adds a candidate. Its value is negative if there is none.
func (g *greedy) consider(n int) move {
	// Even a passage of one word, which has no bigram, is better than none.
	const least = 1e-9
	none := move{value: -1}
	o := g.objective
	m := move{candidate: n, replaces: -1, size: float64(o.candidates[n].words)}
	passage, cost := o.candidates[n].passage, g.draft.Cost(o.candidates[n].passage)
	from, to := g.sentences(n)
	for position := from; position < to; position++ {
		if chosen, taken := g.owner[position]; taken && chosen != m.replaces && g.problem.Overlap(passage, o.candidates[chosen].passage) {
			if m.replaces >= 0 || o.candidates[chosen].words >= o.candidates[n].words {
				return none
			}
			m.replaces = chosen
		}
	}
	if m.replaces >= 0 {
		cost -= g.problem.ownCost(o.candidates[m.replaces].passage)
		m.size -= float64(o.candidates[m.replaces].words)
		o.remove(m.replaces)
		m.gain = o.peek(n) - o.peek(m.replaces)
		o.add(m.replaces)
	} else {
		m.gain = o.peek(n) + least
	}
	if cost > g.draft.Room() {
		return none
	}

	m.cost = cost
	length := float64(max(cost, 1))
	if g.problem.Budget.unit == sentences {
		// Length is free, but the longest sentence is seldom the best.
		length *= math.Sqrt(m.size)
	}
	m.value = m.gain * o.candidates[n].bonus / power(length, g.settings.LengthPower)
	if m.replaces >= 0 || g.isBesideChosen(n) {
		m.value *= g.settings.Adjacent
	}
	return m
}

func (g *greedy) isBesideChosen(n int) bool {
	p := &g.problem.Passages[g.objective.candidates[n].passage]
	from, to := g.sentences(n)
	_, follows := g.owner[from-1]
	_, precedes := g.owner[to]
	return follows && p.Sentences.From > 0 || precedes && p.Sentences.To < len(p.Document.Sentences)
}

// take makes a move unless it adds too little or is off the subject.
func (g *greedy) take(m move) bool {
	spared := g.couldAnchor(m.candidate) && 2*g.draft.Room() > g.problem.Budget.limit
	if m.gain*g.size < g.settings.Enough*g.gained*m.size && !spared {
		return false
	}
	return g.isOnSubject(m.candidate) && g.apply(m)
}

// isOnSubject keeps spare room from being filled with another subject.
func (g *greedy) isOnSubject(n int) bool {
	if g.ranking == nil || g.ranking.Query.Generic() && g.couldAnchor(n) {
		return true
	}
	return g.ranking.OnSubject(g.problem.Passages[g.objective.candidates[n].passage])
}

// apply makes a move unless it looks like what is said, or the draft refuses it.
func (g *greedy) apply(m move) bool {
	// A passage this likely to answer may well differ in the word that matters.
	const sure = 0.1
	// Within a longer passage, a sentence of so few content words is not compared.
	const fewWords = 3
	o := g.objective
	from, to := g.sentences(m.candidate)
	var news []tfidf.Vector
	for position := from; position < to; position++ {
		if _, said := g.owner[position]; !said && (to-from == 1 || len(g.vectors.Sentence(position)) > fewWords) {
			news = append(news, g.vectors.Sentence(position))
		}
	}
	if c := &o.candidates[m.candidate]; !c.putOff && m.chance < sure && slices.ContainsFunc(news, g.looksSaid) {
		// It may differ in the one word that matters, so it waits for spare room.
		const last = 1e-6
		c.putOff, c.bonus = true, c.bonus*last
		g.queue.Push(ranking.Item{Index: m.candidate, Value: m.value * last})
		return false
	}
	if !g.swap(m) {
		return false
	}
	o.add(m.candidate)
	g.gained, g.size = g.gained+m.gain, g.size+m.size
	for position := from; position < to; position++ {
		g.owner[position] = m.candidate
	}
	for _, vector := range news {
		g.said.Add(vector)
	}
	return true
}

// looksSaid reports whether a sentence is like a chosen one, or mostly within it.
func (g *greedy) looksSaid(sentence tfidf.Vector) bool {
	const (
		mostCovered = 0.85
		// A sentence of this many content words shares so much by chance far less
		// often, so it is held to lower limits.
		long                            = 8
		longSimilarity, longMostCovered = 0.9, 0.6
	)
	cosine, covered := g.settings.MaxSimilarity, mostCovered
	if len(sentence) >= long {
		cosine, covered = longSimilarity*cosine, longMostCovered
	}
	return slices.ContainsFunc(g.said.Overlaps(sentence), func(with similar.Overlap) bool { return with.Cosine > cosine || with.Covered > covered })
}

// swap puts a move into the draft.
func (g *greedy) swap(m move) bool {
	candidates := g.objective.candidates
	if m.replaces < 0 {
		return g.draft.Add(candidates[m.candidate].passage)
	}
	old, fuller := candidates[m.replaces].passage, candidates[m.candidate].passage
	if !g.problem.Passages[fuller].Sentences.Contains(g.problem.Passages[old].Sentences) {
		return false
	}
	if !g.draft.Replace(old, fuller) {
		return false
	}
	g.objective.remove(m.replaces)
	return true
}
