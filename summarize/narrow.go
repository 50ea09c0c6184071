package summarize

import (
	"context"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/index"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/score"
)

const (
	// A collection is large if it is over both of these.
	largeDocuments, largeTokens = 50, 60_000
	// A search returns at least foundDocuments, and tokensPerWord for each word of the summary.
	// Ten times as much answers about as many questions.
	foundDocuments, tokensPerWord = 3, 4
	// An embedding adds the documents of this many sentences, and of a summary's worth.
	nearSentences                  = 20
	wordsPerSentence, bytesPerWord = 20, 6
)

// narrow puts in place of a large collection the documents that its index finds for
// the query, so that the stages need not read the rest. That suits only the
// [score.Ranker], since another scorer may value what has no keyword. It returns
// the scorer to go on with.
func (p Pipeline) narrow(ctx context.Context, topic *annotate.Topic, r *Request) (*annotate.Topic, score.Scorer, error) {
	ranker, isRanker := p.Scorer.(score.Ranker)
	if pointer, ok := p.Scorer.(*score.Ranker); ok {
		ranker, isRanker = *pointer, true
	}
	all, keywords := topic.Documents, len(question.Keywords(topic.Query.Title))+len(question.Keywords(topic.Query.Narrative))
	if !isRanker || p.Matcher != nil || all.Len() <= largeDocuments || all.TokenCount() <= largeTokens || keywords == 0 {
		return topic, p.Scorer, nil
	}
	// What the reader knows, and what a cap leaves out, must not use up the documents.
	words := r.Budget.words()
	search := index.Search{Documents: foundDocuments, HalfLife: r.HalfLife, Tokens: tokensPerWord * (words + min(topic.Known.TokenCount(), mostWords))}
	if r.MaxPerDocument > 0 {
		search.Documents += words / 10 / r.MaxPerDocument
	}
	var err error
	if ranker.Synonyms, search.Phrases, err = keyword.Asked(ctx, topic, ranker.Synonyms); err != nil {
		return nil, nil, err
	}
	ids, whole, err := search.Find(ctx, topic)
	if err != nil {
		return nil, nil, err
	}
	found := &annotate.Topic{Query: topic.Query, Documents: all.Only(ids...), Known: topic.Known, Explain: topic.Explain}
	if ranker.Embedding != nil {
		if found.Documents, err = ranker.Embedding.Narrow(ctx, topic, ids, nearSentences+search.Tokens/tokensPerWord/wordsPerSentence); err != nil {
			return nil, nil, blame("Scorer", p.Scorer, err)
		}
	}
	// "Summarize this contract" has a keyword, and yet asks about everything.
	if subject, err := question.SubjectOf(ctx, found); err != nil || subject.Generic {
		return topic, p.Scorer, err
	}
	return found, ranker, whole.Note(ctx, found.Documents)
}

// mostWords keeps the size of a search within an int.
const mostWords = math.MaxInt32 / 64

// words estimates how many words a budget allows.
func (b Budget) words() int {
	switch limit := min(b.limit, mostWords); b.unit {
	case sentences:
		return min(limit*wordsPerSentence, mostWords)
	case bytes:
		return limit / bytesPerWord
	default:
		return limit
	}
}
