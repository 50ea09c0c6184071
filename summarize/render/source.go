package render

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// Source is a document that a summary cites. Its fields are as the document has
// them, not escaped.
type Source struct {
	// Number counts from 1, in order of first citation.
	Number         int
	ID, Title, URL string
	Date           time.Time

	document *annotate.Document
}

// Sources returns the documents that a summary cites, and for each of its
// passages the number of the one that it came from.
func Sources(summary summarize.Summary) (sources []Source, numbers []int) {
	// A summary put together from several may have one id for two documents.
	type identity struct {
		id       string
		document *annotate.Document
	}
	seen := map[identity]int{}
	for _, c := range summary.Passages {
		key := identity{c.Document, c.Source.Document}
		if seen[key] == 0 {
			source := Source{Number: len(sources) + 1, ID: c.Document, document: key.document}
			if d := key.document; d != nil {
				source.Title, source.URL, source.Date = d.Title, d.URL, d.Date
			}
			sources, seen[key] = append(sources, source), source.Number
		}
		numbers = append(numbers, seen[key])
	}
	return sources, numbers
}

// String describes the source on one line that is safe to print: its title, and
// in brackets its id, date and URL.
func (s Source) String() string {
	details := s.details()
	if address := terminal.Line(s.URL); address != "" && s.URL != s.ID {
		details = append(details, address)
	}
	return s.name() + bracketed(details)
}

func (s Source) name() string {
	return cmp.Or(terminal.Line(s.Title), terminal.Line(s.ID), "Untitled")
}

// details are the id and the date, less what is missing or is already the name.
func (s Source) details() []string {
	return slices.DeleteFunc([]string{terminal.Line(s.ID), s.day()}, func(d string) bool { return d == "" || d == s.name() })
}

func (s Source) day() string {
	if s.Date.IsZero() {
		return ""
	}
	return s.Date.Format(time.DateOnly)
}

// link returns the URL if it is safe to follow.
func (s Source) link() string {
	address, err := url.Parse(strings.TrimSpace(s.URL))
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" ||
		strings.ContainsFunc(s.URL, terminal.Unsafe) {
		return ""
	}
	return address.String()
}

// detailsBesideLink are the details, and a URL that cannot be a link.
func (s Source) detailsBesideLink() []string {
	if address := terminal.Line(s.URL); address != "" && s.URL != s.ID && s.link() == "" {
		return append(s.details(), address)
	}
	return s.details()
}

func bracketed(details []string) string {
	if len(details) == 0 {
		return ""
	}
	return " (" + strings.Join(details, ", ") + ")"
}
