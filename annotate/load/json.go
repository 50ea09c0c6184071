package load

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
)

// record is a document, or a cluster of them. Its text goes by the names that
// common exports use.
type record struct {
	ID, Title, URL, Date, Weight  scalar
	Text, Content, Contents, Body optional
	PageContent                   optional `json:"page_content"`
	Documents                     []record
}

// optional tells a missing key from a null, which is how tables export an empty cell.
type optional struct {
	text    string
	present bool
}

func (o *optional) UnmarshalJSON(data []byte) error {
	o.present = true
	return json.Unmarshal(data, &o.text)
}

// scalar is a string or a number, as written.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '-' || '0' <= data[0] && data[0] <= '9' {
		*s = scalar(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(s))
}

func (l Loader) parseJSON(ctx context.Context, text string) ([]annotate.Document, error) {
	var documents []annotate.Document
	decoder := json.NewDecoder(strings.NewReader(strings.ReplaceAll(text, "\n"+byteOrderMark, "\n   ")))
	inArray := strings.HasPrefix(strings.TrimSpace(text), "[")
	if inArray {
		if _, err := decoder.Token(); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
		}
	}
	for {
		start := int(decoder.InputOffset())
		var r record
		var err error
		if inArray && !decoder.More() {
			if _, err = decoder.Token(); err == nil {
				inArray = false
				continue
			}
			err = io.ErrUnexpectedEOF
		} else if err = decoder.Decode(&r); err == nil {
			documents, err = r.appendTo(ctx, documents, l.MaxDepth)
		}
		switch {
		case errors.Is(err, io.EOF):
			return documents, nil
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case errors.Is(err, annotate.ErrTooLarge):
			return nil, err
		case err != nil:
			start = len(text) - len(strings.TrimLeft(text[start:], ", \t\n"))
			return nil, fmt.Errorf("%w: line %d: %s", ErrMalformed, 1+strings.Count(text[:start], "\n"), explainJSON(err))
		case len(documents) > l.Limits.Documents:
			return nil, l.checkLimits(nil, len(documents), 0)
		}
	}
}

func explainJSON(err error) string {
	const shape = `write each document as {"text": "..."}`
	var (
		wrongType *json.UnmarshalTypeError
		syntax    *json.SyntaxError
	)
	switch {
	case errors.As(err, &wrongType):
		return fmt.Sprintf("%s cannot be a JSON %s; %s", cmp.Or(strings.ToLower(wrongType.Field), "a document"), wrongType.Value, shape)
	case errors.As(err, &syntax), errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Sprintf("%v; %s", err, shape)
	}
	return err.Error()
}

func (r *record) appendTo(ctx context.Context, documents []annotate.Document, maxDepth int) ([]annotate.Document, error) {
	text := cmp.Or(r.Text, r.Content, r.Contents, r.Body, r.PageContent)
	if !text.present && r.Documents == nil {
		return nil, errors.New(`the object has no "text"; put the document's text under that key`)
	}
	var err error
	if !text.present {
		for i := 0; i < len(r.Documents) && err == nil; i++ {
			documents, err = r.Documents[i].appendTo(ctx, documents, maxDepth)
		}
		return documents, err
	}
	d := annotate.Document{ID: string(r.ID), Title: string(r.Title), URL: string(r.URL), Text: text.text, Date: r.date()}
	if d.Date.IsZero() && strings.TrimSpace(string(r.Date)) != "" {
		return nil, fmt.Errorf("the date %q is unknown or ambiguous; write it as 2024-01-31", r.Date)
	}
	if isFragment(d.Text) {
		page, err := Loader{MaxDepth: maxDepth}.withDefaults().parsePage(ctx, forParsing(d.Text))
		if err != nil {
			return nil, err
		}
		d.Text = page.Text
	}
	if r.Weight != "" {
		if d.Weight, err = strconv.ParseFloat(strings.TrimSpace(string(r.Weight)), 64); err != nil {
			return nil, fmt.Errorf("the weight %q is not a number; write it as 1.5", r.Weight)
		}
	}
	return append(documents, d), nil
}

var openingTag = regexp.MustCompile(`(?i)^<(!doctype|html|body|article|section|div|span|p|h[1-6]|ul|ol|blockquote|figure|img|a|b|i|em|strong)[\s>]`)

// isFragment reports whether a text is HTML, as the entries of feeds are: it starts
// with a tag, and ends with one or closes the first.
func isFragment(text string) bool {
	text = strings.TrimSpace(text)
	first := openingTag.FindStringSubmatch(text)
	return first != nil && (strings.HasSuffix(text, ">") || strings.Contains(text, "</"+first[1]+">"))
}

// date also reads Unix time, in seconds or in milliseconds.
func (r *record) date() time.Time {
	const seconds, milliseconds = 1e8, 1e11
	switch n, _ := strconv.ParseFloat(string(r.Date), 64); {
	case n >= milliseconds && n < 100*milliseconds:
		return time.UnixMilli(int64(n)).UTC()
	case n >= seconds && n < 100*seconds:
		return time.Unix(int64(n), 0).UTC()
	}
	return parseDate(string(r.Date))
}
