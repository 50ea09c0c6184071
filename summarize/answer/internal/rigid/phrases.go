package rigid

import (
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	nameLinks = wordset.Of(`of de la le del da di du van von der & - 's`)
	quotes    = wordset.Of("`` '' \"")
	// vagueWords open a noun phrase and add nothing to an answer.
	vagueWords = wordset.Of(`other several many various some such certain numerous both more most few own same`)
	// measureNouns say how much or what sort of the noun after "of".
	measureNouns = wordset.Of(`number variety type kind sort form part group set pair series range lot amount one member use`)
	pronouns     = wordset.Of(`he she they it him her them`)
)

// form is what a phrase is made of.
type form uint8

const (
	nounPhrase form = iota
	name
	title // words in quotation marks
	amount
	adjective
	action // a verb with what follows it
)

// phrase is a stretch of a sentence that might be an answer.
type phrase struct {
	tokens annotate.Range
	// whole adds what describes it: "the young composer" before "Ana Reyes".
	whole annotate.Range
	// named is where the answer's words are. For a pronoun it is the antecedent.
	named  annotate.Range
	form   form
	entity annotate.EntityType
	// modifier is true for a name within a longer noun phrase.
	modifier bool
}

// inName reports whether a token is of a name, found by the annotator or not.
func (s *sentence) inName(i int) bool {
	if t := s.entityType(i); t != "" || !s.Has(i) {
		return t.IsName()
	}
	return s.Tokens[i].Capitalized && s.fold(i) != "i" && !lexis.Weekday.Has(s.fold(i)) && (s.pos(i) == annotate.ProperNoun || i > s.From && s.Tokens[i-1].Fold != ":" && s.Tokens[i].IsContent())
}

func (s *sentence) inNounPhrase(i int) bool {
	if !s.Has(i) {
		return false
	}
	switch relation := s.Arcs[i].Relation; {
	case s.isNoun(i), s.inName(i), s.entityType(i) != "", s.pos(i) == annotate.Adjective, s.pos(i) == annotate.Numeral:
		return true
	case s.fold(i) == "-", s.Tags[i].Penn == "POS":
		return i > s.From && i+1 < s.To && s.Tokens[i+1].IsWord()
	default:
		return s.pos(i) == annotate.Verb && (relation == "amod" || relation == "compound" || s.fold(i-1) == "-" ||
			s.Tags[i].Penn == "VBG" && s.pos(i+1) == annotate.Noun && s.pos(i-1) == annotate.Coordinator && s.isNoun(i-2) && s.Arcs[i].Head >= 0 && s.Tags[s.Arcs[i].Head].Penn != "VBG")
	}
}

// phrases returns the sentence's phrases from a token on, in text order.
func (s *sentence) phrases(from int) []phrase {
	var found []phrase
	for i := from; i < s.To; {
		end := i + 1
		if quoted, ok := s.titleAt(i); ok {
			found, end = append(found, quoted), quoted.whole.To
		} else if s.inNounPhrase(i) && s.Tokens[i].Kind != annotate.Punctuation {
			for end = i; s.inNounPhrase(end) && (end == i || !s.startsAfresh(end)); {
				end = max(end+1, s.nameEnd(end))
			}
			found = s.appendNounPhrase(found, annotate.Range{From: i, To: end})
		} else if pronouns[s.fold(i)] {
			if p, ok := s.pronounAt(i); ok {
				found = append(found, p)
			}
		}
		i = end
	}
	return s.joinComplements(found)
}

// startsAfresh reports whether a token opens a new phrase in a run of nouns, as the
// last word does in "Peru last May" and "the metals gold".
func (s *sentence) startsAfresh(i int) bool {
	if s.entityType(i) == annotate.Date && s.entityType(i-1) != annotate.Date {
		return s.isNoun(i - 1)
	}
	return s.Tags[i-1].Penn == "NNS" && s.pos(i) == annotate.Noun && s.asked.isHead(s.Tokens[i-1].Word)
}

func newPhrase(tokens, whole annotate.Range, f form, entity annotate.EntityType) phrase {
	return phrase{tokens: tokens, whole: whole, named: tokens, form: f, entity: entity}
}

// opensQuote goes by the mark's shape, or else by the lack of a space after it.
func (s *sentence) opensQuote(i int) bool {
	if !quotes[s.fold(i)] || !s.Has(i+1) {
		return false
	}
	mark, next := s.Tokens[i], s.Tokens[i+1]
	written := s.Text[mark.Start:mark.End]
	return written == "``" || written == "“" || written == `"` && next.Start == mark.End && next.IsWord()
}

func (s *sentence) titleAt(i int) (phrase, bool) {
	const longest = 12
	if !s.opensQuote(i) || !s.Tokens[i+1].IsWord() {
		return phrase{}, false
	}
	for end := i + 2; end < min(s.To, i+longest+2); end++ {
		if quotes[s.fold(end)] {
			words := annotate.Range{From: i + 1, To: end}
			for s.fold(words.To-1) == "," || s.fold(words.To-1) == "." {
				words.To--
			}
			return newPhrase(words, annotate.Range{From: i, To: end + 1}, title, ""), true
		}
	}
	return phrase{}, false
}

// nameEnd returns the end of the name or amount that starts at a token, or that
// token if none does.
func (s *sentence) nameEnd(start int) int {
	if t := s.entityType(start); t != "" && !t.IsName() {
		return s.entity[start-s.From].Tokens.To
	}
	end := start
	for s.inName(end) {
		if e := s.entity[end-s.From]; e != nil {
			end = e.Tokens.To
		} else {
			end++
		}
		next := end + 1
		if s.fold(end) == "of" && s.fold(next) == "the" && s.entityType(next+1) == "" || s.fold(end) == "de" && s.fold(next) == "la" {
			next++
		}
		switch person := s.entityType(end-1) == annotate.Person; {
		case s.fold(end) == "-" && s.inName(next):
			end = next
		case s.fold(end-1) == "-" && s.Has(end) && s.Tokens[end].IsWord():
			end++
		case s.opensQuote(end) && s.inName(end+1) && quotes[s.fold(end+2)] && s.inName(end+3):
			end += 3 // a nickname
		case quotes[s.fold(end)] && end-2 > start && s.opensQuote(end-2) && s.inName(next):
			end = next
		case s.fold(end) == "'s" && s.entityType(end-1) == annotate.Location && s.inName(next) && s.entityType(next) == "":
			end = next
		case person || s.entityType(next) == annotate.Person:
		case nameLinks[s.fold(end)] && s.inName(next) && s.entityType(end-1) != annotate.Location && (s.entityType(end-1) == "" || s.entityType(next) != annotate.Organization):
			end = next
		case s.Has(end) && s.Tokens[end].Kind == annotate.Number && s.entityType(end) != annotate.Date && (s.inName(end+1) || !s.isNoun(end+1)):
			if end++; !s.inName(end) {
				return end
			}
		}
	}
	return end
}

// appendNounPhrase adds a run of nouns and their modifiers, and the names in it.
func (s *sentence) appendNounPhrase(found []phrase, whole annotate.Range) []phrase {
	for whole.Len() > 1 && (s.Tokens[whole.To-1].Kind == annotate.Punctuation && s.entityType(whole.To-1) == "" || s.Tags[whole.To-1].Penn == "POS") {
		whole.To--
	}
	for i := whole.From; i < whole.To; {
		end := min(s.nameEnd(i), whole.To)
		if end == i {
			i++
			continue
		}
		p := s.nameOf(annotate.Range{From: i, To: end})
		if p.modifier = end < whole.To; !p.modifier {
			p.whole = whole
			return append(found, p)
		}
		// A count is no answer without its unit.
		if p.entity == annotate.Quantity && s.asked.Entity == annotate.Quantity && s.asked.Head == "" && s.isNoun(end) {
			return append(found, newPhrase(annotate.Range{From: i, To: end + 1}, whole, amount, p.entity))
		}
		found, i = append(found, p), end
	}
	words := whole
	for words.Len() > 1 && vagueWords[s.fold(words.From)] {
		words.From++
	}
	switch last := words.To - 1; {
	case !s.Tokens[last].IsContent() || vagueWords[s.fold(last)]:
		return found
	case slices.ContainsFunc(s.Tags[words.From:words.To], func(t annotate.Tag) bool { return t.Universal == annotate.Noun || t.Universal == annotate.ProperNoun }):
		return append(found, newPhrase(words, whole, nounPhrase, ""))
	case s.pos(last) == annotate.Numeral:
		return append(found, newPhrase(words, whole, amount, annotate.Quantity))
	}
	return append(found, newPhrase(words, whole, adjective, ""))
}

// nameOf takes its type from the last entity, and leaves a person's titles out.
func (s *sentence) nameOf(r annotate.Range) phrase {
	p := newPhrase(r, r, name, "")
	for _, e := range s.EntitiesIn(r) {
		switch {
		case p.entity == annotate.Person && e.Type != annotate.Organization, p.entity != "" && !e.Type.IsName():
		case e.Type == annotate.Person && e.Tokens.To == r.To && s.fold(e.Tokens.From-1) != "-" && !quotes[s.fold(e.Tokens.From-1)]:
			p.tokens.From, p.named.From, p.entity = e.Tokens.From, e.Tokens.From, e.Type
		case e.Type == annotate.Location && e.Tokens.To < r.To && s.Tags[r.To-1].Penn == "NNPS":
			p.entity = annotate.Organization // the Denver Broncos
		case e.Type.IsName() || e.Tokens.From == r.From:
			p.entity = e.Type
		}
	}
	if year, err := strconv.Atoi(s.fold(r.From)); err == nil && r.Len() == 1 && year >= 1000 && year <= 2100 && s.asked.Entity == annotate.Date && !s.isNoun(r.To) {
		p.entity = annotate.Date
	}
	if p.entity != "" && !p.entity.IsName() {
		p.form = amount
	} else if r.Len() == 1 && s.pos(r.From) == annotate.Adjective {
		p.form, p.entity = adjective, ""
	}
	return p
}

// joinComplements makes one phrase of "loss of habitat", where a thing is wanted.
func (s *sentence) joinComplements(phrases []phrase) []phrase {
	if s.asked.Class != question.Thing && s.asked.Class != question.Description {
		return phrases
	}
	var joined []phrase
	for _, p := range phrases {
		if n := len(joined) - 1; n >= 0 && p.form == nounPhrase && joined[n].form == nounPhrase {
			last := &joined[n]
			gap := p.whole.From - last.whole.To
			noun := last.tokens.To - 1
			if s.fold(last.whole.To) == "of" && (gap == 1 || gap == 2 && s.pos(p.whole.From-1) == annotate.Determiner) &&
				!s.asked.words[s.Tokens[noun].Stem] && s.pos(last.tokens.From) != annotate.Numeral && !measureNouns[strings.ToLower(s.Lemmas[noun])] {
				last.tokens.To, last.whole.To, last.named.To = p.tokens.To, p.whole.To, p.tokens.To
				continue
			}
		}
		joined = append(joined, p)
	}
	return joined
}
