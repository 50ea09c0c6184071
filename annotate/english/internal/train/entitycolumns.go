package main

import (
	"context"
	"os"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// entityTypes maps the labels of every corpus to ours. Any other label is of
// something that we do not mark, such as a nationality, an event or a product.
var entityTypes = func() map[string]annotate.EntityType {
	types := map[string]annotate.EntityType{}
	for kind, labels := range map[annotate.EntityType]string{
		annotate.Person:       "per person politician scientist writer musicalartist",
		annotate.Organization: "org organization organisation politicalparty university band magazine",
		annotate.Location:     "loc location gpe fac place country",
		annotate.Date:         "date",
	} {
		for label := range strings.FieldsSeq(labels) {
			types[label] = kind
		}
	}
	return types
}()

// draft builds a document from tokens, with a space after each.
type draft struct {
	annotate.Document
	text strings.Builder
}

var plainMarks = map[string]string{"``": `"`, "''": `"`, "-LRB-": "(", "-RRB-": ")"}

func (d *draft) add(word string) {
	if plain, ok := plainMarks[word]; ok {
		word = plain
	}
	d.Tokens = append(d.Tokens, annotate.Token{Span: annotate.Span{Start: d.text.Len(), End: d.text.Len() + len(word)}})
	d.text.WriteString(word + " ")
}

// mark puts the last token in an entity: the one before, if it may go on.
func (d *draft) mark(kind annotate.EntityType, mayGoOn bool) {
	i := len(d.Tokens) - 1
	if n := len(d.Entities) - 1; mayGoOn && i > d.sentenceStart() && n >= 0 && d.Entities[n].Tokens.To == i && d.Entities[n].Type == kind {
		d.Entities[n].Tokens.To++
	} else if kind != "" {
		d.Entities = append(d.Entities, annotate.Entity{Tokens: annotate.Range{From: i, To: i + 1}, Type: kind})
	}
}

func (d *draft) sentenceStart() int {
	if len(d.Sentences) == 0 {
		return 0
	}
	return d.Sentences[len(d.Sentences)-1].Tokens.To
}

func (d *draft) endSentence() {
	if r := (annotate.Range{From: d.sentenceStart(), To: len(d.Tokens)}); r.Len() > 0 {
		d.Sentences = append(d.Sentences, annotate.Sentence{Span: d.SpanOf(r), Tokens: r})
	}
}

// appendTo ends the document, and adds it to the others unless it is empty.
func (d *draft) appendTo(documents []annotate.Document) []annotate.Document {
	if d.endSentence(); len(d.Tokens) == 0 {
		return documents
	}
	d.Text, d.Layers = d.text.String(), annotate.Tokens|annotate.Entities
	// Rules fails only when its context is cancelled.
	_ = (&annotate.Rules{}).Annotate(context.Background(), &d.Document, annotate.Basic)
	return append(documents, d.Document)
}

// columns reads a corpus that has a token a line, and a blank line after each
// sentence. In one that marks no documents, each sentence is its own.
func (r *run) columns(name string, token func(d *draft, fields []string)) ([]annotate.Document, error) {
	data, err := os.ReadFile(r.path(name))
	if err != nil {
		return nil, err
	}
	text := strings.ToValidUTF8(string(data), "\ufffd")
	marksDocuments := strings.Contains(text, "# newdoc") || strings.Contains(text, "-DOCSTART-")
	var documents []annotate.Document
	d := &draft{}
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		switch id, isNew := strings.CutPrefix(line, "# newdoc id = "); {
		case isNew || strings.HasPrefix(line, "-DOCSTART-") || len(fields) == 0 && !marksDocuments:
			documents, d = d.appendTo(documents), &draft{}
			d.ID = strings.TrimSpace(id)
		case len(fields) == 0:
			d.endSentence()
		case !strings.HasPrefix(line, "# "):
			token(d, fields)
		}
	}
	return d.appendTo(documents), nil
}

// iob reads a token from one column and a label such as B-PER from another.
func iob(word, label int) func(*draft, []string) {
	return func(d *draft, fields []string) {
		if len(fields) > label {
			d.add(fields[word])
			place, kind, _ := strings.Cut(fields[label], "-")
			d.mark(entityTypes[strings.ToLower(kind)], place == "I")
		}
	}
}

// semcorName reads a name's type from its sense key, which gives either the type
// itself, as in group%1:03, or the WordNet file of the name.
func semcorName(d *draft, fields []string) {
	var kind annotate.EntityType
	if sense := fields[len(fields)-1]; fields[1] == "NNP" {
		switch {
		case strings.HasPrefix(sense, "person%") || strings.Contains(sense, "%1:18"):
			kind = annotate.Person
		case strings.HasPrefix(sense, "group%") || strings.Contains(sense, "%1:14"):
			kind = annotate.Organization
		case strings.HasPrefix(sense, "location%") || strings.Contains(sense, "%1:15"):
			kind = annotate.Location
		}
	}
	for i, word := range strings.FieldsFunc(fields[0], func(r rune) bool { return r == '_' }) {
		d.add(word)
		d.mark(kind, i > 0)
	}
}
