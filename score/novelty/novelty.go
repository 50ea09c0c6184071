// Package novelty ranks the passages of an update summary by how much of their
// wording the reader has not met, as in Copeck et al., "Catch What You Can"
// (DUC 2007), section 3.2. What the reader has met, which the paper calls the
// master model, is the topic's Known.
//
// [Phrases] cuts a passage into phrases, [Measure] says how new they are, and
// [Ranking] makes that a score. A summarize.Series keeps Known up to date from
// one group of documents to the next.
package novelty

import (
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Phrases returns the runs of content words that a passage keeps between its stop
// words and marks. Where the document has [annotate.Tags], a noun phrase and a
// verb phrase that run together are split: "the river flooded homes" has three.
func Phrases(p annotate.Passage) []annotate.Range { return appendPhrases(nil, p) }

func appendPhrases(phrases []annotate.Range, p annotate.Passage) []annotate.Range {
	d, open := p.Document, false
	for i := range p.Kept() {
		switch last := len(phrases) - 1; {
		case !d.Tokens[i].IsContent():
			open = false
		case open && phrases[last].To == i && !startsPhrase(d, phrases[last], i):
			phrases[last].To++
		default:
			phrases, open = append(phrases, annotate.Range{From: i, To: i + 1}), true
		}
	}
	return phrases
}

// startsPhrase reports whether a token cannot continue the phrase before it.
func startsPhrase(d *annotate.Document, before annotate.Range, token int) bool {
	if !d.Layers.Has(annotate.Tags) {
		return false
	}
	isVerbal := func(i int) bool {
		pos := d.Tags[i].Universal
		// An adverb goes with the verb unless it leads an adjective.
		leads := pos == annotate.Adverb && i+1 < len(d.Tags) && d.Tags[i+1].Universal == annotate.Adjective
		return pos == annotate.Verb || pos == annotate.Auxiliary || pos == annotate.Adverb && !leads
	}
	// A participle after a determiner is part of the noun phrase: "the flooded homes".
	if first := before.From; before.Len() == 1 && first > 0 && d.Tags[first-1].Universal == annotate.Determiner && d.Tags[first].Universal == annotate.Verb {
		return isVerbal(token)
	}
	return isVerbal(token-1) != isVerbal(token)
}

// Measure scores how new a passage's wording is, from 0 to 1. For each of the
// passage's [Phrases] it takes the fraction of words that no known document has, and
// it returns their mean. A passage with no content word scores 0.
type Measure struct{}

// Needs returns [annotate.Tags], by which phrases are split.
func (Measure) Needs() annotate.Layer { return annotate.Tags }

// Score implements [score.Scorer].
func (Measure) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	known, err := stemsOf(ctx, topic.Known)
	if err != nil {
		return nil, err
	}
	var phrases []annotate.Range
	return score.Map(ctx, topic, passages, "novelty of its phrases", func(p annotate.Passage) float64 {
		sum := 0.0
		phrases = appendPhrases(phrases[:0], p)
		for _, phrase := range phrases {
			unseen := 0
			for _, token := range p.Document.TokensOf(phrase) {
				if !known[token.Stem] {
					unseen++
				}
			}
			sum += float64(unseen) / float64(phrase.Len())
		}
		return sum / float64(max(len(phrases), 1))
	})
}

type stemsKey struct{}

func stemsOf(ctx context.Context, c *annotate.Collection) (map[string]bool, error) {
	if c.Len() == 0 {
		return nil, nil
	}
	return annotate.Remember(ctx, c.Memo(), stemsKey{}, func() (map[string]bool, error) {
		stems := map[string]bool{}
		for d := range c.All() {
			for i, token := range d.Tokens {
				if i%4096 == 0 && ctx.Err() != nil {
					return nil, ctx.Err()
				}
				if token.IsContent() {
					stems[token.Stem] = true
				}
			}
		}
		return stems, nil
	})
}
