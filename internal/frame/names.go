package frame

import (
	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
)

// names is what a document shows about its capitalized words.
type names struct {
	// introduced has the first sentence in which a word ends a longer name.
	introduced map[string]int
	// shared has the surnames that follow more than one other name.
	shared map[string]bool
	// inside has the words that are capitalized where no sentence starts.
	inside map[string]bool
}

type namesKey struct{ document int }

func (s *search) names() names {
	d := s.d
	return remember(s.Reader, namesKey{d.Index()}, func() names {
		found, given := names{map[string]int{}, map[string]bool{}, map[string]bool{}}, map[string]string{}
		for i, sentence := range d.Sentences {
			if sentence.Kind != annotate.Prose && sentence.Kind != annotate.ListItem || s.cues[i].Has(style.Interrupted) && s.cues[i].Words < 4 {
				continue
			}
			tokens := d.TokensOf(sentence.Tokens)
			for n := 1; n < len(tokens); n++ {
				if !tokens[n].Capitalized || !tokens[n-1].IsWord() || !isName(tokens[n]) {
					continue
				}
				word := tokens[n].Fold
				found.inside[word] = true
				if !isName(tokens[n-1]) || style.IsTitle(tokens[n-1].Word) || s.inCaption(i) {
					continue
				}
				if first, seen := given[word]; !seen {
					found.introduced[word], given[word] = i, tokens[n-1].Fold
				} else if first != tokens[n-1].Fold {
					found.shared[word] = true
				}
			}
		}
		return found
	})
}

// isKnownName reports whether the document capitalizes a word inside a sentence too.
func (s *search) isKnownName(t annotate.Token) bool { return s.names().inside[t.Fold] }

// addIntroductions adds the sentence that gives the full name of someone whom a
// sentence calls by surname alone. The name is
// never copied in, since another person may share the surname.
func (s *search) addIntroductions(i int) {
	words := s.body(i)
	for n, t := range words {
		if s.steps < mostSteps && t.Capitalized && isBareName(words, n) {
			if first, found := s.names().introduced[t.Fold]; found && first < i && !s.showsFullName(t) {
				s.addEarlier(first)
			}
		}
	}
}

// addNamesake adds the latest sentence with the full name of someone whom a sentence
// opens with by a surname that two people share.
func (s *search) addNamesake(i int) {
	words := s.words(i)
	if len(words) > 1 && style.IsTitle(words[0].Word) {
		words = words[1:]
	}
	if !words[0].Capitalized || !isBareName(words, 0) {
		return
	}
	for n := s.neighbour(i, -1); n >= max(0, i-nameReach); n = s.neighbour(n, -1) {
		earlier := s.body(n)
		for m := 1; m < len(earlier); m++ {
			if earlier[m].Fold == words[0].Fold && isName(earlier[m-1]) && !style.IsTitle(earlier[m-1].Word) {
				// This is asked last, because it reads the whole document.
				if s.names().shared[words[0].Fold] {
					s.addEarlier(n)
				}
				return
			}
		}
	}
}

// isBareName reports whether a word is a name with no other beside it, and stands
// where a person would: after a title, near the start, or by a verb of saying.
func isBareName(words []annotate.Token, n int) bool {
	const opening = 4
	if !isName(words[n]) || n+1 < len(words) && (isName(words[n+1]) || words[n+1].Fold == "-") {
		return false
	}
	if n > 0 && (style.IsTitle(words[n-1].Word) || words[n-1].Fold == "said") {
		return true
	}
	if before := foldAt(words, n-1); n > 0 && isName(words[n-1]) || before == "-" || before == "in" || before == "at" || lexis.Determiner.Has(before) {
		return false
	}
	return n < opening || foldAt(words, n-1) == "," || n+1 < len(words) && (style.IsSaying(words[n+1].Word) || words[n+1].Fold == "'s")
}

// showsFullName reports whether what is shown has another name before a surname.
func (s *search) showsFullName(surname annotate.Token) bool {
	follows := false
	return s.anyShown(func(t annotate.Token) bool {
		found := follows && t.Fold == surname.Fold
		follows = isName(t) && !style.IsTitle(t.Word)
		return found
	})
}
