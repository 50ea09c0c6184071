package render

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/score"
)

const (
	mostFor, mostAgainst = 4, 2
	// leastShare leaves out a reason that has under this share of the score.
	leastShare = 0.02
)

// why is the reasons for a score: the largest in words, and then the whole calculation.
type why struct {
	For, Against []string
	Calculation  []reason
}

func whyOf(e *score.Explanation) *why {
	if e == nil {
		return nil
	}
	var causes []cause
	addCauses(&causes, e, 1)
	slices.SortStableFunc(causes, func(a, b cause) int { return cmp.Compare(math.Abs(b.share), math.Abs(a.share)) })
	w := &why{Calculation: reasonsOf(e)}
	for _, c := range causes {
		if c.share >= leastShare && len(w.For) < mostFor {
			w.For = append(w.For, c.text)
		} else if c.share <= -leastShare && len(w.Against) < mostAgainst {
			w.Against = append(w.Against, c.text)
		}
	}
	return w
}

// cause is a reason and its share of a score, which is negative if it lowers the score.
type cause struct {
	text  string
	share float64
}

var (
	// weighting is the "= 0.8 × 0.5 " with which a term of a sum starts.
	weighting = regexp.MustCompile(`^= (-?)\S+ × \S+ `)
	// A reason such as "sum of" only leads to its parts.
	leadIn = regexp.MustCompile(`\b(of|from|on|times)$`)
)

// addCauses splits a share among an explanation's parts, in proportion to their
// values, until it reaches reasons that stand alone. Equal reasons are added up.
func addCauses(causes *[]cause, e *score.Explanation, share float64) {
	text := terminal.Line(e.Reason)
	if found := weighting.FindStringSubmatch(text); found != nil {
		text = text[len(found[0]):]
		if found[1] == "-" && leadIn.MatchString(text) {
			share = -share
		}
	}
	if !leadIn.MatchString(text) {
		if e.Value == 0 || text == "" {
			return
		}
		share *= math.Copysign(1, e.Value)
		if i := slices.IndexFunc(*causes, func(c cause) bool { return c.text == text }); i >= 0 {
			(*causes)[i].share += share
		} else {
			*causes = append(*causes, cause{text, share})
		}
		return
	}
	parts := slices.DeleteFunc(slices.Clone(e.Parts), func(part *score.Explanation) bool { return part == nil })
	total := 0.0
	for _, part := range parts {
		total += math.Abs(part.Value)
	}
	for _, part := range parts {
		if total > 0 {
			addCauses(causes, part, share*math.Abs(part.Value)/total)
		}
	}
}
