package load

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html/atom"

	"github.com/epitome/epitome/internal/char"
)

// This file keeps what CommonMark takes for markup but people type as text.

// typedMarks keeps the marks in 3~4, 2*3*4, x**2 and __init__.
type typedMarks struct{}

var specialName = regexp.MustCompile(`^__[a-z_]*[a-z]__`)

func (typedMarks) Trigger() []byte { return []byte("*~_") }

func (typedMarks) Parse(_ ast.Node, source text.Reader, _ parser.Context) ast.Node {
	line, _ := source.PeekLine()
	run := 1
	for run < min(len(line), 4) && line[run] == line[0] {
		run++
	}
	before := source.PrecendingCharacter()
	after, _ := utf8.DecodeRune(line[run:])
	isOperator := (isOperand(before) || before == ')') && (isOperand(after) || after == '(')
	switch {
	case line[0] == '~' && run == 1, line[0] == '*' && isOperator && (run == 1 || run == 2 && '0' <= after && after <= '9'):
		return takeText(source, run)
	case line[0] == '_' && run == 2:
		if name := specialName.Find(line); name != nil {
			return takeText(source, len(name))
		}
	}
	return nil
}

// isOperand leaves out the scripts that have no spaces, where emphasis touches letters on both sides.
func isOperand(r rune) bool { return char.InWord(r) && !char.IsIdeographic(r) }

// tag is the start of an HTML tag, or of something that only looks like one.
type tag struct {
	name                 string
	isEnd, hasAttributes bool
}

var tagStart = regexp.MustCompile(`^\s*<(/?)([A-Za-z][\w-]*)([^>=]*=|\s*/>)?`)

func readTag(markup []byte) (t tag, found bool) {
	parts := tagStart.FindSubmatch(markup)
	if parts == nil {
		return t, false
	}
	return tag{strings.ToLower(string(parts[2])), len(parts[1]) > 0, len(parts[3]) > 0}, true
}

func (t tag) element() atom.Atom { return atom.Lookup([]byte(t.name)) }

// standsAlone holds for a tag that is plainly markup even if nothing closes it.
func (t tag) standsAlone() bool {
	element := t.element()
	return t.isEnd || element == atom.Br || element == atom.Hr || element == atom.Wbr || t.hasAttributes && !isNeverText(element)
}

// intendedHTML opens an HTML block only at a tag that is markup, so that a line
// which starts with <file> or <title> stays text.
type intendedHTML struct{ parser.BlockParser }

var (
	endTag       = regexp.MustCompile(`</([A-Za-z][\w-]*)\s*>`)
	endedTagsKey = parser.NewContextKey()
)

func (p intendedHTML) Open(parent ast.Node, source text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := source.PeekLine()
	if t, found := readTag(line); found && !t.standsAlone() {
		lastEnds, _ := pc.ComputeIfAbsent(endedTagsKey, func() any {
			ends := map[string]int{}
			for _, match := range endTag.FindAllSubmatchIndex(source.Source(), -1) {
				ends[strings.ToLower(string(source.Source()[match[2]:match[3]]))] = match[0]
			}
			return ends
		}).(map[string]int)
		if lastEnds[t.name] <= at.Start {
			return nil, parser.NoChildren
		}
	}
	return p.BlockParser.Open(parent, source, pc)
}

// typedText turns a tag that its paragraph does not close, as in List<S>, back
// into text. It also reads \| as a bar in the code of a table's cell, which
// goldmark would do in time that grows with the square of their number.
type typedText struct{}

func (typedText) Transform(root *ast.Document, source text.Reader, _ parser.Context) {
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if first := n.FirstChild(); !entering || first == nil || first.Type() != ast.TypeInline {
			return ast.WalkContinue, nil
		}
		var tags []*ast.RawHTML
		_ = ast.Walk(n, func(inner ast.Node, entering bool) (ast.WalkStatus, error) {
			if raw, isTag := inner.(*ast.RawHTML); isTag && entering {
				tags = append(tags, raw)
			} else if code, isCode := inner.(*ast.CodeSpan); isCode && !entering && n.Kind() == tables.KindTableCell {
				unescapeBars(code, source.Source())
			}
			return ast.WalkContinue, nil
		})
		restoreTags(tags, source.Source())
		return ast.WalkSkipChildren, nil
	})
}

func restoreTags(tags []*ast.RawHTML, source []byte) {
	isEnded := map[string]bool{}
	for _, raw := range slices.Backward(tags) {
		typed := raw.Segments.Value(source)
		t, found := readTag(typed)
		isEnded[t.name] = isEnded[t.name] || t.isEnd
		// A sentence that names <title> and </title> does not mean to hide the words between them.
		if found && (isNeverText(t.element()) && t.element() != atom.Rt && t.element() != atom.Rp || !t.standsAlone() && !isEnded[t.name]) {
			restored := ast.NewString(typed)
			restored.SetRaw(true)
			raw.Parent().ReplaceChild(raw.Parent(), raw, restored)
		}
	}
}

func unescapeBars(code *ast.CodeSpan, source []byte) {
	for part, _ := code.FirstChild().(*ast.Text); part != nil; part, _ = part.NextSibling().(*ast.Text) {
		whole := part.Segment
		if at := bytes.Index(whole.Value(source), []byte(`\|`)); at >= 0 {
			part.Segment = whole.WithStop(whole.Start + at)
			code.InsertAfter(code, part, ast.NewRawTextSegment(whole.WithStart(whole.Start+at+1)))
		}
	}
}
