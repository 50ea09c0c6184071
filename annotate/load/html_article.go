package load

import (
	"log/slog"
	"slices"
	"strconv"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// keepArticle cuts a page down to its article. Readability finds the article, but
// it keeps one run of paragraphs, and would lose much of a manual or a statute.
// So its choice is only advice, and what looks like content stays as well.
func keepArticle(root *html.Node) {
	// Readability's time grows faster than its input, and no article is this long.
	// A page with preformatted text is most likely a manual.
	const mostNodes = 20_000
	nodes := 0
	if holds(root, func(n *html.Node) bool { nodes++; return nodes > mostNodes || n.DataAtom == atom.Pre }) {
		return
	}
	a := article{chosen: chooseArticle(root)}
	size := 0
	for n := range a.chosen {
		if n.Type == html.TextNode {
			a.ahead++
			size += proseSize(n)
		}
	}
	// A small part of the prose is more likely one section, or a comment, than the article.
	if 3*size > proseSize(root) {
		a.trim(root)
		a.markAsides(root)
	}
}

// article walks a page in order, and erases what lies outside the article.
type article struct {
	// chosen holds the text nodes that Readability keeps, and the elements above them.
	chosen map[*html.Node]bool
	// behind and ahead count the chosen text nodes before and after the one being visited.
	behind, ahead int
	// hasBegun is set once markAsides has passed the first sentence.
	hasBegun bool
}

func (a *article) trim(parent *html.Node) {
	for n := range parent.ChildNodes() {
		switch {
		case isTeaserList(n):
			a.skip(n)
			eraseWithHeading(n)
		case a.chosen[n] && n.Type == html.TextNode:
			a.behind, a.ahead = a.behind+1, a.ahead-1
		case a.chosen[n] && (isReference(n) || isHeading(n) || n.DataAtom == atom.P || n.DataAtom == atom.Ul || n.DataAtom == atom.Ol):
			a.skip(n)
		case a.chosen[n] && isPictureWithText(n):
			n.DataAtom = atom.Figcaption
			a.skip(n)
		case a.chosen[n]:
			a.trim(n)
		case n.FirstChild == nil && !hasText(n), a.belongs(n):
		case a.behind == 0 && find(n, isMainHeading) != nil:
			a.trim(n)
		default:
			erase(n)
		}
	}
}

// skip passes over an element that stays whole.
func (a *article) skip(whole *html.Node) {
	for n := range descendants(whole) {
		if n.Type == html.TextNode && a.chosen[n] {
			a.behind, a.ahead = a.behind+1, a.ahead-1
		}
	}
}

// belongs reports whether something that Readability leaves out is content.
func (a *article) belongs(n *html.Node) bool {
	isInside := a.behind > 0 && a.ahead > 0
	switch {
	case isMainHeading(n), holds(n, isReference), holds(n, isBox), isHeading(soleText(n)) && a.ahead > 0 && a.chosen[n.Parent]:
		return true
	case isInside && (n.DataAtom == atom.Ul || n.DataAtom == atom.Ol || n.DataAtom == atom.P || !holds(n, isBlock)):
		return true
	case holds(n, isControl) || holds(n, isPicture):
		return false
	}
	isPlaced := isInside || holds(n, isHeading) || holds(n, isParagraph) && (a.ahead > 0 || isParagraph(n)) && isAmongParagraphs(n)
	return isPlaced && holds(n, isSentence) && 2*proseSize(n) > len(textOf(n))
}

// isTeaserList holds for a list of the linked headlines of other articles.
func isTeaserList(n *html.Node) bool {
	return n.DataAtom == atom.Ul && holds(n, isHeading) && 3*proseSize(n) < len(textOf(n))
}

// eraseWithHeading erases an element and a heading right above it, which would
// otherwise stand over the text that follows.
func eraseWithHeading(n *html.Node) {
	erase(n)
	for n != nil && !holds(n, hasText) {
		n = n.PrevSibling
	}
	if n != nil && headingLevel(soleText(n)) > 1 {
		erase(n)
	}
}

// isPictureWithText holds for a picture and one short paragraph that are boxed
// together. In an article, that paragraph is a caption.
func isPictureWithText(n *html.Node) bool {
	if n.DataAtom != atom.Div && n.DataAtom != atom.Figure {
		return false
	}
	pictures, texts := 0, 0
	for child := range n.ChildNodes() {
		if holds(child, hasText) {
			texts++
		} else if texts == 0 && holds(child, isPicture) {
			pictures++
		}
	}
	return pictures > 0 && texts == 1 && proseSize(n) < longestCaption && !holds(n, isHeading) && !holds(n, isReference) && !holds(n, isBox)
}

func isPicture(n *html.Node) bool { return n.DataAtom == atom.Img }

// markAsides makes captions of the short lines that are no part of an article's
// prose, and would pass for headings: its date, credits and labels. They are those
// above the first sentence, and below it those that are not paragraphs.
func (a *article) markAsides(parent *html.Node) {
	const longestAside = 120
	hasOwnText := slices.ContainsFunc(slices.Collect(parent.ChildNodes()), isSentence)
	for n := range parent.ChildNodes() {
		switch {
		case isHeading(n) || n.DataAtom == atom.Figcaption || isCaption(n) || !holds(n, hasText):
		case isReference(n) || n.DataAtom == atom.Ul || n.DataAtom == atom.Ol || n.DataAtom == atom.Blockquote || isBox(n):
		case find(n, isBlock) != nil:
			a.markAsides(n)
		case proseSize(n) > longestAside || endsSentence(textOf(n)) || strings.HasSuffix(textOf(n), ":"):
			a.hasBegun = true
		case isBold(n), hasOwnText && !isBlock(n), a.hasBegun && (isParagraph(n) || n.Type == html.TextNode || isNamedAsHeading(n)):
		default:
			if n.Type == html.TextNode {
				appendText(n, n.Data)
			}
			n.Type, n.DataAtom = html.ElementNode, atom.Figcaption
		}
	}
}

func isNamedAsHeading(n *html.Node) bool {
	names := strings.ToLower(attribute(n, "class") + attribute(n, "role"))
	return strings.Contains(names, "head") || strings.Contains(names, "title")
}

// soleText returns the innermost block that holds all of n's content.
func soleText(n *html.Node) *html.Node {
	for inner := soleChild(n); inner != nil && isBlock(inner); inner = soleChild(inner) {
		n = inner
	}
	return n
}

// chooseArticle returns the text nodes that Readability keeps, and the elements above them.
func chooseArticle(root *html.Node) map[*html.Node]bool {
	var texts []*html.Node
	page := numberedCopy(root, &texts)
	if page == nil {
		return nil
	}
	parser := readability.NewParser()
	parser.Logger, parser.DisableJSONLD, parser.KeepClasses = slog.New(slog.DiscardHandler), true, true
	// By default it tries again on a short article, and then takes the comments too.
	parser.CharThresholds = 1
	found, err := parser.ParseAndMutate(page, nil)
	if err != nil || found.Node == nil {
		return nil
	}
	chosen := map[*html.Node]bool{}
	for kept := range descendants(found.Node) {
		if number := numberAttribute(kept, numberKey, -1); number >= 0 {
			for n := texts[number]; n != nil && !chosen[n]; n = n.Parent {
				chosen[n] = true
			}
		}
	}
	return chosen
}

// numberKey is the attribute that holds the number of a text node.
const numberKey = "number"

// numberedCopy copies a tree for Readability, which rewrites what it is given.
// Each text node gets its index in texts, by which it is found again. Readability
// counts the same text many times, so the copy leaves out all that is blank, and
// is nil if that is everything.
func numberedCopy(n *html.Node, texts *[]*html.Node) *html.Node {
	var twin *html.Node
	for child := range n.ChildNodes() {
		if inner := numberedCopy(child, texts); inner != nil {
			if twin == nil {
				twin = new(html.Node)
			}
			twin.AppendChild(inner)
		}
	}
	switch {
	case hasText(n):
		*texts = append(*texts, n)
		return &html.Node{Type: n.Type, Data: strings.TrimSpace(n.Data), Attr: []html.Attribute{{Key: numberKey, Val: strconv.Itoa(len(*texts) - 1)}}}
	case twin == nil && n.Type == html.ElementNode && (n.DataAtom == atom.Br || n.DataAtom == atom.Img || n.DataAtom == atom.Input):
		return &html.Node{Type: n.Type, DataAtom: n.DataAtom, Data: n.Data}
	case twin == nil:
		return nil
	}
	twin.Type, twin.DataAtom, twin.Data = n.Type, n.DataAtom, n.Data
	for _, a := range n.Attr {
		switch a.Key {
		case "class", "id", "role", "href", "rel", "itemprop":
			twin.Attr = append(twin.Attr, a)
		}
	}
	return twin
}

// isReference holds for the elements that manuals are made of and articles seldom are.
func isReference(n *html.Node) bool {
	return n.DataAtom == atom.Pre || n.DataAtom == atom.Dl || n.DataAtom == atom.Details || n.DataAtom == atom.Table && !isLayoutTable(n, rowsOf(n))
}
