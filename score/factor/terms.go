package factor

import (
	"cmp"
	"context"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
)

// group is one of the four kinds of term that indicate relevance (section 4.3). A
// word that could be in several is in the first.
type group uint8

const (
	titleWord group = iota
	narrativeWord
	derivative
	cooccurringWord
)

// Terms says which words indicate relevance to a topic (sections 4.1 and 4.2):
//
//   - the words of the query's title and narrative, less stop words, instructions
//     and the words that ask for a [Focus], unless those end a phrase of the
//     subject ("interest rates") or nothing else is left;
//   - their derivatives, and the other names of a country;
//   - the words that are most frequent in the documents on the subject.
//
// As a compress.Compressor it drops the passages that have none.
type Terms struct {
	// Lexicon gives derivatives and the names of countries. With none, only a few
	// common suffixes make derivatives.
	Lexicon concept.Lexicon
	// Cooccurring is the number of frequent words to take. A negative one takes none.
	Cooccurring int
}

// WithDefaults returns t with each zero field set to its default.
func (t Terms) WithDefaults() Terms {
	t.Cooccurring = cmp.Or(t.Cooccurring, 5)
	return t
}

// Compress returns the passage if it has a term, or if the topic has none.
func (t Terms) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	table, err := t.table(ctx, topic)
	if err != nil || len(table.words) > 0 && len(table.appendHits(make([]hit, 0, 16), p)) == 0 {
		return nil, err
	}
	return []annotate.Passage{p}, nil
}
