package ranker

import (
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
)

// Signals has the inputs of the confidence, which [SignalNames] names.
type Signals [signalCount]float64

// The indexes of the signals.
const (
	constant = iota
	shownOdds
	shownMatch
	shownContext
	shownPairs
	shownRarity
	missingWeight
	signalCount
)

// SignalNames describes each of the [Signals].
var SignalNames = [signalCount]string{
	constant:      "constant",
	shownOdds:     "log odds that the ranking gives to the sentences shown",
	shownMatch:    "share of the query in those sentences and their heads",
	shownContext:  "share of the query in their neighbours too",
	shownPairs:    "pairs of the query's words in them",
	shownRarity:   "logarithm of the summed IDF of their keywords",
	missingWeight: "share of the query that the documents lack",
}

// SignalSigns has the sign that each signal's weight must keep, or 0 for either.
var SignalSigns = Signals{shownOdds: 1, shownMatch: 1, shownContext: 1, shownPairs: 1, shownRarity: 1, missingWeight: -1}

// Signals describes how well a summary of some passages answers.
func (r *Ranking) Signals(shown []annotate.Passage) Signals {
	// The ranking is never taken to be surer than this of anything.
	const doubt = 0.01
	var s Signals
	chance := 0.0
	for _, c := range r.Candidates {
		if !slices.ContainsFunc(shown, func(p annotate.Passage) bool {
			return p.Position() <= c.Position && c.Position < p.Position()+p.Sentences.Len()
		}) {
			continue
		}
		v := c.Features
		chance += c.Chance
		s[shownMatch] += c.Chance * float64(v[withHeads]) * (1 - r.missing)
		s[shownContext] += c.Chance * float64(v[withNeighbours]) * (1 - r.missing)
		s[shownPairs] += c.Chance * float64(v[pairs]+v[keywordPairs])
		s[shownRarity] += c.Chance * math.Log1p(float64(v[withBefore])*r.rarity)
	}
	for i := range s {
		s[i] /= max(chance, doubt)
	}
	s[constant], s[missingWeight] = 1, r.missing
	s[shownOdds] = math.Log((chance + doubt) / (1 - chance + doubt))
	return s
}

// Confidence returns the chance that a summary answers the query. It is 1 for a
// generic query.
func (r *Ranking) Confidence(shown []annotate.Passage) float64 {
	if r.Query.Generic() {
		return 1
	}
	return r.Signals(shown).Confidence()
}

// Confidence returns the chance that a summary with these signals answers.
func (s Signals) Confidence() float64 {
	logit := 0.0
	for i, value := range s {
		logit += Fitted.Confidence[i] * value
	}
	return 1 / (1 + math.Exp(-logit))
}

// IsStray reports whether a summary with a given confidence rests on no more than
// a stray word: most of the query is missing, and no candidate has two keywords.
func (r *Ranking) IsStray(confidence float64) bool {
	const leastConfidence, fewestMissing = 0.05, 2
	missing := 0
	for _, k := range r.Query.Keywords {
		if !k.Found && !k.Derived {
			missing++
		}
	}
	return !r.modelled && confidence < leastConfidence && missing >= fewestMissing && !slices.ContainsFunc(r.Candidates, func(c Candidate) bool { return c.keywords > 1 })
}
