package rigid

import (
	"math"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/lexis"
)

func (a *asked) listSigns(e *Evidence, members int) {
	e[inList] = truth(members > 1)
	e[longList] = math.Log2(float64(min(max(members, 2), 8))) - 1
	e[rightCount] = truth(members == a.count)
}

// own adds the signs of a phrase itself. It returns false if it cannot be an answer.
func (r *reader) own(e *Evidence, s *sentence, p phrase) bool {
	a := r.asked
	var words, repeated float64
	for _, t := range s.TokensOf(p.named) {
		if t.IsContent() || t.Capitalized && t.Fold != "the" {
			words++
			// "River" in "the Po River" says that it is one.
			repeated += truth(a.words[t.Stem] && !a.isHead(t.Word))
		}
	}
	last := s.Tokens[p.named.To-1]
	isHead := a.isHead(last.Word)
	if repeated+truth(isHead) >= words {
		return false
	}
	if isHead && p.form == nounPhrase && !slices.ContainsFunc(s.Tags[p.named.From:p.named.To], func(t annotate.Tag) bool { return t.Universal == annotate.ProperNoun }) {
		// "Several large rivers" does not say which.
		if isHead = false; s.Tags[p.named.To-1].Penn == "NNS" && e[inList] == 0 {
			return false
		}
	}
	if a.Class == question.Place && p.form == name && last.Stem == a.lastStem && repeated <= 2 {
		// "Where did she go to school?" says what sort of place it wants.
		repeated, e[rightClass] = 0, 1
	}
	e[echo] = repeated / words
	e[modifies] = truth(p.modifier)
	e[fullName] = truth(p.form == name && p.named.Len() > 1)
	e[bareNoun] = truth(p.form == nounPhrase && words == 1)
	e[oddForm] = truth(p.form == amount && a.Class != question.Numeric || p.form == adjective || p.form == action && (a.Class != question.Description || s.Tags[p.whole.From].Penn != "VB" && s.Tags[p.whole.From].Penn != "VBG"))

	senses := r.senses(s, p)
	if a.Class != question.Numeric && len(a.classes) > 0 {
		e[rightClass] = truth(isHead || !a.isHead(last.Word) && r.isAny(senses, a.classes))
		e[wrongClass] = truth(e[rightClass] == 0 && len(senses) > 0 && !a.isHead(last.Word))
	}
	if tagged, ok := s.taggedSense(p, senses); ok && r.UsesSenses() && e[rightClass] > 0 && !isHead && p.form == nounPhrase {
		e[otherSense] = truth(!r.isAny([]annotate.SenseID{tagged}, a.classes))
	}
	named := p.form == name
	switch a.Class {
	case question.Human:
		e[rightType] = truth(p.entity == a.Entity && named)
		e[nearType] = truth(named && (p.entity != annotate.Location || a.Head == "" && r.isAny(senses, r.states)) && e[rightType] == 0)
		if p.entity == "" && len(senses) > 0 && !r.isAny(senses, r.people) {
			e[nearType] = 0
		}
		if p.entity == annotate.Location && a.Head == "" && s.fold(s.wordBefore(p)) == "in" {
			return false // "Ana Reyes, in Peru" says where and not who
		}
		return named && (p.entity != annotate.Location || e[nearType]+e[rightRole]+e[inList] > 0 || a.Head != "") ||
			// "The only person" describes the answer and does not name it.
			p.form == nounPhrase && !singling[s.fold(p.named.From)] && r.isAny(senses[:min(len(senses), 1)], r.people)
	case question.Place:
		e[rightType] = truth(p.entity == annotate.Location || named && e[rightClass] > 0)
		site := p.form == nounPhrase && r.isAny(senses[:min(len(senses), 2)], r.sites)
		e[nearType] = truth(named && p.entity != annotate.Person && e[rightType] == 0) + truth(site)/2
		// The lexicon can be trusted that Paris is no river.
		return named && (e[wrongClass] == 0 || p.entity != annotate.Location) || p.form == nounPhrase && (site || e[rightPreposition]+e[rightClass]+e[equated] > 0)
	case question.Numeric:
		e[rightType] = truth(p.entity == a.Entity)
		e[nearType] = truth(e[rightType] == 0)
		if a.head >= 0 && s.Has(p.tokens.To) && s.pos(p.tokens.To) == annotate.Noun {
			// "12 boats" does not say how many people.
			unit := s.Tokens[p.tokens.To]
			e[rightClass] = truth(a.isHead(unit.Word) || r.isAny(r.Lexicon.Senses(unit.Fold, annotate.Noun), a.classes))
		}
		return p.form == amount && (p.entity == annotate.Date) == (a.Entity == annotate.Date)
	}
	if a.wantsAgent && a.Head == "" && (p.entity == annotate.Date || lexis.Weekday.Has(last.Fold)) && s.pos(s.wordBefore(p)) == annotate.Adposition {
		return false // "on Monday" says when and not what
	}
	measure := s.fold(p.whole.To) == "of" && s.isMeasure(p.whole.To-1)
	return !measure
}

// senses returns what the lexicon knows of a name, or of a phrase's last noun.
func (r *reader) senses(s *sentence, p phrase) []annotate.SenseID {
	if p.form == amount || p.form == action {
		return nil
	}
	text := s.TextOf(p.named)
	if p.form == nounPhrase {
		text, _, _ = strings.Cut(text, " of ")
	}
	senses := r.Lexicon.Senses(text, annotate.Noun)
	if len(senses) == 0 && p.form == nounPhrase {
		senses = r.Lexicon.Senses(text[strings.LastIndexByte(text, ' ')+1:], annotate.Noun)
	}
	if p.form == nounPhrase {
		// A crane is not Stephen Crane.
		senses = slices.DeleteFunc(senses, func(id annotate.SenseID) bool { return len(r.Lexicon.Related(id, concept.InstanceOf)) > 0 })
	}
	return senses
}

// taggedSense returns the meaning that the sense tagger gave to a phrase's last
// word, if it is one of those that the lexicon has for the phrase.
func (s *sentence) taggedSense(p phrase, senses []annotate.SenseID) (annotate.SenseID, bool) {
	for _, tagged := range s.SensesIn(p.named) {
		if tagged.Tokens.To == p.named.To && slices.Contains(senses, tagged.ID) {
			return tagged.ID, true
		}
	}
	return 0, false
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
