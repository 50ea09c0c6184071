package annotate

import (
	"cmp"
	"fmt"

	"github.com/epitome/epitome/internal/sentence"
)

// Limits bound the input, which is refused with [ErrTooLarge] before any work
// is done on it. A zero field takes its default.
type Limits struct {
	// DocumentBytes bounds one document's text. The default is 32 MiB, about
	// five million words.
	DocumentBytes int
	// TotalBytes bounds the text of a collection. The default is 128 MiB.
	TotalBytes int
	// Documents bounds their number. The default is one million.
	Documents int
	// Sentences bounds the sentences of a collection, since each takes about a
	// kilobyte to summarize however short it is. Those of new text are estimated
	// from its punctuation and line ends. The default is one for every 64 bytes of
	// TotalBytes, and at least 2,097,152.
	Sentences int
	// QueryBytes bounds a query. The default is 64 KiB.
	QueryBytes int
}

// WithDefaults returns l with each zero field set to its default.
func (l Limits) WithDefaults() Limits {
	return Limits{
		DocumentBytes: cmp.Or(l.DocumentBytes, 32<<20),
		TotalBytes:    cmp.Or(l.TotalBytes, 128<<20),
		Documents:     cmp.Or(l.Documents, 1_000_000),
		Sentences:     cmp.Or(l.Sentences, max(2<<20, l.TotalBytes/64)),
		QueryBytes:    cmp.Or(l.QueryBytes, 64<<10),
	}
}

// CheckQuery returns an error if a query is over the limit.
func (l Limits) CheckQuery(query Query) error {
	size := 0
	for part := range query.Parts() {
		size += len(part.Text)
	}
	if err := overLimit(size, l.WithDefaults().QueryBytes, "bytes", "QueryBytes"); err != nil {
		return fmt.Errorf("query: %w", err)
	}
	return nil
}

// checkSentences returns an error if the documents do not fit beside the
// sentences that a collection holds. One that is over a limit by itself is left
// for checkDocument, whose error names it.
func (l Limits) checkSentences(held int, documents []Document) error {
	size := 0
	for i := range documents {
		size += len(documents[i].Text)
	}
	if held+size <= l.Sentences {
		return nil // no sentence is shorter than a byte
	}
	for i := range documents {
		if d := &documents[i]; len(d.Text) <= l.DocumentBytes {
			if n := d.likelySentences(); n <= l.Sentences {
				held += n
			}
		}
	}
	return overLimit(held, l.Sentences, "sentences or short lines", "Sentences")
}

// checkDocument returns an error if a document is over a limit by itself.
func (l Limits) checkDocument(d *Document) error {
	if err := overLimit(len(d.Text), l.DocumentBytes, "bytes", "DocumentBytes"); err != nil || len(d.Text) <= l.Sentences {
		return err
	}
	return overLimit(d.likelySentences(), l.Sentences, "sentences or short lines", "Sentences")
}

// likelySentences is zero for a document that is split already, as a saved one is,
// since its memory is spent and it must stay readable.
func (d *Document) likelySentences() int {
	if d.Layers.Has(Tokens) {
		return 0
	}
	return sentence.Estimate(d.Text)
}

func overLimit(size, limit int, unit, field string) error {
	if size <= limit {
		return nil
	}
	return fmt.Errorf("%w: %d %s against %d; pass less, or raise Limits.%s", ErrTooLarge, size, unit, limit, field)
}
