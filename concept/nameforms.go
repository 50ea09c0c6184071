package concept

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

var (
	generations = wordset.Of(`jr sr junior senior ii iii iv`)
	// legalForms end a company's name and say nothing of which it is.
	legalForms = wordset.Of(`inc incorporated corp corporation co company ltd limited llc llp plc gmbh ag sa nv`)
	// tradeWords end a name that is often used without them.
	tradeWords = wordset.Of(`group holdings motor motors airlines airways industries systems technologies international
		enterprises communications pharmaceuticals laboratories labs partners university foundation party club fc`)
	// nameLinks join the words of a name, and are left out of its acronym.
	nameLinks = wordset.Of(`the of and for on in at to de la le del van von der`)
)

// longestName bounds the words of a name that has short forms.
const longestName = 10

// bareWord returns a token without its marks: "us" for "U.S.".
func bareWord(t annotate.Token) string {
	if t.Fold == "&" {
		return "and"
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '-':
			return ' '
		case unicode.IsPunct(r):
			return -1
		}
		return r
	}, t.Fold)
}

// trimName drops what is around a name: an article, titles, a possessive, marks.
func trimName(d *annotate.Document, e annotate.Entity) annotate.Range {
	r := e.Tokens
	if !e.Type.IsName() {
		return r
	}
	for r.Len() > 1 && (d.Tokens[r.To-1].Fold == "'s" || !d.Tokens[r.To-1].IsWord()) {
		r.To--
	}
	for ; r.Len() > 1; r.From++ {
		word := bareWord(d.Tokens[r.From])
		if word != "" && word != "the" && (e.Type != annotate.Person || !(lexis.Honorific | lexis.Courtesy | lexis.Rank).Has(word)) {
			break
		}
	}
	return r
}

func nameWords(d *annotate.Document, tokens annotate.Range, entity annotate.EntityType) string {
	var room [8]string
	words := room[:0]
	for _, t := range d.TokensOf(tokens) {
		// The marks of "3.5" and "-4" matter.
		if !entity.IsName() {
			words = append(words, t.Fold)
		} else if t.Fold != "'s" {
			words = slices.AppendSeq(words, strings.FieldsSeq(bareWord(t)))
		}
	}
	if len(words) == 0 {
		return d.Tokens[tokens.From].Fold
	}
	return strings.Join(words, " ")
}

func lastWord(words string) string { return words[strings.LastIndexByte(words, ' ')+1:] }

// courtesyTitle returns "mr" or "ms" if such a title comes before a name.
func courtesyTitle(d *annotate.Document, core annotate.Range) string {
	before := core.From - 1
	if before > 0 && d.Tokens[before].Fold == "." {
		before--
	}
	if before < 0 {
		return ""
	}
	switch bareWord(d.Tokens[before]) {
	case "mr", "mister", "sir", "lord":
		return "mr"
	case "mrs", "ms", "miss", "madam", "dame", "lady":
		return "ms"
	}
	return ""
}

// couplesOf returns the surnames that a document gives to both a man and a
// woman. Their titles then tell them apart, and stay in their names.
func couplesOf(d *annotate.Document, mentions []mention) map[string]bool {
	titles, couples := map[string]string{}, map[string]bool{}
	for _, m := range mentions {
		if m.name.entity != annotate.Person {
			continue
		}
		core := trimName(d, annotate.Entity{Tokens: m.tokens, Type: annotate.Person})
		if title := courtesyTitle(d, core); title != "" {
			surname := lastWord(nameWords(d, core, annotate.Person))
			couples[surname] = couples[surname] || titles[surname] != "" && titles[surname] != title
			titles[surname] = title
		}
	}
	return couples
}

// shortForms yields the shorter forms that a name may go by. One that needs
// context counts only within the name's own document.
func shortForms(n name, yield func(form string, needsContext bool)) {
	words := strings.Fields(n.words)
	if len(words) < 2 || len(words) > longestName {
		return
	}
	offer := func(needsContext bool, parts ...[]string) {
		if form := strings.Join(slices.Concat(parts...), " "); form != "" && len(form) < len(n.words) {
			yield(form, needsContext)
		}
	}
	switch n.entity {
	case annotate.Person:
		personForms(words, offer)
	case annotate.Organization:
		organizationForms(words, offer)
	case annotate.Location:
		// "York" is not New York, nor "Mexico" Mexico City.
		offer(false, acronym(words))
		if of := slices.Index(words, "of"); of > 1 {
			offer(false, words[:of])
		}
		if words[0] == "mount" || words[0] == "mt" {
			offer(false, words[1:])
		}
	}
}

func personForms(words []string, offer func(needsContext bool, parts ...[]string)) {
	var title, generation []string
	if (lexis.Honorific | lexis.Courtesy).Has(words[0]) {
		title, words = words[:1], words[1:]
		offer(false, title, words[len(words)-1:])
	}
	// Only a bare surname may drop "Jr.": with the given name it is the father.
	if last := len(words) - 1; last > 0 && generations[words[last]] {
		words, generation = words[:last], words[last:]
	}
	last := len(words) - 1
	offer(false, words[last:])
	if last == 0 {
		return
	}
	offer(true, words[:1])
	for i := range words {
		// A surname may have several words, as García Márquez has, but no initial.
		if len(words[i]) > 1 {
			offer(false, words[i:], generation)
		}
	}
	// Middle names shorten to initials and drop from the end, so George W. Bush
	// is no form of George H. W. Bush.
	for middles := 1; middles <= last; middles++ {
		given := words[:middles]
		offer(false, given, words[last:], generation)
		offer(false, given[:1], initials(given[1:]), words[last:], generation)
		offer(false, initials(given), words[last:], generation)
		offer(false, []string{strings.Join(initials(given), "")}, words[last:], generation)
	}
}

func organizationForms(words []string, offer func(needsContext bool, parts ...[]string)) {
	offer(false, acronym(words))
	for len(words) > 1 && (legalForms[words[len(words)-1]] || words[len(words)-1] == "and") {
		words = words[:len(words)-1]
		offer(false, words)
		offer(false, acronym(words))
	}
	// "the Supreme Court" may be any country's, but not "Bank of America" America.
	for i := 1; i+1 < len(words) && !nameLinks[words[i-1]] && !nameLinks[words[i]]; i++ {
		offer(true, words[i:])
	}
	for len(words) > 1 && tradeWords[words[len(words)-1]] {
		words = words[:len(words)-1]
		offer(true, words)
	}
}

func initials(words []string) []string {
	letters := make([]string, len(words))
	for i, word := range words {
		_, size := utf8.DecodeRuneInString(word)
		letters[i] = word[:size]
	}
	return letters
}

// acronym returns one word, or none for a name too short to have one.
func acronym(words []string) []string {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return nameLinks[word] })
	if len(words) < 2 {
		return nil
	}
	return []string{strings.Join(initials(words), "")}
}
