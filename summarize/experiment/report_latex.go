package experiment

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/epitome/epitome/internal/terminal"
)

// WriteLaTeX writes the table of [Report.WriteTable] as a LaTeX table environment.
// It needs no package. Names in scripts other than Latin need a document that is
// set up for them.
func (r Report) WriteLaTeX(w io.Writer) error {
	t, err := r.overview()
	if err != nil {
		return err
	}
	styled := t.styled(escapeLaTeX, func(cell string, m mark) string {
		if m.Best {
			cell = `\textbf{` + cell + `}`
		}
		// The arrow takes no width, so that the figures of a column line up.
		return cell + when(m.Arrow != "", `\rlap{`+escapeLaTeX(m.Arrow)+`}`)
	})
	var text strings.Builder
	fmt.Fprintf(&text, "\\begin{table}\n\\centering\n\\begin{tabular}{l%s}\n\\hline\n", strings.Repeat("r", len(t.Cells[0])-1))
	for i, cells := range aligned(styled) {
		fmt.Fprintf(&text, "%s \\\\\n%s", strings.Join(cells, " & "), when(i == 0 || i == len(styled)-1, "\\hline\n"))
	}
	_, err = fmt.Fprintf(w, "%s\\end{tabular}\n\\caption{%s}\n\\end{table}\n", &text, escapeLaTeX(t.Note+t.boldNote()))
	return err
}

var (
	// Brackets and stars are braced because \\ would take them as its arguments at the start of a row.
	latexEscapes = strings.NewReplacer(
		`\`, `\textbackslash{}`, `{`, `\{`, `}`, `\}`, `$`, `\$`, `&`, `\&`, `#`, `\#`, `%`, `\%`, `_`, `\_`,
		`^`, `\textasciicircum{}`, `~`, `\textasciitilde{}`, `<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
		`"`, `\texttt{\char34}`, "`", `\textasciigrave{}`, `[`, `{[}`, `]`, `{]}`, `*`, `{*}`,
		"\ufffd", "?", "–", `\textendash{}`, better, `$^\uparrow$`, worse, `$^\downarrow$`)
	// TeX would join each of these runs into one dash or quotation mark.
	latexLigatures = regexp.MustCompile(`--+|''+|,,+`)
)

func escapeLaTeX(text string) string {
	return latexLigatures.ReplaceAllStringFunc(latexEscapes.Replace(terminal.Line(text)), func(run string) string {
		return strings.Join(strings.Split(run, ""), `\/`)
	})
}
