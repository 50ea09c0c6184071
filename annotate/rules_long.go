package annotate

import (
	"context"
	"runtime"
	"slices"

	"github.com/epitome/epitome/internal/mend"
	"github.com/epitome/epitome/internal/parallel"
	"github.com/epitome/epitome/internal/sentence"
)

// A text over longText is tokenized in batches of batchBytes or a little more:
// few enough bytes for cancelling to be prompt, and for every core to get some.
const longText, batchBytes = 128 << 10, 32 << 10

// batch is a run of a long text's sentences. It counts tokens from its own first.
type batch struct {
	// first is the index of its first sentence in the whole text.
	first     int
	found     []sentence.Sentence
	sentences []Sentence
	tokens    []Token
}

// tokenizeLong is tokenizeShort on all cores. One finds the sentences, since that
// takes reading in order, while the others tokenize those found so far.
func (r *Rules) tokenizeLong(ctx context.Context, text mend.Text) ([]Sentence, []Token, error) {
	var (
		found   []sentence.Sentence
		batches []*batch
		queue   = make(chan *batch, len(text.Clean)/batchBytes+1)
	)
	split := func() (err error) {
		defer close(queue)
		next := 0
		deal := func(soFar []sentence.Sentence, least int) {
			for i := next; i < len(soFar); i++ {
				if size := soFar[i].End - soFar[next].Start; size >= batchBytes || size >= least && i == len(soFar)-1 {
					b := &batch{first: next, found: slices.Clone(soFar[next : i+1])}
					batches, next = append(batches, b), i+1
					queue <- b
				}
			}
		}
		found, err = r.splitter.Stream(ctx, nil, text, func(soFar []sentence.Sentence) { deal(soFar, batchBytes) })
		deal(found, 0)
		return err
	}
	err := parallel.For(ctx, runtime.GOMAXPROCS(0), func(i int) error {
		if i == 0 {
			if err := split(); err != nil {
				return err
			}
		}
		w := r.borrow()
		defer r.release(w)
		for b := range queue {
			if err := ctx.Err(); err != nil {
				return err
			}
			b.sentences = make([]Sentence, len(b.found))
			b.tokens, b.found = w.tokenize(text, b.found, b.sentences), nil
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	return joinBatches(ctx, batches, found)
}

func joinBatches(ctx context.Context, batches []*batch, found []sentence.Sentence) ([]Sentence, []Token, error) {
	offsets := make([]int, len(batches)+1)
	for i, b := range batches {
		offsets[i+1] = offsets[i] + len(b.tokens)
	}
	sentences, tokens := make([]Sentence, len(found)), make([]Token, offsets[len(batches)])
	return sentences, tokens, parallel.For(ctx, len(batches), func(i int) error {
		b, offset := batches[i], offsets[i]
		copy(tokens[offset:], b.tokens)
		for j, s := range b.sentences {
			s.Tokens = Range{s.Tokens.From + offset, s.Tokens.To + offset}
			// Headings are known only now, from the sentences around them.
			s.Kind = sentenceKinds[found[b.first+j].Kind]
			sentences[b.first+j] = s
		}
		return nil
	})
}
