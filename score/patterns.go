package score

import (
	"context"
	"regexp"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// PatternPenalty is -1 for a passage that has a pattern unsuited to a summary, and
// otherwise 0 (Li et al., "Peking University at DUC 2006", 3.3). The patterns are
// a quotation with its speaker, an internet address, and three or more words in a
// row in capitals.
type PatternPenalty struct {
	// More are further patterns, matched against the passage's text.
	More []*regexp.Regexp
}

// Score implements [Scorer].
func (b PatternPenalty) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	return mapScores(ctx, passages, func(p annotate.Passage) Score {
		value, reason := -1.0, b.find(p, styles[p.Position():][:p.Sentences.Len()])
		if reason == "" {
			value, reason = 0, "no unsuitable pattern"
		}
		if topic.Explain {
			return Explained(value, reason)
		}
		return Score{Value: value}
	})
}

// find names the first pattern that a passage has, or returns "".
func (b PatternPenalty) find(p annotate.Passage, styles []style.Sentence) string {
	const shouted = 3
	for i := range styles {
		if styles[i].Has(style.Attributed) && styles[i].Quoted > 0 {
			return "for quoting a speaker"
		}
	}
	capitals := 0
	for i := range p.Kept() {
		switch token := p.Document.Tokens[i]; {
		case token.Kind == annotate.Address:
			return "for an internet address"
		case !token.Capitalized || strings.ContainsFunc(token.Text, unicode.IsLower):
			capitals = 0
		case len(token.Text) > 1:
			if capitals++; capitals == shouted {
				return "for text in capitals"
			}
		}
	}
	for _, pattern := range b.More {
		if pattern != nil && pattern.MatchString(p.Text()) {
			return "for matching " + pattern.String()
		}
	}
	return ""
}
