package rouge

import (
	"github.com/epitome/epitome/internal/irregular"
	"github.com/epitome/epitome/internal/stem"
)

// A stemmer remembers the stems of the short words that it saw last.
type stemmer struct {
	preset Preset
	recent [1 << 13]struct{ word, stem key }
	buffer []byte
}

// stem returns the stem of word, whose term is t. It is valid until the next call.
func (s *stemmer) stem(t term, word []byte) term {
	if t.long != nil {
		return s.compute(word)
	}
	entry := &s.recent[t.hash()%uint64(len(s.recent))]
	if entry.word == t.key {
		return term{key: entry.stem}
	}
	stemmed := s.compute(word)
	if stemmed.long == nil {
		entry.word, entry.stem = t.key, stemmed.key
	}
	return stemmed
}

func (s *stemmer) compute(word []byte) term {
	s.buffer = append(s.buffer[:0], word...)
	switch {
	case s.preset == Default:
		// Stemming the base too lets "geese" meet "goose", whose stem is "goos".
		if base, ok := irregular.Base(string(word)); ok {
			s.buffer = append(s.buffer[:0], base...)
		}
	case len(word) <= 3:
		return termOf(word)
	case s.preset == Perl:
		if base, ok := irregular.Listed(string(word)); ok && !newerThanROUGE(word) {
			s.buffer = append(s.buffer[:0], base...)
			return termOf(s.buffer)
		}
		return termOf(stem.ROUGE155.Stem(s.buffer))
	}
	return termOf(stem.NLTK.Stem(s.buffer))
}

// newerThanROUGE reports whether WordNet 3.0 lists a form that ROUGE-1.5.5's
// copy of the lists does not.
func newerThanROUGE(word []byte) bool {
	switch string(word) {
	case "ashes", "cognosenti", "gps", "halfpence", "lisente", "morses", "staretsy":
		return true
	}
	return false
}
