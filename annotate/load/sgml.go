package load

import (
	"context"
	"fmt"
	"html"
	"regexp"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
)

var (
	// A '<' that starts no tag is text, so no HTML or XML tokenizer fits.
	sgmlTag = regexp.MustCompile(`\A(?:<(/?)([A-Za-z][\w-]*)((?:\s+[\w-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>]+))*)\s*/?>|<[!?][^<>]*>)`)
	sgmlID  = regexp.MustCompile(`(?i)\bid\s*=\s*["']?([^"'\s>]+)`)
	entity  = regexp.MustCompile(`&#?\w{1,10};`)
	// An id holds YYYYMMDD or YYMMDD, or for the Los Angeles Times MMDDYY.
	dateInID = regexp.MustCompile(`^([A-Za-z_]+)(\d{8}|\d{6})\D`)
)

// story collects the fields of one DOC element.
type story struct {
	id, date, headline, text strings.Builder
	// field is where text now goes, or nil, and opener the tag that chose it.
	field  *strings.Builder
	opener string
	// hiddenBy is the tag of a table or note that is being left out.
	hiddenBy   string
	paragraphs bool
}

func (l Loader) parseSGML(ctx context.Context, text string) ([]annotate.Document, error) {
	var (
		documents []annotate.Document
		s         *story
	)
	finish := func() {
		if s != nil {
			documents, s = append(documents, s.document()), nil
		}
	}
	for rest := text; rest != ""; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		n := strings.IndexByte(rest[1:], '<') + 1
		if n == 0 {
			n = len(rest)
		}
		piece := rest[:n]
		rest = rest[n:]
		if tag := sgmlTag.FindStringSubmatch(piece[:strings.IndexByte(piece, '>')+1]); tag != nil {
			piece = piece[len(tag[0]):]
			switch name, closes := strings.ToUpper(tag[2]), tag[1] != ""; {
			case name == "DOC" && closes:
				finish()
			case name == "DOC":
				finish()
				s = &story{}
				if id := sgmlID.FindStringSubmatch(tag[3]); id != nil {
					s.id.WriteString(id[1])
				}
			case s != nil:
				s.tag(name, closes)
			}
		}
		if s != nil && s.field != nil && s.hiddenBy == "" {
			s.field.WriteString(piece)
		}
		if len(documents) > l.Limits.Documents {
			return nil, l.checkLimits(nil, len(documents), 0)
		}
	}
	if finish(); len(documents) == 0 && strings.TrimSpace(text) != "" {
		return nil, fmt.Errorf("%w: it has no <DOC> element; set Loader.Format if it is not NIST's SGML", ErrMalformed)
	}
	return documents, nil
}

func (s *story) tag(name string, closes bool) {
	var field *strings.Builder
	switch name {
	case "P":
		if s.field == &s.text {
			s.paragraphs = true
			s.text.WriteString("\n\n")
		}
	case "TABLE", "ANNOTATION", "CAPTION", "GRAPHIC":
		if !closes && s.hiddenBy == "" {
			s.hiddenBy = name
		} else if closes && s.hiddenBy == name {
			s.hiddenBy = ""
		}
	case "DOCNO":
		field = &s.id
	case "DATE_TIME", "DATETIME", "DATE":
		field = &s.date
	case "HEADLINE", "HEAD", "HL", "TI", "TITLE":
		field = &s.headline
	case "TEXT", "LP", "LEADPARA":
		field = &s.text
	case "DATELINE", "TRAILER", "BYLINE", "SLUG", "DOCTYPE":
		if s.field != &s.text {
			s.field = nil
		}
	}
	switch {
	case field == nil:
	case closes && name == s.opener:
		s.field, s.hiddenBy = nil, ""
	case closes:
	case field == &s.text:
		s.field, s.opener, s.hiddenBy = field, name, ""
		s.text.WriteString("\n\n")
	case s.field == &s.text:
	case field.Len() == 0:
		s.field, s.opener = field, name
	default:
		s.field = nil // only the first headline counts
	}
}

func (s *story) document() annotate.Document {
	d := annotate.Document{
		ID:    strings.TrimSpace(s.id.String()),
		Title: collapse(unescape(s.headline.String())),
		Text:  reflow(s.text.String(), !s.paragraphs),
		Date:  parseDate(s.date.String()),
	}
	if d.Date.IsZero() {
		d.Date = dateOfID(d.ID)
	}
	if d.Date.IsZero() {
		d.Date = parseShortDate("20060102", "19"+strings.TrimSpace(s.date.String()))
	}
	return d
}

func dateOfID(id string) time.Time {
	switch found := dateInID.FindStringSubmatch(id); {
	case found == nil:
		return time.Time{}
	case len(found[2]) == 8:
		return parseShortDate("20060102", found[2])
	case found[1] == "LA":
		return parseShortDate("010206", found[2])
	default:
		return parseShortDate("060102", found[2])
	}
}

func parseShortDate(layout, text string) time.Time { return parseLayouts(text, []string{layout}) }

// reflow puts each paragraph on one line. Blank lines part them, and so may
// lines that are indented further than the rest.
func reflow(text string, byIndent bool) string {
	indentOf := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	margin := len(text)
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			margin = min(margin, indentOf(line))
		}
	}
	var page layout
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" || byIndent && indentOf(line) > margin {
			page.endParagraph()
		}
		page.write(unescape(line))
	}
	return page.document().Text
}

// unescape reads entities in any case, and drops the wire's typesetting codes.
// A bare '&' stays.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entity.ReplaceAllStringFunc(text, func(name string) string {
		switch strings.ToUpper(name) {
		case "&LR;", "&UR;", "&QL;", "&QC;", "&QR;", "&HT;":
			return ""
		case "&MD;":
			return "—"
		}
		for _, spelling := range []string{name, strings.ToLower(name)} {
			// A known prefix alone, as in "&notice;", is no entity.
			if text := html.UnescapeString(spelling); !strings.HasSuffix(text, ";") {
				return text
			}
		}
		return name
	})
}
