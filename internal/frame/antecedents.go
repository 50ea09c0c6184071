package frame

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	// links tie a sentence to the one before it in a way that its claim rests on.
	links = style.PhrasesOf(`so, then, instead ,, still ,, yet, therefore, thus, hence, consequently, accordingly, also, similarly,
		likewise, conversely, afterwards, afterward, subsequently, as a result ,, as such, for example, for instance, in other words,
		in contrast ,, by contrast, on the other hand, on the contrary, in turn, in return ,, in response ,, even so, that said,
		before that, before this, before then, at the time ,, at the same time, alternatively, later that, soon after ,,
		but not, but only, but then, and then, and so, and yet, not, unless so, except, only then, second ,, third ,, next ,, finally ,`)
	notLinks = style.PhrasesOf(`so many, so much, so few, so little, so far, so long, so -, thus far, not all, not every, not many, not everyone,
		not only, not a, not one, not since, not much, not long, not surprisingly, except for, except as, except where, except when, except in`)

	// standIns are the general nouns that a writer uses for someone or something already named.
	standIns = wordset.Of(`company firm group business bank agency organization organisation club team band couple pair duo trio family
		man woman boy girl teenager teen men women suspect suspects victim victims defendant driver officer star actor actress singer
		incident move decision announcement statement deal measure case attack accident crash discovery finding findings researchers
		drug product device comments remarks allegations charges ruling`)
)

// How far back a name, or the sentence that introduces one, is looked for.
const nameReach = 8

// addAntecedent adds the sentence that one points back to.
func (s *search) addAntecedent(i int) {
	cues, words := &s.cues[i], s.words(i)
	if s.own.Sentences.Has(i-1) && s.own.Sentences.Has(i) {
		return
	}
	spoken := cues.Speaker.Len() > 0 && s.d.Enclosing(s.d.Sentences[i].Start, annotate.TurnBlock) != nil
	before := s.neighbour(i, -1)
	if s.wantsPerson(i) {
		s.addNamer(i, s.namesPerson)
	} else if s.isUnderLeadIn(i) {
		return
	}
	switch {
	case words[0].Fold == "this" && style.IsSelfNoun(foldAt(words, 1)), cues.Has(style.Question) && !s.own.Sentences.Has(i):
	case cues.Has(style.Dependent) && !cues.Has(style.WantsPerson):
		s.addReference(before)
	case spoken:
	case links.Match(words) > notLinks.Match(words) && before >= 0 && len(words) > 2, cues.Has(style.Continuation) && s.continues(before):
		s.addReference(before)
	case s.quotesStandIn(i):
		s.addNamer(i, func(n int) bool { return s.quotingOf(s.d)[n].outside && !s.quotesStandIn(n) && s.namesPerson(n) })
	case s.opensWithStandIn(i):
		s.addNamer(i, s.introduces(i))
	}
	s.addNamesake(i)
	if s.depth >= Introductions && !spoken {
		s.addPresupposed(i)
		s.addIntroductions(i)
	}
}

// isUnderLeadIn reports whether a sentence opens a block whose head is what it points to.
func (s *search) isUnderLeadIn(i int) bool {
	start := s.d.Sentences[i].Start
	opensItem := false
	for b := range s.d.BlocksAt(start) {
		opensItem = opensItem || b.Kind == annotate.ItemBlock && b.Start == start
		if b.Kind == annotate.ListBlock && b.Head.Len() > 0 && opensItem || b.Kind == annotate.RowBlock {
			return true
		}
	}
	return false
}

// continues reports whether a sentence stopped short, so that the next may finish it.
func (s *search) continues(i int) bool {
	return i >= 0 && s.cues[i].Has(style.Careful) && (s.d.Sentences[i].Kind == annotate.Verbatim || s.cues[i].Has(style.Interrupted))
}

// addReference is addEarlier for a frame that is deep enough.
func (s *search) addReference(i int) {
	if s.depth >= References || i < 0 {
		s.addEarlier(i)
	}
}

// addEarlier adds a sentence as an antecedent. A negative index means that there is none.
func (s *search) addEarlier(i int) {
	// Nothing points to "Um." or "Okay."
	for skipped := 0; i >= 0 && skipped < nameReach && s.cues[i].Content == 0 && s.cues[i].Speaker.Len() > 0; skipped++ {
		i = s.neighbour(i, -1)
	}
	switch {
	case i < 0:
		s.unnamed = true
	case s.own.Sentences.Has(i) || slices.ContainsFunc(s.Parts, s.d.Passage(i).Equal):
	case s.steps == mostSteps || s.cues[i].Words == 0 || s.inCaption(i):
		s.Dangles = true
	default:
		s.steps++
		s.addSentence(i)
	}
}

// addNamer adds the nearest earlier sentence that passes a test.
func (s *search) addNamer(i int, names func(sentence int) bool) {
	for n, back := s.neighbour(i, -1), 0; n >= 0; n, back = s.neighbour(n, -1), back+1 {
		if back == nameReach {
			s.Dangles = true
			return
		}
		if names(n) {
			// A caption in between may name someone else, and then the passage dangles.
			s.addEarlier(n)
			return
		}
	}
	// With no name in sight, the sentence before is the likeliest to say who is meant.
	if before := s.neighbour(i, -1); before >= 0 || s.wantsPerson(i) {
		s.addEarlier(before)
	}
}

// wantsPerson reports whether a sentence says "he" or "she" before it names anyone.
func (s *search) wantsPerson(i int) bool {
	words := s.body(i)
	pronoun := slices.IndexFunc(words, func(t annotate.Token) bool { return lexis.HeOrShe.Has(t.Fold) })
	if pronoun < 0 {
		return false
	}
	if s.cues[i].Has(style.WantsPerson) {
		return true
	}
	person := s.firstPerson(words)
	// "In her speech, Okafor said" names her in time.
	isAwaited := pronoun > 0 && pronoun < 4 && person > pronoun && foldAt(words, person-1) == ","
	return (person < 0 || person > pronoun) && !isAwaited
}

// namesPerson reports whether a sentence has someone for "he" or "she" to be. One
// that goes on about the same "he" counts only if it brings in another full name.
func (s *search) namesPerson(i int) bool {
	words := s.body(i)
	if len(words) > 2 && (words[0].Fold == "his" || words[0].Fold == "her") && lexis.Relative.Has(words[1].Fold) {
		return true
	}
	person := s.firstPerson(words)
	if person < 0 || !s.wantsPerson(i) {
		return person >= 0
	}
	return person+1 < len(words) && isName(words[person+1]) || style.IsPerson(words[person].Word)
}

// firstPerson returns the index of the first word that could be a person, or -1.
func (s *search) firstPerson(words []annotate.Token) int {
	for n := 0; n < len(words); n++ {
		t := words[n]
		opens := n == 0 || !words[n-1].IsWord() && words[n-1].Fold != ","
		switch before := foldAt(words, n-1); {
		case style.IsPerson(t.Word) || style.IsTitle(t.Word):
			return n
		case !isName(t):
		case before == "the" || before == "in" || before == "at" || before == "a" || before == "an" || before == "near":
			// This is a place or a body, to its last word.
			for n+1 < len(words) && isName(words[n+1]) {
				n++
			}
		case !opens || n+1 < len(words) && isName(words[n+1]) || mayOpenAsName(words[n:]) || s.isKnownName(t):
			return n
		}
	}
	return -1
}

func isName(t annotate.Token) bool {
	return t.Capitalized && t.Kind == annotate.Letters && !t.Stop && !style.IsFigure(t.Word) && !lexis.RelativeDay.Has(t.Fold)
}

// hasName passes over the first word, whose capital says nothing.
func hasName(words []annotate.Token) bool { return slices.ContainsFunc(words[1:], isName) }

// mayOpenAsName guesses about a first word that the document has nowhere else:
// "Okafor left", but not "Officers said" or "Asked why".
func mayOpenAsName(words []annotate.Token) bool {
	word, next := words[0].Fold, foldAt(words, 1)
	inflected := strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ly") || strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ed")
	return !inflected && !style.IsGroup(words[0].Word) && next != "," && !lexis.Determiner.Has(next) && !lexis.HeOrShe.Has(next)
}

// quotesStandIn holds for a quotation whose source is only "the candidate said".
func (s *search) quotesStandIn(i int) bool {
	words := s.body(i)
	if n := len(words) - 4; s.cues[i].Quoted > 0 && n > 0 {
		return words[n].Fold == "the" && !words[n+1].Capitalized && style.IsSaying(words[n+2].Word)
	}
	return false
}

// opensWithStandIn reports whether a sentence's subject is "the company" or the like.
func (s *search) opensWithStandIn(i int) bool { return s.standInOf(i) != nil }

// standInOf returns the general noun that is a sentence's subject, or nil.
func (s *search) standInOf(i int) *annotate.Word {
	words := s.d.Tokens[s.cues[i].Claim:s.d.Sentences[i].Tokens.To]
	if len(words) < 3 || words[0].Fold != "the" {
		return nil
	}
	if words[1].Kind == annotate.Number && foldAt(words, 3) == "year" && foldAt(words, 5) == "old" {
		return words[5].Word
	}
	if !standIns[words[1].Fold] || !isWholePhrase(words[1:]) {
		return nil
	}
	return words[1].Word
}

// isWholePhrase reports whether nothing after a noun says which one is meant.
func isWholePhrase(words []annotate.Token) bool {
	return !words[0].Capitalized && !isName(words[1]) && !describing[words[1].Fold]
}

// describing start the words that say which one is meant: "the man who called".
var describing = wordset.Of(`of who that which whose to by behind -`)

// introduces returns a test for the sentence that a stand-in could point to: one
// with the same noun after "a", or with a name, that does not itself point back.
func (s *search) introduces(i int) func(sentence int) bool {
	const subjectLength = 3
	noun := s.standInOf(i)
	return func(n int) bool {
		words := s.body(n)
		if other := s.standInOf(n); other != nil || s.cues[n].Has(style.Dependent) && s.quotingOf(s.d)[n].inside {
			return false
		}
		return s.neighbour(n, -1) < 0 || slices.ContainsFunc(firstFew(words[1:], subjectLength), isName) || s.firstPerson(words) == 0 ||
			!s.cues[n].Has(style.Dependent) && hasName(words) ||
			slices.ContainsFunc(words, func(t annotate.Token) bool { return t.Stem == noun.Stem })
	}
}
