package load

import (
	"bytes"
	"cmp"
	"context"
	"encoding"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"

	"github.com/epitome/epitome/annotate"
)

// parseMarkdown goes by way of HTML, so that both formats are laid out alike.
func (l Loader) parseMarkdown(ctx context.Context, source string) (annotate.Document, error) {
	// CommonMark would show a stray NUL as U+FFFD.
	fields, body := cutFrontMatter(strings.ReplaceAll(source, "\x00", ""))
	elements, depth := measureMarkdown(body)
	if depth > l.MaxDepth {
		return annotate.Document{}, tooDeep(l.MaxDepth)
	}
	if err := l.checkElements(elements); err != nil {
		return annotate.Document{}, err
	}
	var page bytes.Buffer
	page.Grow(len(body) + len(body)/4)
	if err := markdown().Convert(spaceDefinitions(body), &page); err != nil {
		return annotate.Document{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	// An author's links are part of the text, but for a table of contents.
	d, err := l.parseContent(ctx, page.String(), isLinkWithin)
	d.Title, d.URL, d.Date = cmp.Or(collapse(fields["title"]), d.Title), fields["url"], parseDate(fields["date"])
	return d, err
}

// cutFrontMatter returns the top-level fields of a YAML or TOML header, and the
// text after it. What does not parse as a header stays in the text.
func cutFrontMatter(source string) (fields map[string]string, body string) {
	const longestHeader = 64 << 10
	first, rest, _ := strings.Cut(strings.TrimLeft(source, " \t\n"), "\n")
	fence, parse := strings.TrimSpace(first), yamlFields
	if fence == "+++" {
		parse = tomlFields
	} else if fence != "---" {
		return nil, source
	}
	size := 0
	for line := range strings.Lines(rest[:min(len(rest), longestHeader)]) {
		if mark := strings.TrimRight(line, " \t\n"); mark != fence && mark != "..." {
			size += len(line)
			continue
		}
		header, after := rest[:size], rest[size+len(line):]
		if fields = parse(header); fields != nil {
			return fields, after
		}
		// Left in place, the second fence would make a heading of the line above it.
		return nil, header + "\n" + after
	}
	return nil, source
}

// yamlFields returns nil if the text is not a YAML mapping.
func yamlFields(header string) map[string]string {
	// A node keeps a value as it was typed, so that the title 1.10 is not read as a number.
	var values map[string]yaml.Node
	if yaml.Unmarshal([]byte(header), &values) != nil || values == nil {
		return nil
	}
	fields := map[string]string{}
	for key, value := range values {
		if value.Alias != nil {
			value = *value.Alias
		}
		if value.Tag != "!!null" {
			setField(fields, key, value.Value)
		}
	}
	return fields
}

// tomlFields returns nil if the text is not TOML.
func tomlFields(header string) map[string]string {
	var values map[string]any
	if toml.Unmarshal([]byte(header), &values) != nil {
		return nil
	}
	fields := map[string]string{}
	for key, value := range values {
		switch value := value.(type) {
		case string:
			setField(fields, key, value)
		case encoding.TextMarshaler:
			date, _ := value.MarshalText()
			setField(fields, key, string(date))
		}
	}
	return fields
}

// setField ignores the case of a key. Where two keys differ only in case, the
// result must not depend on the order of a map.
func setField(fields map[string]string, key, value string) {
	key = strings.ToLower(key)
	fields[key] = max(fields[key], value)
}
