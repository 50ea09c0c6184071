package load

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/internal/anycase"
)

// prune empties each element below n for which unwanted holds. A block leaves a
// break behind it, so that the text on its two sides does not run together.
func prune(n *html.Node, unwanted func(*html.Node) bool) {
	for child := range n.ChildNodes() {
		switch {
		case child.Type != html.ElementNode:
		case !unwanted(child):
			prune(child, unwanted)
		case isBlock(child):
			child.DataAtom, child.Attr, child.FirstChild, child.LastChild = atom.Hr, nil, nil, nil
		default:
			child.DataAtom, child.Attr, child.FirstChild, child.LastChild = atom.Span, nil, nil, nil
		}
	}
}

// pruneHidden removes what is no prose in any document.
func pruneHidden(root *html.Node) {
	prune(root, func(n *html.Node) bool {
		switch n.DataAtom {
		case atom.Head, atom.Title, atom.Script, atom.Style, atom.Noscript, atom.Template, atom.Svg, atom.Canvas, atom.Iframe,
			atom.Object, atom.Video, atom.Audio, atom.Noframes, atom.Noembed, atom.Annotation,
			atom.Nav, atom.Menu, atom.Dialog, atom.Button, atom.Select, atom.Datalist, atom.Textarea, atom.Label, atom.Legend,
			atom.Pre, atom.Xmp, atom.Listing, atom.Figcaption, atom.Caption, atom.Rt, atom.Rp, atom.Del, atom.S, atom.Strike:
			return true
		case atom.Code:
			return n.Parent.FirstChild == n && n.Parent.LastChild == n && isBlock(n.Parent) || n.Parent.DataAtom == atom.Body && strings.Contains(rawText(n), "\n")
		case atom.Table:
			return !isLayoutTable(n)
		case atom.A:
			if mark := strings.TrimSpace(rawText(n)); n.FirstChild == n.LastChild && (mark == "¶" || mark == "#" || mark == "§") {
				return true // a heading's link to itself
			}
		case atom.Sup:
			return isFootnoteMark(n)
		case atom.Html, atom.Body:
			return false // hidden only until a script has run
		}
		_, hidden := lookUpAttribute(n, "hidden")
		style := strings.ReplaceAll(strings.ToLower(attribute(n, "style")), " ", "")
		return hidden || strings.Contains(style, "display:none") || strings.Contains(style, "visibility:hidden")
	})
}

func rawText(n *html.Node) string {
	if n.FirstChild == nil {
		return ""
	}
	return n.FirstChild.Data
}

func isFootnoteMark(sup *html.Node) bool {
	first := sup.FirstChild
	return first != nil && (first.DataAtom == atom.A || first.DataAtom == atom.I && first.NextSibling == nil ||
		strings.HasPrefix(first.Data, "[") || strings.Contains(attribute(sup, "class"), "ref"))
}

// isLayoutTable tells the tables in which old pages and mail arrange their text
// from tables of data. Those have a header, or a grid of short cells.
func isLayoutTable(table *html.Node) bool {
	const longCell = 400
	if role := attribute(table, "role"); role == "presentation" || role == "none" {
		return true
	}
	cells, holdsText := 0, false
	for section := range table.ChildNodes() {
		if section.DataAtom == atom.Thead || section.DataAtom == atom.Caption {
			return false
		}
		for row := range section.ChildNodes() {
			for cell := range row.ChildNodes() {
				if cell.DataAtom == atom.Th {
					return false
				}
				if cell.DataAtom == atom.Td {
					cells++
					holdsText = holdsText || isTextCell(cell, longCell)
				}
			}
		}
	}
	return holdsText || cells == 1 && table.Parent.FirstChild == table.Parent.LastChild
}

func isTextCell(cell *html.Node, long int) bool {
	size, paragraphs := 0, 0
	for n := range cell.Descendants() {
		switch n.DataAtom {
		case atom.Table, atom.H1, atom.H2, atom.H3, atom.Article:
			return true
		case atom.P:
			paragraphs++
		}
		if n.Type == html.TextNode {
			size += len(strings.TrimSpace(n.Data))
		}
		if size > long || paragraphs > 1 {
			return true
		}
	}
	return false
}

var (
	furnitureRoles = anycase.Of(`navigation banner contentinfo complementary search menu menubar dialog alertdialog toolbar table grid`)
	furnitureNames = anycase.Of(`nav navbar navigation navbox menu breadcrumb breadcrumbs sidebar footer masthead toolbar pagination pager toc
		cookie cookies consent gdpr banner ad ads advert advertisement promo sponsored newsletter subscribe signup popup modal
		share sharing social related recommended comments byline caption editsection reflist references hatnote skip sr visuallyhidden`)
)

// pruneFurniture removes what a site puts around its articles. Names and roles
// are only hints, so an element that holds most of the prose stays.
func pruneFurniture(root *html.Node) {
	sizes := map[*html.Node]int{}
	total := measureProse(root, sizes)
	prune(root, func(n *html.Node) bool {
		switch n.DataAtom {
		case atom.Footer, atom.Aside:
			return sizes[n] < total
		case atom.Header:
			return n.Parent.DataAtom == atom.Body && 2*sizes[n] <= total && !hasChild(n, atom.H1)
		case atom.Html, atom.Body, atom.Main, atom.H1:
			return false
		}
		return len(n.Attr) > 0 && 2*sizes[n] <= total && isNamedAsFurniture(n)
	})
}

func hasChild(n *html.Node, tag atom.Atom) bool {
	for child := range n.ChildNodes() {
		if child.DataAtom == tag {
			return true
		}
	}
	return false
}

func isNamedAsFurniture(n *html.Node) bool {
	if furnitureRoles.Has(attribute(n, "role")) || attribute(n, "aria-hidden") == "true" {
		return true
	}
	// The id of a section or a heading is made from its title: "social-history".
	names := attribute(n, "class")
	if n.DataAtom == atom.Div || n.DataAtom == atom.Ul || n.DataAtom == atom.P {
		if !strings.Contains(names, "section") {
			names += " " + attribute(n, "id")
		}
	}
	for class := range strings.FieldsSeq(names) {
		if strings.HasPrefix(class, "tag-") || strings.HasPrefix(class, "category-") || strings.HasPrefix(class, "has-") {
			continue
		}
		for name := range strings.FieldsFuncSeq(class, func(r rune) bool { return !unicode.IsLetter(r) }) {
			// Inside a sentence, only what is plainly no part of it goes.
			if furnitureNames.Has(name) && (isBlock(n) || name == "editsection" || name == "sr" || name == "skip" || name == "visuallyhidden") {
				return true
			}
		}
	}
	return false
}

// measureProse returns the bytes of text outside links under n, and records
// that for each element that has any.
func measureProse(n *html.Node, sizes map[*html.Node]int) int {
	if n.Type == html.TextNode {
		return len(strings.TrimSpace(n.Data))
	}
	if n.DataAtom == atom.A && attribute(n, "href") != "" {
		return 0
	}
	size := 0
	for child := range n.ChildNodes() {
		size += measureProse(child, sizes)
	}
	if size > 0 && (len(n.Attr) > 0 || n.DataAtom != atom.P) {
		sizes[n] = size
	}
	return size
}

// mainContent returns the innermost element that is marked as the main content
// or an article and holds most of the prose, or else the root.
func mainContent(root *html.Node) *html.Node {
	sizes := map[*html.Node]int{}
	measureProse(root, sizes)
	best, articles := root, 0
	for n := range root.Descendants() {
		if n.DataAtom == atom.Article && sizes[n] > 0 {
			articles++
		}
	}
	for n := range root.Descendants() {
		isMain := n.DataAtom == atom.Main || attribute(n, "role") == "main"
		if isMain && 3*sizes[n] > sizes[root] || n.DataAtom == atom.Article && articles == 1 && 2*sizes[n] > sizes[best] {
			best = n
		}
	}
	return best
}
