package load

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
)

// page is the lines of one printed page, with no blank line at either end.
type page []string

// parsePages reads text with a form feed after each page, as pdftotext writes it.
// It leaves out running headers and footers, page numbers and the table of
// contents, so that a sentence reads on from one page to the next.
func parsePages(ctx context.Context, text string) (annotate.Document, error) {
	var pages []page
	for source := range strings.SplitSeq(strings.TrimSuffix(strings.TrimRight(text, " \n"), "\f"), "\f") {
		pages = append(pages, page(strings.Split(source, "\n")).trimmed())
	}
	// A header may have several lines, so the pages are peeled a line at a time.
	const mostLines = 3
	var title string
	for depth := range mostLines {
		for _, top := range []bool{true, false} {
			if err := ctx.Err(); err != nil {
				return annotate.Document{}, err
			}
			if header := peel(pages, top, depth == 0); title == "" {
				title = header
			}
		}
	}
	dropContents(pages)

	var (
		w      layout
		before page
	)
	starts := make([]int, len(pages))
	for i, p := range pages {
		if starts[i] = len(w.text); len(p) == 0 {
			continue
		}
		if w.endLine(); !p.continues(before) {
			w.endParagraph()
		}
		body := strings.Join(p, "\n")
		w.writeVerbatim(body)
		starts[i], before = len(w.text)-len(body), p
	}
	d := w.document()
	if d.Text == "" {
		return d, errNoText
	}
	d.Title, d.Pages = title, starts
	return d, nil
}

func (p page) trimmed() page {
	for len(p) > 0 && strings.TrimSpace(p[0]) == "" {
		p = p[1:]
	}
	for len(p) > 0 && strings.TrimSpace(p[len(p)-1]) == "" {
		p = p[:len(p)-1]
	}
	return p
}

// edge returns the first or the last line.
func (p page) edge(top bool) string {
	switch {
	case len(p) == 0:
		return ""
	case top:
		return collapse(p[0])
	}
	return collapse(p[len(p)-1])
}

// continues reports whether the page starts within a paragraph of the one before:
// that has an open sentence, and either a full last line or lower case after it.
func (p page) continues(before page) bool {
	last, width := before.edge(false), 0
	for _, line := range before {
		width = max(width, len(strings.TrimSpace(line)))
	}
	return last != "" && !endsSentence(last) &&
		(unicode.IsLower(char.First(p.edge(true))) || len(before) > 1 && 4*len(last) > 3*width)
}

var (
	digits     = regexp.MustCompile(`\d+`)
	pageNumber = regexp.MustCompile(`^(?:(?i:page) )?[-–—\[( ]*(\d{1,5}|[ivx]{1,7})[-–—\]) ]*(?:(?:of|/) ?\d+)?$`)
)

// edgeLine is the first or last line of a page, in the forms in which it may
// recur. A page number is written as its distance from the page's place in the
// file, which stays the same from page to page.
type edgeLine struct {
	text string
	// forms has the text, and the text with each of its numbers so written.
	forms []string
	// folios has the number that starts or ends the line, so written.
	folios []int
}

func edgeLineOf(text string, place int) edgeLine {
	const longest, mostNumbers = 200, 8
	line := edgeLine{text: text}
	if text == "" || len(text) > longest {
		return line
	}
	if hasLetter(text) {
		line.forms = []string{text}
	}
	for _, at := range digits.FindAllStringIndex(text, mostNumbers) {
		n, _ := strconv.Atoi(text[at[0]:at[1]])
		line.forms = append(line.forms, text[:at[0]]+"\f"+strconv.Itoa(n-place)+text[at[1]:])
		if at[0] == 0 && char.At(text, at[1]) == ' ' || at[1] == len(text) && (at[0] == 0 || text[at[0]-1] == ' ') {
			line.folios = append(line.folios, n-place)
		}
	}
	return line
}

// peel removes the first or the last line of each page where it is a running
// header or a page number. It returns the first page's header, as a title.
func peel(pages []page, top, outermost bool) (title string) {
	lines, folios := make([]edgeLine, len(pages)), map[int]int{}
	for i, p := range pages {
		lines[i] = edgeLineOf(p.edge(top), i+1)
		for _, folio := range lines[i].folios {
			folios[folio]++
		}
	}
	for i, line := range lines {
		// Left and right pages may have headers of their own.
		const reach = 4
		earlier, later := 0, 0
		for j := max(0, i-reach); j <= min(i+reach, len(lines)-1); j++ {
			switch recurs := slices.ContainsFunc(lines[j].forms, func(form string) bool { return slices.Contains(line.forms, form) }); {
			case recurs && j < i:
				earlier++
			case recurs && j > i:
				later++
			}
		}
		number := pageNumber.FindStringSubmatch(line.text)
		isNumber := number != nil && (earlier+later > 0 || number[1] == strconv.Itoa(i+1) || outermost && hasLetter(line.text))
		// A header that names its section changes, but has the page's number at one end.
		hasFolio := slices.ContainsFunc(line.folios, func(folio int) bool { return folios[folio] > max(3, len(pages)/3) })
		// Two pages may well end in the same sentence, or start with the same lead-in.
		recurs := earlier+later > 1 || earlier+later > 0 && !endsSentence(line.text) && !strings.HasSuffix(line.text, ":") && !digits.MatchString(line.text)
		switch {
		case isNumber:
		case !recurs && !hasFolio, len(pages[i]) == 1 && outermost:
			continue
		case !top || earlier > 0 || hasFolio:
		case i == 0:
			title = line.text
		case endsSentence(pages[i-1].edge(false)) && !digits.MatchString(line.text):
			continue // where it first stands, it is the heading of what follows
		}
		if top {
			pages[i] = pages[i][1:].trimmed()
		} else {
			pages[i] = pages[i][:len(pages[i])-1].trimmed()
		}
	}
	return title
}

var (
	contentsHeading = regexp.MustCompile(`(?i)^\s*(?:(?:table of )?contents|list of (?:figures|tables))\s*$`)
	contentsEntry   = regexp.MustCompile(`(?:[.·…] ?){5}|(?:^|[\s.])(?:\d{1,4}|[ivx]{1,7})\s*$`)
)

// dropContents removes each table of contents, from its heading to its last entry.
func dropContents(pages []page) {
	goesOn := false
	for i, p := range pages {
		start := 0
		if !goesOn {
			if start = slices.IndexFunc(p, func(line string) bool { return len(line) < 100 && contentsHeading.MatchString(line) }); start < 0 {
				continue
			}
		}
		// An entry may be wrapped or cut into columns, but it is no sentence.
		const mostBetween = 12
		end, entries, others, between := start, 0, 0, 0
		for j := start; j < len(p) && between <= mostBetween; j++ {
			line := strings.TrimSpace(p[j])
			if contentsEntry.MatchString(line) {
				end, entries, others, between = j+1, entries+1, others+between, 0
			} else if endsSentence(line) && strings.Count(line, " ") > 3 && !strings.HasSuffix(line, "?") && !strings.HasSuffix(line, " .") {
				break
			} else if hasLetter(line) {
				between++
			}
		}
		if goesOn = entries > 1 && 2*entries > others; goesOn {
			pages[i], goesOn = slices.Concat(p[:start], p[end:]).trimmed(), len(p)-end < 3
		}
	}
}
