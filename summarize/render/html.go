package render

import (
	"bufio"
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/atomicfile"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// HTML writes the zero [Page].
func HTML(w io.Writer, summary summarize.Summary) error { return Page{}.Write(w, summary) }

// Page is one self-contained HTML page, with the summary beside the sources that
// it cites. Each passage is a link to its highlighted place, where a note says
// what was cut or substituted and why it scored. The page has no script, loads
// nothing, and follows the reader's choice of light or dark.
//
// It holds the text of the cited documents, so share it only with those who may
// read them.
type Page struct {
	// Title heads the page. The query makes a good one. The default is "Summary".
	Title string
	// FoldedBytes bounds the source text that lies far from any passage. Such
	// text is folded away while this lasts, and after that is left out, with a
	// note of its length. The default is 1 MiB, and a negative number keeps none.
	FoldedBytes int
}

// Write writes the page for a summary.
func (p Page) Write(w io.Writer, summary summarize.Summary) error {
	out := bufio.NewWriter(w)
	if err := pageTemplate().Execute(out, p.view(summary)); err != nil {
		return err
	}
	return out.Flush()
}

// Save writes the page to a file. If that fails, an older page stays as it was.
func (p Page) Save(path string, summary summarize.Summary) error {
	return atomicfile.Output(path, func(w io.Writer) error { return p.Write(w, summary) })
}

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string

	pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageHTML)) })
)

type pageView struct {
	Title, Notice string
	Style         template.CSS
	Words         int
	Passages      []*passageView
	// Followed passages are lit in the summary while their place is shown.
	Followed         []*passageView
	Sources          []sourceView
	LeftOut, Caveats []string
}

// mostFollowed bounds the style sheet, which has a selector for each.
const mostFollowed = 200

type passageView struct {
	// Previous and Next are zero at the ends.
	Number, Previous, Next, Source int
	Text, Score, Place, Locator    string
	IsFrame, IsListing             bool
	Traceable                      bool
	Pieces                         []piece
	Changes                        []string
	Why                            *why

	span annotate.Span
}

// piece is source text that was kept, then text that was removed, then text that
// was put in its place.
type piece struct{ Kept, Removed, Added string }

type sourceView struct {
	Number              int
	Name, Details, Link string
	Stretches           []stretch
}

func (p Page) view(summary summarize.Summary) pageView {
	view := pageView{
		Title: cmp.Or(terminal.Line(p.Title), "Summary"), Notice: Notice(summary), Style: template.CSS(pageCSS),
		Words: annotate.CountWords(summary.Text), LeftOut: leftOut(summary), Caveats: caveats(summary),
	}
	sources, numbers := Sources(summary)
	bySource := make([][]*passageView, len(sources))
	for i, c := range summary.Passages {
		passage := viewPassage(c)
		passage.Number, passage.Previous, passage.Source = i+1, i, numbers[i]
		if i+1 < len(summary.Passages) {
			passage.Next = i + 2
		}
		view.Passages = append(view.Passages, passage)
		bySource[numbers[i]-1] = append(bySource[numbers[i]-1], passage)
	}
	view.Followed = view.Passages[:min(len(view.Passages), mostFollowed)]

	layout := excerpter{foldable: cmp.Or(p.FoldedBytes, 1<<20)}
	for i, s := range sources {
		text := ""
		if s.document != nil {
			text = s.document.Text
		}
		view.Sources = append(view.Sources, sourceView{
			s.Number, s.name(), strings.Join(s.detailsBesideLink(), " · "), s.link(), layout.excerpt(text, bySource[i]),
		})
	}
	return view
}

func viewPassage(c summarize.Citation) *passageView {
	changes := changesOf(c)
	view := &passageView{
		Text: terminal.Line(c.Text), Score: figure(c.Score), Place: terminal.Line(c.Document) + bytesOf(c.Spans),
		Traceable: isTraceable(c), Changes: describe(changes), Why: whyOf(c.Explanation),
	}
	view.Locator, view.IsFrame, view.IsListing = locatorOf(c), c.IsFrame, isListing(c)
	if view.IsListing {
		view.Text = terminal.Safe(c.Text)
	}
	if !view.Traceable {
		view.Pieces = []piece{{Kept: view.Text + "\n"}}
		return view
	}
	view.span = c.Source.Span
	text, done := c.Source.Document.Text, view.span.Start
	for _, change := range changes {
		view.Pieces = append(view.Pieces, piece{terminal.Safe(text[done:change.Start]), terminal.Safe(change.was), terminal.Safe(change.Text)})
		done = change.End
	}
	view.Pieces = append(view.Pieces, piece{Kept: terminal.Safe(text[done:view.span.End])})
	return view
}
