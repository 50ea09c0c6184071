package match

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/score"
)

// Words scores the fraction of a passage's content words that are keywords of the
// query or their synonyms. If Links is set, it counts the words related to a keyword
// by those links instead. These are the lexical semantic features of Chali et al.
// (2008).
type Words struct {
	// Lexicon may be nil, and then a word has no synonyms or relatives.
	Lexicon concept.Lexicon
	// Links lead to the relatives, in one step: [concept.Hypernym] | [concept.Hyponym], say.
	Links concept.Relation
	// Senses is how many of a keyword's likeliest meanings count. Zero means 2.
	Senses int
}

// Needs returns the layers by which words are looked up.
func (w Words) Needs() annotate.Layer {
	if w.Lexicon == nil {
		return annotate.Basic
	}
	return annotate.Tags | annotate.Lemmas
}

// Score implements [score.Scorer].
func (w Words) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	reason := "share of words that are keywords or their synonyms"
	if w.Links != 0 {
		reason = "share of words that are related to keywords"
	}
	return scoreShare(ctx, topic, passages, reason, expansion{w.Lexicon, w.Senses, w.Links == 0, w.Links},
		func(*annotate.Document, int) bool { return true })
}

// Heads scores the fraction of a passage's head words that are also head words of
// the query, as in Chali et al. (2008). A head word is a noun or verb that does not
// merely modify another word in a compound or a name. With a Lexicon, the synonyms,
// hypernyms and hyponyms of the query's head words count too.
type Heads struct {
	Lexicon concept.Lexicon
	// Senses is how many of a head's likeliest meanings count. Zero means 2.
	Senses int
}

// Needs returns the layers that tell heads from other words.
func (Heads) Needs() annotate.Layer { return annotate.Tags | annotate.Lemmas | annotate.Trees }

// Score implements [score.Scorer].
func (h Heads) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	reason := "share of heads that the query has"
	if h.Lexicon != nil {
		reason = "share of heads that are related to the query's"
	}
	return scoreShare(ctx, topic, passages, reason, expansion{h.Lexicon, h.Senses, true, concept.Hypernym | concept.Hyponym}, isHead)
}

func isHead(d *annotate.Document, token int) bool {
	switch d.Tags[token].Universal {
	case annotate.Noun, annotate.ProperNoun, annotate.Verb:
		relation := d.Arcs[token].Base()
		return relation != "compound" && relation != "flat"
	default:
		return false
	}
}

// scoreShare gives the share of the words that count which stand for a keyword that counts.
func scoreShare(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage, reason string, e expansion, counts func(*annotate.Document, int) bool) ([]score.Score, error) {
	q, err := queryOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	standsFor, err := q.expand(ctx, topic, e)
	if err != nil {
		return nil, err
	}
	matches := make([]bool, q.terms.Len())
	for term, keywords := range standsFor {
		if term >= 0 {
			matches[term] = slices.ContainsFunc(keywords, func(k int) bool { return counts(q.keywords[k].part, q.keywords[k].token) })
		}
	}
	var words []word
	return score.Map(ctx, topic, passages, reason, func(p annotate.Passage) float64 {
		words, _ = q.appendContent(words[:0], p)
		matched, all := 0, 0
		for _, w := range words {
			if counts(p.Document, w.token) {
				all++
				if matches[w.term] {
					matched++
				}
			}
		}
		return share(matched, all)
	})
}
