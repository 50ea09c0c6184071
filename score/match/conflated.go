package match

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Conflated compares a passage with the query's title and narrative together
// (Copeck et al. 2007, 3.1.2.1):
//
//	S(passage, narrative) + Title × S(passage, title)
//
// S counts the lemmas, and the pairs of them, that two texts share once function
// words are removed, and divides by their joint length. A match whose parts of
// speech agree is multiplied by the factor of that part, and a pair takes the
// mean of its two. A zero field takes the paper's value.
type Conflated struct {
	// Title is the weight of the query's title, relative to its narrative. Zero means 2.
	Title float64
	// Bigram is the weight of a matching pair of lemmas, relative to a single one. Zero
	// means 2.
	Bigram float64
	// These multiply a match between words of that part of speech. Zero means 2 for Noun
	// and Verb, 1.5 for Adjective and 1 for Adverb.
	Noun, Verb, Adjective, Adverb float64
}

// Needs returns [annotate.Tags] and [annotate.Lemmas].
func (Conflated) Needs() annotate.Layer { return annotate.Tags | annotate.Lemmas }

// Score implements [score.Scorer].
func (c Conflated) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	q, err := queryOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	var (
		words []word
		said  []lemma
	)
	title, narrative := gramsOf(q, topic.Query.Title), gramsOf(q, topic.Query.Narrative)
	return score.Map(ctx, topic, passages, "lemmas and pairs shared with the title and narrative", func(p annotate.Passage) float64 {
		words, _ = q.appendContent(words[:0], p)
		said = appendLemmas(said[:0], p.Document, words)
		return c.similarity(said, narrative) + cmp.Or(c.Title, 2)*c.similarity(said, title)
	})
}

type lemma struct {
	text string
	pos  annotate.POS
}

func appendLemmas(lemmas []lemma, d *annotate.Document, words []word) []lemma {
	for _, w := range words {
		pos := d.Tags[w.token].Universal
		if pos == annotate.ProperNoun {
			pos = annotate.Noun
		}
		lemmas = append(lemmas, lemma{lemmaOf(d, w.token), pos})
	}
	return lemmas
}

// grams are the lemmas and pairs of one part of the query.
type grams struct {
	lemmas []lemma
	// at has the place of the last lemma of each. A single one has no first.
	at map[[2]string]int
	// counted is scratch space, so that a repeat in the passage counts once.
	counted map[[2]string]bool
}

func gramsOf(q *query, part *annotate.Document) grams {
	g := grams{appendLemmas(nil, part, q.wordsOf(part)), map[[2]string]int{}, map[[2]string]bool{}}
	for i, l := range g.lemmas {
		g.at[[2]string{1: l.text}] = i
		if i > 0 {
			g.at[[2]string{g.lemmas[i-1].text, l.text}] = i
		}
	}
	return g
}

func (c Conflated) similarity(said []lemma, asked grams) float64 {
	if len(asked.lemmas) == 0 {
		return 0
	}
	clear(asked.counted)
	sum := 0.0
	for i, l := range said {
		single := [2]string{1: l.text}
		at, found := asked.at[single]
		if !found {
			continue
		}
		if !asked.counted[single] {
			asked.counted[single] = true
			sum += c.factor(l, asked.lemmas[at])
		}
		if i == 0 {
			continue
		}
		pair := [2]string{said[i-1].text, l.text}
		if at, found := asked.at[pair]; found && !asked.counted[pair] {
			asked.counted[pair] = true
			sum += cmp.Or(c.Bigram, 2) * (c.factor(said[i-1], asked.lemmas[at-1]) + c.factor(l, asked.lemmas[at])) / 2
		}
	}
	return sum / float64(len(said)+len(asked.lemmas))
}

func (c Conflated) factor(a, b lemma) float64 {
	if a.pos == b.pos {
		switch a.pos {
		case annotate.Noun:
			return cmp.Or(c.Noun, 2)
		case annotate.Verb:
			return cmp.Or(c.Verb, 2)
		case annotate.Adjective:
			return cmp.Or(c.Adjective, 1.5)
		case annotate.Adverb:
			return cmp.Or(c.Adverb, 1)
		}
	}
	return 1
}
