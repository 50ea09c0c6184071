package ranker

import (
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
)

// wants is the kind of answer that a question asks for.
type wants struct {
	date, amount, person, place, thing bool
	cause, definition, code            bool
}

func wantsOf(query annotate.Query, part *question.Question) wants {
	var kind question.AnswerType
	var tokens []annotate.Token
	if part != nil {
		kind = part.AnswerType(nil)
		for i := range part.Passage.Kept() {
			tokens = append(tokens, part.Passage.Document.Tokens[i])
		}
	} else {
		for d := range query.Parts() {
			kind, tokens = question.AnswerTypeOf(d, nil), d.Tokens
		}
	}
	has := func(stems ...string) bool {
		return slices.ContainsFunc(tokens, func(t annotate.Token) bool { return slices.Contains(stems, t.Stem) || slices.Contains(stems, t.Fold) })
	}
	keywords := 0
	for _, t := range tokens {
		if t.IsContent() {
			keywords++
		}
	}
	described := kind.Class == question.Description || kind.Class == question.Abbreviation
	return wants{
		date:       kind.Entity == annotate.Date,
		amount:     kind.Class == question.Numeric && kind.Entity != annotate.Date,
		person:     kind.Class == question.Human && kind.Entity != "",
		place:      kind.Class == question.Place,
		thing:      kind.Class == question.Thing,
		cause:      has("why", "caus", "reason"),
		definition: described && (has("mean", "defin", "definition", "stand") || has("what", "who") && keywords <= 3),
		code:       has("command", "exampl", "syntax", "snippet", "code"),
	}
}

// describeKind sets the features that say whether a sentence has the kind of
// answer that is wanted. Words of the question do not count.
func (a *asking) describeKind(v *Vector, p annotate.Passage, hits []keyword.Hit) {
	// An answer is usually within this many tokens of a keyword.
	const near = 4
	d, s := p.Document, &p.Document.Sentences[p.Sentences.From]
	w := a.wants
	wantsFigure, wantsName := w.date || w.amount, w.person || w.place || w.thing
	for i := s.Tokens.From; (wantsFigure || wantsName) && i < min(s.Tokens.To, s.Tokens.From+longestRead); i++ {
		if !wantsFigure && !d.Tokens[i].Capitalized {
			continue
		}
		for len(hits) > 1 && int(hits[1].From) <= i {
			hits = hits[1:]
		}
		distance := longestRead
		for _, hit := range hits[:min(len(hits), 2)] {
			distance = min(distance, max(int(hit.From)-i, i+1-int(hit.To)))
		}
		token, before := d.Tokens[i].Word, ""
		if i > s.Tokens.From {
			before = d.Tokens[i-1].Fold
		}
		if distance <= 0 || !token.IsContent() {
			continue
		}
		found := -1
		switch isName := token.Capitalized && i > s.Tokens.From; {
		case w.date && isDate(token):
			found = givesDate
		case w.date && (style.IsFigure(token) || lexis.Period.Has(token.Fold)):
			found = givesTime
		case w.amount && style.IsFigure(token) && !isDate(token):
			found = givesAmount
		case w.person && isName && !style.IsFigure(token):
			if found = givesName; before == "by" {
				v[givesAgent] = 1
			}
		case w.place && isName && !style.IsFigure(token):
			if found = givesName; before == "in" || before == "at" {
				v[givesPlace] = 1
			}
		case w.thing && isName:
			v[givesThing] = 1
		}
		if found >= 0 {
			v[found] = 1
			v[nearKeyword] = larger(v[nearKeyword], near/float32(near+distance))
		}
	}
	if w.definition {
		a.describeDefinition(v, p)
	}
	v[givesCause] = oneIf(w.cause && slices.ContainsFunc(question.Causes.Find(p), func(t question.FocusTerm) bool { return t.Term != "why" }))
	v[givesCode] = oneIf(w.code && s.Kind == annotate.Verbatim)
}

// isDate reports whether a word is a year, a decade, or the name of a month or day.
func isDate(w *annotate.Word) bool {
	if len(w.Fold) >= 4 && (w.Fold[0] == '1' || w.Fold[:2] == "20") {
		return w.Kind == annotate.Number && len(w.Fold) == 4 || w.Fold[3:] == "0s"
	}
	return w.Capitalized && style.IsCalendar(w)
}

// describeDefinition sets the features of a keyword that is followed by its definition.
func (a *asking) describeDefinition(v *Vector, p annotate.Passage) {
	hits := a.Hits(p.Position(), p.Position()+1)
	for n, hit := range hits[:min(len(hits), longestRead)] {
		after := p.Document.Tokens[hit.To:]
		after = after[:min(len(after), 3)]
		quoted := len(after) > 0 && after[0].Fold == `"`
		if quoted {
			after = after[1:]
		}
		if len(after) < 2 || !hit.Counts() {
			continue
		}
		switch next := after[0]; {
		case next.Fold == "means", next.Fold == "refers", after[1].Stem == "defin", after[1].Fold == "mean", quoted && next.Stem == "be":
			// The keywords just before it are the rest of the term.
			term := a.rowOf(hits[max(n-2, 0) : n+1])
			v[definesTerm] = larger(v[definesTerm], a.share(&term))
		case next.Stem == "be", next.Fold == "(", next.Fold == ":":
			v[defines] = 1
		}
	}
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
