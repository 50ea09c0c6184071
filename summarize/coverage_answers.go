package summarize

import (
	"cmp"
	"math"
	"slices"

	"github.com/epitome/epitome/internal/ranker"
)

// answer makes the first moves: it takes the best answer to each part of the
// query, and then every passage that is likely enough to answer the whole.
func (g *greedy) answer(ranking *ranker.Ranking) {
	// A longer summary is meant to cover a subject, and so guesses less at an answer.
	const usualLength = 60
	least := g.settings.Answer * math.Sqrt(max(g.objective.length/usualLength, 1))
	// Keywords need not ask for any one answer, so theirs must be likelier.
	const forKeywords = 0.1
	least = (least + forKeywords*(1-ranking.Narrowness)) / ranking.Narrowness
	for _, part := range ranking.Parts {
		// A part that is answered already needs no turn.
		const answered = 0.5
		chances, shown := g.chances(part), 0.0
		for _, n := range g.owner {
			shown = max(shown, chances[n])
		}
		if shown < answered {
			g.takeLikeliest(chances, max(least, shown))
		}
	}
	chances := g.chances(ranking)
	for g.takeLikeliest(chances, least) {
	}
}

// chances returns each candidate's chance of answering, weighted by the caller's
// preference for its document.
func (g *greedy) chances(ranking *ranker.Ranking) []float64 {
	chances := make([]float64, len(g.objective.candidates))
	total, preferred := 0.0, 0.0
	for n, c := range g.objective.candidates {
		p := g.problem.Passages[c.passage]
		chances[n] = ranking.Chance(p)
		total += chances[n]
		if g.problem.Preferences != nil {
			chances[n] *= g.problem.Preferences[p.Document.Index()]
		}
		preferred += chances[n]
	}
	for n := 0; n < len(chances) && preferred > 0; n++ {
		chances[n] *= total / preferred * g.objective.candidates[n].fresh
	}
	return chances
}

// takeLikeliest takes one of the candidates that add at least so much chance, and
// reports whether there was one. It clears the chance of each that the draft refuses.
func (g *greedy) takeLikeliest(chances []float64, least float64) bool {
	for {
		var moves []move
		for n, chance := range chances {
			if chance < least {
				continue
			}
			m := g.consider(n)
			if m.value >= 0 && m.replaces >= 0 {
				chance -= chances[m.replaces]
			}
			if m.value >= 0 && chance >= least {
				m.chance = chance
				moves = append(moves, m)
			}
		}
		if len(moves) == 0 {
			return false
		}
		// Among variants of one sentence, the move that covers more comes first.
		slices.SortStableFunc(moves, func(a, b move) int { return cmp.Or(cmp.Compare(b.chance, a.chance), cmp.Compare(b.value, a.value)) })
		moves = slices.CompactFunc(moves, func(a, b move) bool {
			return g.problem.Overlap(g.objective.candidates[a.candidate].passage, g.objective.candidates[b.candidate].passage)
		})
		const mostPacked = 8
		_, first := pack(moves[:min(len(moves), mostPacked)], g.draft.Room())
		if g.apply(moves[first]) {
			return true
		}
		chances[moves[first].candidate] = 0
	}
}

// pack returns the most chance that some of the moves add within the room, and the
// first of those moves. One long answer may be worth less than two short ones.
func pack(moves []move, room int) (chance float64, first int) {
	for i, m := range moves {
		if m.cost > room {
			continue
		}
		if rest, _ := pack(moves[i+1:], room-m.cost); m.chance+rest > chance {
			chance, first = m.chance+rest, i
		}
	}
	return chance, first
}
