package load

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// wordConverter turns WordprocessingML into HTML.
type wordConverter struct {
	wordStyles
	numbers wordNumbers
}

func newWordConverter(styles, numbering *html.Node) *wordConverter {
	return &wordConverter{indexBy(styles, "style", "styleId"), newWordNumbers(numbering)}
}

func (w *wordConverter) page(body *html.Node, notes ...*html.Node) *html.Node {
	page := &html.Node{Type: html.ElementNode, DataAtom: atom.Body}
	w.blocks(&wordFlow{parent: page}, body)
	end := appendElement(page, atom.Div, html.Attribute{Key: "role", Val: "doc-endnotes"})
	for _, part := range notes {
		if part != nil {
			w.blocks(&wordFlow{parent: end}, part)
		}
	}
	return page
}

// wordFlow is a run of paragraphs. Word has no element for a list, so the flow
// keeps the last item at each level of indentation.
type wordFlow struct {
	parent *html.Node
	items  []wordItem
}

type wordItem struct {
	*html.Node
	level int
}

// appendItem adds an item to the list at a level, which it starts if need be.
func (f *wordFlow) appendItem(level int, marker string) *html.Node {
	var list *html.Node
	for len(f.items) > 0 && f.items[len(f.items)-1].level >= level {
		list, f.items = f.items[len(f.items)-1].Parent, f.items[:len(f.items)-1]
	}
	if list == nil && len(f.items) > 0 {
		list = appendElement(f.items[len(f.items)-1].Node, atom.Ul)
	} else if list == nil {
		list = appendElement(f.parent, atom.Ul)
	}
	item := appendElement(list, atom.Li, html.Attribute{Key: markerKey, Val: marker})
	f.items = append(f.items, wordItem{item, level})
	return item
}

// appendBlock ends any list. A quotation or code goes on from one paragraph to the next.
func (f *wordFlow) appendBlock(element atom.Atom) *html.Node {
	f.items = nil
	block := f.parent.LastChild
	if block == nil || block.DataAtom != element || element != atom.Pre && element != atom.Blockquote {
		block = appendElement(f.parent, element)
	}
	if element == atom.Pre || element == atom.Blockquote {
		return appendElement(block, atom.P)
	}
	return block
}

// isWithdrawn holds for tracked deletions, and for the second copy of a drawing that older programs read.
func isWithdrawn(n *html.Node) bool {
	return n.Data == "del" || n.Data == "moveFrom" || n.Data == "Fallback"
}

func (w *wordConverter) blocks(flow *wordFlow, from *html.Node) {
	for n := range from.ChildNodes() {
		switch {
		case n.Type != html.ElementNode || isWithdrawn(n):
		case n.Data == "p":
			w.paragraph(flow, n)
		case n.Data == "tbl":
			w.table(flow.appendBlock(atom.Table), n)
		case wordValue(n, "sdtPr", "docPartObj", "docPartGallery") != "Table of Contents":
			w.blocks(flow, n)
		}
	}
}

func (w *wordConverter) paragraph(flow *wordFlow, p *html.Node) {
	var content html.Node
	var boxes []*html.Node
	w.runs(&content, p, &boxes)
	properties := childAt(p, "pPr")
	element := w.elementFor(properties)
	// An empty item still takes a number, but a deleted one does not.
	level, marker := 0, ""
	if childAt(properties, "rPr", "del") == nil {
		level, marker = w.numbers.next(w.inherited(properties, "pPr", "numPr", "numId"), w.inherited(properties, "pPr", "numPr", "ilvl"))
	}
	if element != 0 && (holds(&content, hasText) || element == atom.Pre) {
		var block *html.Node
		if marker != "" && element == atom.P {
			block = flow.appendItem(level, marker)
		} else if block = flow.appendBlock(element); marker != "" && marker != bullet {
			appendText(block, marker+" ")
		}
		for n := content.FirstChild; n != nil; n = content.FirstChild {
			content.RemoveChild(n)
			block.AppendChild(n)
		}
	}
	for _, box := range boxes {
		w.blocks(flow, box)
	}
}

// formulaOpenings writes the parts of a formula on one line: (a)/(b), √(x).
var formulaOpenings = map[string]string{"num": "(", "den": "/(", "rad": "√(", "d": "(", "sub": "_("}

// runs converts the text of a paragraph, and collects the text boxes that it anchors.
func (w *wordConverter) runs(to, from *html.Node, boxes *[]*html.Node) {
	for n := range from.ChildNodes() {
		if n.Type != html.ElementNode || isWithdrawn(n) {
			continue
		}
		switch n.Data {
		case "t":
			appendText(to, verbatimText(n))
		case "tab", "ptab":
			appendText(to, "\t")
		case "noBreakHyphen":
			appendText(to, "-")
		case "sym":
			appendText(to, symbol(n))
		case "br", "cr":
			appendElement(to, atom.Br)
		case "txbxContent":
			*boxes = append(*boxes, n)
		case "r":
			w.run(to, n, boxes)
		case "sup":
			w.runs(appendElement(to, atom.Sup), n, boxes)
		case "naryPr":
			appendText(to, cmp.Or(wordValue(n, "chr"), "∫"))
		case "num", "den", "rad", "d", "sub":
			appendText(to, formulaOpenings[n.Data])
			w.runs(to, n, boxes)
			appendText(to, ")")
		case "pPr", "rPr", "rt":
		default:
			w.runs(to, n, boxes)
		}
	}
}

func (w *wordConverter) run(to, run *html.Node, boxes *[]*html.Node) {
	properties := childAt(run, "rPr")
	switch has := func(name string) bool { return isOn(w.inherited(properties, "rPr", name)) }; {
	case properties == nil:
	case has("vanish"), has("strike"), has("dstrike"):
		return
	case wordValue(w.inherited(properties, "rPr", "vertAlign")) == "superscript":
		to = continueElement(to, atom.Sup)
	case has("b"):
		to = continueElement(to, atom.B)
	}
	w.runs(to, run, boxes)
}

// continueElement joins runs of one kind, which Word splits wherever it likes.
func continueElement(parent *html.Node, element atom.Atom) *html.Node {
	if last := parent.LastChild; last != nil && last.DataAtom == element {
		return last
	}
	return appendElement(parent, element)
}

// symbolFont has the signs of the Symbol font that change what a number means.
var symbolFont = map[string]string{"6D": "µ", "A3": "≤", "B3": "≥", "B1": "±", "B0": "°", "B4": "×", "B9": "≠", "BB": "≈", "2D": "−", "3C": "<", "3E": ">"}

// symbol returns a character that is given by its place in a font. One that we
// cannot name is shown as unknown, since leaving it out could make 5 µg into 5 g.
func symbol(n *html.Node) string {
	code := strings.ToUpper(attribute(n, "char"))
	if sign := symbolFont[code[max(0, len(code)-2):]]; sign != "" && attribute(n, "font") == "Symbol" {
		return sign
	}
	return "\ufffd"
}

func (w *wordConverter) table(table, from *html.Node) {
	rows := wordParts(from, "tr")
	head, body := appendElement(table, atom.Thead), appendElement(table, atom.Tbody)
	// above holds the last cell that began in each column.
	above := map[int]*html.Node{}
	for i, tr := range rows {
		if childAt(tr, "trPr", "del") != nil {
			continue
		}
		cells, group := wordParts(tr, "tc"), body
		// Word marks the first row of any new table as a header, even of two columns of labels and values.
		if isOn(childAt(tr, "trPr", "tblHeader")) && body.FirstChild == nil || i == 0 && len(cells) > 2 && stylesFirstRow(from) {
			group = head
		}
		row, column := appendElement(group, atom.Tr), wordNumber(childAt(tr, "trPr", "gridBefore"), 0)
		if column > 0 {
			appendElement(row, atom.Td, html.Attribute{Key: "colspan", Val: strconv.Itoa(column)})
		}
		for _, tc := range cells {
			width := wordNumber(childAt(tc, "tcPr", "gridSpan"), 1)
			if merge := childAt(tc, "tcPr", "vMerge"); merge != nil && wordValue(merge) != "restart" && above[column] != nil {
				above[column].Attr[0].Val = strconv.Itoa(numberAttribute(above[column], "rowspan", 1) + 1)
			} else {
				above[column] = appendElement(row, atom.Td, html.Attribute{Key: "rowspan"}, html.Attribute{Key: "colspan", Val: strconv.Itoa(width)})
				w.blocks(&wordFlow{parent: above[column]}, tc)
			}
			column += width
		}
	}
}

func stylesFirstRow(table *html.Node) bool {
	const firstRowBit = 0x20
	look := childAt(table, "tblPr", "tblLook")
	bits, _ := strconv.ParseUint(wordValue(look), 16, 16)
	return look != nil && (bits&firstRowBit != 0 || attribute(look, "firstRow") == "1")
}

// wordParts returns the rows of a table or the cells of a row, which a form may wrap in controls.
func wordParts(parent *html.Node, name string) []*html.Node {
	var parts []*html.Node
	for n := range parent.ChildNodes() {
		switch {
		case n.Type != html.ElementNode:
		case n.Data == name:
			parts = append(parts, n)
		case n.Data == "sdt", n.Data == "sdtContent", n.Data == "customXml":
			parts = append(parts, wordParts(n, name)...)
		}
	}
	return parts
}
