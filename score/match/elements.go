package match

import (
	"cmp"
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/score"
)

// Elements is the Basic Element overlap of Chali et al. (2008). A Basic Element is a
// word, its modifier and the relation between them. The score is the fraction of a
// passage's elements that the query also has. Few match exactly, so the others earn
// partial credit.
type Elements struct {
	// Partial is the credit for each word of an unmatched element that is a keyword.
	// Zero means 0.25, and a negative value gives none.
	Partial float64
}

// Needs returns [concept.ElementLayers].
func (Elements) Needs() annotate.Layer { return concept.ElementLayers }

// Score implements [score.Scorer].
func (e Elements) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	q, err := queryOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	asked, credit := map[concept.Element]bool{}, map[string]float64{}
	for _, element := range concept.QueryElements(topic.Query) {
		asked[element] = true
	}
	for _, k := range q.keywords {
		credit[lemmaOf(k.part, k.token)] = max(cmp.Or(e.Partial, 0.25), 0)
	}
	var words []word
	return score.Map(ctx, topic, passages, "Basic Element overlap with the query", func(p annotate.Passage) float64 {
		var hasKeyword bool
		if words, hasKeyword = q.appendContent(words[:0], p); !hasKeyword {
			return 0
		}
		elements, sum := concept.PassageElements(p), 0.0
		for _, element := range elements {
			if asked[element] {
				sum++
			} else {
				sum += credit[element.Head] + credit[element.Modifier]
			}
		}
		return sum / float64(max(len(elements), 1))
	})
}

func lemmaOf(d *annotate.Document, token int) string {
	return strings.ToLower(cmp.Or(d.Lemmas[token], d.Tokens[token].Fold))
}
