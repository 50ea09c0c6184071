package ranker

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/keyword"
)

// asking is one question put to a table: a whole query, or a part of one.
type asking struct {
	*table
	// weight is each keyword's share of the question.
	weight row
	wants  wants
	// pairs are the neighbouring words of the question, and stops its stop words.
	pairs [][2]concept.Term
	stops []concept.Term
}

// ask weighs the keywords for a whole query, or for one part if that is not nil.
func (t *table) ask(query annotate.Query, part *question.Question) *asking {
	// The other parts say what "it" stands for in "and what did it cost?".
	const otherPart = 0.25
	a := &asking{table: t, wants: wantsOf(query, part)}
	for c, i := range t.columns {
		k := &t.Keywords[i]
		if !k.Occurs {
			continue
		}
		a.weight[c] = float32(necessity(k) * k.IDF)
		if part != nil && !slices.ContainsFunc(k.Places, func(p keyword.Place) bool { return p.Part == part.Passage.Document && part.Passage.Keeps(p.Token) }) {
			a.weight[c] *= otherPart
		}
	}
	a.weight.normalize()
	if part != nil {
		a.readWords(part.Passage)
		return a
	}
	for d := range query.Parts() {
		if len(d.Tokens) > 0 {
			a.readWords(d.Excerpt(annotate.Range{To: min(len(d.Tokens), 2*mostColumns)}))
		}
	}
	return a
}

func (a *asking) readWords(p annotate.Passage) {
	before := concept.NoTerm
	for i := range p.Kept() {
		w := p.Document.Tokens[i].Word
		// An answer does not repeat the word that asks.
		if !w.IsWord() || w.Stop && (strings.HasPrefix(w.Fold, "wh") || w.Fold == "how") {
			continue
		}
		term := a.Terms.Find(w)
		if before != concept.NoTerm && term != concept.NoTerm && (!w.Stop || a.Terms.IsContent(before)) {
			a.pairs = append(a.pairs, [2]concept.Term{before, term})
		}
		if before = term; w.Stop && term != concept.NoTerm && !slices.Contains(a.stops, term) {
			a.stops = append(a.stops, term)
		}
	}
}

func (r *row) normalize() {
	total := float32(0)
	for _, value := range r {
		total += value
	}
	for c := 0; c < len(r) && total > 0; c++ {
		r[c] /= total
	}
}

// share returns how much of the question a row holds, from 0 to 1.
func (a *asking) share(r *row) (sum float32) {
	for c := range a.columns {
		sum += a.weight[c] * r[c]
	}
	return sum
}

// contextScores returns the score by which sentences are shortlisted. It is the
// share of the question in the sentence, to which its heads, its title and the
// sentence before it in its section add what it lacks.
func (a *asking) contextScores() []float64 {
	const fromHeads, fromTitle, fromBefore, opening = 0.7, 0.6, 0.5, 0.4
	scores := make([]float64, a.Terms.Sentences())
	position := 0
	for d := range a.documents.All() {
		titled := a.InTitle(d.Index())
		title := a.rowOf(titled)
		var own, before row
		hadHits := false
		for range d.Sentences {
			hits, heads := a.Hits(position, position+1), a.under(a.Outline.Nearest[position])
			if len(hits)+len(titled) > 0 || hadHits || heads != &noMatch {
				if before, own = own, a.rowOf(hits); position == 0 || a.Outline.Section[position] != a.Outline.Section[position-1] {
					before = noMatch
				}
				sum := float32(0)
				for c := range a.columns {
					// A keyword in both the sentence and its context counts for a little more.
					around := larger(fromHeads*heads[c], larger(fromTitle*title[c], fromBefore*before[c]))
					sum += a.weight[c] * (larger(own[c], around) + own[c]*around/4)
				}
				if head := a.Outline.Nearest[position]; heads != &noMatch && a.Outline.Heads[head].Body == position {
					// What comes first under a heading says most about it.
					nearest := a.rowOf(a.InHead(&a.Outline.Heads[head]))
					sum += opening * a.share(&nearest)
				}
				scores[position] = float64(sum)
			}
			hadHits = len(hits) > 0
			position++
		}
	}
	return scores
}

// larger is faster than max, which looks for NaN.
func larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// weighQuery returns the share of a query's weight that the documents lack, and
// the weight of the rest, counted in words that only one sentence has.
func weighQuery(query *keyword.Query) (missing, rarity float64) {
	for i := range query.Keywords {
		k := &query.Keywords[i]
		if weight := necessity(k) * k.IDF; k.Found {
			rarity += weight
		} else {
			missing += weight
		}
	}
	return missing / (missing + rarity), rarity / query.RarestIDF
}
