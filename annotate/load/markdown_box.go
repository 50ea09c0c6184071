package load

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	output "github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
)

// box is a note or a warning. CommonMark has none, so each site has its own:
// "> [!WARNING]" on GitHub, "!!! warning" in MkDocs, ":::warning" in Docusaurus.
type box struct {
	ast.BaseBlock
	label string
	// opening is the mark that the box starts with.
	opening []byte
}

var (
	boxKind  = ast.NewNodeKind("Box")
	boxStart = regexp.MustCompile(`^ {0,3}(>|!!!|\?\?\?\+?|:::+) *(\[!)?\{?([A-Za-z]+)[\]}]?[-+]?(?:[ \[]+(.*))?\n?$`)
)

func (*box) Kind() ast.NodeKind { return boxKind }

func (b *box) Dump(source []byte, level int) { ast.DumpHelper(b, source, level, nil, nil) }

// boxParser parses boxes, and renders each as a labelled <details>.
type boxParser struct{}

func (boxParser) Trigger() []byte { return []byte(">!?:") }

func (boxParser) Open(_ ast.Node, source text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := source.PeekLine()
	if bytes.HasPrefix(line, []byte(">")) && !bytes.Contains(line[:min(len(line), 6)], []byte("[!")) {
		return nil, parser.NoChildren
	}
	parts := boxStart.FindSubmatch(line)
	if parts == nil || (parts[1][0] == '>') != (parts[2] != nil) {
		return nil, parser.NoChildren
	}
	label := strings.ToUpper(string(parts[3][:1])) + strings.ToLower(string(parts[3][1:]))
	if title := strings.Trim(string(parts[4]), ` "]`); title != "" {
		label += ": " + title
	}
	// Boxes between colons nest with no indentation, so nothing else bounds their depth.
	if len(pc.OpenedBlocks()) > parserDepth {
		return nil, parser.NoChildren
	}
	source.AdvanceToEOL()
	return &box{label: label, opening: parts[1]}, parser.NoChildren
}

func (boxParser) Continue(n ast.Node, source text.Reader, pc parser.Context) parser.State {
	const indent = 4
	line, _ := source.PeekLine()
	switch opening := n.(*box).opening; {
	case opening[0] == '>':
		return parser.NewBlockquoteParser().Continue(n, source, pc)
	case opening[0] == ':' && bytes.Equal(bytes.TrimSpace(line), opening):
		source.AdvanceToEOL()
		return parser.Close
	case opening[0] != ':' && !util.IsBlank(line):
		at, padding := util.IndentPosition(line, source.LineOffset(), indent)
		if at < 0 {
			return parser.Close
		}
		source.AdvanceAndSetPadding(at, padding)
	}
	return parser.Continue | parser.HasChildren
}

func (boxParser) Close(ast.Node, text.Reader, parser.Context) {}

func (boxParser) CanInterruptParagraph() bool { return true }

func (boxParser) CanAcceptIndentedLine() bool { return false }

func (boxParser) RegisterFuncs(renderers output.NodeRendererFuncRegisterer) {
	renderers.Register(boxKind, func(page util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		markup := "</details>"
		if entering {
			markup = "<details><summary>" + html.EscapeString(n.(*box).label) + "</summary>"
		}
		_, err := page.WriteString(markup)
		return ast.WalkContinue, err
	})
}
