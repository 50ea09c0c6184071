package surface

import (
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/score"
)

// Trait is a [score.Scorer] of the source sentence that a passage starts in.
type Trait uint8

// The traits.
const (
	OpensParagraph Trait = iota // 1 for the first sentence of a paragraph
	Dense                       // the share of its words that are content words
	Capitals                    // the share of its words that are capitalized as names
	Attributed                  // 1 if it has "said" or the like
	PointsBack                  // 1 if it has a pronoun or the like whose referent is before it
)

var traitReasons = [...]string{"opens a paragraph", "share of content words", "share of capitalized words", "reported speech", "points backward"}

// Score implements [score.Scorer].
func (t Trait) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	if int(t) >= len(traitReasons) {
		return nil, fmt.Errorf("surface.Trait(%d) does not exist: use one of the constants", t)
	}
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	return score.Map(ctx, topic, passages, traitReasons[t], func(p annotate.Passage) float64 {
		s, sentences, at := &styles[p.Position()], p.Document.Sentences, p.Sentences.From
		switch t {
		case OpensParagraph:
			return is(at == 0 || sentences[at-1].Paragraph != sentences[at].Paragraph)
		case Dense:
			return upTo(int(s.Content), int(s.Words))
		case Capitals:
			capitals, end := 0, sentences[at].Tokens.To
			for _, token := range p.Document.Tokens[min(s.Body+1, end):end] {
				if token.Capitalized && !token.Stop {
					capitals++
				}
			}
			return upTo(capitals, int(s.Words))
		case Attributed:
			return is(s.Has(style.Attributed))
		default:
			return is(s.Has(style.Dependent))
		}
	})
}

func is(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
