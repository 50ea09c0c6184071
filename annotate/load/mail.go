package load

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"mime"
	"net/mail"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message/textproto"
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
	all, said := batch{Loader: l}, paragraphSet{}
	var reader bufio.Reader
	for i, source := range splitMailbox(forParsing(string(data)), l.Limits.Documents+1) {
		reader.Reset(watchedReader{ctx, strings.NewReader(source)})
		d, err := l.parseMessage(ctx, &reader, "", 0)
		if err != nil {
			all.reject("message", i+1, err)
		} else {
			all.add(said.withoutKnownHistory(d))
		}
		if err := all.stop(ctx); err != nil {
			return nil, err
		}
	}
	return all.result()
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

// parseMessage reads one message as a turn of its sender. The parent is the
// media type of the part that holds it, if any.
func (l Loader) parseMessage(ctx context.Context, source *bufio.Reader, parent string, depth int) (annotate.Document, error) {
	header, err := textproto.ReadHeader(source)
	if err != nil {
		return annotate.Document{}, fmt.Errorf("%w: it does not start with mail headers; set Loader.Format if it is not mail", ErrMalformed)
	}
	body, err := l.parsePart(ctx, header, source, parent, depth)
	if err != nil || body.Title != "" {
		return body, err // a body with a title is a saved web page
	}
	// A header that is not UTF-8 is in the charset of the body. If that does not read it
	// either, its odd bytes are marked, as they are no reason to lose the message.
	value := func(key string) string {
		raw := header.Get(key)
		if utf8.ValidString(raw) {
			return raw
		}
		_, parameters := parseMIMEHeader(header.Get("Content-Type"))
		if text, err := decode([]byte(raw), cmp.Or(knownCharset(parameters["charset"]), l.Encoding)); err == nil {
			return text
		}
		return raw
	}
	title, date := decodeWords(value("Subject")), parseDate(header.Get("Date"))
	if body.Text == "" {
		body.Text = title // some mail says it all in the subject
	}
	var w layout
	w.turn(turn{senderName(value("From")), clockTime(date), body})
	d := w.document()
	d.Title, d.Date = title, date
	return d, nil
}

var wordDecoder = &mime.WordDecoder{CharsetReader: charset.NewReaderLabel}

// decodeWords reads the encoded words of a header, such as =?utf-8?Q?Caf=C3=A9?=.
func decodeWords(value string) string {
	if decoded, err := wordDecoder.DecodeHeader(value); err == nil {
		value = decoded
	}
	return collapse(strings.ToValidUTF8(value, "\ufffd"))
}

// senderName returns the name in a From header, or the address if it has none.
func senderName(from string) string {
	if address, err := (&mail.AddressParser{WordDecoder: wordDecoder}).Parse(from); err == nil {
		return decodeWords(cmp.Or(address.Name, address.Address))
	}
	// List archives write "ana at example.com (Ana)", and Outlook "Ana [mailto:...]".
	if address, comment, ok := strings.Cut(from, " ("); ok && strings.Contains(address, " at ") {
		return decodeWords(strings.TrimSuffix(comment, ")"))
	}
	if i := strings.IndexAny(from, "<["); i > 0 {
		from = from[:i]
	}
	return strings.Trim(decodeWords(from), `"<>* `)
}
