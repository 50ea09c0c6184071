package ranker

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// narrowness is 1 for a question. For keywords, it falls with the number of
// sentences that match about as well as the best, and with the share that match at all.
func (r *Ranking) narrowness(query annotate.Query) float64 {
	const nearlyBest, halfAt = 0.75, 8
	for part := range query.Parts() {
		if asksQuestion(part) {
			return 1
		}
	}
	if !r.Query.Matched() {
		return 1 // Only a model can rank, and nothing else is on the subject.
	}
	least, rivals := nearlyBest*slices.Max(r.Context), -1.0
	for _, value := range r.Context {
		if value >= least {
			rivals++
		}
	}
	selective := r.Query.Selectivity()
	return selective * selective / (1 + rivals*rivals/(halfAt*halfAt))
}

// asksQuestion reports whether a query has a question mark, or opens as English
// questions do, with a function word that is no article or preposition.
func asksQuestion(part *annotate.Document) bool {
	if strings.ContainsAny(part.Text, "?？؟") || len(part.Tokens) == 0 {
		return true
	}
	first := part.Tokens[0].Word
	return first.Stop && (style.RegisterOf(first) != style.Linking || first.Stem == "be")
}
