package summarize

import (
	"github.com/epitome/epitome/internal/ranker"
)

// answer makes the first moves: it takes the best answer to each part of the
// query, and then every passage that is likely enough to answer the whole.
func (g *greedy) answer(ranking *ranker.Ranking) {
	// A longer summary has room for less likely answers.
	const usualLength, budgetPower = 60, 0.3
	least := g.settings.Answer * power(usualLength/g.objective.length, budgetPower)
	least /= ranking.Narrowness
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

// takeLikeliest takes the candidate that adds the most chance for its cost, among
// those that add at least so much, and reports whether there was one. It clears
// the chance of each candidate that the draft refuses.
func (g *greedy) takeLikeliest(chances []float64, least float64) bool {
	for {
		best, bestValue := move{}, 0.0
		for n, chance := range chances {
			if chance < least {
				continue
			}
			m := g.consider(n)
			if m.value >= 0 && m.replaces >= 0 {
				chance -= chances[m.replaces]
			}
			// Among variants of one sentence, the better move wins.
			value := chance / float64(max(m.cost, 1))
			if m.value >= 0 && chance >= least && (value > bestValue || value == bestValue && m.value > best.value) {
				best, bestValue = m, value
			}
		}
		if bestValue == 0 {
			return false
		}
		if g.apply(best) {
			return true
		}
		chances[best.candidate] = 0
	}
}
