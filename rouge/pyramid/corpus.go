package pyramid

import (
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Corpus holds one topic's source documents, one sentence to a line. Each sentence
// is marked with the SCUs that judges found in it (Copeck et al. 2007, section 2).
type Corpus struct {
	Name      string
	Documents []Document
}

// Document is one source of a [Corpus].
type Document struct {
	Name  string
	Lines []Line
}

// Line is one source sentence. A line with SCUs is a positive training example,
// and one with Summaries but no SCUs is a negative example. A line with neither
// was never judged.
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

// NewCorpus returns a corpus of a collection's sentences, with no marks yet.
// Counting its lines from 0 across the documents gives each sentence's
// [annotate.Passage.Position].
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

// Source returns the lines as a document that can be annotated, and the byte range
// of each line in it. Each line is a paragraph, so no sentence spans two lines.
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
