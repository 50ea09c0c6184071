package frame

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// deaths are the words for one count, which reports of a disaster revise daily and
// seldom word alike.
var deaths = wordset.Of(`died dead death deaths killed toll fatalities`)

// Update returns the latest sentence of a later document that gives another figure
// for what a passage counts. It reports false if there is none.
func (r *Reader) Update(p annotate.Passage) (annotate.Passage, bool) {
	s := r.search(p, References)
	own := s.d.TokensOf(p.Tokens())
	if !r.variety.dates || s.d.Date.IsZero() || !slices.ContainsFunc(own, isCount) {
		return annotate.Passage{}, false
	}
	var latest annotate.Passage
	countsDeaths, after, best := hasAny(own, isDeath), s.d.Date, 0
	for d := range r.collection.All() {
		if len(d.Sentences) == 0 || !d.Date.After(s.d.Date) || d.Date.Before(after) {
			continue
		}
		o := r.search(d.Passage(0), References)
		for n := range d.Sentences {
			if o.cues[n].Numbers == 0 || !o.mayCaution(n) {
				continue
			}
			if likeness := s.likenessOfCount(o.words(n), countsDeaths); likeness > 0 && (d.Date.After(after) || likeness > best) {
				latest, after, best = d.Passage(n), d.Date, likeness
			}
		}
	}
	return latest, best > 0
}

// likenessOfCount returns 0 unless words count what the passage does and get another
// figure. Otherwise it grows with the share of them that say so.
func (s *search) likenessOfCount(words []annotate.Token, countsDeaths bool) int {
	const fewestShared, scale = 3, 100
	own := s.d.TokensOf(s.own.Tokens())
	isNewCount := func(t annotate.Token) bool {
		return isCount(t) && !hasWord(own, t.Fold)
	}
	if countsDeaths {
		if !hasAny(words, isDeath) || !slices.ContainsFunc(words, isNewCount) || !s.hasRivalFigure(words) && !hasWord(words, "toll") {
			return 0
		}
		return 1 + scale/len(words)
	}
	if !s.hasRivalFigure(words) {
		return 0
	}
	if shared := s.sharedStems(words); shared >= fewestShared && 2*shared > int(s.cues[s.own.Sentences.From].Content) {
		return 1 + scale*shared/len(words)
	}
	return 0
}

func isDeath(fold string) bool { return deaths[fold] }

// isCount holds for a number in digits or in letters, and not for a year.
func isCount(t annotate.Token) bool {
	return t.Kind == annotate.Number && !isYear(t) || style.IsNumeral(t.Word)
}
