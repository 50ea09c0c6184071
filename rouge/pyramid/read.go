package pyramid

import (
	"encoding/xml"
	"io"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// The work of finding headers is the product of these and the text's length.
const (
	maxHeaderProgram = 500
	maxReferences    = 100
	maxTextBytes     = 256 << 10
)

type pyramidElement struct {
	Header string       `xml:"startDocumentRegEx"`
	Lines  []string     `xml:"text>line"`
	SCUs   []scuElement `xml:"scu"`
}

type scuElement struct {
	UID          int    `xml:"uid,attr"`
	Label        string `xml:"label,attr"`
	Contributors []struct {
		Label string        `xml:"label,attr"`
		Parts []partElement `xml:"part"`
	} `xml:"contributor"`
}

type partElement struct {
	Label string `xml:"label,attr"`
	Start int    `xml:"start,attr"`
	End   int    `xml:"end,attr"`
}

// pyramidFile is a .pyr file, whose root is the pyramid, or a .pan file.
type pyramidFile struct {
	XMLName xml.Name
	pyramidElement
	Pyramid    *pyramidElement `xml:"pyramid"`
	Annotation *struct {
		Lines []string     `xml:"text>line"`
		SCUs  []scuElement `xml:"peerscu"`
	} `xml:"annotation"`
}

// Pyramid reads a .pyr file, or the pyramid within a .pan file.
func (r Reader) Pyramid(from io.Reader) (*Pyramid, error) {
	file, err := decode[pyramidFile](r, from)
	switch {
	case err != nil:
		return nil, err
	case file.Pyramid != nil:
		return file.Pyramid.pyramid()
	case file.XMLName.Local != "pyramid":
		return nil, invalid("<%s> holds no <pyramid>; give a .pyr or .pan file", file.XMLName.Local)
	}
	return file.pyramid()
}

// Peer reads a .pan file. The caller sets [Peer.Name].
func (r Reader) Peer(from io.Reader) (*Peer, error) {
	file, err := decode[pyramidFile](r, from)
	if err != nil {
		return nil, err
	}
	if file.Pyramid == nil || file.Annotation == nil {
		return nil, invalid("<%s> needs a <pyramid> and an <annotation>; give a .pan file", file.XMLName.Local)
	}
	peer := &Peer{Text: strings.Join(file.Annotation.Lines, "\n")}
	if peer.Pyramid, err = file.Pyramid.pyramid(); err != nil {
		return nil, err
	}
	byUID, err := peer.Pyramid.index()
	if err != nil {
		return nil, err
	}
	text, place := newLocator(peer.Text), map[int]int{}
	for _, element := range file.Annotation.SCUs {
		contributors, err := element.contributors(text)
		if err != nil {
			return nil, err
		}
		scu, known := byUID[element.UID]
		i, repeated := place[element.UID]
		switch {
		case len(contributors) == 0:
		case element.UID == 0:
			peer.Unmatched = append(peer.Unmatched, contributors...)
		case !known:
			return nil, invalid("the annotation matches SCU %d, which its pyramid lacks", element.UID)
		case repeated:
			peer.SCUs[i].Contributors = append(peer.SCUs[i].Contributors, contributors...)
		default:
			scu.Contributors, place[scu.UID] = contributors, len(peer.SCUs)
			peer.SCUs = append(peer.SCUs, scu)
		}
	}
	return peer, nil
}

func (e *pyramidElement) pyramid() (*Pyramid, error) {
	p := &Pyramid{Text: strings.Join(e.Lines, "\n")}
	var err error
	headed := strings.TrimSpace(e.Header) != ""
	if headed {
		if p.References, err = findReferences(p.Text, e.Header); err != nil {
			return nil, err
		}
	}
	text, heaviest := newLocator(p.Text), 1
	for _, element := range e.SCUs {
		scu := SCU{UID: element.UID, Label: element.Label}
		if scu.Contributors, err = element.contributors(text); err != nil {
			return nil, err
		}
		// Without headers, each contributor is taken to be from another reference.
		if scu.Weight = len(scu.Contributors); headed {
			scu.Weight = p.referencesWith(scu.Contributors)
		}
		p.SCUs, heaviest = append(p.SCUs, scu), max(heaviest, scu.Weight)
	}
	if !headed {
		p.References = make([]annotate.Span, heaviest)
	}
	if _, err := p.index(); err != nil {
		return nil, err
	}
	return p, nil
}

// referencesWith counts the references that hold one of the contributors.
func (p *Pyramid) referencesWith(contributors []Contributor) (count int) {
	var contributing [maxReferences]bool
	for _, c := range contributors {
		// A part that strays into a header belongs to the reference after it.
		i := slices.IndexFunc(p.References, func(r annotate.Span) bool { return c.Parts[0].Start < r.End })
		if i >= 0 && !contributing[i] {
			contributing[i] = true
			count++
		}
	}
	return count
}

func (e scuElement) contributors(text locator) ([]Contributor, error) {
	var contributors []Contributor
	for _, element := range e.Contributors {
		c := Contributor{Label: element.Label}
		for _, part := range element.Parts {
			span, ok := text.find(part)
			if !ok {
				return nil, invalid("SCU %d has a part at %d to %d, outside the text, and its label is not near", e.UID, part.Start, part.End)
			}
			c.Parts = append(c.Parts, span)
		}
		if len(c.Parts) == 0 {
			return nil, invalid("SCU %d has a <contributor> with no <part>", e.UID)
		}
		contributors = append(contributors, c)
	}
	return contributors, nil
}

func findReferences(text, pattern string) ([]annotate.Span, error) {
	if len(text) > maxTextBytes {
		return nil, tooLarge("the references have more than %d bytes", maxTextBytes)
	}
	header, err := compileHeader(strings.Trim(pattern, "\r\n"))
	if err != nil {
		return nil, err
	}
	headers := header.FindAllStringIndex(text, maxReferences+1)
	if len(headers) == 0 {
		return nil, invalid("<startDocumentRegEx> %q matches no header in the text", pattern)
	} else if len(headers) > maxReferences {
		return nil, tooLarge("<startDocumentRegEx> matches more than %d headers", maxReferences)
	}
	references := make([]annotate.Span, len(headers))
	for i, match := range headers {
		references[i] = annotate.Span{Start: match[1], End: len(text)}
		if i > 0 {
			references[i-1].End = match[0]
		}
	}
	return references, nil
}

func compileHeader(pattern string) (*regexp.Regexp, error) {
	if len(pattern) > maxHeaderProgram {
		return nil, tooLarge("<startDocumentRegEx> has more than %d bytes", maxHeaderProgram)
	}
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, invalid("<startDocumentRegEx>: %v", err)
	}
	if program, err := syntax.Compile(tree.Simplify()); err != nil || len(program.Inst) > maxHeaderProgram {
		return nil, tooLarge("<startDocumentRegEx> repeats too much; shorten it")
	}
	header, err := regexp.Compile("(?m)" + pattern)
	if err != nil {
		return nil, invalid("<startDocumentRegEx>: %v", err)
	}
	if header.MatchString("") {
		return nil, invalid("<startDocumentRegEx> %q matches empty text; it must match each reference's header", pattern)
	}
	return header, nil
}
