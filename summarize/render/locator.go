package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// locatorOf describes where in its source a passage stands, on one line that is
// safe to print: "Setup > Backups, Ana Ruiz, 0:11, p. 3".
func locatorOf(c summarize.Citation) string {
	parts := []string{strings.Join(c.Section, " > "), c.Speaker, c.Time}
	if c.Page > 0 {
		parts = append(parts, "p. "+strconv.Itoa(c.Page))
	}
	return terminal.Line(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", "))
}

// reference returns what goes between a citation's brackets. A frame has the
// number alone, since the passage beside it says the rest.
func reference(source int, c summarize.Citation) string {
	if locator := locatorOf(c); locator != "" && !c.IsFrame {
		return strconv.Itoa(source) + ", " + locator
	}
	return strconv.Itoa(source)
}

// isListing reports whether a passage is code, whose line ends must be kept.
func isListing(c summarize.Citation) bool {
	d := c.Source.Document
	return d != nil && c.Source.Sentences.Len() == 1 && c.Source.Sentences.To <= len(d.Sentences) && d.Sentences[c.Source.Sentences.From].Kind == annotate.Verbatim
}

// lineStarts reports for each passage whether the summary's text sets it apart
// from the one before.
func lineStarts(summary summarize.Summary) []bool {
	starts, rest := make([]bool, len(summary.Passages)), summary.Text
	for i, c := range summary.Passages {
		starts[i] = strings.HasPrefix(rest, "\n") || isListing(c)
		rest = strings.TrimPrefix(strings.TrimLeft(rest, " \n"), c.Text)
	}
	return starts
}

// runsIn reports whether a passage is a label that shares the line, and the
// citation, of the passage after it.
func runsIn(summary summarize.Summary, startsLine []bool, i int) bool {
	c := summary.Passages[i]
	return c.IsFrame && strings.HasSuffix(c.Text, ":") && !isListing(c) && i+1 < len(startsLine) && !startsLine[i+1]
}
