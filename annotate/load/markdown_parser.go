package load

import (
	"bytes"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	output "github.com/yuin/goldmark/renderer"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown returns goldmark, kept away from the inputs on which its time grows with
// the square of their size. It passes HTML on, which is parsed and never shown.
var markdown = sync.OnceValue(func() goldmark.Markdown {
	blocks := parser.DefaultBlockParsers()
	for i := range blocks {
		if blocks[i].Value == parser.NewHTMLBlockParser() {
			blocks[i].Value = intendedHTML{parser.NewHTMLBlockParser()}
		}
	}
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(append(blocks, util.Prioritized(boxParser{}, 50))...),
			parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(markRation{}, -2), util.Prioritized(typedMarks{}, -1))...),
			parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(), util.Prioritized(tableRation{}, 200))...),
			parser.WithASTTransformers(util.Prioritized(typedText{}, 0)),
		)),
		goldmark.WithExtensions(extension.Strikethrough, extension.TaskList, extension.Footnote, extension.DefinitionList),
		goldmark.WithRendererOptions(markup.WithUnsafe(), output.WithNodeRenderers(
			util.Prioritized(extension.NewTableHTMLRenderer(), 500), util.Prioritized(boxParser{}, 500))),
	)
})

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
	return takeText(source, 1)
}

// takeText reads some bytes as plain text.
func takeText(source text.Reader, length int) ast.Node {
	_, at := source.Position()
	source.Advance(length)
	return ast.NewTextSegment(text.NewSegment(at.Start, at.Start+length))
}

// tableRation leaves a table as text if it is nearly all cells that were never
// typed. The parser would fill each short row to the width of the header.
type tableRation struct{}

func (tableRation) Transform(paragraph *ast.Paragraph, source text.Reader, pc parser.Context) {
	const cellsPerBar, freeCells = 4, 256
	lines := paragraph.Lines()
	bars, widest := 0, 0
	for i := range lines.Len() {
		line := lines.At(i)
		count := bytes.Count(line.Value(source.Source()), []byte("|"))
		bars, widest = bars+count, max(widest, count)
	}
	if bars > 0 && widest*lines.Len() <= cellsPerBar*bars+freeCells {
		extension.NewTableParagraphTransformer().Transform(paragraph, source, pc)
	}
}

// spaceDefinitions breaks a long run of link definitions into short ones, and
// leaves footnotes as text once there have been many.
func spaceDefinitions(source string) []byte {
	const longestRun, mostFootnotes = 64, 1000
	spaced, run, footnotes := make([]byte, 0, len(source)), 0, 0
	for line := range strings.Lines(source) {
		switch text := strings.TrimSpace(line); {
		case text == "":
			run = 0
		case text[0] == '[' && strings.Contains(text, "]:"):
			if run++; run%longestRun == 0 {
				spaced = append(spaced, '\n')
			}
			if strings.HasPrefix(line, "[^") {
				if footnotes++; footnotes > mostFootnotes {
					spaced = append(spaced, '\\')
				}
			}
		}
		spaced = append(spaced, line...)
	}
	return spaced
}

// measureMarkdown estimates how many elements the parser would make, and returns
// the most quotations and lists that one line opens.
func measureMarkdown(source string) (elements, deepest int) {
	for line := range strings.Lines(source) {
		margin := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*.)0123456789"))]
		depth := strings.Count(margin, ">")
		for word := range strings.FieldsSeq(margin) {
			if strings.IndexByte("-+*.)", word[len(word)-1]) >= 0 {
				depth++
			}
		}
		if deepest = max(deepest, depth); line != "\n" {
			elements += max(1, depth)
		}
	}
	marks := 0
	for _, mark := range "*_~`[]<" {
		marks += strings.Count(source, string(mark))
	}
	// Marks come in pairs, and each bar starts a cell.
	return elements + marks/2 + strings.Count(source, "|"), deepest
}
