package score

import (
	"cmp"
	"context"
	"fmt"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/ranker"
)

// Ranker is the scorer of the default summarizer. It scores a passage by the
// chance that it holds the answer to the query, and otherwise by its [Salience].
// The best passage scores 1. The zero value needs no model.
//
// It reads a sentence with its title, headings and neighbours, and knows what
// kind of answer the question wants. It forgives accents, endings and typing
// errors, and matches identifiers by their parts and acronyms by their definitions.
//
// When it is a pipeline's Scorer, the pipeline matches the query in the same way,
// and summarize.Coverage takes the likely answers first and keeps to the subject.
type Ranker struct {
	// Synonyms are groups of words or phrases that stand for one another.
	Synonyms [][]string
	// Embedding, if set, adds the sentences that are nearest to the query to those
	// that are ranked, and lets a query match without a shared word.
	Embedding *Embedding
	// Rerank, if set, is called once for each query with the best two dozen
	// sentences, each after its title and headings.
	// It scores each as an answer, as a cross-encoder does: higher is better, on any scale.
	Rerank func(ctx context.Context, query string, texts []string) ([]float64, error)
	// Salience gives the odds that a passage belongs in a summary, whether or not
	// it answers. Nil means [Salience].
	Salience Scorer

	ignored []int // the features that Ablate dropped
}

// Needs returns the layers that r.Salience needs.
func (r Ranker) Needs() annotate.Layer { return annotate.NeedsOf(r.Salience) }

// Prepare returns a copy of the topic for which the sentences are already ranked,
// so that later stages share that work. A pipeline calls it before any stage.
func (r Ranker) Prepare(ctx context.Context, topic *annotate.Topic) (*annotate.Topic, error) {
	copied := &annotate.Topic{Query: topic.Query, Documents: topic.Documents, Known: topic.Known, Explain: topic.Explain}
	query, err := keyword.With(ctx, copied, r.Synonyms)
	if err != nil {
		return nil, err
	}
	models := ranker.Models{Ignored: r.ignored}
	if r.Rerank != nil {
		models.Rerank = r.rerank
	}
	if r.Embedding != nil && !query.Generic() {
		if models.Cosines, err = r.Embedding.Sentences(ctx, copied); err != nil {
			return nil, err
		}
		models.Near = r.Embedding.anyNear(models.Cosines)
	}
	return copied, ranker.Attach(ctx, copied, models)
}

// Score implements [Scorer].
func (r Ranker) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) (_ []Score, err error) {
	if ranker.Attached(ctx, topic) == nil {
		if topic, err = r.Prepare(ctx, topic); err != nil {
			return nil, err
		}
	}
	if r.Salience == nil {
		r.Salience = Salience()
	}
	scores, err := Run(ctx, r.Salience, topic, passages)
	ranking := ranker.Attached(ctx, topic)
	if err != nil || ranking == nil || len(ranking.Candidates) == 0 {
		return scores, cmp.Or(err, ctx.Err())
	}
	best := 0.0
	for i := range scores {
		scores[i].Value += ranking.AnswerWeight() * ranking.Chance(passages[i])
		best = max(best, scores[i].Value)
	}
	for i := range scores {
		scores[i].Value /= cmp.Or(best, 1)
		if topic.Explain {
			scores[i] = explainRanking(scores[i], ranking, passages[i])
		}
	}
	return scores, ctx.Err()
}

func explainRanking(s Score, ranking *ranker.Ranking, p annotate.Passage) Score {
	var parts []*Explanation
	for c := range ranking.In(p) {
		sum := &Explanation{Value: c.Logit, Reason: "sum of"}
		for f, value := range c.Features {
			if weight := ranking.Weight(f); weight != 0 && value != 0 {
				reason := fmt.Sprintf("= %.3g × %.3g %s", weight, value, ranker.Features[f].Reason)
				sum.Parts = append(sum.Parts, &Explanation{Value: weight * float64(value), Reason: reason})
			}
		}
		weight := ranking.AnswerWeight()
		reason := fmt.Sprintf("= %.3g × %.3g chance of holding the answer, which is the softmax share of", weight, c.Chance)
		parts = append(parts, &Explanation{weight * c.Chance, reason, []*Explanation{sum}})
	}
	return Explained(s.Value, "sum, over that of the best passage, of", append(parts, s.Explanation)...)
}
