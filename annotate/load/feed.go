package load

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
)

// parseFeed returns a document for each entry of an RSS or Atom feed.
func (l Loader) parseFeed(ctx context.Context, source string) ([]annotate.Document, error) {
	root, fault := l.parseXML(ctx, source)
	if root == nil {
		return nil, fault
	}
	// RSS 2.0 has its items inside the channel, and RSS 1.0 has them beside it.
	entries := slices.Concat(childrenCalled(childAt(root, "channel"), "item"), childrenCalled(root, "item"), childrenCalled(root, "entry"))
	if len(entries) == 0 {
		return nil, cmp.Or(fault, fmt.Errorf("%w: it has no RSS <item> or Atom <entry>", ErrMalformed))
	}
	feed := batch{Loader: l}
	for i, entry := range entries {
		d, err := l.parseEntry(ctx, entry)
		if i == len(entries)-1 && fault != nil {
			err = fault // The last entry may have been cut short.
		}
		if err != nil {
			feed.reject("entry", i+1, err)
		} else if d.Text != "" {
			feed.add(d)
		}
		if err := feed.stop(ctx); err != nil {
			return nil, err
		}
	}
	if feed.size == 0 && feed.rejected == 0 {
		return nil, errNoText
	}
	return feed.result()
}

// parseEntry puts an entry's text under its title, since the text often leans on it.
func (l Loader) parseEntry(ctx context.Context, entry *html.Node) (annotate.Document, error) {
	title, err := l.parseFeedText(ctx, entryField(entry, "title"))
	if err != nil {
		return title, err
	}
	body, err := l.parseFeedText(ctx, entryField(entry, "encoded", "content", "description", "summary"))
	var page layout
	head := collapse(title.Text)
	if head != "" && body.Text != "" {
		page.begin(annotate.SectionBlock)
	}
	page.write(head)
	page.endHead()
	page.endParagraph()
	page.embed(body)
	d := page.document()
	d.Title, d.URL = head, entryLink(entry)
	if date := entryField(entry, "pubDate", "published", "date", "updated"); date != nil {
		d.Date = parseDate(textOf(date))
	}
	return d, err
}

const mediaRSS = "http://search.yahoo.com/mrss/"

// entryField returns the first of some elements that has text, or nil. Media RSS
// uses the same names for an entry's pictures, and for the description of a video.
func entryField(entry *html.Node, names ...string) *html.Node {
	for _, name := range names {
		for _, field := range childrenCalled(entry, name) {
			if field.Namespace != mediaRSS && holds(field, hasText) {
				return field
			}
		}
	}
	if slices.Contains(names, "description") {
		return childAt(entry, "group", "description")
	}
	return nil
}

func entryLink(entry *html.Node) string {
	for _, link := range childrenCalled(entry, "link") {
		if address := cmp.Or(textOf(link), attribute(link, "href")); address != "" && cmp.Or(attribute(link, "rel"), "alternate") == "alternate" {
			return address
		}
	}
	return ""
}

var plainMarkup = regexp.MustCompile(`(?i)</[a-z]\w*>|<(?:p|br|hr|li)\s*/?>|<[a-z]+\s[^<>]*=`)

// parseFeedText reads a title or a body. Atom says whether it is HTML, and RSS does not.
func (l Loader) parseFeedText(ctx context.Context, field *html.Node) (annotate.Document, error) {
	if field == nil {
		return annotate.Document{}, nil
	}
	if find(field, func(n *html.Node) bool { return n.Type == html.ElementNode }) != nil {
		pruneHidden(field)
		field.DataAtom = atom.Div
		return l.render(field)
	}
	text, kind := strings.TrimSpace(verbatimText(field)), attribute(field, "type")
	switch {
	case strings.HasSuffix(kind, "html"), kind == "" && plainMarkup.MatchString(text):
		return l.parseFragment(ctx, text)
	case kind == "":
		text = html.UnescapeString(text)
	}
	return annotate.Document{Text: strings.ReplaceAll(text, "\u00a0", " ")}, nil
}
