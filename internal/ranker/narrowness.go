package ranker

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// gauge sets Narrowness and Trust. A question is narrow. Keywords are less so the
// more sentences match about as well as the best, and the more match at all.
func (r *Ranking) gauge(query annotate.Query) {
	const (
		nearlyBest, halfAt = 0.75, 4
		// A description of a topic has this many keywords, and no sentence has this share of them.
		fewestDescribing, describedShare = 6, 0.7
	)
	r.Narrowness, r.Trust = 1, r.Query.Selectivity()
	for part := range query.Parts() {
		if asksQuestion(part) || !r.Query.Matched() {
			return
		}
	}
	best, rivals := slices.Max(r.Context), -1.0
	for _, value := range r.Context {
		if value >= nearlyBest*best {
			rivals++
		}
	}
	if share := best * (1 - r.missing); len(r.Query.Keywords) >= fewestDescribing && share < describedShare {
		r.Trust *= share / describedShare
		r.described = true
	}
	r.Narrowness = r.Trust * r.Trust / (1 + rivals*rivals/(halfAt*halfAt))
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
