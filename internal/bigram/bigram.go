// Package bigram numbers the pairs of neighbouring words in a collection.
package bigram

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/branchless"
)

// ID numbers a pair of neighbouring words within one collection, from 0.
type ID int32

// None stands for a token that ends no pair.
const None ID = -1

// Table is the pairs of stems that follow one another in a sentence, with only
// punctuation between them. Sentences are named by [annotate.Passage.Position].
type Table struct {
	Terms *concept.Terms

	terms  []concept.Term // the term of each token of the collection
	first  []int32        // the first token of each sentence, and then the number of tokens
	tokens []ID           // the pair that each token of the collection ends
	ends   []int32        // a token that ends each pair
}

type bigramsKey struct{}

// Of returns the collection's bigrams.
func Of(ctx context.Context, c *annotate.Collection) (*Table, error) {
	return annotate.Remember(ctx, c.Memo(), bigramsKey{}, func() (*Table, error) {
		terms, err := concept.TermsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		return numberBigrams(terms, c.TokenCount()), nil
	})
}

// numberBigrams needs no hash table: it sorts the tokens by the word before
// them, and within each such group a pair is known by its second word alone.
func numberBigrams(t *concept.Terms, size int) *Table {
	terms, first := make([]concept.Term, 0, size), make([]int32, t.Sentences()+1)
	for position := range t.Sentences() {
		terms = append(terms, t.Sentence(position)...)
		first[position+1] = int32(len(terms))
	}
	// Each token first holds the word before it, which is its group. concept.NoTerm sorts first.
	tokens, starts := make([]ID, len(terms)), make([]int32, t.Len()+2)
	for position := range t.Sentences() {
		before, sentence := concept.NoTerm, tokens[first[position]:]
		for i, term := range t.Sentence(position) {
			group := concept.NoTerm
			if term != concept.NoTerm {
				group = before
			}
			if term != concept.NoTerm { // apart, so that neither compiles to a branch
				before = term
			}
			sentence[i] = ID(group)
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
		group, last := int32(tokens[i]+1), &latest[terms[i]]
		isNew := branchless.OneIf(last.group != group)
		*last = pair{group, last.number + isNew*(found-last.number)}
		// What has been read makes room for the result. The next place is written
		// whether or not the pair is new, to save a branch.
		grouped[found], tokens[i] = i, ID(last.number)
		found += isNew
	}
	return &Table{Terms: t, terms: terms, first: first, tokens: tokens, ends: grouped[:found]}
}

// Len returns the number of bigrams.
func (b *Table) Len() int { return len(b.ends) }

// Pair returns the two terms of a bigram.
func (b *Table) Pair(bigram ID) (first, second concept.Term) {
	end := int(b.ends[bigram])
	return b.wordBefore(end), b.terms[end]
}

// wordBefore returns the first term of the pair that a token ends.
func (b *Table) wordBefore(token int) concept.Term {
	for b.terms[token-1] == concept.NoTerm {
		token--
	}
	return b.terms[token-1]
}

// Sentence returns the bigram that each token of a sentence ends. The slice is shared.
func (b *Table) Sentence(position int) []ID {
	return slices.Clip(b.tokens[b.first[position]:b.first[position+1]])
}

// AppendKept appends each bigram of the source that a passage keeps whole.
func (b *Table) AppendKept(bigrams []ID, p annotate.Passage) []ID {
	first := int(b.first[p.Position()]) - p.Document.Sentences[p.Sentences.From].Tokens.From
	before := concept.NoTerm
	for i := range p.Kept() {
		term, bigram := b.terms[first+i], b.tokens[first+i]
		if term == concept.NoTerm {
			continue
		}
		if bigram != None && b.wordBefore(first+i) == before {
			bigrams = append(bigrams, bigram)
		}
		before = term
	}
	return bigrams
}
