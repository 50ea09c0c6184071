package pyramid

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// corpusVersion is what WriteTo writes. Ottawa's own files have none.
const corpusVersion = 1

type corpusFile struct {
	XMLName   xml.Name          `xml:"collection"`
	Name      string            `xml:"name,attr"`
	Version   int               `xml:"version,attr"`
	Documents []documentElement `xml:"document"`
}

type documentElement struct {
	Name  string        `xml:"name,attr"`
	Lines []lineElement `xml:"line"`
}

type lineElement struct {
	Text        string              `xml:",chardata"`
	Annotations []annotationElement `xml:"annotation"`
}

type annotationElement struct {
	SCUCount     int           `xml:"scu-count,attr"`
	SummaryCount int           `xml:"sum-count,attr"`
	Summaries    string        `xml:"sums,attr"`
	SCUs         []markElement `xml:"scu"`
}

type markElement struct {
	UID    int    `xml:"uid,attr"`
	Label  string `xml:"label,attr"`
	Weight int    `xml:"weight,attr"`
}

// Corpus reads an .scu file. The white space around a line is not kept.
func (r Reader) Corpus(from io.Reader) (*Corpus, error) {
	file, err := decode[corpusFile](r, from)
	if err != nil {
		return nil, err
	}
	if file.Version < 0 || file.Version > corpusVersion {
		return nil, invalid("the corpus has version %d, and this library reads up to %d; upgrade it", file.Version, corpusVersion)
	}
	c := &Corpus{Name: file.Name}
	for _, element := range file.Documents {
		d := Document{Name: element.Name}
		for _, line := range element.Lines {
			d.Lines = append(d.Lines, line.line())
		}
		c.Documents = append(c.Documents, d)
	}
	if err := c.check(); err != nil {
		return nil, err
	}
	return c, nil
}

func (e lineElement) line() Line {
	line := Line{Text: strings.TrimSpace(e.Text)}
	for _, annotation := range e.Annotations {
		for name := range strings.SplitSeq(annotation.Summaries, ",") {
			if name = strings.TrimSpace(name); name != "" {
				line.Summaries = append(line.Summaries, name)
			}
		}
		for _, mark := range annotation.SCUs {
			line.SCUs = append(line.SCUs, SCU{UID: mark.UID, Label: mark.Label, Weight: mark.Weight})
		}
	}
	return line
}

// WriteTo writes the corpus as an .scu file. It writes nothing if the corpus
// holds what the format cannot.
func (c *Corpus) WriteTo(w io.Writer) (int64, error) {
	if err := c.check(); err != nil {
		return 0, err
	}
	file := corpusFile{Name: c.Name, Version: corpusVersion}
	for _, d := range c.Documents {
		element := documentElement{Name: d.Name}
		for _, line := range d.Lines {
			element.Lines = append(element.Lines, line.element())
		}
		file.Documents = append(file.Documents, element)
	}
	out := bytes.NewBufferString(xml.Header)
	encoder := xml.NewEncoder(out)
	encoder.Indent("", " ")
	if err := encoder.Encode(file); err != nil {
		return 0, fmt.Errorf("pyramid: %w", err)
	}
	out.WriteByte('\n')
	return out.WriteTo(w)
}

func (l Line) element() lineElement {
	element := lineElement{Text: l.Text}
	if l.Judged() {
		annotation := annotationElement{SCUCount: len(l.SCUs), SummaryCount: len(l.Summaries), Summaries: strings.Join(l.Summaries, ",")}
		for _, scu := range l.SCUs {
			annotation.SCUs = append(annotation.SCUs, markElement{scu.UID, scu.Label, scu.Weight})
		}
		element.Annotations = append(element.Annotations, annotation)
	}
	return element
}

func (c *Corpus) check() error {
	if !fitsXML(c.Name) {
		return invalid("the corpus's name %q has a character that XML cannot hold", c.Name)
	}
	for _, d := range c.Documents {
		if !fitsXML(d.Name) {
			return invalid("the document name %q has a character that XML cannot hold", d.Name)
		}
		for i, line := range d.Lines {
			if fault := line.fault(); fault != "" {
				return invalid("document %q, line %d: %s", d.Name, i+1, fault)
			}
		}
	}
	return nil
}

func (l Line) fault() string {
	switch {
	case !fitsXML(l.Text) || slices.ContainsFunc(l.SCUs, func(s SCU) bool { return !fitsXML(s.Label) }):
		return "XML cannot hold control characters or invalid UTF-8; remove them"
	case slices.ContainsFunc(l.SCUs, func(s SCU) bool { return s.Weight < 0 }):
		return "an SCU has a negative weight"
	case slices.ContainsFunc(l.Summaries, func(name string) bool { return !isSummaryName(name) }):
		return "a summary's name is empty or has a comma; rename it"
	}
	return ""
}

func isSummaryName(name string) bool {
	return strings.TrimSpace(name) != "" && !strings.Contains(name, ",") && fitsXML(name)
}

func fitsXML(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF
	})
}
