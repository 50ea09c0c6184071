package render

import (
	"bufio"
	"encoding/json"
	"fmt"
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
	encoded, err := json.Marshal(report)
	if err != nil {
		return err
	}

	// The encoder leaves DEL, the C1 controls and the bidirectional ones as they are.
	out := bufio.NewWriter(w)
	for _, r := range string(encoded) + "\n" {
		if terminal.Unsafe(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			_, _ = out.WriteRune(r) // Flush reports a failure.
		}
	}
	return out.Flush()
}
