package load

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
)

// parsePage reads the main content of a web page.
func (l Loader) parsePage(ctx context.Context, source string) (annotate.Document, error) {
	return parsePage(ctx, source, l.MaxDepth)
}

// parseFragment reads HTML that is all content, such as the body of a mail.
func (l Loader) parseFragment(ctx context.Context, source string) (annotate.Document, error) {
	return parsePage(ctx, source, l.MaxDepth)
}

func parsePage(ctx context.Context, source string, maxDepth int) (annotate.Document, error) {
	root, err := parseHTML(ctx, source, maxDepth)
	if err != nil {
		return annotate.Document{}, err
	}
	d := describePage(root)
	pruneHidden(root)
	pruneFurniture(root)
	var r renderer
	r.node(mainContent(root))
	d.Title, d.Text = chooseTitle(d.Title, r.firstHeading), r.String()
	return d, nil
}

// chooseTitle prefers the main heading where the page's title only adds the
// site's name to it.
func chooseTitle(title, heading string) string {
	if heading != "" && strings.Contains(title, heading) && 3*len(heading) > len(title) {
		return heading
	}
	return cmp.Or(title, heading)
}

func parseHTML(ctx context.Context, source string, maxDepth int) (*html.Node, error) {
	root, err := html.Parse(watchedReader{ctx, strings.NewReader(source)})
	switch {
	case err != nil && !strings.Contains(err.Error(), "exceeds"):
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	case err != nil || isDeeper(root, maxDepth):
		return nil, tooDeep(maxDepth)
	}
	return root, nil
}

func isDeeper(n *html.Node, limit int) bool {
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode && (limit <= 0 || isDeeper(child, limit-1)) {
			return true
		}
	}
	return false
}

func attribute(n *html.Node, key string) string {
	value, _ := lookUpAttribute(n, key)
	return value
}

func lookUpAttribute(n *html.Node, key string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		} else if inner.DataAtom == atom.Br {
			text.WriteByte(' ')
		}
	}
	return collapse(text.String())
}

// renderer lays out the text of a tree as a browser would break it into blocks.
type renderer struct {
	pageLayout
	firstHeading string
	links        int
	// item is the number of the next item of an ordered list, or 0 in another.
	item int
}

func (r *renderer) node(n *html.Node) {
	if n.Type == html.TextNode {
		r.write(n.Data, r.links > 0)
		return
	}
	switch n.DataAtom {
	case atom.Br:
		r.breakLine()
	case atom.A:
		if _, isLink := lookUpAttribute(n, "href"); isLink {
			r.links++
			defer func() { r.links-- }()
		}
		r.children(n)
	case atom.Q:
		r.write("“", false)
		r.children(n)
		r.write("”", false)
	case atom.Sup:
		r.superscript(n)
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Summary, atom.Dt:
		if n.DataAtom == atom.H1 && r.firstHeading == "" {
			r.firstHeading = textOf(n)
		}
		r.endBlock()
		r.heading = true
		r.block(n)
		r.heading = false
	case atom.Ul, atom.Ol:
		outer := r.item
		if r.item = 0; n.DataAtom == atom.Ol {
			start, _ := strconv.Atoi(attribute(n, "start"))
			r.item = max(start, 1)
		}
		r.block(n)
		r.item = outer
	case atom.Li:
		r.endBlock()
		if r.marker = "• "; r.item > 0 {
			r.marker = strconv.Itoa(r.item) + ". "
			r.item++
		}
		r.block(n)
		r.marker = ""
	default:
		if isBlock(n) {
			r.block(n)
		} else {
			r.children(n)
		}
	}
}

func (r *renderer) children(n *html.Node) {
	for child := range n.ChildNodes() {
		r.node(child)
	}
}

func (r *renderer) block(n *html.Node) {
	r.endBlock()
	r.children(n)
	r.endBlock()
}

var superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻", "−", "⁻")

// superscript keeps an exponent raised, so that 10⁶ does not become 106.
func (r *renderer) superscript(n *html.Node) {
	if only := n.FirstChild; only != nil && only == n.LastChild && only.Type == html.TextNode && strings.Trim(only.Data, "0123456789-−") == "" {
		r.write(superscripts.Replace(only.Data), false)
		return
	}
	r.children(n)
}

func isBlock(n *html.Node) bool {
	switch n.DataAtom {
	case atom.P, atom.Div, atom.Section, atom.Article, atom.Main, atom.Header, atom.Footer, atom.Aside, atom.Nav, atom.Body,
		atom.Blockquote, atom.Center, atom.Details, atom.Dl, atom.Dd, atom.Form, atom.Fieldset, atom.Figure, atom.Hr,
		atom.Table, atom.Tr, atom.Td, atom.Ul, atom.Ol, atom.Li, atom.Pre, atom.Address, atom.Hgroup:
		return true
	}
	return false
}
