package load

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// wordValue returns the value of the property on a path below n, or "".
func wordValue(n *html.Node, path ...string) string {
	if n = childAt(n, path...); n == nil {
		return ""
	}
	return attribute(n, "val")
}

func wordNumber(property *html.Node, otherwise int) int {
	if property == nil {
		return otherwise
	}
	return numberAttribute(property, "val", otherwise)
}

// isOn reads a switch, which is on if it is there and does not say otherwise.
func isOn(property *html.Node) bool {
	value := wordValue(property)
	return property != nil && value != "0" && value != "false" && value != "off"
}

// indexBy maps the value of an attribute to the child of n that has it.
func indexBy(n *html.Node, name, key string) map[string]*html.Node {
	index := map[string]*html.Node{}
	for _, child := range childrenCalled(n, name) {
		index[attribute(child, key)] = child
	}
	return index
}

// wordStyles holds a document's styles by their ids.
type wordStyles map[string]*html.Node

// longestInheritance stops a style that is based on itself.
const longestInheritance = 16

// inherited returns a property of a paragraph or a run, or else of its styles, or
// nil. The path starts with "pPr" or "rPr", which is the element that is given.
func (s wordStyles) inherited(properties *html.Node, path ...string) *html.Node {
	found := childAt(properties, path[1:]...)
	id := cmp.Or(wordValue(properties, "pStyle"), wordValue(properties, "rStyle"))
	for i := 0; found == nil && id != "" && i < longestInheritance; i++ {
		found, id = childAt(s[id], path...), wordValue(s[id], "basedOn")
	}
	return found
}

// elementFor returns the element that a paragraph becomes, or 0 for a line of the
// table of contents. A built-in style's id is translated, but its name is always English.
func (s wordStyles) elementFor(properties *html.Node) atom.Atom {
	const bodyLevel = 9
	id := wordValue(properties, "pStyle")
	name := strings.ReplaceAll(strings.ToLower(cmp.Or(wordValue(s[id], "name"), id)), " ", "")
	level := wordNumber(s.inherited(properties, "pPr", "outlineLvl"), bodyLevel)
	if number, err := strconv.Atoi(strings.TrimPrefix(name, "heading")); err == nil && strings.HasPrefix(name, "heading") {
		level = number - 1
	}
	switch {
	case name == "title":
		return atom.H1
	case strings.HasPrefix(name, "toc"):
		return 0
	case 0 <= level && level < bodyLevel:
		return [...]atom.Atom{atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}[min(level, 4)]
	case strings.HasSuffix(name, "caption"):
		return atom.Figcaption
	case strings.Contains(name, "quot"), name == "blocktext":
		return atom.Blockquote
	case strings.HasSuffix(name, "code"), strings.Contains(name, "preformatted"):
		return atom.Pre
	}
	return atom.P
}

// wordNumbers works out the numbers of clauses and items, which a file does not store.
type wordNumbers struct {
	// Each list is an instance of a scheme. Lists of one scheme count on from each other.
	lists, schemes map[string]*html.Node
	// counters holds the last number at each level of each scheme, and begun the lists seen so far.
	counters map[*html.Node]*[wordLevels]counter
	begun    map[*html.Node]bool
}

const wordLevels = 9

type counter struct {
	number int
	isSet  bool
}

func newWordNumbers(numbering *html.Node) wordNumbers {
	return wordNumbers{
		indexBy(numbering, "num", "numId"), indexBy(numbering, "abstractNum", "abstractNumId"),
		map[*html.Node]*[wordLevels]counter{}, map[*html.Node]bool{},
	}
}

var numberStyles = map[string]string{"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}

// next counts a paragraph, and returns its level and its marker, such as "4.2".
// The marker is empty if the paragraph is in no list.
func (w wordNumbers) next(listID, indent *html.Node) (level int, marker string) {
	const longestMarker = 64
	list := w.lists[wordValue(listID)]
	if listID == nil || list == nil {
		return 0, ""
	}
	level = min(max(wordNumber(indent, 0), 0), wordLevels-1)
	scheme := w.schemes[wordValue(list, "abstractNumId")]
	formatAt := func(level int) *html.Node {
		return cmp.Or(childAt(atLevel(list, "lvlOverride", level), "lvl"), atLevel(scheme, "lvl", level))
	}
	if w.counters[scheme] == nil {
		w.counters[scheme] = new([wordLevels]counter)
	}
	counters := w.counters[scheme]
	if restart := atLevel(list, "lvlOverride", level); childAt(restart, "startOverride") != nil && !w.begun[restart] {
		counters[level], w.begun[restart] = counter{wordNumber(childAt(restart, "startOverride"), 1) - 1, true}, true
	}
	clear(counters[level+1:])
	marker = wordValue(formatAt(level), "lvlText")
	for i := range level + 1 {
		format := formatAt(i)
		if !counters[i].isSet {
			counters[i] = counter{wordNumber(childAt(format, "start"), 1), true}
		} else if i == level {
			counters[i].number++
		}
		style := numberStyles[wordValue(format, "numFmt")]
		if isOn(childAt(formatAt(level), "isLgl")) {
			style = ""
		}
		marker = strings.Replace(marker, "%"+strconv.Itoa(i+1), numeral(counters[i].number, style), 1)
	}
	if format := formatAt(level); format == nil || wordValue(format, "numFmt") == "bullet" || len(marker) > longestMarker {
		return level, bullet
	}
	return level, strings.TrimSpace(marker)
}

// atLevel returns the child of a list or a scheme that describes one level, or nil.
func atLevel(n *html.Node, name string, level int) *html.Node {
	child := childAt(n, name)
	for child != nil && (child.Data != name || numberAttribute(child, "ilvl", -1) != level) {
		child = child.NextSibling
	}
	return child
}
