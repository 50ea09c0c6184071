package load

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"github.com/epitome/epitome/annotate"
)

// parseMarkdown goes by way of HTML, so that both formats are laid out alike.
func parseMarkdown(ctx context.Context, source string, maxDepth int) (annotate.Document, error) {
	// CommonMark would show a stray NUL as U+FFFD.
	d, body := cutFrontMatter(strings.ReplaceAll(source, "\x00", ""))
	if nestsDeeper(body, maxDepth) {
		return d, tooDeep(maxDepth)
	}
	var page bytes.Buffer
	if err := markdown.Convert(spaceDefinitions(body), &page); err != nil {
		return d, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	root, err := parseHTML(ctx, page.String(), maxDepth)
	if err != nil {
		return d, err
	}
	pruneHidden(root)
	prune(root, func(n *html.Node) bool { return attribute(n, "role") == "doc-backlink" })
	var r renderer
	r.node(root)
	d.Title, d.Text = cmp.Or(d.Title, r.firstHeading), r.String()
	return d, nil
}

var frontMatterField = regexp.MustCompile(`^([\w-]+)\s*[:=]\s*(.*?)\s*$`)

// cutFrontMatter reads the title, date and address in a YAML or TOML header.
func cutFrontMatter(source string) (d annotate.Document, body string) {
	first, rest, _ := strings.Cut(strings.TrimLeft(source, " \t\n"), "\n")
	fence := strings.TrimSpace(first)
	if fence != "---" && fence != "+++" {
		return d, source
	}
	fields := map[string]string{}
	for line := range strings.Lines(rest) {
		rest = rest[len(line):]
		switch text := strings.TrimSpace(line); {
		case text == fence || text == "...":
			return annotate.Document{Title: fields["title"], URL: fields["url"], Date: parseDate(fields["date"])}, rest
		case text == "" || text[0] == '#':
		case frontMatterField.MatchString(line):
			field := frontMatterField.FindStringSubmatch(line)
			fields[strings.ToLower(field[1])] = unquote(field[2])
		case len(fields) == 0:
			return d, source // a rule, with prose under it
		}
	}
	return d, source
}

func unquote(value string) string {
	if n := len(value) - 1; n > 0 && value[0] == value[n] && (value[0] == '"' || value[0] == '\'') {
		return strings.NewReplacer(`\"`, `"`, `''`, `'`).Replace(value[1:n])
	}
	return value
}
