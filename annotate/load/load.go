package load

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/bom"
	"github.com/epitome/epitome/internal/sentence"
)

// Loader reads documents. Its zero value is ready to use.
type Loader struct {
	// Format, if set, is used for every file. By default each file's format is detected.
	Format Format
	// Encoding, if set, is used for every file that has no byte-order mark. It is a name
	// that browsers know, such as "windows-1252", "koi8-r" or "shift_jis". By default an
	// HTML page is read in the encoding that it declares, and any other file as UTF-8.
	// Each part of a mail declares its own.
	Encoding string
	// Limits bound what is loaded. DocumentBytes also bounds the file of a text,
	// Markdown or HTML document, and TotalBytes any file.
	Limits annotate.Limits
	// MaxDepth bounds the nesting of folders, elements, lists and mail parts.
	// The default is 400. The HTML parser allows no more than 512.
	MaxDepth int
	// Skip, if set, is called with a [FileError] for each file in a folder that cannot
	// be read, and for each bad record in a file, and loading continues. If it is nil,
	// such a file fails the call, and a bad record gives an error that is returned
	// together with the other documents.
	Skip func(error)
	// PDF, if set, returns the text of a PDF with a form feed after each page. It
	// may stop once it has more than limit bytes. An error that comes with text
	// tells of pages that were left out, and counts as a bad record. The module
	// annotate/load/pdf has such a function. Without one, a PDF is refused.
	PDF func(ctx context.Context, data []byte, limit int) (string, error)
}

// parserDepth is the limit of x/net/html.
const parserDepth = 512

func (l Loader) withDefaults() Loader {
	l.Limits, l.MaxDepth = l.Limits.WithDefaults(), min(cmp.Or(l.MaxDepth, 400), parserDepth)
	return l
}

// Read returns the documents of one file. The name gives its format, unless
// [Loader.Format] does, and is the id of a document that has none of its own;
// where the file has several, "#1", "#2" and so on are added. It may be empty.
// An error is a [FileError], or that of the context. If it is only about some of
// the file's records, the other documents come with it.
func (l Loader) Read(ctx context.Context, r io.Reader, name string) ([]annotate.Document, error) {
	l = l.withDefaults()
	documents, err := l.read(ctx, r, name)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	faults, isPartial := errors.AsType[recordFaults](err)
	if err == nil || isPartial {
		err = l.checkLimits(documents, len(documents), sizeOf(documents))
	}
	if err != nil {
		if inner := (*fs.PathError)(nil); errors.As(err, &inner) {
			err = inner.Err
		}
		return nil, &FileError{name, err}
	}
	for i := range documents {
		switch d := &documents[i]; {
		case d.ID != "" || name == "":
		case len(documents) == 1:
			d.ID = name
		default:
			d.ID = name + "#" + strconv.Itoa(i+1)
		}
	}
	if isPartial && l.Skip == nil {
		return documents, &FileError{name, faults}
	}
	for _, fault := range faults {
		l.Skip(&FileError{name, fault})
	}
	return documents, nil
}

func (l Loader) read(ctx context.Context, r io.Reader, name string) ([]annotate.Document, error) {
	var file bytes.Buffer
	if _, err := file.ReadFrom(io.LimitReader(watchedReader{ctx, r}, headBytes)); err != nil {
		return nil, err
	}
	format, err := l.identify(name, file.Bytes())
	if err != nil {
		return nil, err
	}
	limit, field := l.Limits.TotalBytes, "Limits.TotalBytes"
	if (format <= HTML || format == Captions) && l.Limits.DocumentBytes < limit {
		limit, field = l.Limits.DocumentBytes, "Limits.DocumentBytes"
	}
	if f, ok := r.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > int64(limit) {
				return nil, tooLarge(limit, "bytes", field)
			}
			file.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := file.ReadFrom(io.LimitReader(watchedReader{ctx, r}, int64(limit-file.Len())+1)); err != nil {
		return nil, err
	}
	if file.Len() > limit {
		return nil, tooLarge(limit, "bytes", field)
	}
	documents, err := untilDone(ctx, func() ([]annotate.Document, error) { return l.parse(ctx, format, file.Bytes()) })
	// Text, Markdown and records can be empty and still be read rightly.
	mayBeEmpty := format == Text || format == Markdown || format == JSONLines || format == SGML
	if err == nil && !mayBeEmpty && sizeOf(documents) == 0 && len(bytes.TrimSpace(file.Bytes())) > len(bom.Mark) {
		return nil, errNoText
	}
	return documents, err
}

// identify returns the format of a file from its first bytes.
func (l Loader) identify(name string, head []byte) (Format, error) {
	if l.Format == PDF || bytes.HasPrefix(bytes.TrimSpace(head), []byte("%PDF-")) {
		if l.PDF == nil {
			return Auto, fmt.Errorf("%w: it is a PDF; convert it with pdftotext, or set Loader.PDF from the module annotate/load/pdf", ErrFormat)
		}
		return PDF, nil
	}
	// A Word document is a ZIP archive, and shows what it is only once it is opened.
	if bytes.HasPrefix(head, []byte("PK\x03\x04")) {
		return DOCX, nil
	}
	if err := refuseBinary(head); err != nil {
		return Auto, err
	}
	if l.Format != Auto {
		return l.Format, nil
	}
	// Every sign of a format is ASCII, which UTF-16 only pads with zeros.
	return formatOf(name, strings.ToValidUTF8(strings.ReplaceAll(bom.Trim(string(head)), "\x00", ""), ""))
}

func (l Loader) parse(ctx context.Context, format Format, data []byte) ([]annotate.Document, error) {
	encoding := l.Encoding
	switch {
	case format == Mail:
		return l.parseMailbox(ctx, data)
	case format == PDF:
		return l.parsePDF(ctx, data)
	case format == DOCX:
		d, err := l.parseDOCX(ctx, data)
		return []annotate.Document{d}, err
	case (format == HTML || format == Feed) && encoding == "":
		encoding = declaredEncoding(data)
	}
	text, err := decode(data, encoding)
	if err != nil {
		return nil, err
	}
	if err := l.checkPieces(format, text); err != nil {
		return nil, err
	}
	var d annotate.Document
	switch format {
	case Text:
		if d.Text = text; strings.Contains(text, "\f") {
			d, err = parsePages(ctx, forParsing(text))
		}
	case Captions:
		d, err = parseCaptions(ctx, forParsing(text))
	case CSV:
		return l.parseCSV(ctx, forParsing(text))
	case Markdown:
		d, err = l.parseMarkdown(ctx, forParsing(text))
	case HTML:
		d, err = l.parsePage(ctx, forParsing(text))
	case JSONLines:
		return l.parseJSON(ctx, forParsing(text))
	case Feed:
		return l.parseFeed(ctx, forParsing(text))
	case SGML:
		return l.parseSGML(ctx, forParsing(text))
	default:
		err = unknownFormat(format.String())
	}
	return []annotate.Document{d}, err
}

func (l Loader) parsePDF(ctx context.Context, data []byte) ([]annotate.Document, error) {
	text, fault := l.PDF(ctx, data, l.Limits.DocumentBytes)
	if fault != nil && text == "" {
		return nil, fault
	}
	if len(text) > l.Limits.DocumentBytes {
		return nil, tooLarge(l.Limits.DocumentBytes, "bytes in a document", "Limits.DocumentBytes")
	}
	d, err := parsePages(ctx, forParsing(strings.ToValidUTF8(text, "\ufffd")))
	if err == nil && fault != nil {
		err = recordFaults{fault}
	}
	return []annotate.Document{d}, err
}

func sizeOf(documents []annotate.Document) int {
	size := 0
	for i := range documents {
		size += len(documents[i].Text)
	}
	return size
}

// checkPieces refuses a text with so many pages, lines or values that its parser
// would run out of memory before the sentences could be counted.
func (l Loader) checkPieces(format Format, text string) error {
	if len(text) <= l.Limits.Sentences {
		return nil
	}
	pieces := 0
	switch format {
	case Text:
		pieces = strings.Count(text, "\f")
	case Mail:
		pieces = sentence.Estimate(text)
	case JSONLines:
		const valuesInARecord = 8
		pieces = (strings.Count(text, ",") + strings.Count(text, "[")) / valuesInARecord
	}
	if pieces > l.Limits.Sentences {
		return tooLarge(l.Limits.Sentences, "sentences, lines or other pieces", "Limits.Sentences")
	}
	return nil
}

// checkLimits checks some documents, and the count and size of all so far.
func (l Loader) checkLimits(documents []annotate.Document, count, size int) error {
	for i := range documents {
		if len(documents[i].Text) > l.Limits.DocumentBytes {
			return tooLarge(l.Limits.DocumentBytes, "bytes in a document", "Limits.DocumentBytes")
		}
	}
	switch {
	case count > l.Limits.Documents:
		return tooLarge(l.Limits.Documents, "documents", "Limits.Documents")
	case size > l.Limits.TotalBytes:
		return tooLarge(l.Limits.TotalBytes, "bytes of text", "Limits.TotalBytes")
	}
	return nil
}
