package concept

import (
	"context"
	"slices"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/wordset"
)

// Knowledge is what a topic's reader already knows, in the terms of its documents.
type Knowledge struct {
	vectors *Vectors
	bigrams *Bigrams

	hasTerm, hasBigram []bool
	sentences          []knownSentence

	mu    sync.Mutex // an Index is for one goroutine
	index Index
}

type knownSentence struct {
	terms []Term // sorted
	turns int
}

var (
	// turnWords are stop words that turn a claim round.
	turnWords = wordset.Of(`not n't no never none nor neither without cannot`)
	// degreeWords are stop words that can be the news.
	degreeWords = wordset.Of(`up down above below more less fewer off out all some one two three four five six seven eight nine ten`)
	// reportingWords are content words that are never the news.
	reportingWords = wordset.Of(`said says say told reported reports according confirmed announced added stated
		officials official authorities however meanwhile`)
)

type knowledgeKey struct{}

// KnowledgeOf returns what [annotate.Topic.Known] holds.
func KnowledgeOf(ctx context.Context, topic *annotate.Topic) (*Knowledge, error) {
	return annotate.Remember(ctx, topic.Memo(), knowledgeKey{}, func() (*Knowledge, error) {
		vectors, err := VectorsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		bigrams, err := BigramsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		k := &Knowledge{vectors: vectors, bigrams: bigrams, hasTerm: make([]bool, vectors.Terms.Len()), hasBigram: make([]bool, bigrams.Len())}
		pairs := map[[2]Term]bool{}
		for d := range topic.Known.All() {
			for _, s := range d.Sentences {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				k.learn(d.TokensOf(s.Tokens), pairs)
			}
		}
		for bigram := range Bigram(bigrams.Len()) {
			first, second := bigrams.Pair(bigram)
			k.hasBigram[bigram] = k.hasTerm[first] && k.hasTerm[second] && pairs[[2]Term{first, second}]
		}
		return k, nil
	})
}

func (k *Knowledge) learn(tokens []annotate.Token, pairs map[[2]Term]bool) {
	sentence := knownSentence{terms: make([]Term, 0, len(tokens))}
	before := NoTerm
	for _, token := range tokens {
		if !token.IsWord() {
			continue
		}
		if turnWords[token.Fold] {
			sentence.turns++
		}
		term := k.vectors.Terms.Find(token.Word)
		if term != NoTerm {
			k.hasTerm[term], pairs[[2]Term{before, term}] = true, true
			sentence.terms = append(sentence.terms, term)
		}
		before = term
	}
	k.index.Add(k.vectors.Of(sentence.terms))
	slices.Sort(sentence.terms)
	k.sentences = append(k.sentences, sentence)
}

func (s knownSentence) has(term Term) bool {
	_, found := slices.BinarySearch(s.terms, term)
	return found
}

// HasBigram reports whether the reader has met a pair of words.
func (k *Knowledge) HasBigram(bigram Bigram) bool { return k.hasBigram[bigram] }

// Knows reports whether a passage of one sentence tells the reader nothing new,
// in whatever order and inflection: one known sentence has its figures, names,
// negations and most of its other words, and no word is new altogether. It errs
// towards news, since a reader would rather see a repeat than miss a change.
func (k *Knowledge) Knows(p annotate.Passage) bool {
	const mostOfItsWords = 0.7
	terms := k.vectors.Terms.Document(p.Document)
	var facts, words []Term
	turns := 0
	for i := range p.Kept() {
		token := p.Document.Tokens[i]
		switch {
		case turnWords[token.Fold]:
			turns++
		case !token.IsWord(), reportingWords[token.Fold], token.Stop && !degreeWords[token.Fold]:
		case !k.hasTerm[terms[i]]:
			return false
		case token.Kind == annotate.Number, degreeWords[token.Fold], token.Capitalized && len(words) > 0:
			facts = append(facts, terms[i])
			fallthrough
		default:
			words = append(words, terms[i])
		}
	}
	vector := k.vectors.Of(words)
	if len(vector) == 0 {
		return len(k.sentences) > 0
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	return slices.ContainsFunc(k.index.Overlaps(vector), func(o Overlap) bool {
		known := k.sentences[o.ID]
		// A known sentence that says more may have a negation elsewhere, so it is
		// only trusted with the same number of them.
		return o.Covered >= mostOfItsWords && known.turns == turns && !slices.ContainsFunc(facts, func(t Term) bool { return !known.has(t) })
	})
}
