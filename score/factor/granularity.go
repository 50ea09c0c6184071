package factor

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/wordset"
	"github.com/epitome/epitome/score"
)

// Granularity rewards the level of detail, general or specific, that the query's
// [annotate.Granularity] asks for (section 6). Each sign of that level adds its
// points, and each sign of the other level subtracts them. If the query asks for
// neither, every score is 0.
type Granularity struct {
	// General is the points for each word such as "usually", and for each plural of a
	// noun from the title, or from the narrative if there is no title.
	General float64
	// Specific is the points for each place and date, even one that was cut from the
	// passage.
	Specific float64
}

// WithDefaults returns g with each zero field set to its default.
func (g Granularity) WithDefaults() Granularity {
	return Granularity{General: cmp.Or(g.General, 1), Specific: cmp.Or(g.Specific, 1)}
}

// Needs returns [annotate.Tags] and [annotate.Entities].
func (Granularity) Needs() annotate.Layer { return annotate.Tags | annotate.Entities }

var (
	generalWords = wordset.Of(`generally usually typically normally commonly often frequently mostly mainly largely
		ordinarily traditionally overall widely tend tends`)
	// generalPhrases are under their first word.
	generalPhrases = map[string][][]string{
		"as": {{"a", "rule"}}, "by": {{"and", "large"}}, "in": {{"general"}, {"most", "cases"}}, "on": {{"average"}, {"the", "whole"}},
	}
)

// Score implements [score.Scorer].
func (g Granularity) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	g = g.WithDefaults()
	switch topic.Query.Granularity {
	case annotate.General:
		g.Specific = -g.Specific
	case annotate.Specific:
		g.General = -g.General
	default:
		return scoreEach(ctx, topic, passages, "granularity", func(annotate.Passage, *points) {})
	}
	titleStems := map[string]bool{}
	for part := range topic.Query.Parts() {
		for _, i := range question.Keywords(part) {
			titleStems[part.Tokens[i].Stem] = true
		}
		break
	}
	return scoreEach(ctx, topic, passages, "granularity", func(p annotate.Passage, earned *points) {
		d := p.Document
		for i := range p.Kept() {
			if token := d.Tokens[i]; generalWords[token.Fold] || startsGeneralPhrase(d.Tokens[i:]) || d.Tags[i].Penn == "NNS" && titleStems[token.Stem] {
				earned.add(g.General, "general: ", token.Text)
			}
		}
		for _, e := range d.EntitiesIn(p.Tokens()) {
			if e.Type == annotate.Location || e.Type == annotate.Date {
				earned.add(g.Specific, "specific: ", d.Text[d.Tokens[e.Tokens.From].Start:d.Tokens[e.Tokens.To-1].End])
			}
		}
	})
}

func startsGeneralPhrase(tokens []annotate.Token) bool {
	return slices.ContainsFunc(generalPhrases[tokens[0].Fold], func(rest []string) bool { return startsWith(tokens[1:], rest) })
}
