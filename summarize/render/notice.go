package render

import (
	"fmt"
	"strings"

	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// Notice returns a sentence that says why a summary is empty, or "" if it is not.
func Notice(summary summarize.Summary) string {
	switch {
	case len(summary.Passages) > 0:
		return ""
	case !summary.Matched:
		return "Nothing in the documents matched the query."
	case summary.NothingNew:
		return "Nothing new: the documents add nothing to what is already known."
	}
	return "No passage was chosen."
}

// caveats returns a sentence each for how likely the summary is to answer, the
// keywords that the documents lack, and those that were read as other words. A
// generic summary answers no question, and so has none.
func caveats(summary summarize.Summary) []string {
	var lines []string
	if c := summary.Confidence; 0 < c && c < 1 {
		lines = append(lines, fmt.Sprintf("Confidence that this answers the query: %.0f%%.", min(max(100*c, 1), 99)))
	}
	if len(summary.Missing) > 0 {
		lines = append(lines, terminal.Line("Not in the documents: "+strings.Join(summary.Missing, ", ")+"."))
	}
	for _, r := range summary.ReadAs {
		lines = append(lines, terminal.Line(`Read "`+r.Asked+`" as "`+r.Found+`".`))
	}
	return lines
}

// leftOut says why each skipped document was skipped.
func leftOut(summary summarize.Summary) []string {
	var reasons []string
	for _, err := range summary.Skipped {
		reasons = append(reasons, terminal.Line(err.Error()))
	}
	return reasons
}
