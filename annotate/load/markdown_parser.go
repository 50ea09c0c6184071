package load

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown is goldmark, kept away from the inputs on which its time grows with
// the square of their size. It passes HTML on, which is parsed and never shown.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.Strikethrough, extension.TaskList, extension.Footnote),
	goldmark.WithParserOptions(
		parser.WithInlineParsers(util.Prioritized(markRation{}, -1)),
		parser.WithParagraphTransformers(util.Prioritized(tableDropper{}, 200)),
	),
	goldmark.WithRendererOptions(markup.WithUnsafe()),
)

// markRation reads inline marks as plain text once a paragraph has had mostMarks.
type markRation struct{}

const mostMarks = 2000

type markCount struct {
	paragraph ast.Node
	marks     int
}

var markCountKey = parser.NewContextKey()

func (markRation) Trigger() []byte { return []byte("*_~[]!`<") }

func (markRation) Parse(paragraph ast.Node, source text.Reader, pc parser.Context) ast.Node {
	count, _ := pc.Get(markCountKey).(*markCount)
	if count == nil || count.paragraph != paragraph {
		count = &markCount{paragraph: paragraph}
		pc.Set(markCountKey, count)
	}
	if count.marks++; count.marks <= mostMarks {
		return nil
	}
	_, at := source.Position()
	source.Advance(1)
	return ast.NewTextSegment(text.NewSegment(at.Start, at.Start+1))
}

// tableDropper removes a table without building its cells.
type tableDropper struct{}

func (tableDropper) Transform(paragraph *ast.Paragraph, source text.Reader, _ parser.Context) {
	lines := paragraph.Lines()
	for i := 1; i < lines.Len(); i++ {
		line := lines.At(i)
		row := line.Value(source.Source())
		if len(bytes.Trim(row, "|-: \t\n")) > 0 || !bytes.Contains(row, []byte("|")) || !bytes.Contains(row, []byte("-")) {
			continue
		}
		// The row of dashes is under the header, and the table runs to the end.
		if lines.SetSliced(0, i-1); i == 1 {
			paragraph.Parent().RemoveChild(paragraph.Parent(), paragraph)
		}
		return
	}
}

// spaceDefinitions breaks a long run of link definitions into short ones.
func spaceDefinitions(source string) []byte {
	const longestRun = 64
	spaced, run := make([]byte, 0, len(source)), 0
	for line := range strings.Lines(source) {
		switch text := strings.TrimSpace(line); {
		case text == "":
			run = 0
		case text[0] == '[' && strings.Contains(text, "]:"):
			if run++; run%longestRun == 0 {
				spaced = append(spaced, '\n')
			}
		}
		spaced = append(spaced, line...)
	}
	return spaced
}

// nestsDeeper looks for a line that opens more quotations and lists than the limit.
func nestsDeeper(source string, limit int) bool {
	for line := range strings.Lines(source) {
		margin := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*.)0123456789"))]
		if len(margin) <= limit {
			continue
		}
		depth := strings.Count(margin, ">")
		for word := range strings.FieldsSeq(margin) {
			if strings.IndexByte("-+*.)", word[len(word)-1]) >= 0 {
				depth++
			}
		}
		if depth > limit {
			return true
		}
	}
	return false
}
