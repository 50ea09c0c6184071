package load

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/internal/char"
)

// pruneMenus removes the paragraphs and lists that are nearly all links. Those
// that a colon introduces are part of the text, and stay.
func pruneMenus(root *html.Node, isLink func(*html.Node) bool) {
	m := menuPruner{isLink: isLink}
	m.visit(root, false, false)
}

// isLinkWithin holds for a link to another place in the same document.
func isLinkWithin(n *html.Node) bool {
	return n.DataAtom == atom.A && strings.HasPrefix(attribute(n, "href"), "#")
}

type menuPruner struct {
	// isLink says which links a menu is made of.
	isLink func(*html.Node) bool
	// last is the latest text that was seen.
	last string
}

// linkShare counts the letters inside and outside links.
type linkShare struct{ linked, unlinked int }

func (s *linkShare) add(other linkShare) {
	s.linked, s.unlinked = s.linked+other.linked, s.unlinked+other.unlinked
}

// isMenu judges text that has just been visited, given the text before it.
func (m *menuPruner) isMenu(s linkShare, before string) bool {
	return s.linked > 2*s.unlinked && (s.unlinked == 0 || !endsSentence(m.last)) && !strings.HasSuffix(before, ":")
}

// visit prunes below n and counts what it held. Where isWhole is set, n is part
// of something that stays or goes as a whole, such as a list.
func (m *menuPruner) visit(n *html.Node, inLink, isWhole bool) linkShare {
	if n.Type == html.TextNode {
		return m.count(n.Data, inLink)
	}
	isList := n.DataAtom == atom.Ul || n.DataAtom == atom.Ol
	inLink = inLink || m.isLink(n)
	partsAreWhole := isWhole || isList || holdsTerm(n) || n.DataAtom == atom.Pre || n.DataAtom == atom.Table && !isLayoutTable(n, rowsOf(n))
	before := m.last
	var all linkShare
	for child := n.FirstChild; child != nil; {
		// The inline nodes between two blocks are a paragraph.
		first, beforeRun := child, m.last
		run := m.visit(child, inLink, partsAreWhole)
		for child = child.NextSibling; !isBlock(first) && child != nil && !isBlock(child); child = child.NextSibling {
			run.add(m.visit(child, inLink, partsAreWhole))
		}
		if all.add(run); !partsAreWhole && isBlock(n) && !isBlock(first) && m.isMenu(run, beforeRun) {
			for ; first != child; first = first.NextSibling {
				erase(first)
			}
		}
	}
	switch {
	case isList && !isWhole && m.isMenu(all, before):
		erase(n)
	case holdsTerm(n), !isWhole && isBlock(n):
		return linkShare{unlinked: all.unlinked}
	}
	return all
}

func (m *menuPruner) count(text string, inLink bool) linkShare {
	if text = strings.TrimSpace(text); text != "" {
		m.last = text
	}
	letters := 0
	for i := range len(text) {
		// Every letter that is not ASCII has one first byte, and 0xE2 starts only signs.
		if c := text[i]; char.IsLetter(c) || c >= 0xC3 && c != 0xE2 {
			letters++
		}
	}
	if inLink {
		return linkShare{linked: letters}
	}
	return linkShare{unlinked: letters}
}
