package style

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// Phrases finds listed phrases at the start of a run of tokens.
type Phrases struct {
	firsts  []string
	byFirst wordset.Table[[][]string] // longest first, as listed
}

// PhrasesOf reads phrases that ", " separates, each as folded tokens with spaces
// between them. Where one starts another, list the longer first.
func PhrasesOf(list string) *Phrases {
	p := &Phrases{}
	for phrase := range strings.SplitSeq(strings.ReplaceAll(list, ",\n", ", "), ", ") {
		words := strings.Fields(phrase)
		p.firsts = append(p.firsts, words[0])
		p.byFirst.Set(words[0], append(p.byFirst.Get(words[0]), words))
	}
	return p
}

// Match returns the length of the phrase that tokens start with, or 0.
func (p *Phrases) Match(tokens []annotate.Token) int {
	if len(tokens) == 0 {
		return 0
	}
candidates:
	for _, words := range p.byFirst.Get(tokens[0].Fold) {
		for i, word := range words {
			if i == len(tokens) || tokens[i].Fold != word {
				continue candidates
			}
		}
		return len(words)
	}
	return 0
}
