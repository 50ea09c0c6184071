package conllu

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Record is a document with those parts of its CoNLL-U that the document model
// has no place for.
type Record struct {
	annotate.Document
	// SentenceIDs holds each sentence's sent_id, or "" where it has none.
	SentenceIDs []string
	// Features and Misc hold each token's FEATS and MISC columns.
	Features, Misc []Attributes
}

// Read returns the documents of a CoNLL-U file. Each "# newdoc" starts one, and
// a file with no such comment is a single document. A fault in the file is a
// [SyntaxError].
func Read(r io.Reader) ([]annotate.Document, error) {
	records, err := ReadRecords(r)
	if err != nil {
		return nil, err
	}
	documents := make([]annotate.Document, len(records))
	for i := range records {
		documents[i] = records[i].Document
	}
	return documents, nil
}

// ReadFile is [Read] for the file at a path.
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

// ReadRecords is [Read] for a caller who also wants sentence ids, FEATS or MISC.
func ReadRecords(r io.Reader) ([]Record, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, r); err != nil {
		return nil, err
	}
	var records []Record
	var pending []block
	flush := func() error {
		if len(pending) == 0 {
			return nil
		}
		record, err := readForeign(pending)
		records, pending = append(records, record), pending[:0]
		return err
	}
	for b, err := range blocks(text.String()) {
		if _, opens := b.opens("newdoc"); err == nil && opens {
			err = flush()
		}
		if err != nil {
			return nil, err
		}
		pending = append(pending, b)
	}
	if err := flush(); err != nil {
		return nil, err
	}
	return records, nil
}

func readForeign(blocks []block) (Record, error) {
	var r Record
	var text strings.Builder
	r.ID, _ = blocks[0].opens("newdoc")
	r.Layers = annotate.Tokens | annotate.Tags | annotate.Lemmas | annotate.Trees
	paragraph := 0
	for _, b := range blocks {
		if _, ok := b.opens("newpar"); ok && text.Len() > 0 {
			paragraph++
			text.WriteString("\n\n")
		}
		base, glued := len(r.Tokens), 0
		for i, w := range b.words {
			r.Tokens = append(r.Tokens, annotate.Token{Span: annotate.Span{Start: text.Len(), End: text.Len() + len(w.form)}})
			text.WriteString(w.form)
			misc := w.misc
			if glued < len(b.joined) && b.joined[glued].from <= i {
				if misc = "SpaceAfter=No"; b.joined[glued].to == i+1 {
					misc = b.joined[glued].misc
					glued++
				}
			}
			if space, _ := misc.Get("SpaceAfter"); space != "No" {
				text.WriteString(" ")
			}
			pos, _ := annotate.ParsePOS(w.upos)
			head, _ := strconv.Atoi(w.head)
			if head--; head != annotate.Root {
				head += base
			}
			r.Tags = append(r.Tags, annotate.Tag{Universal: pos, Penn: w.xpos})
			r.Lemmas = append(r.Lemmas, w.lemma)
			r.Arcs = append(r.Arcs, annotate.Arc{Head: head, Relation: w.relation})
			r.Features, r.Misc = append(r.Features, Attributes(w.features)), append(r.Misc, w.misc)
		}
		if tokens := (annotate.Range{From: base, To: len(r.Tokens)}); tokens.Len() > 0 {
			id, _ := b.comment("sent_id")
			r.SentenceIDs = append(r.SentenceIDs, id)
			r.Sentences = append(r.Sentences, annotate.Sentence{Span: r.SpanOf(tokens), Tokens: tokens, Paragraph: paragraph})
		}
	}
	r.Text = text.String()
	return r, r.Validate()
}
