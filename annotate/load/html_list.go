package load

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/annotate"
)

const (
	bullet = "•"
	// markerKey is the attribute in which another format gives an item's marker. No
	// page can have it, since a name in HTML holds no space.
	markerKey = "item marker"
)

// numbering gives the markers of a list's items. Its zero value gives bullets.
type numbering struct {
	// style is as in <ol type>: "1", "a", "A", "i" or "I".
	style      string
	next, step int
}

func (r *renderer) items(list *html.Node) {
	outer := r.list
	if r.list = (numbering{}); list.DataAtom == atom.Ol {
		r.list = numbering{style: attribute(list, "type"), next: 1, step: 1}
		if hasAttribute(list, "reversed") {
			r.list.next, r.list.step = 0, -1
			for child := range list.ChildNodes() {
				if child.DataAtom == atom.Li {
					r.list.next++
				}
			}
		}
		r.list.next = numberAttribute(list, "start", r.list.next)
	}
	r.enclose(annotate.ListBlock, "", list)
	r.list = outer
}

func (r *renderer) item(n *html.Node) {
	if r.marker = cmp.Or(attribute(n, markerKey), bullet); r.list.step != 0 {
		number := numberAttribute(n, "value", r.list.next)
		r.marker, r.list.next = numeral(number, r.list.style)+".", number+r.list.step
	}
	r.enclose(annotate.ItemBlock, "", n)
	r.marker = ""
}

var ownNumber = regexp.MustCompile(`^\s*\((?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)`)

// writeMarker starts an item, unless its text is numbered already, as in statutes.
func (r *renderer) writeMarker(text string) {
	if !strings.Contains(text, "(") || !ownNumber.MatchString(text) {
		r.write(r.marker)
		r.separate(spaceGap)
	}
	r.marker = ""
}

// checkbox writes whether an item of a task list is done.
func (r *renderer) checkbox(input *html.Node) {
	switch {
	case attribute(input, "type") != "checkbox" || r.marker == "" && !r.isOneLine:
	case hasAttribute(input, "checked"):
		r.words("[x] ")
	default:
		r.words("[ ] ")
	}
}

// numeral writes a number in a style of <ol type>.
func numeral(number int, style string) string {
	var text string
	switch lower := strings.ToLower(style); {
	case lower == "a" && 0 < number && number <= 26:
		text = string(rune('a' + number - 1))
	case lower == "i" && 0 < number && number < 40:
		text = strings.Repeat("x", number/10) + [...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}[number%10]
	default:
		return strconv.Itoa(number)
	}
	if style == "A" || style == "I" {
		return strings.ToUpper(text)
	}
	return text
}

func numberAttribute(n *html.Node, key string, otherwise int) int {
	if value := attribute(n, key); value != "" {
		if number, err := strconv.Atoi(strings.TrimSpace(value)); err == nil {
			return number
		}
	}
	return otherwise
}

// definitions writes a <dl>. Terms that share a definition share its head.
func (r *renderer) definitions(list *html.Node) {
	var terms []string
	var bodies []*html.Node
	flush := func() {
		if head := strings.Join(terms, ", "); head != "" {
			r.enclose(kindUnder(head, annotate.DefinitionBlock), head, bodies...)
		} else {
			for _, body := range bodies {
				r.node(body)
			}
		}
		terms, bodies = terms[:0], bodies[:0]
	}
	for n := range list.ChildNodes() {
		switch {
		case n.DataAtom == atom.Dt:
			if len(bodies) > 0 {
				flush()
			}
			if term := r.line(n); term != "" {
				terms = append(terms, term)
			}
		case n.DataAtom == atom.Dd:
			bodies = append(bodies, n)
		case n.DataAtom == atom.Div:
			flush()
			r.endParagraph()
			r.definitions(n)
			r.endParagraph()
		case n.FirstChild != nil || hasText(n):
			flush()
			r.node(n)
		}
	}
	flush()
}
