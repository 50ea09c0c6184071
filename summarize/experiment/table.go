package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/rouge"
)

// table is what the text, Markdown and HTML reports show. Its first row is the
// heading, and its first column names the systems.
type table struct {
	Title, Note string
	Cells       [][]string
}

const tableLegend = "Dangling, fragments, repeats, unbalanced and unused (words) are means for a summary. Empty and failed summaries score 0."

func (r Result) table(rows []Row) table {
	heading := []string{"system", r.Scoring.label(r.Scoring.Headline), fmt.Sprintf("%g%% interval", cmp.Or(r.Bootstrap.Confidence, 95))}
	if len(rows) > 1 {
		heading = append(heading, "vs "+rows[0].System, "p")
	}
	others := slices.DeleteFunc(slices.Clone(r.Scoring.ROUGE.Metrics), func(m rouge.Metric) bool { return m == r.Scoring.Headline })
	for _, metric := range others {
		heading = append(heading, "R"+strings.TrimPrefix(metric.String(), "ROUGE"))
	}
	heading = append(heading, "dangling", "fragments", "repeats", "unbalanced", "unused", "empty", "failed", "seconds")

	t := table{Title: cmp.Or(r.Corpus, "corpus"), Note: plural(len(r.Topics), "topic"), Cells: [][]string{heading}}
	if r.Scoring.Name != "" {
		t.Note += ", " + r.Scoring.Name
	}
	for _, row := range rows {
		cells := []string{row.System, twoPlaces(row.Score.Mean), twoPlaces(row.Score.Low) + "–" + twoPlaces(row.Score.High)}
		if row.Versus != nil {
			cells = append(cells, fmt.Sprintf("%+.2f", row.Versus.Difference.Mean), chance(row.Versus.P))
		} else if len(rows) > 1 {
			cells = append(cells, "", "")
		}
		for _, metric := range others {
			cells = append(cells, twoPlaces(row.Figures[metric]))
		}
		for _, sum := range row.Readability.counts() {
			cells = append(cells, fmt.Sprintf("%.1f", float64(sum)/float64(len(r.Topics))))
		}
		t.Cells = append(t.Cells, append(cells, strconv.Itoa(row.Empty), strconv.Itoa(row.Failed), twoPlaces(row.Seconds)))
	}
	return t
}

func (r Readability) counts() []int {
	return []int{r.Dangling, r.Fragments, r.Repeats, r.Unbalanced, r.Unused}
}

// overview has each system's headline score on each corpus. One corpus needs none.
func (r Report) overview() []table {
	if len(r) < 2 {
		return nil
	}
	t := table{Title: "All corpora", Note: "the headline figure of each", Cells: [][]string{{"system"}}}
	for _, result := range r {
		t.Cells[0] = append(t.Cells[0], result.Corpus)
	}
	for _, s := range r[0].Systems {
		cells := []string{s.Name}
		for _, result := range r {
			cells = append(cells, twoPlaces(result.Score(s.Name)))
		}
		t.Cells = append(t.Cells, cells)
	}
	return []table{t}
}

func (r Report) tables() ([]table, error) {
	var tables []table
	for _, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return nil, err
		}
		tables = append(tables, result.table(rows))
	}
	return append(tables, r.overview()...), nil
}

func twoPlaces(value float64) string { return fmt.Sprintf("%.2f", value) }

func chance(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return fmt.Sprintf("%.3f", p)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
