package load

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/internal/anycase"
)

var boxNames = anycase.Of(`admonition admonitionblock alert callout note tip important warning caution danger`)

// isBox holds for a note or a warning that is set apart from the text.
func isBox(n *html.Node) bool {
	for name := range namesIn(attribute(n, "class")) {
		if boxNames.Has(name) {
			return true
		}
	}
	return boxNames.Has(attribute(n, "role"))
}

// boxLabel returns the element that holds a box's label, such as "Warning", or nil.
func boxLabel(n *html.Node) *html.Node {
	const longestLabel = 80
	if len(n.Attr) == 0 || !isBox(n) {
		return nil
	}
	label := find(n, hasText)
	for label != nil && !isBlock(label) {
		label = label.Parent
	}
	if label == nil || label == n || label.DataAtom == atom.Li || label.DataAtom == atom.Pre {
		return nil
	}
	if text := textOf(label); len(text) > longestLabel || !isHeading(label) && endsSentence(text) || len(text) == len(textOf(n)) {
		return nil
	}
	return label
}

// longestCaption is in bytes.
const longestCaption = 500

func isCaption(n *html.Node) bool {
	class := attribute(n, "class")
	return (strings.Contains(class, "caption") || strings.Contains(class, "Caption")) && proseSize(n) < longestCaption &&
		find(n, func(inner *html.Node) bool { return isHeading(inner) || isReference(inner) }) == nil
}
