package pyramid

import (
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Corpus is one topic's documents, a sentence to a line, marked with the SCUs
// that judges found in them (Copeck et al. 2007, section 2).
type Corpus struct {
	Name      string
	Documents []Document
}

// Document is one source of a [Corpus].
type Document struct {
	Name  string
	Lines []Line
}

// Line is one sentence. With SCUs it is a positive example for a learner, and
// with Summaries alone a negative one. With neither, no judge has seen it.
type Line struct {
	Text string
	// Summaries name the peers that used the sentence.
	Summaries []string
	SCUs      []SCU
}

// Judged reports whether a judge has seen the sentence in some summary.
func (l Line) Judged() bool { return len(l.Summaries) > 0 || len(l.SCUs) > 0 }

// Weight returns the summed weight of the sentence's SCUs.
func (l Line) Weight() int {
	sum := 0
	for _, scu := range l.SCUs {
		sum += scu.Weight
	}
	return sum
}

// NewCorpus returns a collection's sentences, not yet marked. Its lines, taken
// in order, are numbered as [annotate.Passage.Position] numbers the sentences.
func NewCorpus(name string, documents *annotate.Collection) *Corpus {
	c := &Corpus{Name: name}
	for d := range documents.All() {
		lines := make([]Line, len(d.Sentences))
		for i := range lines {
			lines[i].Text = d.Passage(i).Text()
		}
		c.Documents = append(c.Documents, Document{Name: d.ID, Lines: lines})
	}
	return c
}

// Source returns the document for annotating, and the bytes of each line in it.
// Each line is a paragraph, so no sentence reaches across two.
func (d Document) Source() (annotate.Document, []annotate.Span) {
	var text strings.Builder
	spans := make([]annotate.Span, len(d.Lines))
	for i, line := range d.Lines {
		spans[i] = annotate.Span{Start: text.Len(), End: text.Len() + len(line.Text)}
		text.WriteString(line.Text)
		text.WriteString("\n\n")
	}
	return annotate.Document{ID: d.Name, Text: text.String()}, spans
}
