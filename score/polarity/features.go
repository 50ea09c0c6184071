package polarity

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/model"
)

// The templates of features.
const (
	wordFeature model.Feature = iota + 1
	negatedFeature
	pairFeature
	leaningFeature
	excessFeature
	negationFeature
)

// reach is how many words after a negation it turns round.
const reach = 5

// reading is the features of a passage. It is reused from one to the next.
type reading struct {
	features []model.Feature
	// opinions are those of its features that stand for words of opinion, from
	// the last "but" on.
	opinions []model.Feature
	// clauses has the end of each clause's features.
	clauses []int
	words   []*annotate.Word
}

func (r *reading) read(p annotate.Passage) {
	r.features, r.opinions, r.clauses, r.words = r.features[:0], r.opinions[:0], r.clauses[:0], r.words[:0]
	turn := -1
	for i := range p.Kept() {
		word := p.Document.Tokens[i].Word
		if contrasts[word.Fold] {
			turn = len(r.words)
		}
		r.words = append(r.words, word)
	}
	negated, unreal, previous := 0, false, &annotate.Word{}
	for i, word := range r.words {
		if clauseEnds[word.Fold] || contrasts[word.Fold] {
			r.endClause()
			negated, unreal = 0, false
		}
		if word.Fold == "but" {
			r.opinions = r.opinions[:0]
		} else if negated > 0 && (word.Fold == "or" || word.Fold == "nor") {
			negated = reach
		}
		stem := model.Hash(word.Stem)
		if negated > 0 {
			r.features = append(r.features, negatedFeature.With(stem))
		} else {
			r.features = append(r.features, wordFeature.With(stem))
		}
		if word.IsWord() && previous.Fold != "" && previous.IsWord() {
			r.features = append(r.features, pairFeature.With(model.Hash(previous.Stem)).With(stem))
		}
		// What comes before "but" is conceded, and what follows "wish" is not so.
		plain := len(r.features)
		switch leaning := leaningOf(word.Fold); {
		case previous.Fold == "too" && word.IsContent():
			r.features = append(r.features, excessFeature.With(model.Bool(negated > 0)))
		case leaning != neutral:
			base := leaningFeature.With(model.Feature(leaning)).With(model.Bool(negated > 0)).With(model.Bool(unreal))
			r.features = append(r.features, base, base.With(model.Bool(i < turn)).With(model.Bool(intensifiers[previous.Fold])))
		}
		r.opinions = append(r.opinions, r.features[plain:]...)
		negated, previous = negated-1, word
		if unreal = unreal || wishes[word.Fold]; negations[word.Fold] && (i+1 == len(r.words) || !notNegated[r.words[i+1].Fold]) {
			negated = reach
			r.features = append(r.features, negationFeature)
		}
	}
	r.endClause()
}

func (r *reading) endClause() {
	if n := len(r.clauses); len(r.features) > 0 && (n == 0 || r.clauses[n-1] < len(r.features)) {
		r.clauses = append(r.clauses, len(r.features))
	}
}
