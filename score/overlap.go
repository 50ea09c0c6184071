package score

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/internal/tfidf"
)

// WordOverlap rewards the query's keywords and penalises stop words (Li et al.,
// "Peking University at DUC 2006", 3.1):
//
//	(Stop × stop words + Keyword × keywords) / words
//
// Set a field to [Off] for no weight.
type WordOverlap struct {
	// Stop is the weight of a stop word. Zero means -0.1.
	Stop float64
	// Keyword is the weight of a keyword. Zero means 1.
	Keyword float64
}

// Score implements [Scorer].
func (w WordOverlap) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	k, err := exactPostings(ctx, topic)
	if err != nil {
		return nil, err
	}
	var kept []concept.Term
	return Map(ctx, topic, passages, "share of keywords, against stop words", func(p annotate.Passage) float64 {
		kept = k.terms.AppendKept(kept[:0], p)
		sum := 0.0
		for _, term := range kept {
			if k.slot[term+1] != 0 {
				sum += cmp.Or(w.Keyword, 1)
			} else if !k.terms.IsContent(term) {
				sum += cmp.Or(w.Stop, -0.1)
			}
		}
		return sum / float64(max(len(kept), 1))
	})
}

// QueryCosine is the cosine between the TF-IDF vectors of a passage and of the
// query's keywords (Li et al., "Peking University at DUC 2006", 3.1).
type QueryCosine struct{}

// Score implements [Scorer].
func (QueryCosine) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	query := make([]float64, vectors.Terms.Len())
	vectors.Of(subject.Terms).AddTo(query, 1)
	return Map(ctx, topic, passages, "cosine with the query", func(p annotate.Passage) float64 { return vectors.Passage(p).Dot(query) })
}

// Centroid is how much a passage has of the words that characterise the documents:
// those with the highest count × IDF. It sums that product over its source's
// words that are among them, and divides by the sum of the best sentence (Li et
// al., "Peking University at DUC 2006", 3.1, after MEAD). It ignores the query.
type Centroid struct {
	// Words is the size of the centroid. Zero means 100.
	Words int
}

// Score implements [Scorer].
func (c Centroid) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return scoreSentences(ctx, topic, passages, "weight of its words in the centroid", c.sentences)
}

func (c Centroid) sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Documents.Memo(), c, func() ([]float64, error) {
		terms, err := concept.TermsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		weight := func(i int) float64 {
			if term := concept.Term(i); terms.IsContent(term) {
				return float64(terms.Count(term)) * terms.IDF(term)
			}
			return 0
		}
		centroid, room := make([]float64, terms.Len()), cmp.Or(c.Words, 100)
		for term := range ranking.Descending(terms.Len(), weight) {
			if room--; room < 0 {
				break
			}
			centroid[term] = weight(term)
		}
		values := make([]float64, terms.Sentences())
		for position := range values {
			for _, term := range terms.Sentence(position) {
				if term != concept.NoTerm {
					values[position] += centroid[term]
				}
			}
		}
		return overBest(values), nil
	})
}

// SenseSimilarity is how close in meaning a passage's words are to the query's
// (Li et al., "Peking University at DUC 2006", 3.1): the sum of the lexicon's
// similarity over every pair of a content word and a keyword, divided by the
// number of words in the passage. It reads the first 64 meanings of a query.
type SenseSimilarity struct {
	Lexicon concept.Lexicon
	// PerKeyword also divides by the number of the query's meanings, which keeps the
	// score within 0 to 1. The paper's sum grows with the query, so that on a long one
	// it outweighs the scorers beside it.
	PerKeyword bool
}

// Needs returns [annotate.Senses].
func (SenseSimilarity) Needs() annotate.Layer { return annotate.Senses }

// Score implements [Scorer].
func (s SenseSimilarity) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	const mostMeanings = 64
	if s.Lexicon == nil {
		return nil, fmt.Errorf("%w: set SenseSimilarity.Lexicon, as to wordnet.Lexicon{}", fault.ErrNilStage)
	}
	var asked []annotate.SenseID
	for part := range topic.Query.Parts() {
		for _, i := range question.Keywords(part) {
			senses := concept.TokenSenses(s.Lexicon, part, i)
			if len(senses) > 0 && len(asked) < mostMeanings && !slices.Contains(asked, senses[0]) {
				asked = append(asked, senses[0])
			}
		}
	}
	closeness := map[annotate.SenseID]float64{}
	scores, err := Map(ctx, topic, passages, "closeness in meaning to the query", func(p annotate.Passage) float64 {
		sum := 0.0
		for _, sense := range p.Document.SensesIn(p.Tokens()) {
			if sense.Tokens.Len() == 1 && !p.Document.Tokens[sense.Tokens.From].IsContent() || !p.Keeps(sense.Tokens.From) {
				continue
			}
			value, known := closeness[sense.ID]
			if !known && ctx.Err() == nil {
				for _, id := range asked {
					value += s.Lexicon.Similarity(sense.ID, id)
				}
				closeness[sense.ID] = value
			}
			sum += value
		}
		if s.PerKeyword {
			sum /= float64(max(len(asked), 1))
		}
		return perWord(sum, p)
	})
	return scores, cmp.Or(err, ctx.Err())
}

// perWord divides a sum by the number of words that a passage keeps.
func perWord(sum float64, p annotate.Passage) float64 {
	if sum == 0 {
		return 0
	}
	words := 0
	for i := range p.Kept() {
		if p.Document.Tokens[i].IsWord() {
			words++
		}
	}
	return sum / float64(max(words, 1))
}
