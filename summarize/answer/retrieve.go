package answer

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"strconv"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/ranking"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Retriever finds the passages that may hold an answer. The module in
// examples/bleve has one that searches an index on disk.
type Retriever interface {
	// Retrieve returns the passages that best match the keywords. The passages must
	// not overlap, and should hold about the given number of sentences in total. If
	// there are no keywords, it may return any passages. It may be called from
	// several goroutines at once.
	Retrieve(ctx context.Context, keywords string, sentences int) ([]Hit, error)
}

// Hit is a retrieved passage.
type Hit struct {
	// Passage has the source document's id as its ID, and whole sentences from that
	// document as its Text. It needs no annotation, but any that it has is used.
	Passage annotate.Document
	// Offset is the byte offset at which the passage starts in the source document.
	Offset int
}

// BM25 is the built-in [Retriever]. It returns the sentences of a collection that
// [score.BM25] ranks highest, with their neighbours. It skips duplicate sentences,
// and those under a heading such as "Myths".
type BM25 struct {
	Collection *annotate.Collection
}

// neighbourly is the share of a sentence's relevance that the next one inherits.
const neighbourly = 0.6

// Retrieve implements [Retriever]. The hits are in the collection's order.
func (b BM25) Retrieve(ctx context.Context, keywords string, sentences int) ([]Hit, error) {
	if b.Collection.SentenceCount() == 0 {
		return nil, nil
	}
	positions, terms, err := b.best(ctx, keywords, sentences)
	if err != nil {
		return nil, err
	}
	slices.Sort(positions)
	var hits []Hit
	for len(positions) > 0 {
		index := terms.DocumentOf(positions[0])
		run := sort.Search(len(positions), func(n int) bool { return positions[n] != positions[0]+n || terms.DocumentOf(positions[n]) != index })
		d := b.Collection.Document(index)
		first := positions[0] - d.Passage(0).Position()
		hits, positions = append(hits, excerpt(d, annotate.Range{From: first, To: first + run})), positions[run:]
	}
	return hits, nil
}

// best returns the positions of the sentences to read.
func (b BM25) best(ctx context.Context, keywords string, sentences int) ([]int, *concept.Terms, error) {
	topic, err := annotate.NewTopic(ctx, annotate.Ask(keywords), b.Collection, nil, annotate.Basic)
	if err != nil {
		return nil, nil, err
	}
	terms, err := concept.TermsOf(ctx, b.Collection)
	if err != nil {
		return nil, nil, err
	}
	relevance, err := score.BM25{B: 0.4}.Sentences(ctx, topic)
	if err != nil {
		return nil, nil, err
	}
	generic := len(question.Keywords(topic.Query.Narrative)) == 0
	var queue ranking.Queue
	for position, value := range relevance {
		if (value > 0 || generic) && terms.Original(position) == position {
			queue.Push(ranking.Item{Index: position, Value: value})
		}
	}
	var positions []int
	taken := map[int]bool{}
	for len(queue) > 0 && len(positions) < sentences {
		item := queue.Pop()
		d := b.Collection.Document(terms.DocumentOf(item.Index))
		if taken[terms.Original(item.Index)] || isDisowned(d, item.Index-d.Passage(0).Position(), topic.Query.Narrative) {
			continue
		}
		taken[terms.Original(item.Index)], positions = true, append(positions, item.Index)
		for _, next := range [...]int{item.Index - 1, item.Index + 1} {
			if next >= 0 && next < len(relevance) && terms.DocumentOf(next) == terms.DocumentOf(item.Index) {
				queue.Push(ranking.Item{Index: next, Value: item.Value * neighbourly})
			}
		}
	}
	return positions, terms, nil
}

// isDisowned reports whether a sentence stands under a short head that says it is
// not true, such as "Myths" or "False:", which the query does not ask about. A
// passage may not reach back to its head, so such a sentence is never retrieved.
func isDisowned(d *annotate.Document, sentence int, query *annotate.Document) bool {
	const longestHead = 40 // bytes
	for b := range d.BlocksAt(d.Sentences[sentence].Start) {
		if b.Head.Len() == 0 || b.Head.Len() > longestHead || b.Kind != annotate.SectionBlock && b.Kind != annotate.ListBlock && b.Kind != annotate.FieldBlock {
			continue
		}
		first := sort.Search(len(d.Tokens), func(i int) bool { return d.Tokens[i].Start >= b.Head.Start })
		for _, t := range d.Tokens[first:] {
			if t.End > b.Head.End {
				break
			}
			if lexis.Falsity.Has(t.Fold) && !slices.ContainsFunc(query.Tokens, func(asked annotate.Token) bool { return asked.Stem == t.Stem }) {
				return true
			}
		}
	}
	return false
}

// found is the hits for one question.
type found []Hit

func retrieve(ctx context.Context, q Question, request Request, sentences int) (found, error) {
	keywords := q.Subject
	if request.Target != "" {
		keywords += " " + request.Target
	}
	hits, err := request.Retriever.Retrieve(ctx, keywords, sentences)
	if err == nil && slices.ContainsFunc(hits, func(h Hit) bool { return h.Offset < 0 || h.Passage.ID == "" }) {
		err = fmt.Errorf("%w: each hit needs its source's id, and an Offset from 0 up", summarize.ErrBadStage)
	}
	if err != nil {
		return nil, fmt.Errorf("retriever %T: %w", request.Retriever, err)
	}
	return hits, nil
}

// documents returns the passages in order, each under an id of its own.
func (f found) documents() []annotate.Document {
	documents := make([]annotate.Document, len(f))
	for i, hit := range f {
		documents[i] = hit.Passage
		documents[i].ID += ", passage " + strconv.Itoa(i+1)
	}
	return documents
}

// answer cites two passages of the same one of [found.documents].
func (f found) answer(text, support annotate.Passage) Answer {
	hit := &f[text.Document.Index()]
	return Answer{
		Text: text.Text(), Document: hit.Passage.ID, Span: shiftSpan(text.Span, hit.Offset),
		Support: support.Text(), SupportSpan: shiftSpan(support.Span, hit.Offset),
	}
}
