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
	ends   []int32  // a token that ends each pair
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
	// Each token first holds the word before it, which is its group. NoTerm sorts first.
	tokens, starts := make([]Bigram, len(t.tokens)), make([]int32, t.Len()+2)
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
			starts[group+2]++
		}
	}
	unpaired := starts[1]
	for group := range t.Len() + 1 {
		starts[group+1] += starts[group]
	}
	grouped := make([]int32, len(tokens))
	for i, group := range tokens {
		grouped[starts[group+1]] = int32(i)
		starts[group+1]++
	}

	type pair struct{ group, number int32 }
	latest, found := make([]pair, t.Len()), int32(0) // the last that ends in each term
	for _, i := range grouped[unpaired:] {
		group, last := int32(tokens[i]+1), &latest[t.tokens[i]]
		isNew := oneIf(last.group != group)
		*last = pair{group, last.number + isNew*(found-last.number)}
		// What has been read makes room for the result. The next place is written
		// whether or not the pair is new, to save a branch.
		grouped[found], tokens[i] = i, Bigram(last.number)
		found += isNew
	}
	return &Bigrams{Terms: t, tokens: tokens, ends: grouped[:found]}
}

// Len returns the number of bigrams.
func (b *Bigrams) Len() int { return len(b.ends) }

// Pair returns the two terms of a bigram.
func (b *Bigrams) Pair(bigram Bigram) (first, second Term) {
	end := int(b.ends[bigram])
	return b.wordBefore(end), b.Terms.tokens[end]
}

// wordBefore returns the first term of the pair that a token ends.
func (b *Bigrams) wordBefore(token int) Term {
	for b.Terms.tokens[token-1] == NoTerm {
		token--
	}
	return b.Terms.tokens[token-1]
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
		if bigram != NoBigram && b.wordBefore(first+i) == before {
			bigrams = append(bigrams, bigram)
		}
		before = term
	}
	return bigrams
}
