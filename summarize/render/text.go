package render

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
)

// Text writes a line for each passage, ending in the number of its source and any
// section, speaker, page and time, and then the sources. It is safe to print to a terminal.
func Text(w io.Writer, summary summarize.Summary) error {
	return writeText(w, summary, false)
}

// Explanations writes what [Text] does, and under each passage its bytes in the
// source, its edits and its score, with the reasons if the request had Explain.
func Explanations(w io.Writer, summary summarize.Summary) error {
	return writeText(w, summary, true)
}

func writeText(w io.Writer, summary summarize.Summary, explained bool) error {
	out := bufio.NewWriter(w)
	sources, numbers := Sources(summary)
	startsLine := lineStarts(summary)
	for i, c := range summary.Passages {
		if !explained && runsIn(summary, startsLine, i) {
			fmt.Fprintf(out, "%s ", terminal.Line(c.Text))
		} else if isListing(c) {
			fmt.Fprintf(out, "%s%s\n%[1]s[%[3]s]\n", indent, strings.ReplaceAll(terminal.Safe(c.Text), "\n", "\n"+indent), reference(numbers[i], c))
		} else {
			fmt.Fprintf(out, "%s [%s]\n", terminal.Line(c.Text), reference(numbers[i], c))
		}
		if explained {
			explain(out, c)
		}
	}
	if notice := Notice(summary); notice != "" {
		fmt.Fprintln(out, strings.Join(append([]string{notice}, caveats(summary)...), " "))
	} else {
		if lines := caveats(summary); len(lines) > 0 {
			fmt.Fprintf(out, "\n%s\n", strings.Join(lines, " "))
		}
		fmt.Fprint(out, "\nSources:\n")
	}
	for _, source := range sources {
		fmt.Fprintf(out, "[%d] %v\n", source.Number, source)
	}
	if reasons := leftOut(summary); len(reasons) > 0 {
		fmt.Fprintf(out, "\nLeft out:\n- %s\n", strings.Join(reasons, "\n- "))
	}
	return out.Flush()
}

const indent = "    "

func explain(out *bufio.Writer, c summarize.Citation) {
	fmt.Fprintf(out, "%sFrom %s%s\n", indent, terminal.Line(c.Document), bytesOf(c.Spans))
	for _, line := range describe(changesOf(c)) {
		fmt.Fprintf(out, "%s%s\n", indent, line)
	}
	fmt.Fprintf(out, "%sScore %s\n", indent, figure(c.Score))
	writeReasons(out, reasonsOf(c.Explanation), indent+"  ")
}

func writeReasons(out *bufio.Writer, reasons []reason, margin string) {
	for _, r := range reasons {
		fmt.Fprintf(out, "%s%s %s\n", margin, r.Value, r.Text)
		writeReasons(out, r.Parts, margin+"  ")
	}
}

func bytesOf(spans []annotate.Span) string {
	if len(spans) == 0 {
		return ""
	}
	ranges := make([]string, len(spans))
	for i, span := range spans {
		ranges[i] = fmt.Sprintf("%d-%d", span.Start, span.End)
	}
	return ", bytes " + strings.Join(ranges, ", ")
}

// reason is an explanation made fit to show. Its text may quote a document.
type reason struct {
	Value, Text string
	Parts       []reason
}

func reasonsOf(explanations ...*score.Explanation) []reason {
	var reasons []reason
	for _, e := range explanations {
		if e != nil {
			reasons = append(reasons, reason{figure(e.Value), terminal.Line(e.Reason), reasonsOf(e.Parts...)})
		}
	}
	return reasons
}

func figure(value float64) string { return fmt.Sprintf("%.4g", value) }
