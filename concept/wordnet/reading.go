package wordnet

import (
	"github.com/epitome/epitome/annotate"
)

// blockTokens is the length of the stretches that are tagged each on its own. It
// is that of SemCor's texts; in a much longer one, every sense finds some support.
const blockTokens = 2400

// blocksOf cuts a document's tokens into stretches of about equal length. It cuts
// between sentences, except in one that is longer than a stretch.
func blocksOf(d *annotate.Document) []annotate.Range {
	n := max(1, (len(d.Tokens)+blockTokens/2)/blockTokens)
	blocks, length := make([]annotate.Range, 0, n), len(d.Tokens)/n
	for from := 0; from < len(d.Tokens); {
		to := min(from+length, len(d.Tokens))
		if end := d.Sentences[d.SentenceOf(to-1)].Tokens.To; end-to < blockTokens {
			to = end
		}
		blocks, from = append(blocks, annotate.Range{From: from, To: to}), to
	}
	return blocks
}

// reading is the entries of a stretch of a document.
type reading struct {
	d     *annotate.Document
	spots []spot
	words []word
	// candidates counts those of all the words.
	candidates int
	// evidence is by candidate, and is gathered on first use.
	evidence []evidence
	// discount lowers WordNet's counts, by their place in the index. A measure on
	// held-out SemCor uses it, since those counts include that text.
	discount map[int]int
}

// word is the spots of a reading that have the same candidates.
type word struct{ firstSpot, firstCandidate, uses int }

func read(d *annotate.Document, block annotate.Range, apart func(lemma) bool) *reading {
	tokens := block.Len()
	r := &reading{d: d, spots: make([]spot, 0, tokens/2), words: make([]word, 0, tokens/4)}
	finder := spotter{d: d, apart: apart}
	for _, s := range d.Sentences[d.SentenceOf(block.From) : d.SentenceOf(block.To-1)+1] {
		r.spots = finder.sentence(r.spots, annotate.Range{From: max(s.Tokens.From, block.From), To: min(s.Tokens.To, block.To)})
	}
	// The place of the last candidate tells which entries they come from.
	words := make(map[[2]int32]int, tokens/4)
	for i := range r.spots {
		s := &r.spots[i]
		key := [2]int32{int32(s.place(0)), int32(s.place(s.candidates() - 1))}
		w, seen := words[key]
		if !seen {
			w, words[key] = len(r.words), len(r.words)
			r.words = append(r.words, word{firstSpot: i, firstCandidate: r.candidates})
			r.candidates += s.candidates()
		}
		s.word = w
		r.words[w].uses++
	}
	return r
}

func (r *reading) firstSenses() []annotate.Sense {
	senses := make([]annotate.Sense, len(r.spots))
	for i := range r.spots {
		senses[i] = annotate.Sense{Tokens: r.spots[i].tokens, ID: annotate.SenseID(r.spots[i].candidate(0).Synset())}
	}
	return senses
}
