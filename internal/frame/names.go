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
	// inside has the words that are capitalized where no sentence starts.
	inside map[string]bool
}

type namesKey struct{ document int }

func (s *search) names() names {
	d := s.d
	return remember(s.Reader, namesKey{d.Index()}, func() names {
		found := names{map[string]int{}, map[string]bool{}}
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
				if _, seen := found.introduced[word]; !seen && isName(tokens[n-1]) && !style.IsTitle(tokens[n-1].Word) &&
					d.Enclosing(sentence.Start, annotate.CaptionBlock) == nil {
					found.introduced[word] = i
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
