package question

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/irregular"
)

// phrase is a noun phrase that says what a question wants.
type phrase struct {
	AnswerType
	// known is true if the head's class was found, and not assumed.
	known bool
	// picksOne is true if the phrase singles something out, as "the tallest",
	// "Ohio's" and "the name of" do.
	picksOne bool
	end      int
}

// nounPhrase reads the phrase at a place. It looks through heads such as "kind
// of" to the noun that follows. A verb may come straight after it if beforeVerb.
func (r reader) nounPhrase(start int, beforeVerb bool) (phrase, bool) {
	picksOne := false
	for articles[r.fold(start)] || r.reads(start, "that/following") && r.isOpen(start+1) || r.reads(start, "one/two/three/some/any/all of") || r.fold(start) == "of" ||
		start < r.len() && !r.word(start).IsWord() {
		picksOne = picksOne || r.fold(start) != "the" && r.fold(start) != "a" && r.fold(start) != "an" && r.word(start).IsWord()
		start++
	}
	head, owner, end := r.scan(start, beforeVerb)
	if head < 0 {
		return phrase{AnswerType: aThing}, false
	}
	for i := start; i < end; i++ {
		picksOne = picksOne || r.singlesOut(i) && i != head
	}
	found := r.classify(start, head)
	found.picksOne, found.end = picksOne || owner >= 0 && !r.word(head).Capitalized, end
	switch {
	case owner >= 0 && beforeVerb:
		// "What country's capital is Tirana?" wants the country.
		found = r.classify(start, owner)
	case namingNouns[found.Head] && r.reads(end, "of/for"), kindNouns[found.Head] && r.fold(end) == "of":
		inner, ok := r.nounPhrase(end+1, beforeVerb)
		if !ok {
			break
		}
		switch {
		case r.fold(end) == "for" && inner.Class != Place, kindNouns[found.Head] && found.Head != "group" && found.Head != "example":
			inner.Class, inner.Entity = Thing, ""
		case !inner.known && namingNouns[found.Head] && r.word(inner.end-1).Capitalized:
			inner.AnswerType = aPerson
		}
		inner.Plural, inner.picksOne, inner.known = inner.Plural || found.Plural, true, true
		return inner, true
	case namingNouns[found.Head] && owner >= 0:
		if found = r.classify(start, owner); !found.known || r.word(owner).Capitalized {
			found.AnswerType = aPerson
		}
		found.picksOne = true
	}
	return found, true
}

func (r reader) singlesOut(i int) bool {
	w := r.fold(i)
	return selectingWords[w] && !r.word(i).Capitalized || len(w) > 5 && strings.HasSuffix(w, "est") && !notSuperlatives[w]
}

// scan returns the places of a phrase's head, of its last possessor and of its
// end. The first two are -1 where there is none.
func (r reader) scan(start int, beforeVerb bool) (head, owner, end int) {
	head, owner = -1, -1
	// With an auxiliary next, no word before it is the verb.
	stop := start
	for r.isOpen(stop) || r.isHyphen(stop) {
		stop++
	}
	verbFollows := beforeVerb && auxiliaries[r.fold(stop)]
	for end = start; end < r.len(); end++ {
		switch w := r.fold(end); {
		case r.isHyphen(end) || r.isHyphen(end-1) && r.word(end).IsWord() || r.isHyphen(end+1) && r.word(end).IsWord():
			head = end
		case head >= 0 && (w == "'s" || w == "'" && r.joined(end) && r.isOpen(end+1)):
			// "What 1920's star" has no possessor.
			if r.word(head).Kind != annotate.Number && (!beforeVerb || !r.word(head).Capitalized) {
				owner = head
			}
			head = -1
		case isQuote(w) && (head < 0 || r.isOpen(end+1) && !r.isNoun(head)), w == "." && r.isOpen(end+1) && r.word(end-1).Capitalized:
		case (w == "," || conjunctions[w]) && head >= 0 && !r.isNoun(head) && r.isOpen(end+1):
		case !r.isOpen(end) && (w != "one" || head >= 0):
			return head, owner, end
		case head < 0 && beforeVerb && end == start && r.isVerb(end) && (!r.isOpen(end+1) || !r.namesNoun(end+1, stop)):
			return head, owner, end
		case head >= 0 && r.isNoun(head) && r.endsPhrase(head, end, beforeVerb && !verbFollows):
			return head, owner, end
		default:
			head = end
		}
	}
	return head, owner, end
}

// namesNoun reports whether a run of words has a common noun, as "famed London
// court" does and "killed Bob Marley" does not.
func (r reader) namesNoun(from, to int) bool {
	for i := from; i < to; i++ {
		if !r.word(i).Capitalized && (r.isListed(i) || i+1 < to) {
			return true
		}
	}
	return r.isHyphen(to) || !r.word(to).IsWord() && to < r.end() || r.fold(to) == "'s"
}

func isQuote(w string) bool { return w == `"` || w == "``" || w == "''" || w == "`" || w == "'" }

// endsPhrase reports whether the word at next is outside the phrase that has so
// far ended in a noun.
func (r reader) endsPhrase(noun, next int, verbDue bool) bool {
	w := r.fold(next)
	switch {
	case r.word(next).Capitalized || r.word(next).Kind == annotate.Number:
		// "the song Elvis sang"
		return !r.word(noun).Capitalized && r.isListed(noun) && !r.isListed(next+1) && !r.isListed(next+2)
	case r.word(noun).Capitalized && !r.isListed(noun) && r.isOpen(next+1) && (r.isListed(next) || r.isListed(next+1)):
		return false
	case r.isVerb(next), adverbs[w], strings.HasSuffix(w, "ly") && !r.isNoun(next):
		return true
	case strings.HasSuffix(w, "ing") && !r.isListed(next):
		return !r.isListed(next+1) && r.isListed(noun)
	case !verbDue || r.fold(next+1) == "of" && !r.reads(next, "consists/consist") || next+1 >= r.end():
		return r.isListed(noun) && !r.isNoun(next)
	}
	// A verb agrees with its subject: "city boasts", "states border".
	if isPlural(r.fold(noun)) == isPlural(w) || r.isVerb(next+1) {
		return false
	}
	if isPlural(w) && r.isListed(next) && r.isOpen(next+1) && !r.word(next+1).Capitalized && !isPlural(r.fold(next+1)) {
		return false
	}
	if !isPlural(w) && r.isListed(next) && !r.isListed(noun) {
		return false
	}
	return r.lexicon == nil || len(r.lexicon.Senses(w, annotate.Verb)) > 0
}

// isVerb reports whether a word is a verb by its form alone.
func (r reader) isVerb(i int) bool {
	w := r.fold(i)
	if r.word(i).Capitalized || r.isListed(i) {
		return false
	}
	return pastForms[w] || len(w) > 4 && strings.HasSuffix(w, "ed") && !strings.HasSuffix(w, "eed")
}

func (r reader) isListed(i int) bool {
	_, ok := nounTypes()[singular(r.fold(i))]
	return ok
}

// isNoun reports whether a word could end a noun phrase.
func (r reader) isNoun(i int) bool {
	w := r.fold(i)
	switch {
	case r.isListed(i):
		return true
	case r.word(i).Kind == annotate.Number || r.singlesOut(i) || commonAdjectives[w] || r.isVerb(i):
		return false
	case r.lexicon == nil || r.word(i).Capitalized:
		return !strings.HasSuffix(w, "ous") && !strings.HasSuffix(w, "ly") && !strings.HasSuffix(w, "ical")
	}
	senses := r.lexicon.Senses(w, annotate.Other)
	return len(senses) == 0 || len(r.lexicon.Senses(w, annotate.Noun)) > 0 && !slices.Contains(r.lexicon.Senses(w, annotate.Adjective), senses[0])
}

func isPlural(word string) bool { return singular(word) != word || unmarkedPlurals[word] }

// singular goes by spelling, so that it needs no lexicon.
func singular(word string) string {
	if _, listed := nounTypes()[word]; listed || len(word) < 3 {
		return word
	}
	switch stem, plural := strings.CutSuffix(word, "s"); {
	case strings.HasSuffix(word, "men") && !strings.HasSuffix(word, "imen") && !strings.HasSuffix(word, "domen"):
		return strings.TrimSuffix(word, "men") + "man"
	case irregularPlurals[word]:
		if base, ok := irregular.Base(word); ok {
			return base
		}
		return word
	case !plural || strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "us") || strings.HasSuffix(word, "is"):
		return word
	case nounTypes()[stem] != AnswerType{}:
		return stem
	case strings.HasSuffix(word, "ies") && len(word) > 4:
		return strings.TrimSuffix(word, "ies") + "y"
	case slices.ContainsFunc([]string{"sses", "ches", "shes", "xes", "oes"}, func(end string) bool { return strings.HasSuffix(word, end) }) && word != "shoes":
		return strings.TrimSuffix(word, "es")
	default:
		return stem
	}
}

// classify finds the class of a head, alone or with the words before it.
func (r reader) classify(start, head int) phrase {
	word := singular(r.fold(head))
	found := phrase{AnswerType: aThing, end: head + 1}
	first := head
	if r.isHyphen(head-1) && head-2 >= start {
		// The whole of "half-life" counts, or else its last part.
		first = head - 2
		found.AnswerType, found.known = r.typeOfNoun(r.fold(first) + "-" + word)
	} else if head > start {
		pair := r.fold(head-1) + " " + word
		if t, ok := nounTypes()[pair]; ok {
			found.AnswerType, found.known, first = t, true, head-1
		} else if r.lexicon != nil && len(r.lexicon.Senses(pair, annotate.Noun)) > 0 && r.isNoun(head-1) {
			// An aircraft carrier is no airline, but a South American country is a country.
			if first = head - 1; !r.word(first).Capitalized && nounTypes()[word].Class != Place {
				found.AnswerType, found.known = r.typeOfNoun(pair)
			}
		}
	}
	if t, ok := nounTypes()[r.fold(head)+" of "+singular(r.fold(head+2))]; ok && r.fold(head+1) == "of" {
		found.AnswerType, found.known = t, true
	}
	if !found.known {
		found.AnswerType, found.known = r.typeOfNoun(word)
	}
	switch head - first {
	case 1:
		word = r.fold(first) + " " + word
	case 2:
		word = r.fold(first) + "-" + word
	}
	found.Head, found.Plural = word, isPlural(r.fold(head))
	found.HeadTokens = annotate.Range{From: r.tokens[first], To: r.tokens[head] + 1}
	return found
}

func (r reader) typeOfNoun(noun string) (AnswerType, bool) {
	if t, ok := nounTypes()[noun]; ok {
		return t, true
	}
	if r.lexicon != nil {
		if senses := r.lexicon.Senses(noun, annotate.Noun); len(senses) > 0 {
			t, known := r.typeOfSense(senses[0])
			// A lexicon may list the figurative or older sense first: a tiger is a
			// fierce person, and a calculator one who calculates.
			if t == aPerson && len(senses) > 1 && r.isAnimalOrDevice(senses[1]) {
				return aThing, true
			}
			return t, known
		}
	}
	for _, suffix := range personSuffixes {
		if strings.HasSuffix(noun, suffix) && len(noun) > len(suffix)+2 {
			return aPerson, true
		}
	}
	return aThing, false
}

func (r reader) isAnimalOrDevice(sense annotate.SenseID) bool {
	return slices.ContainsFunc([]string{"animal", "device"}, func(class string) bool {
		senses := r.lexicon.Senses(class, annotate.Noun)
		return len(senses) > 0 && concept.IsA(r.lexicon, sense, senses[0])
	})
}

// typeOfSense takes the class of the nearest ancestor that has one.
func (r reader) typeOfSense(sense annotate.SenseID) (AnswerType, bool) {
	for _, above := range concept.Reach(r.lexicon, sense, concept.Hypernym|concept.InstanceOf, -1) {
		for _, word := range r.lexicon.Words(above.Sense) {
			if t, ok := taxonomyTypes[word]; ok && slices.Index(r.lexicon.Senses(word, annotate.Noun), above.Sense) == 0 {
				return t, true
			}
		}
	}
	return aThing, false
}
