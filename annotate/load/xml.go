package load

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// parseXML returns the root element of decoded XML, as the kind of tree that the
// HTML reader uses. Names lose their prefixes. After an error of syntax it returns
// as much as it read. Like many feeds, the XML may have bare ampersands and HTML's entities.
func (l Loader) parseXML(ctx context.Context, source string) (*html.Node, error) {
	if err := l.checkElements(countTags(source)); err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(watchedReader{ctx, strings.NewReader(strings.Map(dropControl, source))})
	decoder.Strict, decoder.Entity, decoder.AutoClose = false, xml.HTMLEntity, []string{"br", "hr", "img"}
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var top html.Node
	for open, depth := &top, 0; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && top.FirstChild != nil {
			return top.FirstChild, nil
		} else if err != nil {
			return top.FirstChild, fmt.Errorf("%w: %w", ErrMalformed, err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if depth++; depth > l.MaxDepth {
				return nil, tooDeep(l.MaxDepth)
			}
			n := &html.Node{Type: html.ElementNode, Data: token.Name.Local, DataAtom: atom.Lookup([]byte(token.Name.Local)), Namespace: token.Name.Space}
			for _, a := range token.Attr {
				n.Attr = append(n.Attr, html.Attribute{Key: a.Name.Local, Val: a.Value})
			}
			open.AppendChild(n)
			open = n
		case xml.EndElement:
			open, depth = open.Parent, depth-1
		case xml.CharData:
			if depth > 0 {
				appendText(open, string(token))
			}
		}
	}
}

// dropControl removes the characters that XML forbids, which text pasted into a feed often has.
func dropControl(r rune) rune {
	if r < ' ' && r != '\n' && r != '\t' {
		return -1
	}
	return r
}

// childAt returns the first element on a path of names below n. It returns nil
// if there is none, or if n is nil.
func childAt(n *html.Node, path ...string) *html.Node {
	for _, name := range path {
		if n == nil {
			break
		}
		for n = n.FirstChild; n != nil && (n.Type != html.ElementNode || n.Data != name); {
			n = n.NextSibling
		}
	}
	return n
}

// childrenCalled returns the elements with a name that lie right below n, which may be nil.
func childrenCalled(n *html.Node, name string) []*html.Node {
	var found []*html.Node
	for child := childAt(n, name); child != nil; child = child.NextSibling {
		if child.Type == html.ElementNode && child.Data == name {
			found = append(found, child)
		}
	}
	return found
}

func appendText(parent *html.Node, text string) {
	parent.AppendChild(&html.Node{Type: html.TextNode, Data: text})
}

func appendElement(parent *html.Node, element atom.Atom, attributes ...html.Attribute) *html.Node {
	n := &html.Node{Type: html.ElementNode, DataAtom: element, Data: element.String(), Attr: attributes}
	parent.AppendChild(n)
	return n
}
