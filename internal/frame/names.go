package frame

import (
	"github.com/epitome/epitome/annotate"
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
			if sentence.Kind != annotate.Prose && sentence.Kind != annotate.ListItem {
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
// sentence calls only "Ms Taylor", or "Taylor" beside a verb of saying. The name
// is never copied in, since another Taylor may be meant.
func (s *search) addIntroductions(i int) {
	if !s.cues[i].Has(style.HasTitledName | style.Attributed) {
		return
	}
	words := s.body(i)
	for n, t := range words {
		if !t.Capitalized || !isName(t) || n+1 < len(words) && isName(words[n+1]) {
			continue
		}
		titled := n > 0 && style.IsTitle(words[n-1].Word)
		says := n > 0 && words[n-1].Fold == "said" || n+1 < len(words) && style.IsSaying(words[n+1].Word) && (n == 0 || !isName(words[n-1]))
		if first, found := s.names().introduced[t.Fold]; (titled || says) && found && first < i && s.steps < mostSteps {
			s.addEarlier(first)
		}
	}
}
