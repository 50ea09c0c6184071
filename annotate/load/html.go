package load

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
)

// parsePage reads the main content of a web page.
func (l Loader) parsePage(ctx context.Context, source string) (annotate.Document, error) {
	root, err := l.parseHTML(ctx, source)
	if err != nil {
		return annotate.Document{}, err
	}
	about := describePage(root)
	pruneHidden(root)
	pruneFurniture(root)
	if about.isPublished {
		keepArticle(root)
	}
	pruneMenus(root, isLink)
	d, err := l.render(mainContent(root))
	d.Title, d.URL, d.Date = chooseTitle(about.title, d.Title), about.url, about.date
	return d, err
}

// parseFragment reads HTML that is all content, such as the body of a mail.
func (l Loader) parseFragment(ctx context.Context, source string) (annotate.Document, error) {
	return l.parseContent(ctx, source, isLink)
}

// parseContent leaves out only what is hidden, and menus of some kind of link.
func (l Loader) parseContent(ctx context.Context, source string, isMenuLink func(*html.Node) bool) (annotate.Document, error) {
	root, err := l.parseHTML(ctx, source)
	if err != nil {
		return annotate.Document{}, err
	}
	if pruneHidden(root); proseSize(root) > 0 {
		pruneMenus(root, isMenuLink)
	}
	return l.render(root)
}

// chooseTitle prefers the main heading where the page's title only adds the
// site's name to it.
func chooseTitle(title, heading string) string {
	if heading != "" && strings.Contains(title, heading) && 3*len(heading) > len(title) {
		return heading
	}
	return cmp.Or(title, heading)
}

// checkElements refuses markup whose tree would need too much memory. An element
// costs hundreds of bytes, however few it takes in the file.
func (l Loader) checkElements(count int) error {
	const bytesPerElement = 32
	limit := max(l.Limits.DocumentBytes, annotate.Limits{}.WithDefaults().DocumentBytes) / bytesPerElement
	if count > limit {
		return tooLarge(limit, "elements of markup", "Limits.DocumentBytes")
	}
	return nil
}

func countTags(source string) int { return strings.Count(source, "<") - strings.Count(source, "</") }

func (l Loader) parseHTML(ctx context.Context, source string) (*html.Node, error) {
	if err := l.checkElements(countTags(source)); err != nil {
		return nil, err
	}
	root, err := html.Parse(watchedReader{ctx, strings.NewReader(closeEmptyTags(escapeCDATA(source)))})
	switch {
	case err != nil && !strings.Contains(err.Error(), "exceeds"):
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	case err != nil || isDeeper(root, l.MaxDepth):
		return nil, tooDeep(l.MaxDepth)
	}
	return root, nil
}

// closeEmptyTags rewrites XHTML's <script/> as <script></script>. An HTML parser
// would take the rest of the page for the element's content.
func closeEmptyTags(source string) string {
	var closed strings.Builder
	copied := 0
	for at := 0; ; {
		length := strings.Index(source[at:], "/>")
		if length < 0 {
			break
		}
		before := source[at : at+length]
		at += length + len("/>")
		start := strings.LastIndexByte(before, '<')
		tag := before[start+1:]
		name := tag[:strings.IndexAny(tag+" ", " \t\n")]
		// In <a href=/a/>, the slash belongs to the address.
		isEmpty := start >= 0 && name != "" && !strings.Contains(tag, ">") && (name == tag || strings.ContainsAny(tag[len(tag)-1:], "\"' \t\n"))
		if element := atom.Lookup([]byte(strings.ToLower(name))); isEmpty && element != 0 && !isVoid(element) {
			closed.WriteString(source[copied:at-len("/>")] + "></" + name + ">")
			copied = at
		}
	}
	if copied == 0 {
		return source
	}
	closed.WriteString(source[copied:])
	return closed.String()
}

// escapeCDATA rewrites XHTML's CDATA sections, which an HTML parser takes for comments.
func escapeCDATA(source string) string {
	const opening, closing = "<![CDATA[", "]]>"
	var escaped strings.Builder
	for {
		before, rest, _ := strings.Cut(source, opening)
		data, after, found := strings.Cut(rest, closing)
		switch {
		case found && !strings.Contains(data, "</script"):
			escaped.WriteString(before)
			escaped.WriteString(html.EscapeString(data))
			source = after
		case escaped.Len() == 0:
			return source
		default:
			return escaped.String() + source
		}
	}
}
