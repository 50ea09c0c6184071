package conllu

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Record is a document together with the parts of its CoNLL-U file that
// [annotate.Document] has no field for.
type Record struct {
	annotate.Document
	// SentenceIDs holds each sentence's sent_id, or "" where it has none.
	SentenceIDs []string
	// Features and Misc hold each token's FEATS and MISC columns.
	Features, Misc []Attributes
}

// Read returns the documents of a CoNLL-U file. Each "# newdoc" comment starts a
// document, and a file with no such comment is a single document. The error is a
// [SyntaxError] if the file is malformed, or if [Write] made it and it was cut
// short.
func Read(r io.Reader) ([]annotate.Document, error) {
	records, err := (&fileReader{}).read(r)
	if err != nil {
		return nil, err
	}
	documents := make([]annotate.Document, len(records))
	for i := range records {
		documents[i] = records[i].Document
	}
	return documents, nil
}

// ReadFile is like [Read], but opens the file at a path.
func ReadFile(path string) ([]annotate.Document, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	documents, err := Read(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return documents, nil
}

// ReadRecords is like [Read], but also returns the sentence ids and the FEATS and
// MISC columns.
func ReadRecords(r io.Reader) ([]Record, error) { return (&fileReader{columns: true}).read(r) }

// fileReader deals the blocks of a file to its documents. Those that [Write]
// stored are read as they come, and any other once it is whole.
type fileReader struct {
	// columns says whether to keep what a Record has beyond its document.
	columns bool
	records []Record

	// The current document starts at line, and is stored or else pending.
	line    int
	stored  *storedReader
	pending []block
	// previous is the place of the document before the current one.
	previous place
	lastLine int

	// foreign indexes the records that were not stored, which have the marked layers.
	foreign []int
	marked  annotate.Layer
}

func (f *fileReader) read(r io.Reader) ([]Record, error) {
	for b, err := range blocks(r) {
		if err == nil {
			err = f.add(b)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := f.endDocument(); err != nil {
		return nil, err
	}
	if err := f.follow(place{}, f.lastLine); err != nil {
		return nil, err
	}
	// In a file that marks these at all, a document with no mark has none.
	for _, i := range f.foreign {
		f.records[i].Layers |= f.marked & (annotate.Entities | annotate.Coreference)
	}
	return f.records, nil
}

func (f *fileReader) add(b *block) error {
	f.lastLine = b.line
	_, stored := b.comment(versionKey)
	if _, opens := b.opens("newdoc"); opens || stored {
		if err := f.endDocument(); err != nil {
			return err
		}
	} else if len(b.words) == 0 {
		return nil // comments at the top of a file, such as a licence, are no document
	}
	if f.line == 0 {
		f.line = b.line
		var next place
		if stored {
			if f.stored = newStoredReader(b, f.columns); f.stored.fault != nil {
				return f.stored.fault
			}
			next = f.stored.place
		}
		if err := f.follow(next, b.line); err != nil {
			return err
		}
	}
	if f.stored != nil {
		return f.stored.add(b)
	}
	f.pending = append(f.pending, b.clone())
	return nil
}

// follow checks that no stored document is missing before the one at a line.
func (f *fileReader) follow(next place, line int) error {
	if p := f.previous; p.number < p.of && next != (place{p.number + 1, p.of}) {
		return errorAt(line, "document %d of %d is missing; the file was cut short or edited (if on purpose, delete its %s comments)", p.number+1, p.of, documentKey)
	}
	f.previous = next
	return nil
}

func (f *fileReader) endDocument() (err error) {
	var record Record
	switch {
	case f.line == 0:
		return nil
	case f.stored != nil:
		record, err = f.stored.end(f.line)
	default:
		record, err = readForeign(f.pending, f.columns)
		f.foreign, f.marked = append(f.foreign, len(f.records)), f.marked|record.Layers
	}
	if err != nil {
		return err
	}
	if err := record.Validate(); err != nil {
		return &SyntaxError{f.line, fmt.Errorf("the document that starts here: %w", err)}
	}
	f.records, f.line, f.stored, f.pending = append(f.records, record), 0, nil, f.pending[:0]
	return nil
}

// addSentence makes a sentence of the last tokens, which are the block's words.
func (r *Record) addSentence(b *block, paragraph int, kind annotate.SentenceKind, columns bool) {
	tokens := annotate.Range{From: len(r.Tokens) - len(b.words), To: len(r.Tokens)}
	r.Sentences = append(r.Sentences, annotate.Sentence{Span: r.SpanOf(tokens), Tokens: tokens, Paragraph: paragraph, Kind: kind})
	if !columns {
		return
	}
	id, _ := b.comment("sent_id")
	r.SentenceIDs = append(r.SentenceIDs, id)
	for _, w := range b.words {
		r.Features, r.Misc = append(r.Features, Attributes(w.features)), append(r.Misc, w.misc)
	}
}

// addToken appends a word to the text.
func (r *Record) addToken(text *strings.Builder, word string) {
	r.Tokens = append(r.Tokens, annotate.Token{Span: annotate.Span{Start: text.Len(), End: text.Len() + len(word)}})
	text.WriteString(word)
}

func readPOS(w row) (annotate.POS, error) {
	var pos annotate.POS
	switch err := pos.Set(w.upos); {
	case err == nil || w.upos == none:
		return pos, nil
	case w.upos == "CONJ": // its name in version 1 of Universal Dependencies
		return annotate.Coordinator, nil
	}
	return 0, errorAt(w.line, "%q is no universal part of speech; put other tags in the XPOS column", w.upos)
}

// readArcs returns the tree of a sentence, with heads counted from its first word.
func readArcs(words []row) ([]annotate.Arc, error) {
	arcs := make([]annotate.Arc, len(words))
	for i, w := range words {
		head, err := strconv.Atoi(w.head)
		if err != nil || head < 0 || head > len(words) {
			return nil, errorAt(w.line, "HEAD is %q; give every word a head from 0 to the sentence's length, %d, or give none", w.head, len(words))
		}
		arcs[i] = annotate.Arc{Head: head - 1, Relation: orEmpty(w.relation)}
	}
	// Each walk towards the root stamps its path, and ends at an earlier stamp.
	stamps := make([]int, len(arcs))
	for start := range arcs {
		i := start
		for ; i != annotate.Root && stamps[i] == 0; i = arcs[i].Head {
			stamps[i] = start + 1
		}
		if i != annotate.Root && stamps[i] == start+1 {
			return nil, errorAt(words[i].line, "the word is its own ancestor; the heads must form a tree")
		}
	}
	return arcs, nil
}

func (r *Record) addArcs(arcs []annotate.Arc) {
	base := len(r.Arcs)
	for _, arc := range arcs {
		if arc.Head != annotate.Root {
			arc.Head += base
		}
		r.Arcs = append(r.Arcs, arc)
	}
}

func orEmpty(column string) string {
	if column == none {
		return ""
	}
	return column
}
