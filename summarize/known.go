package summarize

import (
	"context"
	"math"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/bigram"
	"github.com/epitome/epitome/internal/claim"
	"github.com/epitome/epitome/internal/similar"
	"github.com/epitome/epitome/internal/tfidf"
)

// newsTest returns a test for passages that the reader does not know.
func newsTest(ctx context.Context, topic *annotate.Topic) (func(annotate.Passage) bool, error) {
	if topic.Known.SentenceCount() == 0 {
		return everything, nil
	}
	known, err := claim.NewKnown(ctx, topic)
	if err != nil {
		return nil, err
	}
	return func(p annotate.Passage) bool { return !known.Has(p) }, nil
}

// news returns the problem without the passages that the reader knows, or nil
// if none of the rest is on the subject.
func (p *Problem) news(ctx context.Context, isNew func(annotate.Passage) bool) (*Problem, error) {
	// A passage with none of the query's keywords is on the subject if it scores
	// this share of the best.
	const nearlyBest = 0.1
	if p.Topic.Known.SentenceCount() == 0 {
		return p, nil
	}
	hasKeyword, err := keywordTest(ctx, p.Topic)
	if err != nil {
		return nil, err
	}
	odds, onSubject := oddsOf(p), false
	news := p.Only(func(i int) bool {
		if ctx.Err() != nil || !isNew(p.Passages[i]) {
			return false
		}
		onSubject = onSubject || odds(i) >= nearlyBest || hasKeyword != nil && hasKeyword(p.Passages[i])
		return true
	})
	if !onSubject || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// "No room for the news" must not be taken for "no news".
	if !news.anyFits(ctx, everything) && ctx.Err() == nil {
		return nil, tooSmall(news)
	}
	return news, ctx.Err()
}

// familiar is the wording that a reader has met, in the terms of a topic's documents.
type familiar struct {
	pairs     map[[2]concept.Term]bool
	sentences []annotate.Passage
	index     similar.Index
}

func familiarOf(ctx context.Context, known *annotate.Collection, vectors *tfidf.Vectors) *familiar {
	f := &familiar{pairs: map[[2]concept.Term]bool{}, sentences: known.Passages()}
	var terms []concept.Term
	for i := 0; i < len(f.sentences) && ctx.Err() == nil; i++ {
		p, before := f.sentences[i], concept.NoTerm
		terms = terms[:0]
		for _, token := range p.Document.TokensOf(p.Tokens()) {
			if token.IsWord() {
				term := vectors.Terms.Find(token.Word)
				f.pairs[[2]concept.Term{before, term}] = true
				terms, before = append(terms, term), term
			}
		}
		f.index.Add(vectors.Of(terms))
	}
	return f
}

// isChangedBy reports whether a passage disagrees with the known sentence most like it.
func (f *familiar) isChangedBy(p annotate.Passage, vector tfidf.Vector) bool {
	var nearest similar.Overlap
	for _, o := range f.index.Overlaps(vector) {
		if o.Cosine > nearest.Cosine {
			nearest = o
		}
	}
	return nearest.Cosine > 0 && claim.Compare(p, f.sentences[nearest.ID]) != claim.None
}

// holdBackKnown lowers the bonus of each candidate by how much of its wording the
// reader has met. One that changes a known sentence is news, however familiar.
func (c Coverage) holdBackKnown(ctx context.Context, problem *Problem, o *objective, bigrams *bigram.Table, concepts []bigram.ID) error {
	topic := problem.Topic
	if topic.Known.SentenceCount() == 0 {
		return nil
	}
	vectors, err := tfidf.VectorsOf(ctx, topic.Documents)
	if err != nil {
		return err
	}
	subject, err := question.SubjectOf(ctx, topic)
	if err != nil {
		return err
	}
	// The query's own words come in every answer, old or new.
	says := func(term concept.Term) bool {
		return bigrams.Terms.IsContent(term) && !slices.Contains(subject.Terms, term)
	}
	met := familiarOf(ctx, topic.Known, vectors)
	for n := 0; n < len(o.candidates) && ctx.Err() == nil; n++ {
		candidate, known := &o.candidates[n], 0.0
		for _, k := range candidate.concepts {
			if first, second := bigrams.Pair(concepts[k]); met.pairs[[2]concept.Term{first, second}] && (says(first) || says(second)) {
				known++
			}
		}
		if p := problem.Passages[candidate.passage]; known > 0 && !met.isChangedBy(p, vectors.Passage(p)) {
			candidate.fresh = math.Exp(-c.Stale * known / float64(candidate.words))
			candidate.bonus *= candidate.fresh
		}
	}
	return ctx.Err()
}
