package load

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// isReference holds for the elements that manuals are made of and articles seldom are.
func isReference(n *html.Node) bool {
	return n.DataAtom == atom.Pre || n.DataAtom == atom.Dl || n.DataAtom == atom.Table || n.DataAtom == atom.Details
}
