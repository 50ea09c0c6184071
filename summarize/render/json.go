package render

import (
	"io"
	"time"

	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// jsonVersion rises when a field is removed or changes its meaning.
const jsonVersion = 1

// JSON writes the summary as one line of JSON: the fields of [summarize.Summary],
// then "sources", "skipped" and "version". Strings decode to exactly what the
// summary holds, and characters that a terminal would obey are escaped.
func JSON(w io.Writer, summary summarize.Summary) error {
	type source struct {
		ID    string    `json:"id"`
		Title string    `json:"title,omitempty"`
		URL   string    `json:"url,omitempty"`
		Date  time.Time `json:"date,omitzero"`
	}
	report := struct {
		summarize.Summary
		Sources []source `json:"sources"`
		Skipped []string `json:"skipped,omitempty"`
		Version int      `json:"version"`
	}{summary, []source{}, leftOut(summary), jsonVersion}
	if report.Passages == nil {
		report.Passages = []summarize.Citation{}
	}
	sources, _ := Sources(summary)
	for _, s := range sources {
		report.Sources = append(report.Sources, source{s.ID, s.Title, s.URL, s.Date})
	}
	return terminal.JSONEncoder(w).Encode(report)
}
