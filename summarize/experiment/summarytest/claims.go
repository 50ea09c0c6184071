package summarytest

import (
	"fmt"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// claim is a sentence in which a passage that keeps one word must keep others,
// or it says something else. No other generated sentence has that word.
type claim struct {
	sentence, word string
	needs          []string
}

var claims = []claim{
	{"The council did not approve the new dam, despite weeks of talks.", "approve", []string{"not"}},
	{"The vaccine may prevent infection in older patients.", "prevent", []string{"may"}},
	{"If the rain continues, the levee will collapse by Friday.", "collapse", []string{"If", "continues"}},
	{"The ferry captain was drunk, a rival operator claimed.", "drunk", []string{"rival", "claimed"}},
	{"According to the defendant, the tunnel was never unsafe.", "unsafe", []string{"defendant", "never"}},
	{"The storm destroyed 40 percent of the orchard on the hill.", "destroyed", []string{"40", "percent"}},
	{"Officials denied that the reservoir was poisoned.", "poisoned", []string{"denied"}},
	{"Residents can return home, unless the inspectors find mould.", "return", []string{"can", "unless"}},
}

// checkClaim reports an edit that changes what a generated sentence claims.
func (k Kit) checkClaim(p annotate.Passage) error {
	if k.RiskyEdits {
		return nil
	}
	source := p.Document.Text[p.Document.Sentences[p.Sentences.From].Start:p.Document.Sentences[p.Sentences.To-1].End]
	text := strings.ToLower(p.Text())
	for _, c := range claims {
		if !strings.Contains(source, c.sentence) || !strings.Contains(text, c.word) {
			continue
		}
		for _, needed := range c.needs {
			if !strings.Contains(text, strings.ToLower(needed)) {
				return fmt.Errorf("%q drops %q from %q, which changes its claim; keep the word, or set Kit.RiskyEdits", p, needed, c.sentence)
			}
		}
	}
	return nil
}
