package load

import (
	"iter"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/internal/char"
)

func isDeeper(n *html.Node, limit int) bool {
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode && (limit <= 0 || isDeeper(child, limit-1)) {
			return true
		}
	}
	return false
}

// descendants yields the nodes below root in document order. Unlike
// [html.Node.Descendants], its cost for a node does not grow with the depth.
func descendants(root *html.Node) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) {
		for n := root.FirstChild; n != nil && yield(n); {
			if n.FirstChild != nil {
				n = n.FirstChild
				continue
			}
			for n != root && n.NextSibling == nil {
				n = n.Parent
			}
			if n == root {
				return
			}
			n = n.NextSibling
		}
	}
}

// find returns the first node below root for which wanted holds, or nil.
func find(root *html.Node, wanted func(*html.Node) bool) *html.Node {
	for n := range descendants(root) {
		if wanted(n) {
			return n
		}
	}
	return nil
}

// holds reports whether wanted holds for n or for a node below it.
func holds(n *html.Node, wanted func(*html.Node) bool) bool {
	return wanted(n) || find(n, wanted) != nil
}

// prune erases each element below n for which unwanted holds.
func prune(n *html.Node, unwanted func(*html.Node) bool) {
	for child := range n.ChildNodes() {
		switch {
		case child.Type != html.ElementNode:
		case unwanted(child):
			erase(child)
		default:
			prune(child, unwanted)
		}
	}
}

// erase empties a node. A block leaves a break behind it, so that the text on
// its two sides does not run together, and a cell keeps its column.
func erase(n *html.Node) {
	switch {
	case isCell(n):
		n.FirstChild, n.LastChild = nil, nil
		return
	case isBlock(n):
		n.Type, n.DataAtom = html.ElementNode, atom.Hr
	default:
		n.Type = html.CommentNode
	}
	n.Data, n.Attr, n.FirstChild, n.LastChild = n.DataAtom.String(), nil, nil, nil
}

func attribute(n *html.Node, key string) string {
	value, _ := lookUpAttribute(n, key)
	return value
}

func hasAttribute(n *html.Node, key string) bool {
	_, found := lookUpAttribute(n, key)
	return found
}

func lookUpAttribute(n *html.Node, key string) (string, bool) {
	for i := range n.Attr {
		if n.Attr[i].Key == key {
			return n.Attr[i].Val, true
		}
	}
	return "", false
}

// namesIn yields the words of a class or an id: "share" and "tools" in "share-tools".
func namesIn(value string) iter.Seq[string] {
	return strings.FieldsFuncSeq(value, func(r rune) bool { return !unicode.IsLetter(r) })
}

// verbatimText returns the text below n with its white space.
func verbatimText(n *html.Node) string {
	var text strings.Builder
	for inner := range descendants(n) {
		switch {
		case inner.Type == html.TextNode:
			text.WriteString(inner.Data)
		case inner.DataAtom == atom.Br, isBlock(inner) && text.Len() > 0 && !strings.HasSuffix(text.String(), "\n"):
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func textOf(n *html.Node) string { return collapse(verbatimText(n)) }

func hasText(n *html.Node) bool { return n.Type == html.TextNode && strings.TrimSpace(n.Data) != "" }

// soleChild returns the one element that holds all of n's content, or nil.
func soleChild(n *html.Node) *html.Node {
	var sole *html.Node
	for child := range n.ChildNodes() {
		switch {
		case hasText(child), child.FirstChild != nil && sole != nil:
			return nil
		case child.FirstChild != nil:
			sole = child
		}
	}
	return sole
}

// isInSentence reports whether an element has words right before it and text right after.
func isInSentence(n *html.Node) bool {
	return n.PrevSibling != nil && n.NextSibling != nil && hasText(n.PrevSibling) && hasText(n.NextSibling) && !endsSentence(n.PrevSibling.Data)
}

func endsSentence(text string) bool {
	return unicode.Is(unicode.Sentence_Terminal, char.Last(strings.TrimRight(text, "\"'”’) \t\n\u00a0")))
}

func isLink(n *html.Node) bool { return n.DataAtom == atom.A && hasAttribute(n, "href") }

func isParagraph(n *html.Node) bool { return n.DataAtom == atom.P }

func isCell(n *html.Node) bool { return n.DataAtom == atom.Td || n.DataAtom == atom.Th }

// headingLevel returns 1 to 6 for a heading, and 0 for any other node.
func headingLevel(n *html.Node) int {
	switch n.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return int(n.Data[1] - '0')
	}
	return 0
}

func isHeading(n *html.Node) bool { return headingLevel(n) > 0 }

func isBlock(n *html.Node) bool {
	switch n.DataAtom {
	case atom.P, atom.Div, atom.Section, atom.Article, atom.Main, atom.Header, atom.Footer, atom.Aside, atom.Nav, atom.Body,
		atom.Blockquote, atom.Center, atom.Details, atom.Summary, atom.Dl, atom.Dt, atom.Dd, atom.Form, atom.Fieldset, atom.Legend,
		atom.Figure, atom.Figcaption, atom.Hr, atom.Table, atom.Caption, atom.Tr, atom.Td, atom.Th, atom.Ul, atom.Ol, atom.Li,
		atom.Pre, atom.Xmp, atom.Listing, atom.Plaintext, atom.Address, atom.Hgroup:
		return true
	}
	return isHeading(n)
}

// isVoid holds for the elements that have no end tag.
func isVoid(element atom.Atom) bool {
	switch element {
	case atom.Area, atom.Base, atom.Br, atom.Col, atom.Embed, atom.Hr, atom.Img, atom.Input, atom.Link, atom.Meta,
		atom.Param, atom.Source, atom.Track, atom.Wbr:
		return true
	}
	return false
}
