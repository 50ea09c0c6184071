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
	// Until it is numbered, a token holds the word before it. NoTerm is the first group.
	tokens, ends := make([]Bigram, len(t.tokens)), make([]int32, t.Len()+2)
	for _, s := range t.sentences {
		before, sentence := NoTerm, tokens[s.from:s.to]
		for i, term := range t.tokens[s.from:s.to] {
			group := NoTerm
			if term != NoTerm {
				group = before
			}
			if term != NoTerm { // apart, so that neither compiles to a branch
				before = term
			}
			sentence[i] = Bigram(group)
			ends[group+2]++
		}
	}
	unpaired := ends[1]
	for group := range t.Len() + 1 {
		ends[group+1] += ends[group]
	}
	grouped := make([]int32, len(tokens))
	for i, group := range tokens {
		grouped[ends[group+1]] = int32(i)
		ends[group+1]++
	}

	type pair struct{ group, number int32 }
	latest := make([]pair, t.Len()) // the last that ends in each term
	pairs, found := make([][2]Term, len(tokens)-int(unpaired)), int32(0)
	for _, i := range grouped[unpaired:] {
		first, second := Term(tokens[i]), t.tokens[i]
		last := &latest[second]
		isNew := oneIf(last.group != int32(first+1))
		*last = pair{int32(first + 1), last.number + isNew*(found-last.number)}
		// The next place is written whether or not the pair is new, to save a branch.
		pairs[found], tokens[i] = [2]Term{first, second}, Bigram(last.number)
		found += isNew
	}
	return &Bigrams{Terms: t, tokens: tokens, pairs: pairs[:found]}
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
