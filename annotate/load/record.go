package load

import (
	"context"
	"regexp"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
)

// The names that exports give to a record's text and to its speaker, as
// plainName writes them. Where a record has several, the first here counts.
var (
	textNames    = []string{"text", "content", "contents", "body", "pagecontent", "message", "review", "comment", "comments", "feedback", "description"}
	speakerNames = []string{"speakerdisplayname", "speakername", "speaker", "sendername", "sender", "from", "role"}
)

// plainName makes "Page Content", "page_content" and "pageContent" one name.
func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

var (
	openingTag = regexp.MustCompile(`(?i)^<(!doctype|html|body|article|section|div|span|p|h[1-6]|ul|ol|blockquote|figure|img|a|b|i|em|strong)[\s>]`)
	breakTag   = regexp.MustCompile(`(?i)<br ?/?>`)
)

// parseValue reads the text of a record, which exports often leave as HTML. It is
// that if it starts with a tag, and ends with one or closes the first.
func (l Loader) parseValue(ctx context.Context, text string) (annotate.Document, error) {
	if !strings.Contains(text, "<") {
		return annotate.Document{Text: text}, nil
	}
	trimmed := strings.TrimSpace(text)
	first := openingTag.FindStringSubmatch(trimmed)
	if first == nil || !strings.HasSuffix(trimmed, ">") && !strings.Contains(trimmed, "</"+first[1]+">") {
		return annotate.Document{Text: breakTag.ReplaceAllString(text, "\n")}, nil
	}
	parse := l.parseFragment
	if tag := strings.ToLower(first[1]); tag == "!doctype" || tag == "html" || tag == "body" {
		parse = l.parsePage
	}
	d, err := parse(ctx, forParsing(text))
	return annotate.Document{Text: d.Text, Blocks: d.Blocks}, err
}
