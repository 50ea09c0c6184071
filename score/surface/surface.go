// Package surface scores a passage by what can be counted in it, whatever the
// query: its length, its names, its cue words. Alone, each says little. They are
// features for the models of package score/learn, beside those of [score.Form],
// after Chali, Hasan and Joty, "UofL at TAC 2008", section 2.2, and Copeck et al.,
// "Catch What You Can" (DUC 2007), section 3.1.2.2.
//
// Each score runs from 0 to 1, and counts only the words that a passage keeps.
package surface

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/score/novelty"
)

// Length scores the number of words in a passage divided by Full, up to 1.
type Length struct {
	// Full is the length beyond which more words count for nothing. Zero means 40.
	Full int
}

// Score implements [score.Scorer].
func (l Length) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	return score.Map(ctx, topic, passages, "length", func(p annotate.Passage) float64 {
		return upTo(count(p, (*annotate.Word).IsWord), cmp.Or(l.Full, 40))
	})
}

// Phrases scores the number of [novelty.Phrases] in a passage divided by 15, up to
// 1.
type Phrases struct{}

// Needs returns [annotate.Tags], by which phrases are split.
func (Phrases) Needs() annotate.Layer { return annotate.Tags }

// Score implements [score.Scorer].
func (Phrases) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	return score.Map(ctx, topic, passages, "phrases", func(p annotate.Passage) float64 { return upTo(len(novelty.Phrases(p)), 15) })
}

// Pronouns scores the number of third-person pronouns in a passage divided by 3, up
// to 1.
type Pronouns struct{}

// Saved models were trained on this list, so it must not change.
var thirdPerson = wordset.Of(`he him his she her hers it its they them their theirs`)

// Score implements [score.Scorer].
func (Pronouns) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	return score.Map(ctx, topic, passages, "pronouns", func(p annotate.Passage) float64 {
		return upTo(count(p, func(w *annotate.Word) bool { return w.Stop && thirdPerson[w.Fold] }), 3)
	})
}

// Entities scores the number of names, dates and quantities in a passage divided by
// Full, up to 1.
type Entities struct {
	// Full is the number beyond which more count for nothing. Zero means 4.
	Full int
}

// Needs returns [annotate.Entities].
func (Entities) Needs() annotate.Layer { return annotate.Entities }

// Score implements [score.Scorer].
func (e Entities) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	return score.Map(ctx, topic, passages, "named entities", func(p annotate.Passage) float64 {
		kept := 0
		for _, entity := range p.Document.EntitiesIn(p.Tokens()) {
			if p.Keeps(entity.Tokens.To - 1) {
				kept++
			}
		}
		return upTo(kept, cmp.Or(e.Full, 4))
	})
}

func count(p annotate.Passage, counts func(*annotate.Word) bool) (n int) {
	for i := range p.Kept() {
		if counts(p.Document.Tokens[i].Word) {
			n++
		}
	}
	return n
}

func upTo(n, full int) float64 { return min(float64(n)/float64(max(full, 1)), 1) }
