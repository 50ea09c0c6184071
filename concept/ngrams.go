package concept

import (
	"context"

	"github.com/epitome/epitome/annotate"
)

// Bigram numbers a pair of neighbouring words within one collection, from 0.
type Bigram int32

// NoBigram stands for a token that ends no pair.
const NoBigram Bigram = -1

// Bigrams is the pairs of stems that follow one another in a sentence, with only
// punctuation between them. Sentences are named by [annotate.Passage.Position].
type Bigrams struct {
	Terms *Terms

	tokens []Bigram // the pair that each token of the collection ends
	pairs  [][2]Term
}

type bigramsKey struct{}

// BigramsOf returns the collection's bigrams.
func BigramsOf(ctx context.Context, c *annotate.Collection) (*Bigrams, error) {
	return annotate.Remember(ctx, c.Memo(), bigramsKey{}, func() (*Bigrams, error) {
		terms, err := TermsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		return numberBigrams(terms), nil
	})
}

// numberBigrams needs no hash table: it sorts the tokens by the word before
// them, and within each such group a pair is known by its second word alone.
func numberBigrams(t *Terms) *Bigrams {
	b := &Bigrams{Terms: t, tokens: make([]Bigram, len(t.tokens))}
	ends := make([]int32, t.Len()+1)
	for _, s := range t.sentences {
		before := NoTerm
		for i := s.from; i < s.to; i++ {
			b.tokens[i] = NoBigram
			if term := t.tokens[i]; term != NoTerm {
				// Until it is numbered, a token holds the word before it.
				b.tokens[i], before = Bigram(before), term
				ends[b.tokens[i]+1]++
			}
		}
	}
	ends[0] = 0
	for term := range t.Len() {
		ends[term+1] += ends[term]
	}
	grouped := make([]int32, ends[t.Len()])
	for i, before := range b.tokens {
		if before != NoBigram {
			grouped[ends[before]] = int32(i)
			ends[before]++
		}
	}

	pairs, found := make([][2]Term, len(grouped)), int32(0)
	latest := make([]int32, t.Len()) // one more than the last pair that ends in each term
	start := int32(0)
	for first := range Term(t.Len()) {
		firstOfGroup := found
		for _, i := range grouped[start:ends[first]] {
			second := t.tokens[i]
			number, isNew := latest[second], oneIf(latest[second] <= firstOfGroup)
			// The next place is written whether or not the pair is new, to save a branch.
			pairs[found] = [2]Term{first, second}
			found += isNew
			number += isNew * (found - number)
			latest[second], b.tokens[i] = number, Bigram(number-1)
		}
		start = ends[first]
	}
	b.pairs = pairs[:found]
	return b
}

// Len returns the number of bigrams.
func (b *Bigrams) Len() int { return len(b.pairs) }

// Pair returns the two terms of a bigram.
func (b *Bigrams) Pair(bigram Bigram) (first, second Term) {
	return b.pairs[bigram][0], b.pairs[bigram][1]
}

// Sentence returns the bigram that each token of a sentence ends. The slice is shared.
func (b *Bigrams) Sentence(position int) []Bigram {
	s := &b.Terms.sentences[position]
	return b.tokens[s.from:s.to:s.to]
}

// AppendKept appends each bigram of the source that a passage keeps whole.
func (b *Bigrams) AppendKept(bigrams []Bigram, p annotate.Passage) []Bigram {
	first := b.Terms.firstToken[p.Document.Index()]
	before := NoTerm
	for i := range p.Kept() {
		term, bigram := b.Terms.tokens[first+i], b.tokens[first+i]
		if term == NoTerm {
			continue
		}
		if bigram != NoBigram && b.pairs[bigram][0] == before {
			bigrams = append(bigrams, bigram)
		}
		before = term
	}
	return bigrams
}
