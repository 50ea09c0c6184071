package rigid

import (
	"slices"

	"github.com/epitome/epitome/annotate"
)

// hit is a keyword at one place of a sentence.
type hit struct {
	match
	token int
}

// hits returns where the keywords are, also by way of a pronoun or a short name.
func (s *sentence) hits() []hit {
	var hits []hit
	for i := s.From; i < s.To; i++ {
		matches := s.asked.matches[s.Tokens[i].Stem]
		if s.asked.verb >= 0 && s.pos(i) == annotate.Verb && s.lemma(i) == s.asked.verbLemma && !slices.Contains(matches, match{s.asked.verb, 1}) {
			// The stemmer parts some short verbs from their other forms: "sue" and "sued".
			hits = append(hits, hit{match{s.asked.verb, 1}, i})
		}
		for _, m := range matches {
			hits = append(hits, hit{m, i})
		}
	}
	for _, mention := range s.MentionsIn(s.Range) {
		const longest = 8
		earlier := s.earlier(mention)
		if len(earlier) == 0 || earlier[len(earlier)-1].Tokens.Len() > longest {
			continue
		}
		for _, t := range s.TokensOf(earlier[len(earlier)-1].Tokens) {
			for _, m := range s.asked.matches[t.Stem] {
				hits = append(hits, hit{match{m.keyword, m.strength * mention.Confidence}, mention.Tokens.From})
			}
		}
	}
	return hits
}

// strengths returns each keyword's best hit, times what worth says of its token.
func (a *asked) strengths(hits []hit, worth func(token int) float64) []float64 {
	best := make([]float64, len(a.weights))
	for _, h := range hits {
		if h.strength > best[h.keyword] {
			best[h.keyword] = max(best[h.keyword], h.strength*worth(h.token))
		}
	}
	return best
}

func anywhere(int) float64 { return 1 }

func (a *asked) share(strengths []float64) (sum float64) {
	for k, strength := range strengths {
		sum += a.weights[k] * strength
	}
	return sum
}

func strengthOf(strengths []float64, keyword int) float64 {
	if keyword < 0 {
		return 0
	}
	return strengths[keyword]
}

func (s *sentence) pairShare() float64 {
	seen := map[[2]string]bool{}
	for i := s.From + 1; i < s.To; i++ {
		if pair := [2]string{s.Tokens[i-1].Stem, s.Tokens[i].Stem}; s.asked.pairs[pair] {
			seen[pair] = true
		}
	}
	return float64(len(seen)) / float64(max(len(s.asked.pairs), 1))
}
