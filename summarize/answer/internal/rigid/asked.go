package rigid

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	doForms     = (lexis.Do | lexis.Modal).Set("")
	beForms     = (lexis.Be | lexis.Have).Set(`be been`)
	numberWords = strings.Fields(`two three four five six seven eight nine ten`)
)

// mostKeywords bounds the work that a very long question makes.
const mostKeywords = 32

// countWithin is how early in a question a number says how many answers there are.
const countWithin = 6

// asked is what the passages are searched for.
type asked struct {
	question.AnswerType
	// weights are the keywords' shares of the question, and sum to 1.
	weights []float64
	// matches leads from a stem to the keywords that it is, or means the same as.
	matches map[string][]match
	// words are the stems of the question and its target, and pairs its neighbours.
	words map[string]bool
	pairs map[[2]string]bool
	// verb and head index the keywords, and are -1 if there is none.
	verb, head int
	// classes are the meanings of the head noun.
	classes []annotate.SenseID
	// wantsAgent is true for "Who beat Ana?", and wantsOther for "Whom did Ana beat?".
	wantsAgent, wantsOther bool
	preposition, lastStem  string
	// namesSomeone is true if the question has a name in it.
	namesSomeone  bool
	negated, past bool
	// allows is how far short of a fact an answer may fall: "Who may sign?" allows
	// what is only possible.
	allows standing
	// These are the question's verb, the word after it and the lemmas of its opposites.
	verbFold, verbLemma, afterVerb string
	antonyms                       map[string]bool
	// subjects and objects index the keywords before and after the verb.
	subjects, objects []int
	// count is how many answers the question says there are, or 0.
	count int
}

type match struct {
	keyword  int
	strength float64
}

// related is what a synonym or a derived word counts for, beside the keyword's 1.
const related = 0.7

func newAsked(topic *annotate.Topic, terms *concept.Terms, q Question) *asked {
	a := &asked{AnswerType: q.Type, matches: map[string][]match{}, words: map[string]bool{}, pairs: map[[2]string]bool{}, verb: -1, head: -1}
	d := topic.Query.Narrative
	d = a.mendVerb(d, q.Lexicon)
	verb := a.readClause(d)
	a.readStanding(d, verb)
	a.readVerb(d, verb, q.Lexicon)
	if a.Head != "" && !a.namesNoClass() {
		senses := q.Lexicon.Senses(a.Head, annotate.Noun)
		if a.Head == "people" {
			senses = q.Lexicon.Senses("person", annotate.Noun)
		}
		a.classes = senses[:min(len(senses), 4)]
	}
	a.namesSomeone = slices.ContainsFunc(d.Tags, func(t annotate.Tag) bool { return t.Universal == annotate.ProperNoun })
	keywordOf := map[string]int{}
	for _, part := range []*annotate.Document{d, topic.Query.Title} {
		for i, t := range part.Tokens {
			if a.words[t.Stem] = true; i > 0 && (t.IsContent() || part.Tokens[i-1].IsContent()) {
				a.pairs[[2]string{part.Tokens[i-1].Stem, t.Stem}] = true
			}
		}
		keywords := question.Keywords(part)
		if part == d && verb >= 0 && !slices.Contains(keywords, verb) {
			keywords = slices.Insert(keywords, 0, verb)
		}
		for _, i := range keywords[:min(len(keywords), mostKeywords)] {
			if part == d && a.count > 0 && i < countWithin && part.Tags[i].Universal == annotate.Numeral {
				continue
			}
			k, seen := keywordOf[part.Tokens[i].Stem]
			if !seen {
				k = len(a.weights)
				keywordOf[part.Tokens[i].Stem] = k
				a.addKeyword(part, i, part == d && i == verb, terms, q.Lexicon)
			}
			if part == d && i > verb {
				a.objects = append(a.objects, k)
			} else if part == d && i < verb && !a.HeadTokens.Has(i) {
				a.subjects = append(a.subjects, k)
			}
			if part == d && i == verb {
				a.verb = k
			} else if part == d && a.Head != "" && slices.Contains(strings.Fields(a.Head), strings.ToLower(d.Lemmas[i])) {
				a.head = k
			}
		}
	}
	total := 0.0
	for _, w := range a.weights {
		total += w
	}
	for k := range a.weights {
		a.weights[k] /= total
	}
	return a
}

// mendVerb returns the question with the second word of "What shut the port?"
// tagged as a verb. It is no class of thing, although it looks like "What city".
func (a *asked) mendVerb(d *annotate.Document, lexicon concept.Lexicon) *annotate.Document {
	if a.HeadTokens != (annotate.Range{From: 1, To: 2}) || len(d.Tokens) < 4 || d.Tokens[0].Fold != "what" ||
		d.Tags[2].Universal != annotate.Determiner || len(lexicon.Senses(d.Tokens[1].Fold, annotate.Verb)) == 0 {
		return d
	}
	a.AnswerType = question.AnswerType{Class: question.Thing}
	mended := *d
	if mended.Tags = slices.Clone(d.Tags); d.Tags[1].Universal != annotate.Verb {
		mended.Tags[1] = annotate.Tag{Universal: annotate.Verb, Penn: "VBD"}
	}
	return &mended
}

// readVerb notes the forms of the question's verb.
func (a *asked) readVerb(d *annotate.Document, verb int, lexicon concept.Lexicon) {
	if verb < 0 {
		return
	}
	a.verbFold, a.verbLemma, a.antonyms = d.Tokens[verb].Fold, strings.ToLower(d.Lemmas[verb]), map[string]bool{}
	if verb+1 < len(d.Tokens) && d.Tokens[verb+1].IsWord() {
		a.afterVerb = d.Tokens[verb+1].Fold
	}
	senses := lexicon.Senses(a.verbFold, annotate.Verb)
	for _, word := range concept.RelatedWords(lexicon, concept.Antonym, senses[:min(len(senses), 2)]...) {
		a.antonyms[word] = true
	}
}

func (a *asked) isHead(w *annotate.Word) bool {
	return slices.Contains(a.matches[w.Stem], match{a.head, 1})
}

var emptyHeads = wordset.Of(`name type kind sort example part thing one place location`)

func (a *asked) namesNoClass() bool { return emptyHeads[a.Head] }

func (a *asked) addKeyword(d *annotate.Document, token int, isVerb bool, terms *concept.Terms, lexicon concept.Lexicon) {
	word, k := d.Tokens[token].Word, len(a.weights)
	// The passages were retrieved for these words, so their frequency there says
	// less than usual.
	idf := 1.5
	if term := terms.Find(word); term != concept.NoTerm {
		idf = terms.IDF(term)
	}
	a.weights = append(a.weights, math.Sqrt(idf+0.5))
	a.matches[word.Stem] = append(a.matches[word.Stem], match{k, 1})

	pos, most, by := d.Tags[token].Universal, 2, concept.Derived|concept.Pertainym
	if isVerb {
		pos, most, by = annotate.Verb, 5, by|concept.Hypernym|concept.Hyponym|concept.Entails
	} else if pos == annotate.ProperNoun {
		most = 1
	}
	senses := lexicon.Senses(word.Fold, pos)
	senses = senses[:min(len(senses), most)]
	for _, own := range senses {
		for _, sense := range append(lexicon.Related(own, by), own) {
			for _, other := range lexicon.Words(sense) {
				stem := annotate.EnglishStem(other)
				if known := a.matches[stem]; (len(known) == 0 || known[len(known)-1].keyword != k) && usuallyMeans(lexicon, other, sense) {
					a.matches[stem] = append(known, match{k, related})
				}
			}
		}
	}
}

// usuallyMeans reports whether a meaning is among the commonest of a single word.
// "Make" can mean "build", but seldom does.
func usuallyMeans(lexicon concept.Lexicon, word string, sense annotate.SenseID) bool {
	const common, tooMany = 4, 15
	return !strings.Contains(word, " ") && len(lexicon.Senses(word, annotate.Verb)) < tooMany && slices.ContainsFunc([]annotate.POS{annotate.Verb, annotate.Noun, annotate.Adjective}, func(pos annotate.POS) bool {
		senses := lexicon.Senses(word, pos)
		return slices.Contains(senses[:min(len(senses), common)], sense)
	})
}

// readClause finds the question's main verb, or -1, and the part that the answer
// plays in it. Questions are often in lower case, so word order counts before tags.
func (a *asked) readClause(d *annotate.Document) int {
	for i, t := range d.Tokens {
		if i >= min(countWithin, a.HeadTokens.From) || !a.Plural {
			break
		}
		if n := slices.Index(numberWords, t.Fold); n >= 0 {
			a.count = n + 2
		} else if n, err := strconv.Atoi(t.Fold); err == nil && n > 1 && n < 20 {
			a.count = n
		}
	}
	wh := slices.IndexFunc(d.Tokens, func(t annotate.Token) bool { return lexis.Interrogative.Has(t.Fold) })
	if wh > 0 && d.Tags[wh-1].Universal == annotate.Adposition {
		a.preposition = d.Tokens[wh-1].Fold
	}
	last := len(d.Tokens) - 1
	for last > 0 && !d.Tokens[last].IsWord() {
		last--
	}
	a.lastStem = d.Tokens[last].Stem
	if last > 0 && d.Tags[last].Universal == annotate.Adposition {
		a.preposition = d.Tokens[last].Fold
	}
	if wh < 0 {
		return firstVerb(d, 1)
	}
	asker, at := d.Tokens[wh].Fold, wh+1
	nominal := asker == "what" || asker == "which" || asker == "how"
	for nominal && at <= last && !doForms[d.Tokens[at].Fold] && !beForms[d.Tokens[at].Fold] && (d.Tags[at].Universal != annotate.Verb || a.HeadTokens.Has(at)) {
		at++
	}
	verb, passive := at, false
	for verb <= last && (doForms[d.Tokens[verb].Fold] || beForms[d.Tokens[verb].Fold] || lexis.Negation.Has(d.Tokens[verb].Fold) || d.Tags[verb].Universal == annotate.Adverb) {
		passive = passive || beForms[d.Tokens[verb].Fold] && d.Lemmas[verb] == "be"
		verb++
	}
	adverbial := asker == "where" || asker == "when" || asker == "why"
	switch {
	case verb > last:
		verb = -1
	case !adverbial && (verb == at || d.Tags[verb].Universal == annotate.Verb):
		passive = passive && d.Tags[verb].Penn != "VBG"
		a.wantsAgent, a.wantsOther = !passive, passive
	default:
		subject := verb
		if verb = firstVerb(d, subject+1); verb < 0 && subject < last && doForms[d.Tokens[at].Fold] && a.preposition == "" {
			verb = last // after "did" there must be a verb, whatever its tag
		}
		a.wantsOther = verb >= 0 && (adverbial || doForms[d.Tokens[at].Fold])
		a.wantsAgent = !a.wantsOther && verb >= 0 && a.preposition == "by"
	}
	for i := wh; verb >= 0 && i <= verb; i++ {
		a.negated = a.negated || lexis.Negation.Has(d.Tokens[i].Fold) || refusals[d.Lemmas[i]] && i < last && d.Tokens[i+1].Fold == "to"
	}
	if verb >= 0 && verb+2 <= last && refusals[d.Lemmas[verb]] && d.Tokens[verb+1].Fold == "to" {
		return verb + 2
	}
	return verb
}

func firstVerb(d *annotate.Document, from int) int {
	for i := from; i < len(d.Tokens); i++ {
		if d.Tags[i].Universal == annotate.Verb && !beForms[d.Tokens[i].Fold] {
			return i
		}
	}
	return -1
}
