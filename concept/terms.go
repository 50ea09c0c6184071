package concept

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/branchless"
	"github.com/epitome/epitome/internal/byword"
	"github.com/epitome/epitome/internal/ranking"
)

// Term is the id of a stem within one collection. Ids count from 0 in order of first
// use. A stop word never has the same term as a content word.
type Term int32

// NoTerm stands for a token that is not a word, or a stem that the collection lacks.
const NoTerm Term = -1

// Terms holds the vocabulary of a collection, its frequencies, and each sentence as
// a list of [Term] ids. Its methods identify a sentence by its
// [annotate.Passage.Position].
//
// Frequencies count a sentence once however often it is repeated word for word,
// so that a copied article does not outvote the others.
type Terms struct {
	vocabulary

	tokens     []Term // one for each token of the collection
	firstToken []int  // by document
	sentences  []sentenceEntry
	originals  int
	rareIDF    [16]float64 // by sentence frequency: most terms are rare, and logarithms slow
}

type sentenceEntry struct {
	from, to, document, original, words, contentWords int32
}

type termsKey struct{}

// TermsOf returns the collection's terms.
func TermsOf(ctx context.Context, c *annotate.Collection) (*Terms, error) {
	return annotate.Remember(ctx, c.Memo(), termsKey{}, func() (*Terms, error) { return countTerms(ctx, c) })
}

func countTerms(ctx context.Context, c *annotate.Collection) (*Terms, error) {
	size := 0
	for d := range c.All() {
		size += len(d.Tokens)
	}
	t := &Terms{
		vocabulary: newVocabulary(size),
		tokens:     make([]Term, 0, size),
		sentences:  make([]sentenceEntry, 0, c.SentenceCount()),
	}
	counter := termCounter{Terms: t, cache: byword.New(size, t.intern), firstWithHash: make(map[uint64]int32, c.SentenceCount())}
	for d := range c.All() {
		t.firstToken = append(t.firstToken, len(t.tokens))
		for i := range d.Sentences {
			if len(t.sentences)%1024 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			counter.add(d, &d.Sentences[i])
		}
	}
	for holding := range t.rareIDF {
		t.rareIDF[holding] = t.IDFAt(holding)
	}
	return t, nil
}

// termCounter is what filling in Terms takes.
type termCounter struct {
	*Terms
	cache         *byword.Cache[Term]
	firstWithHash map[uint64]int32
	words         []Term // of the present sentence
}

func (t *termCounter) add(d *annotate.Document, s *annotate.Sentence) {
	position, from := int32(len(t.sentences)), len(t.tokens)
	t.tokens, t.words = t.cache.Append(t.tokens, d.TokensOf(s.Tokens)), slices.Grow(t.words[:0], s.Tokens.Len())
	words, found := t.words[:s.Tokens.Len()], int32(0)
	for _, term := range t.tokens[from:] {
		words[found] = term
		found += branchless.OneIf(term != NoTerm)
	}
	entry := sentenceEntry{from: int32(from), to: int32(len(t.tokens)), document: int32(d.Index()), original: position, words: found}
	hash := uint64(s.Kind)
	for _, term := range words[:found] {
		hash = (hash ^ hash>>29 + uint64(term) + 1) * 0x9e3779b97f4a7c15
		entry.contentWords += branchless.OneIf(!t.entries[term].stop)
	}
	if first, repeats := t.firstWithHash[hash]; repeats {
		entry.original = first
	} else {
		t.firstWithHash[hash] = position
		t.count(entry, words[:found])
	}
	t.sentences = append(t.sentences, entry)
}

func (t *Terms) count(s sentenceEntry, words []Term) {
	t.originals++
	for _, term := range words {
		e := &t.entries[term]
		e.count++
		e.sentences += branchless.OneIf(e.lastSentence != s.original)
		e.documents += branchless.OneIf(e.lastDocument != s.document)
		e.lastSentence, e.lastDocument = s.original, s.document
	}
}

// Len returns the number of terms.
func (t *Terms) Len() int { return len(t.entries) }

// Find returns the term of a word from any document or query, or [NoTerm].
func (t *Terms) Find(w *annotate.Word) Term {
	if !w.IsWord() || len(t.slots) == 0 {
		return NoTerm
	}
	return *t.slot(w) - 1
}

// Stem returns the stem that a term numbers.
func (t *Terms) Stem(term Term) string { return t.entries[term].word.Stem }

// Word returns the first word in the documents that has a term.
func (t *Terms) Word(term Term) *annotate.Word { return t.entries[term].word }

// IsContent reports whether a term is a word and not a stop word.
func (t *Terms) IsContent(term Term) bool { return term != NoTerm && !t.entries[term].stop }

// Count returns how often a term occurs.
func (t *Terms) Count(term Term) int { return int(t.entries[term].count) }

// SentenceFrequency returns the number of sentences that hold a term.
func (t *Terms) SentenceFrequency(term Term) int { return int(t.entries[term].sentences) }

// DocumentFrequency returns the number of documents that hold a term.
func (t *Terms) DocumentFrequency(term Term) int { return int(t.entries[term].documents) }

// IDF returns a term's inverse document frequency by BM25's formula, with each
// sentence counted as a document. It is always above 0, and is higher for a rarer
// term.
func (t *Terms) IDF(term Term) float64 {
	if holding := t.SentenceFrequency(term); holding < len(t.rareIDF) {
		return t.rareIDF[holding]
	}
	return t.IDFAt(t.SentenceFrequency(term))
}

// IDFAt returns the [Terms.IDF] of a word or phrase that occurs in the given number
// of sentences.
func (t *Terms) IDFAt(holding int) float64 {
	return ranking.IDF(holding, t.originals)
}

// Sentences returns the number of sentences, repeats included.
func (t *Terms) Sentences() int { return len(t.sentences) }

// Distinct returns the number of sentences, not counting exact repeats.
func (t *Terms) Distinct() int { return t.originals }

// Sentence returns a term for each token of a sentence. The slice is shared.
func (t *Terms) Sentence(position int) []Term {
	s := &t.sentences[position]
	return t.tokens[s.from:s.to:s.to]
}

// Document returns a term for each token of one of the collection's documents.
// The slice is shared.
func (t *Terms) Document(d *annotate.Document) []Term {
	return slices.Clip(t.tokens[t.firstToken[d.Index()]:][:len(d.Tokens)])
}

// DocumentOf returns the index of the document that holds a sentence.
func (t *Terms) DocumentOf(position int) int { return int(t.sentences[position].document) }

// Words returns the number of words in a sentence, and how many are content words.
func (t *Terms) Words(position int) (all, content int) {
	s := &t.sentences[position]
	return int(s.words), int(s.contentWords)
}

// Original returns the position of the first sentence that has the same stems as the
// given one. For a sentence that is not a repeat, that is its own position.
func (t *Terms) Original(position int) int { return int(t.sentences[position].original) }

// AppendKept appends the term of each word of a passage that is not cut.
func (t *Terms) AppendKept(terms []Term, p annotate.Passage) []Term {
	all := t.Document(p.Document)
	for i := range p.Kept() {
		if all[i] != NoTerm {
			terms = append(terms, all[i])
		}
	}
	return terms
}
