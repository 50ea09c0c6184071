package load

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/epitome/epitome/annotate"
)

// parseDOCX reads a Word document by way of an HTML tree, so that both formats are laid out alike.
func (l Loader) parseDOCX(ctx context.Context, data []byte) (annotate.Document, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return annotate.Document{}, fmt.Errorf("%w: it is a damaged Office document or archive, or none at all: %w", ErrFormat, err)
	}
	var fault error
	part := func(name string) *html.Node {
		root, err := l.parseZipped(ctx, archive, name)
		fault = cmp.Or(fault, err)
		return root
	}
	name := "word/document.xml"
	for _, relationship := range childrenCalled(part("_rels/.rels"), "Relationship") {
		if strings.HasSuffix(attribute(relationship, "Type"), "/officeDocument") {
			name = strings.TrimPrefix(attribute(relationship, "Target"), "/")
		}
	}
	body, folder := childAt(part(name), "body"), path.Dir(name)
	w := newWordConverter(part(folder+"/styles.xml"), part(folder+"/numbering.xml"))
	footnotes, endnotes, properties := part(folder+"/footnotes.xml"), part(folder+"/endnotes.xml"), part("docProps/core.xml")
	switch {
	case fault != nil:
		return annotate.Document{}, fault
	case body == nil:
		return annotate.Document{}, fmt.Errorf("%w: it is a ZIP archive, e-book or Office file, but no Word document; convert it to text first", ErrFormat)
	case childAt(body, "altChunk") != nil:
		return annotate.Document{}, fmt.Errorf("%w: it embeds text in another format; open it in Word and save it again", ErrFormat)
	}
	d, err := l.render(w.page(body, footnotes, endnotes))
	property := func(name string) string {
		if n := childAt(properties, name); n != nil {
			return textOf(n)
		}
		return ""
	}
	// A document inherits its title property and its date of creation from its template.
	d.Title, d.Date = cmp.Or(d.Title, property("title")), parseDate(cmp.Or(property("modified"), property("created")))
	if err == nil && d.Text == "" {
		err = errNoText
	}
	return d, err
}

// parseZipped returns the root of one file of the archive, or nil if there is no such file.
func (l Loader) parseZipped(ctx context.Context, archive *zip.Reader, name string) (*html.Node, error) {
	i := slices.IndexFunc(archive.File, func(f *zip.File) bool { return strings.EqualFold(strings.ReplaceAll(f.Name, `\`, "/"), name) })
	if i < 0 {
		return nil, nil
	}
	// Package zip fails a file that turns out larger than it says.
	if archive.File[i].UncompressedSize64 > uint64(l.Limits.TotalBytes) {
		return nil, tooLarge(l.Limits.TotalBytes, "bytes when unpacked", "Limits.TotalBytes")
	}
	var data []byte
	file, err := archive.File[i].Open()
	if err == nil {
		data, err = io.ReadAll(watchedReader{ctx, file})
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s: %w", ErrMalformed, name, err)
	}
	text, err := decode(data, "")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return l.parseXML(ctx, forParsing(text))
}
