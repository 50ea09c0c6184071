package style

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// phrases finds listed phrases at the start of a run of tokens.
type phrases struct {
	firsts  []string
	byFirst wordset.Table[[][]string] // longest first, as listed
}

func phrasesOf(list string) *phrases {
	p := &phrases{}
	for phrase := range strings.SplitSeq(list, ",") {
		words := strings.Fields(phrase)
		p.firsts = append(p.firsts, words[0])
		p.byFirst.Set(words[0], append(p.byFirst.Get(words[0]), words))
	}
	return p
}

// match returns the length of the phrase that tokens start with, or 0.
func (p *phrases) match(tokens []annotate.Token) int {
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
