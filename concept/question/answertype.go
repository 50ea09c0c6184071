package question

import (
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// Class is one of the six coarse classes of answer (Li and Roth 2002).
type Class uint8

// The classes of answer.
const (
	Description  Class = iota // a definition, reason, manner or account
	Abbreviation              // one, or what it stands for
	Thing                     // Li and Roth's ENTY: an animal, film, event, term and so on
	Human                     // a person or a group
	Place
	Numeric // a count, amount or date
)

// String returns Li and Roth's label: DESC, ABBR, ENTY, HUM, LOC or NUM.
func (c Class) String() string {
	labels := [...]string{"DESC", "ABBR", "ENTY", "HUM", "LOC", "NUM"}
	if int(c) >= len(labels) {
		c = Description
	}
	return labels[c]
}

// AnswerType is the kind of answer that a question wants. The zero value is a
// description.
type AnswerType struct {
	Class Class
	// Entity is the type of entity that would be an answer, or "" if none would.
	Entity annotate.EntityType
	// Head is the noun that says what is wanted, singular and in lower case:
	// "river" for "Which rivers flood?". It may be a phrase that the lexicon
	// lists, and is "" if the question has no such noun.
	Head string
	// HeadTokens is where Head stands in the question's document.
	HeadTokens annotate.Range
	// Plural is true if Head was.
	Plural bool
}

var (
	aPerson        = AnswerType{Class: Human, Entity: annotate.Person}
	anOrganization = AnswerType{Class: Human, Entity: annotate.Organization}
	aPlace         = AnswerType{Class: Place, Entity: annotate.Location}
	aDate          = AnswerType{Class: Numeric, Entity: annotate.Date}
	aQuantity      = AnswerType{Class: Numeric, Entity: annotate.Quantity}
	aSum           = AnswerType{Class: Numeric, Entity: annotate.Money}
	aThing         = AnswerType{Class: Thing}
	aDescription   = AnswerType{Class: Description}
	anAbbreviation = AnswerType{Class: Abbreviation}
)

// AnswerTypeOf returns what the first question of a query's title or narrative
// wants. It reads [annotate.Basic] alone, and takes keywords and questions with
// no capitals or marks too. The lexicon may be nil; with one, it knows more nouns.
// For a query with several questions, see [Question.AnswerType].
func AnswerTypeOf(part *annotate.Document, lexicon concept.Lexicon) AnswerType {
	questions := splitPart(part)
	if len(questions) == 0 {
		return aDescription
	}
	// Sentences that set the scene may come before the question.
	first := slices.IndexFunc(questions, func(q Question) bool { return q.words.opening() >= 0 })
	return questions[max(0, first)].AnswerType(lexicon)
}

// AnswerType returns what the question wants. The lexicon may be nil.
func (q Question) AnswerType(lexicon concept.Lexicon) AnswerType {
	// What is wanted shows early in a question or at its very end.
	const longest = 200
	return reader{q.words.slice(0, min(longest, q.words.len())), lexicon}.answerType()
}

// reader works out an answer type.
type reader struct {
	clause
	lexicon concept.Lexicon
}

// opening returns the place of the word that asks, or -1.
func (c clause) opening() int {
	start := 0
	for clauseLeads[c.fold(start)] || c.reads(start, "can/could/would you") || start < c.len() && !c.word(start).IsWord() {
		start++
	}
	command := isCommand(c.fold(start)) && !c.reads(start+1, "of") || c.reads(start, "list of")
	for i := start; i < c.len(); i++ {
		// Later on, all but "what" are more likely to open a relative clause.
		switch w := c.fold(i); {
		case !whWords[w]:
		case i <= start+1 && !command, command && i <= start+2 && (i == start+1 || pronouns[c.fold(i-1)]):
			// "When X happened, who ..." asks who.
			if next := c.afterComma(i); w == "when" && !auxiliaries[c.fold(i+1)] && next > 0 {
				return next
			}
			return i
		case command:
		case w == "what", w == "how", c.fold(i-1) == ",", prepositions[c.fold(i-1)], copulas[c.fold(i-1)], i == c.end()-1:
			return i
		case prepositions[c.fold(start)]:
			// "In the last election who won", with no comma.
			return i
		}
	}
	if command {
		return start
	}
	return -1
}

func isCommand(word string) bool {
	return commandVerbs[word] || word == "define" || word == "summarize" || word == "summarise"
}

// afterComma returns the first later question word that follows a comma, or 0.
func (c clause) afterComma(from int) int {
	for i := from; i < c.len(); i++ {
		if c.fold(i) == "," && whWords[c.fold(i+1)] {
			return i + 1
		}
	}
	return 0
}

func (r reader) answerType() AnswerType {
	at := r.opening()
	switch word := r.fold(at); word {
	case "who", "whom", "whose":
		return r.who(at)
	case "when":
		return aDate
	case "where":
		if r.has("word/term/phrase/expression/saying/name") && r.has("come/came/originate") {
			return aDescription
		}
		return aPlace
	case "why":
		return aDescription
	case "how":
		return r.how(at)
	case "what", "which", "whats":
		return r.what(at)
	case "name", "list", "identify", "give", "find", "cite", "mention", "specify", "provide", "show":
		start := at + 1
		if r.reads(start, "me/us/of") {
			start++
		}
		if found, ok := r.nounPhrase(start, false); ok && (found.known || word == "name" || word == "list") {
			return found.AnswerType
		}
	case "":
		return r.keywords()
	}
	return aDescription
}

func (r reader) who(at int) AnswerType {
	// "Who was Galileo?" wants to be told about a person, not given a name.
	named := copulas[r.fold(at+1)] && r.end() > at+2
	for i := at + 2; i < r.end(); i++ {
		named = named && r.word(i).Capitalized
	}
	if named {
		return AnswerType{Class: Human}
	}
	return aPerson
}

func (r reader) how(at int) AnswerType {
	switch next := r.fold(at + 1); {
	case next == "much" && (r.has("money/cost/costs/pay/paid/worth/earn/earns/charge/spend/spent/price/sell/sold/fined") || copulas[r.fold(at+2)]):
		return aSum
	case next == "many":
		counted, _ := r.nounPhrase(at+2, true)
		counted.Class, counted.Entity = Numeric, annotate.Quantity
		return counted.AnswerType
	case degreeWords[next]:
		return aQuantity
	case r.reads(at+2, "you say"):
		return aThing
	}
	return aDescription
}

func (r reader) what(at int) AnswerType {
	next := at + 1
	if r.fold(at) == "whats" {
		return r.whatIs(at, next)
	}
	if r.reads(next, "exactly/else/actually") {
		next++
	}
	switch word := r.fold(next); {
	case r.has("stand/stands/stood for") && !r.has("letter/symbol") || r.has("abbreviation/acronym/abbreviated"):
		return anAbbreviation
	case r.reads(next, "will/would/ever happen/happened"):
		return aDescription
	case copulas[word]:
		return r.whatIs(at, next+1)
	case auxiliaries[word] && r.reads(next+1, "be/been"):
		return r.whatIs(at, next+2)
	case auxiliaries[word]:
		return r.whatDoes(next + 1)
	case explainingVerbs[word] && !r.reads(next+1, "up/of"):
		return aDescription
	case r.reads(next, "one of"):
		next++
	}
	if r.fold(next) == "of" {
		next++
	}
	if found, ok := r.nounPhrase(next, true); ok {
		return found.AnswerType
	}
	return aThing
}

// whatDoes handles a question about the object of a verb.
func (r reader) whatDoes(subject int) AnswerType {
	switch {
	case r.has("mean/means") && r.hasAcronym(subject) && r.end() <= subject+5:
		return anAbbreviation
	case r.has("cost/earn/charge/paid"):
		return aSum
	case r.has("weigh"):
		return aQuantity
	case r.has("call"):
		return aThing
	case r.has("look/looks/feel/sound/taste like"), r.has("in common"), r.endsWith("used for"):
		return aDescription
	}
	for i := subject + 1; i < r.len(); i++ {
		if describingVerbs[r.fold(i)] {
			return aDescription
		}
	}
	return aThing
}

func (r reader) hasAcronym(from int) bool {
	for i := from; i < r.len(); i++ {
		if text := strings.ReplaceAll(r.word(i).Text, ".", ""); len(text) > 1 && text != "US" && !strings.ContainsFunc(text, func(c rune) bool { return !unicode.IsUpper(c) }) {
			// In a question that is all capitals, they mark nothing.
			return r.word(from-1).Text != strings.ToUpper(r.word(from-1).Text)
		}
	}
	return false
}

// whatIs handles "what is X", which may want X defined or an X named.
func (r reader) whatIs(at, start int) AnswerType {
	found, ok := r.nounPhrase(start, false)
	switch {
	case r.endsWith("known/famous/noted/used/remembered for"), r.endsWith("about/like/for"), r.reads(start+1, "about") && !articles[r.fold(start)], r.has("meant by"), r.reads(start, "being/so/going/happening/known/said/wrong"):
		return aDescription
	case r.has("made of/from/out"), r.endsWith("as"), r.endsWith("called/named/nicknamed") && found.Class != Place:
		found.Class, found.Entity = Thing, ""
		return found.AnswerType
	case r.endsWith("worth"):
		return aSum
	case !ok:
		return aThing
	case r.end() == start+1 && r.hasAcronym(start), r.has("full form/name of") && r.hasAcronym(start):
		return anAbbreviation
	case r.fold(at) == "which" || found.picksOne:
		return found.AnswerType
	case r.reads(start, "a/an") && !found.Plural && found.Class != Thing && prepositions[r.fold(found.end)] && found.Class != Numeric:
		// "What is an auberge in France?" wants no place.
		return aDescription
	}
	definite := r.fold(start) == "the"
	bare := found.end >= r.end()
	switch {
	case bare && definite && found.known && !r.word(found.end-1).Capitalized && (found.Plural || found.Class == Numeric):
		return found.AnswerType
	case bare, !definite && !found.known && !found.Plural && prepositions[r.fold(found.end)] && found.end+3 >= r.end():
		return aDescription
	case !found.known && definite && r.word(found.end-1).Capitalized:
		return aDescription
	}
	return found.AnswerType
}

// keywords handles a query with no question word: "rivers of France", "Ohio
// population". Most of these name a subject, and want it described.
func (r reader) keywords() AnswerType {
	if auxiliaries[r.fold(0)] {
		return aDescription
	}
	found, _ := r.nounPhrase(0, true)
	if !found.known || found.Class != Numeric && !found.Plural && !relationalNouns[found.Head] {
		return aDescription
	}
	return found.AnswerType
}
