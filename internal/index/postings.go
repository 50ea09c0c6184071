// Package index finds the documents of a large collection that best match some
// keywords, in time that follows the number of matches.
//
// Each segment of the collection has its own postings, which are built on first
// use and outlive changes. No statistic is stored: each is counted from the
// postings of the documents that the collection shows. So a result depends on
// those documents alone, and not on how the collection came to have them.
package index

import (
	"cmp"
	"context"
	"encoding/binary"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/byword"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/spelling"
)

const (
	// stretchTokens is the usual length of a stretch, which is the unit that is
	// indexed. An answer's words stand close together, however long its document.
	stretchTokens = 120
	// mostHeadTokens bounds what a stretch takes from its title, and from the heads above it.
	mostHeadTokens = 40
)

// postings is the inverted index of one segment.
type postings struct {
	// words are sorted. Those of word i are list[starts[i]:starts[i+1]].
	words  []word
	starts []int32
	// heads has the first bytes of each word's key, for a search that reads few strings.
	heads []uint64
	list  []posting

	stretches []stretch
	// logWeights has the logarithm of each document's weight.
	logWeights []float32
	// inOrder lists the documents that have any text, in the collection's order.
	inOrder []int32
	// definitions are in text order, by the stem of the acronym.
	definitions map[string][]definition
}

type definition struct {
	document int32
	acronym  *annotate.Word
	words    []*annotate.Word
}

// word is a word of the text, or a part of an identifier. Words with one stem are kept
// apart, so that a hidden document's spelling is never matched.
type word struct {
	key, fold string
	hasParts  bool
}

// stopMark starts the key of a stop word, so that no other word is taken for it.
const stopMark = " "

func keyOf(w *annotate.Word) string {
	if w.Stop {
		return stopMark + w.Stem
	}
	return spelling.Key(w)
}

func (w word) compare(other word) int {
	return cmp.Or(strings.Compare(w.key, other.key), strings.Compare(w.fold, other.fold))
}

// posting says how often a stretch has a word with its heads, and in how many of
// its own sentences.
type posting struct {
	stretch          int32
	count, sentences uint16
}

type stretch struct{ document, tokens int32 }

func (p *postings) of(word int) []posting { return p.list[p.starts[word]:p.starts[word+1]] }

// first returns the place of the first word with a key, or where it would be.
func (p *postings) first(key string) int {
	head := headOf(key)
	return sort.Search(len(p.heads), func(i int) bool { return p.heads[i] > head || p.heads[i] == head && p.words[i].key >= key })
}

func headOf(key string) uint64 {
	var head [8]byte
	copy(head[:], key)
	return binary.BigEndian.Uint64(head[:])
}

type postingsKey struct{}

func postingsOf(ctx context.Context, c *annotate.Collection, s annotate.Segment) (*postings, error) {
	return annotate.Remember(ctx, s.Memo(), postingsKey{}, func() (*postings, error) {
		tokens := 0
		for i := range s.Len() {
			tokens += len(s.Document(i).Tokens)
		}
		b := &builder{numbers: map[word]int32{}, unsorted: make([]wordPosting, 0, tokens/2)}
		b.definitions = map[string][]definition{}
		b.cache = byword.New(tokens, b.number)
		for i := range s.Len() {
			if err := b.addDocument(ctx, c, s.Document(i)); err != nil {
				return nil, err
			}
			if len(s.Document(i).Sentences) > 0 {
				b.inOrder = append(b.inOrder, int32(i))
			}
		}
		slices.SortFunc(b.inOrder, func(i, j int32) int { return cmp.Compare(s.Order(int(i)), s.Order(int(j))) })
		return b.finish(), nil
	})
}

// builder gathers postings in text order, and then sorts them by word.
type builder struct {
	postings
	numbers  map[word]int32
	states   []wordState
	unsorted []wordPosting
	sentence int32

	cache  *byword.Cache[int32]
	buffer []int32
}

type wordState struct {
	// last is one more than the place in unsorted of the word's latest posting.
	last, lastSentence int32
	parts              []int32
}

type wordPosting struct {
	word int32
	posting
}

const noWord = -1

func (b *builder) number(w *annotate.Word) int32 {
	switch {
	case !w.IsWord():
		return noWord
	case w.Stop:
		return b.intern(word{key: keyOf(w)})
	}
	// Case decides whether "hooksPath" has parts, so it is a word apart from "hookspath".
	parts, indexed := spelling.Parts(w), word{key: keyOf(w), fold: w.Fold}
	if len(parts) > 0 {
		indexed.fold, indexed.hasParts = w.Text, true
	}
	n := b.intern(indexed)
	for _, part := range parts[len(b.states[n].parts):] {
		number := b.intern(word{key: part, fold: part})
		b.states[n].parts = append(b.states[n].parts, number)
	}
	return n
}

func (b *builder) intern(w word) int32 {
	n, found := b.numbers[w]
	if !found {
		n = int32(len(b.words))
		b.numbers[w], b.words, b.states = n, append(b.words, w), append(b.states, wordState{})
	}
	return n
}

func (b *builder) addDocument(ctx context.Context, c *annotate.Collection, d *annotate.Document) error {
	var title []int32
	if d.Title != "" {
		analyzed, err := c.Analyze(ctx, annotate.Document{Text: d.Title}, annotate.Basic)
		if err != nil {
			return err
		}
		for _, t := range analyzed.Tokens[:min(len(analyzed.Tokens), mostHeadTokens)] {
			title = append(title, b.number(t.Word))
		}
	}
	document := int32(len(b.logWeights))
	b.logWeights = append(b.logWeights, float32(math.Log(d.Importance())))
	b.addDefinitions(d, document)
	for i, s := range d.Sentences {
		// A short rest joins the stretch before it.
		if i == 0 || b.stretches[len(b.stretches)-1].tokens >= stretchTokens && len(d.Tokens)-s.Tokens.From > stretchTokens/2 {
			if err := ctx.Err(); err != nil {
				return err
			}
			b.stretches = append(b.stretches, stretch{document: document})
			b.add(title, false)
			b.addHeads(d, s.Start)
		}
		b.sentence++
		b.stretches[len(b.stretches)-1].tokens += int32(s.Tokens.Len())
		b.buffer = b.cache.Append(b.buffer[:0], d.TokensOf(s.Tokens))
		b.add(b.buffer, true)
	}
	return nil
}

// addHeads adds the heads that a stretch stands under, innermost first.
func (b *builder) addHeads(d *annotate.Document, start int) {
	room := mostHeadTokens
	for block := range d.BlocksAt(start) {
		from := sort.Search(len(d.Tokens), func(i int) bool { return d.Tokens[i].Start >= block.Head.Start })
		to := from
		for room--; room > 0 && to < len(d.Tokens) && d.Tokens[to].End <= min(block.Head.End, start); room-- {
			to++
		}
		b.buffer = b.cache.Append(b.buffer[:0], d.Tokens[from:to])
		if b.add(b.buffer, false); room <= 0 {
			return
		}
	}
}

// addDefinitions notes each acronym that a document spells out beside a bracket.
func (b *builder) addDefinitions(d *annotate.Document, document int32) {
	if !strings.Contains(d.Text, "(") {
		return
	}
	for i := 1; i+1 < len(d.Tokens); i++ {
		for at := i - 1; at <= i+1 && d.Text[d.Tokens[i].Start] == '('; at += 2 {
			if words := keyword.Definition(d.Tokens, at); words != nil {
				found := definition{document, d.Tokens[at].Word, words}
				b.definitions[found.acronym.Stem] = append(b.definitions[found.acronym.Stem], found)
			}
		}
	}
}

func (b *builder) add(words []int32, inSentence bool) {
	for _, n := range words {
		if n == noWord {
			continue
		}
		b.addOne(n, inSentence)
		for _, part := range b.states[n].parts {
			b.addOne(part, inSentence)
		}
	}
}

func (b *builder) addOne(n int32, inSentence bool) {
	state, here := &b.states[n], int32(len(b.stretches)-1)
	if state.last == 0 || b.unsorted[state.last-1].stretch != here {
		b.unsorted = append(b.unsorted, wordPosting{n, posting{stretch: here}})
		state.last = int32(len(b.unsorted))
	}
	p := &b.unsorted[state.last-1]
	p.count = min(p.count, math.MaxUint16-1) + 1
	if inSentence && state.lastSentence != b.sentence {
		p.sentences, state.lastSentence = p.sentences+1, b.sentence
	}
}

func (b *builder) finish() *postings {
	p, order, next := b.postings, make([]int32, len(b.words)), make([]int32, len(b.words))
	for n := range order {
		order[n] = int32(n)
	}
	slices.SortFunc(order, func(m, n int32) int { return b.words[m].compare(b.words[n]) })
	for _, u := range b.unsorted {
		next[u.word]++
	}
	p.words, p.starts, p.list = make([]word, len(order)), make([]int32, len(order)+1), make([]posting, len(b.unsorted))
	for i, n := range order {
		p.words[i], p.starts[i+1], next[n] = b.words[n], p.starts[i]+next[n], p.starts[i]
	}
	// The keys are copied side by side, since a search may read them all in order.
	var keys strings.Builder
	for _, w := range p.words {
		keys.WriteString(w.key)
	}
	p.heads = make([]uint64, len(p.words))
	for i, rest := 0, keys.String(); i < len(p.words); i++ {
		n := len(p.words[i].key)
		p.words[i].key, p.heads[i], rest = rest[:n], headOf(rest[:n]), rest[n:]
	}
	for _, u := range b.unsorted {
		p.list[next[u.word]] = u.posting
		next[u.word]++
	}
	return &p
}
