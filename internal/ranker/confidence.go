package ranker

import (
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Signals has the inputs of the confidence, which is the product of two logistic
// models: the chance that the documents hold an answer which the ranker can see,
// and the chance that the summary then shows it.
type Signals [signalCount]float64

// The indexes of the signals. Those of the second model start at [ShownSignals].
const (
	heldConstant = iota
	heldMatch
	heldContext
	heldPairs
	heldRarity
	heldMissing
	shownConstant
	shownOdds
	shownRarity
	signalCount

	ShownSignals = shownConstant
)

// SignalNames describes each of the [Signals].
var SignalNames = [signalCount]string{
	heldConstant:  "constant of the chance that there is an answer",
	heldMatch:     "share of the query in the sentences shown and their heads",
	heldContext:   "share of the query in their neighbours too",
	heldPairs:     "pairs of the query's words in them",
	heldRarity:    "logarithm of the summed IDF of their keywords",
	heldMissing:   "share of the query that the documents lack",
	shownConstant: "constant of the chance that the answer is shown",
	shownOdds:     "log odds that the ranking gives to the sentences shown",
	shownRarity:   "logarithm of the summed IDF of their keywords",
}

// SignalSigns has the sign that each signal's weight must keep, or 0 for either.
var SignalSigns = Signals{heldMatch: 1, heldContext: 1, heldPairs: 1, heldRarity: 1, heldMissing: -1, shownOdds: 1, shownRarity: 1}

// Signals describes how well a summary of some passages answers.
func (r *Ranking) Signals(shown []annotate.Passage) Signals {
	// The ranking is never taken to be surer than this of anything.
	const doubt = 0.01
	var s Signals
	chance, counted := 0.0, map[*Candidate]bool{}
	for _, p := range shown {
		for c := range r.In(p) {
			if counted[c] {
				continue
			}
			v := c.Features
			counted[c], chance = true, chance+c.Chance
			s[heldMatch] += c.Chance * float64(v[withHeads]) * (1 - r.missing)
			s[heldContext] += c.Chance * float64(v[withNeighbours]) * (1 - r.missing)
			s[heldPairs] += c.Chance * float64(v[pairs])
			s[heldRarity] += c.Chance * math.Log1p(float64(v[withBefore])*r.rarity)
		}
	}
	for i := range s {
		s[i] /= max(chance, doubt)
	}
	s[heldConstant], s[heldMissing], s[shownConstant], s[shownRarity] = 1, r.missing, 1, s[heldRarity]
	s[shownOdds] = math.Log((chance + doubt) / (1 - chance + doubt))
	return s
}

// Chances returns the two chances whose product is the confidence.
func (s Signals) Chances() (held, shown float64) {
	logistic := func(from, to int) float64 {
		logit := 0.0
		for i := from; i < to; i++ {
			logit += Fitted.Confidence[i] * s[i]
		}
		return 1 / (1 + math.Exp(-logit))
	}
	return logistic(0, ShownSignals), logistic(ShownSignals, signalCount)
}

// Confidence returns the chance that a summary answers the query. It is 1 for a
// generic query.
func (r *Ranking) Confidence(passages []annotate.Passage) float64 {
	if r.Query.Generic() {
		return 1
	}
	held, shown := r.Signals(passages).Chances()
	return held * shown
}

// IsStray reports whether the documents share no more than a stray word with the
// query: they have one of its keywords, in a sentence or two, and lack several.
func (r *Ranking) IsStray() bool {
	// Missing keywords are counted by their necessity.
	const fewestMissing, mostHits = 2.5, 2
	found, missing, hits := 0, 0.0, 0
	for i := range r.Query.Keywords {
		if k := &r.Query.Keywords[i]; k.Found {
			found++
		} else if !k.Derived {
			missing += necessity(k)
		}
	}
	if r.modelled || r.described || found > 1 || missing < fewestMissing {
		return false
	}
	for _, hit := range r.Query.Hits(0, len(r.Context)) {
		hits += int(oneIf(hit.Counts()))
	}
	return hits <= mostHits
}

// discountForeign counts missing keywords for less in text that is not English,
// where question words and inflected forms are among them.
func (r *Ranking) discountForeign() {
	// Fewer sentences than this may be English and yet not show it.
	const fewestSentences, foreignShare = 8, 0.3
	if len(r.Candidates) > 0 && len(r.styles) >= fewestSentences && !r.styles[r.Candidates[0].Position].Has(style.English) {
		r.missing *= foreignShare
	}
}
