package render

import (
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

// leftOut says why each skipped document was skipped.
func leftOut(summary summarize.Summary) []string {
	var reasons []string
	for _, err := range summary.Skipped {
		reasons = append(reasons, terminal.Line(err.Error()))
	}
	return reasons
}
