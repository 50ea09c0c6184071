package rouge

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/epitome/epitome/internal/bom"
	"github.com/epitome/epitome/internal/sentence"
)

// A reader turns text into token ids.
type reader struct {
	normalizer
	buffer   []byte
	stemmers [Google + 1]*stemmer
}

// read fills a summary. Words that the vocabulary lacks join it if add is set.
func (r *reader) read(into *summary, text string, s *settings, words *vocabulary, add bool) {
	into.reset()
	text = bom.Trim(text)
	kept := text
	switch {
	case s.maxWords > 0:
		kept = firstWords(text, s.maxWords, s.preset)
	case s.maxBytes > 0:
		kept = firstBytes(text, s.maxBytes, s.preset)
		if into.hasUncut = s.preset == Perl && s.bySentence; into.hasUncut {
			r.readSentences(&into.uncut, throughLongLine(text, s.maxBytes), s, words, add)
		}
	}
	r.readSentences(&into.sequence, kept, s, words, add)
}

func (r *reader) readSentences(into *sequence, text string, s *settings, words *vocabulary, add bool) {
	switch {
	case !s.bySentence:
		r.readSentence(into, text, s, words, add)
	case s.splitting == FindSentences:
		// Cutting only at the starts loses no token to the gaps between them.
		start := 0
		for _, found := range sentence.Split(text) {
			if !mayBeInsideToken(text, found.Start) {
				r.readSentence(into, text[start:found.Start], s, words, add)
				start = found.Start
			}
		}
		r.readSentence(into, text[start:], s, words, add)
	default:
		for line := range strings.Lines(text) {
			r.readSentence(into, line, s, words, add)
		}
	}
}

func (r *reader) readSentence(into *sequence, text string, s *settings, words *vocabulary, add bool) {
	if s.stem && r.stemmers[s.preset] == nil {
		r.stemmers[s.preset] = &stemmer{preset: s.preset}
	}
	r.buffer = r.normalize(r.buffer[:0], text, s.preset)
	end := len(r.buffer)
	r.buffer = append(r.buffer, make([]byte, keyBytes+1)...)
	for i := 0; i < end; {
		if r.buffer[i] == separator {
			i++
			continue
		}
		t, length := firstTerm(r.buffer[i:])
		word := r.buffer[i : i+length]
		i += length + 1
		if s.stopWords.size() > 0 && s.stopWords.id(t, false) != unknown {
			continue
		}
		if s.stem {
			t = r.stemmers[s.preset].stem(t, word)
		}
		into.tokens = append(into.tokens, words.id(t, add))
	}
	into.endSentence()
}

// firstTerm returns the token at the start of normalized text, which is padded
// with more than a key's worth of separators. It reads eight bytes at a time.
func firstTerm(text []byte) (t term, length int) {
	low, high := binary.LittleEndian.Uint64(text), binary.LittleEndian.Uint64(text[8:])
	if n := bytesBeforeZero(low); n < 8 {
		return term{key: key{low: low & (1<<(8*n) - 1)}}, n
	}
	if n := bytesBeforeZero(high); n < 8 {
		return term{key: key{low, high & (1<<(8*n) - 1)}}, 8 + n
	}
	length = keyBytes
	for text[length] != separator {
		length++
	}
	return termOf(text[:length]), length
}

func bytesBeforeZero(x uint64) int {
	return bits.TrailingZeros64((x-0x0101010101010101)&^x&0x8080808080808080) / 8
}
