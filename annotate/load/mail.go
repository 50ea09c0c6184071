package load

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"regexp"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/epitome/epitome/annotate"
)

// An mbox starts each message with "From", the sender and a time.
var envelope = regexp.MustCompile(`^From \S+ .*\d\d:\d\d`)

func (l Loader) parseMailbox(ctx context.Context, data []byte) ([]annotate.Document, error) {
	// Each part names its own encoding, so only a UTF-16 export is decoded whole.
	if hasUTF16Mark(data) {
		text, err := decode(data, "")
		if err != nil {
			return nil, err
		}
		data = []byte(text)
	}
	var documents []annotate.Document
	for i, message := range splitMailbox(forParsing(string(data)), l.Limits.Documents+1) {
		d, err := l.parseMessage(ctx, message)
		if err != nil {
			return nil, fmt.Errorf("message %d: %w", i+1, err)
		}
		documents = append(documents, d)
	}
	return documents, nil
}

func splitMailbox(text string, most int) []string {
	text = strings.TrimLeft(text, "\n")
	var messages []string
	start, at := 0, 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "From ") && envelope.MatchString(line) && (at == 0 || start > 0) {
			if at > 0 {
				messages = append(messages, text[start:at])
			}
			start = at + len(line)
		}
		if at += len(line); len(messages) == most {
			return messages
		}
	}
	if start < len(text) {
		messages = append(messages, text[start:])
	}
	return messages
}

func (l Loader) parseMessage(ctx context.Context, source string) (annotate.Document, error) {
	message, err := mail.ReadMessage(watchedReader{ctx, strings.NewReader(source)})
	if err != nil {
		return annotate.Document{}, fmt.Errorf("%w: it does not start with mail headers; set Loader.Format if it is not mail", ErrMalformed)
	}
	d := annotate.Document{Date: parseDate(message.Header.Get("Date"))}
	subject, err := decode([]byte(message.Header.Get("Subject")), l.Encoding)
	if err != nil {
		return d, err
	}
	if d.Title, err = (&mime.WordDecoder{CharsetReader: charset.NewReaderLabel}).DecodeHeader(subject); err != nil {
		d.Title = subject
	}
	d.Title = strings.ToValidUTF8(d.Title, "\ufffd")
	d.Text, err = l.partText(ctx, textproto.MIMEHeader(message.Header), message.Body, 0)
	return d, err
}

// deepestPart is far beyond real mail. Each level reads all that it holds again.
const deepestPart = 32

// partText returns the text of a message or of a part. An attachment has none.
func (l Loader) partText(ctx context.Context, header textproto.MIMEHeader, body io.Reader, depth int) (string, error) {
	if depth > min(l.MaxDepth, deepestPart) {
		return "", fmt.Errorf("%w: mail parts nested more than %d deep; save the inner message by itself", annotate.ErrTooLarge, depth-1)
	}
	kind, parameters, _ := mime.ParseMediaType(header.Get("Content-Type"))
	switch kind = cmp.Or(kind, "text/plain"); {
	case strings.HasPrefix(strings.ToLower(header.Get("Content-Disposition")), "attachment"):
		return "", nil
	case strings.HasPrefix(kind, "multipart/"):
		return l.multipartText(ctx, multipart.NewReader(body, parameters["boundary"]), kind == "multipart/mixed", depth)
	case kind != "text/plain" && kind != "text/html":
		return "", nil
	}
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	data, err := io.ReadAll(body)
	if err != nil {
		return "", fmt.Errorf("%w: %w; export the mail again", ErrMalformed, err)
	}
	named := parameters["charset"]
	if strings.EqualFold(named, "us-ascii") {
		named = ""
	}
	if kind == "text/html" && named == "" && l.Encoding == "" {
		named = declaredEncoding(data)
	}
	text, err := decode(bytes.TrimRight(data, "\n"), cmp.Or(named, l.Encoding))
	if err != nil || kind == "text/plain" {
		return ownWords(forParsing(text)), err
	}
	d, err := l.parsePage(ctx, forParsing(text))
	return d.Text, err
}

// multipartText joins the parts, or takes the first with any text where they are
// alternatives, or a page and its images.
func (l Loader) multipartText(ctx context.Context, parts *multipart.Reader, all bool, depth int) (string, error) {
	var texts []string
	for all || len(texts) == 0 {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return "", fmt.Errorf("%w: %w; export the mail again", ErrMalformed, err)
		}
		text, err := l.partText(ctx, part.Header, part, depth+1)
		if err != nil {
			return "", err
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n\n"), nil
}

var (
	replyHeader = regexp.MustCompile(`(?m)^On .*(?:\n.*)?wrote: *\n+>`)
	headerBlock = regexp.MustCompile(`(?m)^(?:-+ ?(?:Original|Forwarded) [Mm]essage ?-+\n+)?From: .*\n(?:(?:Sent|Date|To|Cc|Subject): .*\n?)+`)
)

// ownWords leaves out the signature, lines quoted with '>' and the headers of
// messages that are passed on.
func ownWords(text string) string {
	text, _, _ = strings.Cut(text, "\n-- \n")
	text = headerBlock.ReplaceAllString(replyHeader.ReplaceAllString(text, ">"), "\n")
	var kept strings.Builder
	for line := range strings.Lines(text) {
		switch {
		case strings.HasPrefix(line, ">From "):
			kept.WriteString(line[1:]) // an mbox's escape
		case !strings.HasPrefix(line, ">"):
			kept.WriteString(line)
		case !strings.HasSuffix(kept.String(), "\n\n"):
			kept.WriteByte('\n')
		}
	}
	return strings.TrimSpace(kept.String())
}
