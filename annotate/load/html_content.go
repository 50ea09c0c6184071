package load

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/internal/anycase"
)

// pruneHidden removes what a reader does not read as part of any document.
func pruneHidden(root *html.Node) {
	prune(root, func(n *html.Node) bool {
		switch n.DataAtom {
		case atom.Del, atom.S, atom.Strike:
			return true
		case atom.Button, atom.Label:
			// A button may be named in a sentence, or hold the question of a FAQ.
			if !isInSentence(n) && !holdsTerm(n.Parent) && n.Parent.DataAtom != atom.Li && !strings.HasSuffix(textOf(n), "?") {
				return true
			}
		case atom.A:
			if mark := strings.TrimSpace(rawText(n)); n.FirstChild == n.LastChild && (mark == "¶" || mark == "#" || mark == "§") {
				return true // This is a heading's link to itself.
			}
		case atom.Sup:
			return isFootnoteMark(n)
		case atom.Html, atom.Body:
			return false // These are hidden only until a script has run.
		}
		return isNeverText(n.DataAtom) || len(n.Attr) > 0 && isHidden(n)
	})
}

func isNeverText(element atom.Atom) bool {
	switch element {
	case atom.Head, atom.Title, atom.Script, atom.Style, atom.Noscript, atom.Template, atom.Svg, atom.Canvas, atom.Iframe,
		atom.Object, atom.Video, atom.Audio, atom.Noframes, atom.Noembed, atom.Annotation,
		atom.Nav, atom.Menu, atom.Dialog, atom.Select, atom.Datalist, atom.Textarea, atom.Rt, atom.Rp:
		return true
	}
	return false
}

func holdsTerm(n *html.Node) bool {
	return isHeading(n) || n.DataAtom == atom.Dt || n.DataAtom == atom.Summary
}

// isHidden does not hold for a tab or a folded answer, which the reader can open.
func isHidden(n *html.Node) bool {
	switch attribute(n, "role") {
	case "tabpanel", "region":
		return false
	case "doc-backlink", "doc-noteref", "tooltip":
		return true
	}
	if how, hidden := lookUpAttribute(n, "hidden"); hidden {
		return how != "until-found"
	}
	style := strings.ReplaceAll(strings.ToLower(attribute(n, "style")), " ", "")
	return strings.Contains(style, "display:none") || strings.Contains(style, "visibility:hidden")
}

func rawText(n *html.Node) string {
	if n.FirstChild == nil {
		return ""
	}
	return n.FirstChild.Data
}

func isFootnoteMark(sup *html.Node) bool {
	first := sup.FirstChild
	return first != nil && (first.DataAtom == atom.A || sup.Parent.DataAtom == atom.A && soleChild(sup.Parent) == sup ||
		strings.HasPrefix(first.Data, "[") || strings.HasPrefix(rawText(first), "[") || strings.Contains(attribute(sup, "class"), "ref"))
}

var (
	furnitureRoles = anycase.Of(`navigation banner contentinfo complementary search menu menubar dialog alertdialog toolbar`)
	// furnitureNames are the parts of a site, as classes and ids name them.
	furnitureNames = anycase.Of(`nav navbar navigation navbox navheader navfooter breadcrumb breadcrumbs sidebar footer masthead toolbar
		pagination pager toc advert advertisement comments byline editsection reflist hatnote sr visuallyhidden`)
	// doubtfulNames may also be what the text is about.
	doubtfulNames = anycase.Of(`menu cookie cookies consent gdpr banner ad ads promo sponsored newsletter subscribe signup popup modal
		share sharing social related recommended references skip author comment`)
)

// pruneFurniture removes what a site puts around its content. Names and roles
// are only hints, so an element that holds most of the prose stays.
func pruneFurniture(root *html.Node) {
	total := proseSize(root)
	isUnderWay, hasProse := false, false
	prune(root, func(n *html.Node) bool {
		switch n.DataAtom {
		case atom.Html, atom.Body, atom.Main:
			return false
		case atom.Footer:
			return n.Parent.DataAtom != atom.Blockquote && proseSize(n) < total
		case atom.Aside:
			return !isBox(n) && !strings.Contains(attribute(n, "class"), "footnote") && proseSize(n) < total
		case atom.Span:
			if isCard(n) {
				return true
			}
		case atom.Header:
			if n.Parent.DataAtom == atom.Body {
				return 2*proseSize(n) <= total && find(n, isMainHeading) == nil
			}
		}
		if len(n.Attr) > 0 && !isHeading(n) && isNamedAsFurniture(n, isUnderWay) && (2*proseSize(n) <= total || hasProse && isThread(n)) {
			return true
		}
		hasProse = hasProse || n.DataAtom == atom.P
		isUnderWay = isUnderWay || hasProse || isHeading(n)
		return false
	})
}

// isCard holds for a picture with several links and no other words. Inside a
// sentence, that is a card which shows only under the pointer.
func isCard(n *html.Node) bool {
	const fewestLinks = 3
	links := 0
	for child := range n.ChildNodes() {
		if isLink(child) {
			links++
		}
	}
	return links >= fewestLinks && childAt(n, "img") != nil && proseSize(n) == 0
}

func isMainHeading(n *html.Node) bool { return n.DataAtom == atom.H1 }

// isThread holds for readers' comments, which may well be longer than the post above them.
func isThread(n *html.Node) bool {
	return (strings.HasPrefix(attribute(n, "id"), "comments") || strings.HasPrefix(attribute(n, "class"), "comments")) && find(n, isMainHeading) == nil
}

// isNamedAsFurniture judges an element by its role, class and id. Once the text
// is under way, a doubtful name does not count against plain prose among paragraphs.
func isNamedAsFurniture(n *html.Node, isUnderWay bool) bool {
	if furnitureRoles.Has(attribute(n, "role")) || attribute(n, "aria-hidden") == "true" && !hasAttribute(n, "role") {
		return true
	}
	// The id of a section is made from its title: "social-history".
	names := attribute(n, "class")
	if id := attribute(n, "id"); id != "" && (n.DataAtom == atom.Div || n.DataAtom == atom.Ul || n.DataAtom == atom.Ol) && !strings.Contains(names, "sect") {
		names += " " + id
	}
	isDoubtful := false
	for class := range strings.FieldsSeq(names) {
		if strings.HasPrefix(class, "tag-") || strings.HasPrefix(class, "category-") || strings.HasPrefix(class, "has-") {
			continue
		}
		for name := range namesIn(class) {
			switch {
			case !isBlock(n):
				// Inside a sentence, only what is plainly no part of it goes.
				if name == "editsection" || name == "skip" || name == "visuallyhidden" || class == "sr-only" {
					return true
				}
			case furnitureNames.Has(name):
				return true
			case doubtfulNames.Has(name):
				isDoubtful = true
			}
		}
	}
	return isDoubtful && (!isUnderWay || !isAmongParagraphs(n) || !isPlainProse(n))
}

// isAmongParagraphs holds if a near sibling of n is a paragraph, a heading or its like.
func isAmongParagraphs(n *html.Node) bool {
	const reach = 4
	for before, after, i := n, n, 0; i < reach; i++ {
		if before.PrevSibling != nil {
			before = before.PrevSibling
		}
		if after.NextSibling != nil {
			after = after.NextSibling
		}
		for _, sibling := range [...]*html.Node{before, after} {
			if sibling != n && (sibling.DataAtom == atom.P || isHeading(sibling) || areAlike(sibling, n)) {
				return true
			}
		}
	}
	return false
}

// areAlike holds for elements with the same tag and the same first class.
func areAlike(a, b *html.Node) bool {
	classA, _, _ := strings.Cut(attribute(a, "class"), " ")
	classB, _, _ := strings.Cut(attribute(b, "class"), " ")
	return a.DataAtom == b.DataAtom && classA == classB && (classA != "" || a.DataAtom == atom.Section)
}

// isPlainProse holds for paragraphs or data with nothing to click or fill in.
func isPlainProse(n *html.Node) bool {
	hasContent := holds(n, func(inner *html.Node) bool {
		return isReference(inner) || inner.DataAtom == atom.Li || inner.DataAtom == atom.P && holds(inner, isSentence)
	})
	return hasContent && !holds(n, func(inner *html.Node) bool { return isControl(inner) || isLink(inner) && !isInSentence(inner) })
}

func isControl(n *html.Node) bool {
	return n.DataAtom == atom.Button || n.DataAtom == atom.Input || n.DataAtom == atom.Form
}

func isSentence(n *html.Node) bool { return n.Type == html.TextNode && endsSentence(n.Data) }

// proseSize returns the bytes of text under n that are outside links.
func proseSize(n *html.Node) int {
	if n.Type == html.TextNode {
		return len(strings.TrimSpace(n.Data))
	}
	size := 0
	if !isLink(n) {
		for child := n.FirstChild; child != nil; child = child.NextSibling {
			size += proseSize(child)
		}
	}
	return size
}

// mainContent returns the innermost element that is marked as the main content
// or as the only article and holds much of the prose, or else the root.
func mainContent(root *html.Node) *html.Node {
	var main, article *html.Node
	articles := 0
	for n := range descendants(root) {
		switch {
		case n.DataAtom == atom.Main || len(n.Attr) > 0 && attribute(n, "role") == "main":
			if main == nil {
				main = n
			}
		case n.DataAtom == atom.Article && articles < 2 && proseSize(n) > 0:
			article, articles = n, articles+1
		}
	}
	if main != nil && 3*proseSize(main) > proseSize(root) {
		root = main
	}
	if articles == 1 && 2*proseSize(article) > proseSize(root) {
		return article
	}
	return root
}
