package keyword

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/spelling"
)

// addPhraseForms adds the forms that depend on several words of the query or of
// the documents: options, compounds, acronyms and synonyms.
func (r *reader) addPhraseForms(part *annotate.Document, synonyms [][]phrase) {
	// Later words of a very long query match only on their own.
	const mostWords = 4 * mostForgiven
	var words []int
	for i := 0; i < len(part.Tokens) && len(words) < mostWords; i++ {
		if part.Tokens[i].IsWord() {
			words = append(words, i)
		}
	}
	for n := range words {
		r.addHyphenated(part, words[n])
		r.addJoined(part, words[n:])
		r.addAcronyms(part, words[n:])
		for _, group := range synonyms {
			r.addSynonyms(part, words[n:], group)
		}
	}
}

// addToAll adds a form to each keyword among some tokens of the query.
func (r *reader) addToAll(part *annotate.Document, tokens []int, terms ...concept.Term) {
	for _, token := range tokens {
		for _, keyword := range r.at[Place{part, token}] {
			r.addForm(keyword, spelling.Equivalent, true, terms...)
		}
	}
}

// addHyphenated makes one more keyword of "--force-with-lease", "-s" or
// "mother-to-child", which the tokenizer splits, if it starts at a token.
func (r *reader) addHyphenated(part *annotate.Document, first int) {
	tokens := part.Tokens
	joinsNext := func(i int) bool {
		return i >= 0 && i+2 < len(tokens) && tokens[i].IsWord() && tokens[i+2].IsWord() && part.Text[tokens[i].End:tokens[i+2].Start] == "-"
	}
	dashed := isOption(part, first)
	if joinsNext(first-2) || !dashed && !joinsNext(first) {
		return
	}
	terms, last := []concept.Term{r.Terms.Find(tokens[first].Word)}, first
	for ; joinsNext(last); last += 2 {
		terms = append(terms, r.Terms.Find(tokens[last+2].Word))
	}
	if !slices.Contains(terms, concept.NoTerm) {
		text := "-" + part.Text[tokens[first].Start:tokens[last].End]
		keyword := r.addKeyword(&annotate.Word{Text: text, Fold: text, Stem: text}, Place{part, first}, true)
		r.at[Place{part, first}] = append(r.at[Place{part, first}], keyword)
		r.forms = append(r.forms, form{keyword: keyword, terms: terms, strength: 1, dashed: dashed})
	}
}

// addJoined lets "log in" match "login".
func (r *reader) addJoined(part *annotate.Document, words []int) {
	if len(words) < 2 {
		return
	}
	first, second := part.Tokens[words[0]], part.Tokens[words[1]]
	if first.Stop || first.Kind != annotate.Letters || second.Kind != annotate.Letters || len(second.Fold) < 2 {
		return
	}
	// The stem of "logging in" or "set ups" is not that of the joined word.
	for _, joined := range []string{first.Fold + second.Fold, first.Stem + second.Fold} {
		if term := r.find(annotate.EnglishStem(joined)); r.Terms.IsContent(term) && r.Terms.Stem(term) != first.Stem {
			r.addToAll(part, words[:2], term)
			return
		}
	}
}

func (r *reader) addSynonyms(part *annotate.Document, words []int, group []phrase) {
	for i, asked := range group {
		if len(asked) > len(words) || !slices.EqualFunc(asked, words[:len(asked)], func(w *annotate.Word, token int) bool { return w.Stem == part.Tokens[token].Stem }) {
			continue
		}
		for j, other := range group {
			if j != i {
				r.addToAll(part, words[:len(asked)], r.termsOf(other)...)
			}
		}
	}
}

func (r *reader) termsOf(p phrase) []concept.Term {
	terms := make([]concept.Term, len(p))
	for i, w := range p {
		terms[i] = r.Terms.Find(w)
	}
	return terms
}

// longestAcronym is counted in letters.
const longestAcronym = 7

// addAcronyms lets an acronym and the phrase that the documents define it by
// stand for each other, where the words of the query start with either.
func (r *reader) addAcronyms(part *annotate.Document, words []int) {
	first := part.Tokens[words[0]]
	if first.Stop {
		return
	}
	r.addToAll(part, words[:1], r.definition(r.Terms.Find(first.Word))...)
	// An acronym may or may not have a letter for each "of" and "and".
	for _, withStops := range []bool{false, true} {
		initials, stops := "", false
		for n, token := range words[:min(len(words), longestAcronym)] {
			w := part.Tokens[token]
			if stops = stops || w.Stop; !w.Stop || withStops {
				initials += w.Fold[:1]
			}
			if n == 0 || w.Stop || withStops && !stops {
				continue
			}
			acronym := r.Terms.Find(&annotate.Word{Stem: annotate.EnglishStem(initials)})
			if slices.EqualFunc(r.definition(acronym), words[:n+1], func(term concept.Term, token int) bool { return r.Terms.Stem(term) == part.Tokens[token].Stem }) {
				r.addToAll(part, words[:n+1], acronym)
			}
		}
	}
}

// definition returns the phrase that the documents first give for an acronym, or nil.
func (r *reader) definition(acronym concept.Term) []concept.Term {
	if acronym == concept.NoTerm || lettersOf(r.Terms.Word(acronym)) == "" {
		return nil
	}
	for d := range r.documents.All() {
		for i, term := range r.Terms.Document(d) {
			if term != acronym {
				continue
			}
			if found := Definition(d.Tokens, i); found != nil {
				return r.termsOf(found)
			}
		}
	}
	return nil
}

// lettersOf returns the letters of an acronym in lower case, or "" for any other word.
func lettersOf(w *annotate.Word) string {
	letters := strings.TrimSuffix(strings.ReplaceAll(w.Text, ".", ""), "s")
	if len(letters) < 2 || len(letters) > longestAcronym || letters != strings.ToUpper(letters) || letters == strings.ToLower(letters) {
		return ""
	}
	return strings.ToLower(letters)
}

// Definition returns the phrase that the text gives for token i, if that is the
// acronym in "write-ahead log (WAL)" or "WAL (write-ahead log)", and otherwise nil.
func Definition(tokens []annotate.Token, i int) (found []*annotate.Word) {
	switch letters := lettersOf(tokens[i].Word); {
	case letters == "" || i+1 == len(tokens):
	case tokens[i+1].Fold == "(":
		found = spelledOut(letters, tokens[i+2:])
	case i > 0 && tokens[i-1].Fold == "(":
		for start := i - 2; found == nil && start >= max(i-2-3*len(letters), 0); start-- {
			found = spelledOut(letters, tokens[start:i])
		}
	}
	return found
}

// spelledOut returns the words up to the next bracket if their initials are the
// letters. Stop words and hyphens may come between them.
func spelledOut(letters string, tokens []annotate.Token) (words phrase) {
	for i, token := range tokens {
		switch {
		case letters == "" && (token.Fold == "(" || token.Fold == ")"):
			return words
		case letters != "" && token.IsWord() && token.Fold[0] == letters[0]:
			letters, words = letters[1:], append(words, token.Word)
		case i > 0 && token.Stop && letters != "":
			words = append(words, token.Word)
		case i == 0 || token.Fold != "-":
			return nil
		}
	}
	return nil
}
