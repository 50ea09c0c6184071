package load

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/textproto"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/epitome/epitome/annotate"
)

// deepestPart is far beyond real mail. Each level reads all that it holds again.
const deepestPart = 32

// parsePart returns the text of a message's body or of one part of it. An
// attachment has none, unless it is a message.
func (l Loader) parsePart(ctx context.Context, header textproto.Header, body io.Reader, parent string, depth int) (annotate.Document, error) {
	var none annotate.Document
	if depth > min(l.MaxDepth, deepestPart) {
		return none, fmt.Errorf("%w: mail parts nested more than %d deep; save the inner message by itself", annotate.ErrTooLarge, depth-1)
	}
	kind, parameters := parseMIMEHeader(header.Get("Content-Type"))
	if kind == "" && parent == "multipart/digest" {
		kind = "message/rfc822"
	}
	disposition, _ := parseMIMEHeader(header.Get("Content-Disposition"))
	isMessage := kind == "message/rfc822" || kind == "message/global"
	switch kind = cmp.Or(kind, "text/plain"); {
	case kind == "multipart/encrypted", strings.HasSuffix(kind, "pkcs7-mime"):
		return none, fmt.Errorf("%w: it is encrypted or sealed; save it from a mail program that can open it", ErrFormat)
	case strings.HasPrefix(kind, "multipart/"):
		return l.parseMultipart(ctx, textproto.NewMultipartReader(body, parameters["boundary"]), kind, depth)
	case !isMessage && (disposition == "attachment" || kind != "text/plain" && kind != "text/html"):
		return none, nil
	}
	data, err := transferDecode(header, body)
	if err != nil {
		return none, fmt.Errorf("%w: %w; export the mail again", ErrMalformed, err)
	}
	if isMessage {
		inner, err := l.parseMessage(ctx, bufio.NewReader(bytes.NewReader(data)), kind, depth+1)
		var w layout
		// A digest's messages stand side by side. Any other is passed on by the sender.
		if parent != "multipart/digest" {
			w.begin(annotate.QuotationBlock)
		}
		w.embed(inner)
		return w.document(), err
	}

	encoding := cmp.Or(knownCharset(parameters["charset"]), l.Encoding)
	if kind == "text/html" && encoding == "" {
		encoding = declaredEncoding(data)
	}
	text, err := decode(bytes.TrimRight(data, "\n"), encoding)
	if err == nil && kind == "text/plain" {
		err = l.checkPieces(Mail, text)
	}
	switch text = forParsing(text); {
	case err != nil:
		return none, err
	case kind == "text/plain":
		flowed := strings.EqualFold(parameters["format"], "flowed")
		return markHistory(parseMailText(text, flowed, strings.EqualFold(parameters["delsp"], "yes"))), nil
	case strings.Contains(header.Get("Content-Location"), "://"):
		page, err := l.parsePage(ctx, text)
		page.Title = cmp.Or(page.Title, header.Get("Content-Location"))
		return page, err
	}
	fragment, err := l.parseFragment(ctx, text)
	return markHistory(fragment), err
}

// transferDecode undoes base64 and quoted-printable. The library is not shown
// the charset, since it would look that up through a global variable.
func transferDecode(header textproto.Header, body io.Reader) ([]byte, error) {
	var plain message.Header
	encoding, _ := parseMIMEHeader(header.Get("Content-Transfer-Encoding"))
	plain.Set("Content-Transfer-Encoding", strings.ReplaceAll(encoding, "-bit", "bit"))
	entity, err := message.New(plain, body)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(entity.Body)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil // the last boundary is missing
	}
	return data, err
}

// parseMultipart joins the parts, or takes one where they are alternatives, or
// a page and its images.
func (l Loader) parseMultipart(ctx context.Context, parts *textproto.MultipartReader, kind string, depth int) (annotate.Document, error) {
	// A short first alternative may only say that the mail is in HTML.
	const stub = 200
	var (
		w      layout
		chosen annotate.Document
	)
	for count := 0; ; count++ {
		part, err := parts.NextPart()
		if count > 0 && isEnd(err) {
			w.embed(chosen)
			return w.document(), nil
		}
		if err != nil {
			return chosen, fmt.Errorf("%w: its parts cannot be told apart: %w; export the mail again", ErrMalformed, err)
		}
		d, err := l.parsePart(ctx, part.Header, part, kind, depth+1)
		switch {
		case err != nil && chosen.Text != "":
			return chosen, nil
		case err != nil, kind == "multipart/related" && d.Text != "":
			return d, err
		case kind != "multipart/alternative":
			w.endParagraph()
			w.embed(d)
		case len(d.Text) > stub && len(d.Text) > 3*len(chosen.Text):
			return d, nil
		case chosen.Text == "":
			chosen = d
		}
	}
}

// isEnd reports whether the parts have ended, with their last boundary or without
// it. The library tells the second only by the words of its error.
func isEnd(err error) bool { return err != nil && strings.HasSuffix(err.Error(), io.EOF.Error()) }

var (
	headerComment = regexp.MustCompile(`("(?:[^"\\]|\\.)*")|\((?:[^()\\]|\\.|\([^()]*\))*\)`)
	mimeParameter = regexp.MustCompile(`([\w-]+)\s*=\s*(?:"([^"]*)"|([^\s;"]+))`)
)

func withoutComments(header string) string {
	if !strings.Contains(header, "(") {
		return header
	}
	return headerComment.ReplaceAllString(header, "$1")
}

// parseMIMEHeader returns the value of a header such as Content-Type, in lower
// case, and its parameters. Package mime rejects comments, repeated parameters
// and boundaries with no quotes, all of which mail programs write.
func parseMIMEHeader(header string) (string, map[string]string) {
	header = strings.TrimSpace(withoutComments(header))
	end := strings.IndexAny(header, "; \t")
	if end < 0 {
		return strings.ToLower(header), nil
	}
	parameters := map[string]string{}
	for _, found := range mimeParameter.FindAllStringSubmatch(header[end:], -1) {
		parameters[strings.ToLower(found[1])] = found[2] + found[3]
	}
	return strings.ToLower(header[:end]), parameters
}

var charsetSpelling = strings.NewReplacer("_", "-", " ", "-", "'", "", "cp-", "cp", "latin-", "latin", "win-", "windows-")

// knownCharset returns a mail's charset by a name that browsers know. It returns
// "" for a label that says nothing, such as "unknown-8bit", and for ASCII, which
// programs claim for any text. The text must then be valid as something else.
func knownCharset(label string) string {
	label = strings.ToLower(label)
	for _, name := range []string{label, charsetSpelling.Replace(label)} {
		if _, err := htmlindex.Get(name); err == nil && !strings.HasSuffix(name, "ascii") {
			return name
		}
	}
	return ""
}
