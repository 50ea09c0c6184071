package factor

import (
	"cmp"
	"context"
	"math"
	"math/bits"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/score"
)

// Relevance scores a passage by its [Terms] (section 4). It is never negative.
// The points are summed, and then scaled to the passage's length.
type Relevance struct {
	Terms Terms
	// These are the points for each occurrence of a word of the query's title, a word of
	// its narrative, a word derived from either, and a word that is frequent in the
	// documents.
	Title, Narrative, Derivative, Cooccurring float64
	// Rare multiplies the points of a query word that is rare in the documents. A title
	// word is rare if it occurs Contrast times less often than the average narrative
	// word, and the reverse holds for a narrative word. In a query with one part, a word
	// is compared with that part's average.
	Rare, Contrast float64
	// Phrase is the points for two words that follow one another as they do in the
	// title, or in the narrative if there is no title.
	Phrase float64
	// Groups is the points for each of the four kinds of term above that the passage
	// has, after the first.
	Groups float64
	// Incompatible is the penalty for a query word in a phrase or name that means
	// something else, such as "birth rates" for a query on "interest rates". Such a word
	// earns no points.
	Incompatible float64
	// LengthPower controls how much long passages are penalized. The sum of points is
	// divided by (words / 20) raised to this power. Fewer than 10 words count as 10, so
	// that very short passages gain nothing.
	LengthPower float64
}

// WithDefaults returns r with each zero field set to its default.
func (r Relevance) WithDefaults() Relevance {
	return Relevance{
		Terms:        r.Terms.WithDefaults(),
		Title:        cmp.Or(r.Title, 1.5),
		Narrative:    cmp.Or(r.Narrative, 1),
		Derivative:   cmp.Or(r.Derivative, 0.45),
		Cooccurring:  cmp.Or(r.Cooccurring, 0.25),
		Rare:         cmp.Or(r.Rare, 2.5),
		Contrast:     cmp.Or(r.Contrast, 1.4),
		Phrase:       cmp.Or(r.Phrase, 1),
		Groups:       cmp.Or(r.Groups, 0.5),
		Incompatible: cmp.Or(r.Incompatible, 0.5),
		LengthPower:  cmp.Or(r.LengthPower, 0.6),
	}
}

// Needs returns [annotate.Tags] and [annotate.Entities].
func (Relevance) Needs() annotate.Layer { return annotate.Tags | annotate.Entities }

// Score implements [score.Scorer].
func (r Relevance) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	judge, err := r.judge(ctx, topic)
	if err != nil {
		return nil, err
	}
	return scoreEach(ctx, topic, passages, "relevance", func(p annotate.Passage, earned *points) { judge.award(p, earned) })
}

// relevanceJudge is Relevance for one topic and one goroutine.
type relevanceJudge struct {
	Relevance
	*phrases
	// worth has the points of each word of the table.
	worth []float64
	hits  []hit
}

func (r Relevance) judge(ctx context.Context, topic *annotate.Topic) (*relevanceJudge, error) {
	phrases, err := phrasesOf(ctx, topic, r.Terms)
	if err != nil {
		return nil, err
	}
	r = r.WithDefaults()
	var occurrences, words [cooccurringWord + 1]float64
	for _, w := range phrases.table.words {
		if w.count > 0 {
			occurrences[w.group] += float64(w.count)
			words[w.group]++
		}
	}
	judge := &relevanceJudge{Relevance: r, phrases: phrases}
	for _, w := range phrases.table.words {
		worth := r.Cooccurring
		if w.group != cooccurringWord {
			other := titleWord + narrativeWord - w.group
			if words[other] == 0 {
				other = w.group
			}
			worth = [...]float64{r.Title, r.Narrative}[w.group]
			if float64(w.count)*r.Contrast*words[other] < occurrences[other] {
				worth *= r.Rare
			}
		}
		judge.worth = append(judge.worth, worth)
	}
	return judge, nil
}

func (j *relevanceJudge) worthOf(h hit) float64 {
	if h.group == derivative {
		return j.Derivative
	}
	return j.worth[h.word]
}

// award returns the terms that earned points. The slice is valid until the next call.
func (j *relevanceJudge) award(p annotate.Passage, earned *points) []hit {
	d, groups := p.Document, uint(0)
	hits := j.table.appendHits(j.hits[:0], p)
	// The hits that count go behind the others, in the same buffer.
	j.hits = hits
	for n, h := range hits {
		text := d.Tokens[h.token].Text
		if j.isIncompatible(d, hits, n) {
			earned.add(-j.Incompatible, "in an incompatible phrase: ", text)
			continue
		}
		j.hits, groups = append(j.hits, h), groups|1<<h.group
		earned.add(j.worthOf(h), groupReasons[h.group], text)
		if n > 0 && h.group != cooccurringWord && adjoin(d, hits[n-1].token, h.token) && j.ofTitle[pair{hits[n-1].word, h.word}] {
			earned.add(j.Phrase, "ends a phrase of the title: ", text)
		}
	}
	earned.add(float64(j.Groups*float64(max(bits.OnesCount(groups)-1, 0))), "terms of several groups", "")
	earned.add(max(-earned.sum, 0), "relevance stops at zero", "")
	if earned.sum > 0 {
		const fewestWords, usualWords = 10, 20
		earned.add(earned.sum/math.Pow(float64(max(keptWords(p), fewestWords))/usualWords, j.LengthPower)-earned.sum, "for its length", "")
	}
	return j.hits[len(hits):]
}

var groupReasons = [...]string{"title word: ", "narrative word: ", "derivative: ", "co-occurring word: "}
