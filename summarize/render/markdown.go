package render

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/epitome/epitome/internal/markdown"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// Markdown writes the summary as paragraphs of CommonMark, and then a numbered
// list of the sources. Citations are bold, which tells them from any bracketed
// numbers that the documents have of their own.
func Markdown(w io.Writer, summary summarize.Summary) error {
	out := bufio.NewWriter(w)
	sources, numbers := Sources(summary)
	startsLine := lineStarts(summary)
	for i, c := range summary.Passages {
		if i > 0 && startsLine[i] {
			fmt.Fprintln(out)
		}
		if isListing(c) {
			// An indented block is code whatever it holds, which is not true of a fenced one.
			fmt.Fprintf(out, "%s%s\n\n", indent, strings.ReplaceAll(terminal.Safe(c.Text), "\n", "\n"+indent))
		} else {
			fmt.Fprintf(out, "%s ", markdown.Escape(terminal.Line(c.Text)))
		}
		if !runsIn(summary, startsLine, i) {
			fmt.Fprintf(out, "**[%s]**\n", markdown.EscapeCell(reference(numbers[i], c)))
		}
	}
	if notice := Notice(summary); notice != "" {
		fmt.Fprintf(out, "*%s*\n", markdown.Escape(strings.Join(append([]string{notice}, caveats(summary)...), " ")))
	} else {
		if lines := caveats(summary); len(lines) > 0 {
			fmt.Fprintf(out, "\n*%s*\n", markdown.Escape(strings.Join(lines, " ")))
		}
		fmt.Fprint(out, "\n**Sources**\n\n")
	}
	for _, source := range sources {
		name := markdown.Escape(source.name())
		if link := source.link(); link != "" {
			name = fmt.Sprintf("[%s](<%s>)", name, destination.Replace(link))
		}
		fmt.Fprintf(out, "%d. %s%s\n", source.Number, name, markdown.Escape(bracketed(source.detailsBesideLink())))
	}
	if reasons := leftOut(summary); len(reasons) > 0 {
		fmt.Fprint(out, "\n**Left out**\n\n")
		for _, reason := range reasons {
			fmt.Fprintf(out, "- %s\n", markdown.Escape(reason))
		}
	}
	return out.Flush()
}

var destination = strings.NewReplacer("<", "%3C", ">", "%3E", `\`, "%5C", " ", "%20", "&", "&amp;")
