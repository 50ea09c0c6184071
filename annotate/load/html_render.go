package load

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
)

// render returns the text and blocks of a tree, with its first <h1> as the title.
func (l Loader) render(root *html.Node) (annotate.Document, error) {
	r := renderer{limit: l.Limits.DocumentBytes}
	if r.node(root); len(r.text) > r.limit {
		return annotate.Document{}, tooLarge(r.limit, "bytes in a document", "Limits.DocumentBytes")
	}
	d := r.document()
	d.Title = r.title
	return d, nil
}

// renderer lays out a tree as a browser would break it into paragraphs.
type renderer struct {
	layout
	// limit bounds the text, which can outgrow its source where table cells span rows.
	limit int
	title string
	// sections holds the open sections that headings began inside the innermost
	// block of another kind.
	sections []section
	list     numbering
	// marker is the bullet or number that goes before the next text.
	marker string
	// isOneLine is set for a heading, term or cell, which has no blocks inside it.
	isOneLine bool
}

// section is a heading's level, and the number of blocks that are open around it.
type section struct{ level, depth int }

func (r *renderer) node(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		r.words(n.Data)
	case n.Type == html.CommentNode:
	case !isBlock(n):
		r.inline(n)
	case r.isOneLine:
		r.separateParts()
		r.children(n)
		r.separateParts()
	default:
		r.endParagraph()
		r.block(n)
		r.endParagraph()
	}
}

func (r *renderer) children(n *html.Node) {
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		r.node(child)
	}
}

func (r *renderer) words(text string) {
	switch {
	case strings.TrimSpace(text) == "":
		r.separate(spaceGap)
		return
	case r.marker != "":
		r.writeMarker(text)
	}
	r.write(strings.ReplaceAll(text, "\u00a0", " "))
}

func (r *renderer) inline(n *html.Node) {
	switch n.DataAtom {
	case atom.Br:
		r.lineBreak()
	case atom.Q:
		r.words("“")
		r.children(n)
		r.words("”")
	case atom.Sup:
		r.superscript(n)
	case atom.Img:
		if isInSentence(n) {
			r.words(attribute(n, "alt"))
		}
	case atom.Input:
		r.checkbox(n)
	case atom.Math:
		if formula := attribute(n, "alttext"); formula != "" {
			r.words(formula)
			return
		}
		r.children(n)
	default:
		r.children(n)
	}
}

// lineBreak ends a line, or the paragraph if the line is empty.
func (r *renderer) lineBreak() {
	switch {
	case r.isOneLine:
		r.separate(spaceGap)
	case r.gap == lineGap:
		r.endParagraph()
	default:
		r.endLine()
	}
}

var superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻", "−", "⁻")

// raised returns text as it is written after a base, so that 10⁶ does not become
// 106, nor 2ⁿ become 2n. Endings, as in 1st, and signs such as ® stay as they are.
func raised(text string) string {
	switch trimmed := strings.TrimSpace(text); {
	case strings.Trim(trimmed, "0123456789-−") == "":
		return superscripts.Replace(text)
	case !strings.ContainsFunc(trimmed, char.InWord), len(trimmed) > 1 && !strings.ContainsFunc(trimmed, isNotLetter):
		return text
	case len(trimmed) == 1:
		return "^" + text
	}
	return "^(" + text + ")"
}

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

func (r *renderer) superscript(n *html.Node) {
	if find(n, func(inner *html.Node) bool { return inner.DataAtom == atom.Sup || isBlock(inner) }) != nil {
		r.children(n)
	} else if text := verbatimText(n); text != "" {
		r.words(raised(text))
	}
}

func (r *renderer) block(n *html.Node) {
	switch n.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		r.heading(n)
	case atom.Ul, atom.Ol:
		r.items(n)
	case atom.Li:
		r.item(n)
	case atom.Dl:
		r.definitions(n)
	case atom.Table:
		r.table(n)
	case atom.Pre, atom.Xmp, atom.Listing, atom.Plaintext:
		r.preformatted(n)
	case atom.Figcaption, atom.Caption:
		r.enclose(annotate.CaptionBlock, "", n)
	case atom.Details:
		label := r.takeLine(childAt(n, "summary"))
		r.enclose(kindUnder(label, annotate.SectionBlock), label, n)
	default:
		r.container(n)
	}
}

// container writes a block whose tag does not settle what it is.
func (r *renderer) container(n *html.Node) {
	label := boxLabel(n)
	switch sole := soleChild(n); {
	case label != nil:
		r.enclose(annotate.SectionBlock, r.takeLine(label), n)
	case n.DataAtom == atom.Blockquote:
		r.enclose(annotate.QuotationBlock, "", n)
	case isCaption(n):
		r.enclose(annotate.CaptionBlock, "", n)
	case sole != nil && sole.DataAtom == atom.Code && r.marker == "" && n.DataAtom != atom.Td:
		r.code(verbatimText(sole))
	case attribute(n, "role") == "doc-endnotes":
		// The notes belong to the whole document, not to its last section.
		for len(r.sections) > 0 {
			r.endSection()
		}
		r.children(n)
	case n.DataAtom == atom.Section, n.DataAtom == atom.Article, n.DataAtom == atom.Aside:
		start := len(r.text)
		r.children(n)
		r.endSectionsSince(start)
	default:
		r.children(n)
	}
}

// enclose writes a block that has a head, which may be empty, and the content of some elements.
func (r *renderer) enclose(kind annotate.BlockKind, head string, content ...*html.Node) {
	depth, outer := len(r.open), r.sections
	r.beginUnder(kind, head)
	r.sections = nil
	for _, n := range content {
		r.children(n)
		r.endParagraph()
	}
	r.endTo(depth)
	r.sections = outer
}

func (r *renderer) beginUnder(kind annotate.BlockKind, head string) {
	r.begin(kind)
	r.words(head)
	r.endHead()
	r.endParagraph()
}

// kindUnder returns the kind of block that a term or label begins.
func kindUnder(head string, otherwise annotate.BlockKind) annotate.BlockKind {
	// A term such as "?" or "x*?" is an operator.
	if strings.HasSuffix(head, "？") || strings.HasSuffix(head, "?") && strings.Contains(head, " ") && unicode.IsLetter(char.First(head)) {
		return annotate.AnswerBlock
	}
	return otherwise
}

func (r *renderer) heading(n *html.Node) {
	head, level := r.line(n), headingLevel(n)
	if head == "" {
		return
	}
	if level == 1 && r.title == "" {
		r.title = head
	}
	for len(r.sections) > 0 && r.sections[len(r.sections)-1].level >= level {
		r.endSection()
	}
	r.sections = append(r.sections, section{level, len(r.open)})
	r.beginUnder(annotate.SectionBlock, head)
}

func (r *renderer) endSection() {
	last := len(r.sections) - 1
	r.endTo(r.sections[last].depth)
	r.sections = r.sections[:last]
}

// endSectionsSince ends the sections that an element such as <section> held. A
// page's main heading goes on, and so does a heading that has had no text yet.
func (r *renderer) endSectionsSince(start int) {
	for len(r.sections) > 0 {
		last := r.sections[len(r.sections)-1]
		if b := r.blocks[r.open[last.depth]]; b.Start < start || b.Head.End == len(r.text) || last.level == 1 {
			return
		}
		r.endSection()
	}
}

// line returns the content of an element on one line.
func (r *renderer) line(n *html.Node) string {
	inner := renderer{isOneLine: true}
	inner.children(n)
	return collapse(string(inner.text))
}

// takeLine returns the content of an element, which may be nil, and erases it.
func (r *renderer) takeLine(n *html.Node) string {
	if n == nil {
		return ""
	}
	defer erase(n)
	return r.line(n)
}

// separateParts keeps two paragraphs on one line from reading as one phrase.
func (r *renderer) separateParts() {
	if n := len(r.text); n > 0 && !strings.ContainsRune(".,;:!?", rune(r.text[n-1])) {
		r.separate(partGap)
	}
	r.separate(spaceGap)
}
