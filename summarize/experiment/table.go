package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// table is what the text, Markdown, LaTeX and HTML reports show. Its first row is
// the heading, and its first column names the systems.
type table struct {
	Title, Note string
	Cells       [][]string
	// Marks holds those of some cells, by row and column.
	Marks map[[2]int]mark
}

// mark sets off a figure that is the best, or that differs significantly from the first system's.
type mark struct {
	Best bool
	// Arrow is better, worse or empty.
	Arrow string
}

const better, worse = "↑", "↓"

// Mark returns the mark of a cell.
func (t table) Mark(row, column int) mark { return t.Marks[[2]int{row, column}] }

// addColumn adds a column unless all of its cells are empty.
func (t *table) addColumn(heading string, rows []Row, cell func(Row) string) {
	if !slices.ContainsFunc(rows, func(row Row) bool { return cell(row) != "" }) {
		return
	}
	t.Cells[0] = append(t.Cells[0], heading)
	for i, row := range rows {
		t.Cells[i+1] = append(t.Cells[i+1], cell(row))
	}
}

func (r Report) legend() string {
	legend := "Dangling, fragments, repeats, unbalanced and unused (words) are means for a summary. Empty and failed summaries score 0."
	if slices.ContainsFunc(r, func(result Result) bool { return slices.Contains(result.Metrics, answeredLabel) }) {
		legend += " Answered is a percentage of the answerable questions. AUC and calibration (a mean error) judge the confidence on all questions."
	}
	return legend
}

// settings describes the settings of ROUGE, or is empty if the result has no ROUGE.
func (r Result) settings() string {
	return when(slices.Contains(r.Metrics, r.Scoring.label(r.Scoring.Headline)), r.Scoring.settings())
}

func (r Result) note(rows []Row) string {
	note := plural(len(r.Topics), "topic")
	if scored := r.scored(); scored < len(r.Topics) {
		kind := " scored"
		if r.headline() == answeredLabel {
			kind = " answerable"
		}
		note += fmt.Sprint(", ", scored, kind)
	}
	note += when(r.settings() != "", ", "+r.settings())
	for _, row := range rows {
		note += when(row.Cut > 0, fmt.Sprintf("; %d of %s's cut to the budget", row.Cut, row.System))
	}
	return note
}

func (r Result) table(rows []Row) table {
	t := table{Title: cmp.Or(r.Corpus, "corpus"), Note: r.note(rows), Cells: make([][]string, len(rows)+1)}
	add := func(heading string, cell func(Row) string) { t.addColumn(heading, rows, cell) }
	add("system", func(row Row) string { return row.System })
	add(r.headline(), func(row Row) string { return twoPlaces(row.Score.Mean) })
	add(fmt.Sprintf("%g%% interval", cmp.Or(r.Bootstrap.Confidence, 95)), func(row Row) string {
		return twoPlaces(row.Score.Low) + "–" + twoPlaces(row.Score.High)
	})
	add("count", func(row Row) string {
		return when(r.headline() == answeredLabel, fmt.Sprintf("%.0f/%d", row.Score.Mean*float64(r.scored())/100, r.scored()))
	})
	add("vs "+rows[0].System, func(row Row) string {
		if row.Versus == nil {
			return ""
		}
		return fmt.Sprintf("%+.2f", row.Versus.Difference.Mean)
	})
	add("p"+when(len(rows) > 2, " (Holm)"), func(row Row) string { return when(row.Versus != nil, chance(row.HolmP)) })
	for _, metric := range r.Metrics[1:] {
		add(r.shortLabel(metric), func(row Row) string {
			value, applies := row.Means[metric]
			return when(applies, twoPlaces(value))
		})
	}
	add("AUC", func(row Row) string { return threePlaces(row.AUC) })
	add("calibration", func(row Row) string { return threePlaces(row.Calibration) })
	for n, heading := range readabilityColumns {
		add(heading, func(row Row) string {
			return fmt.Sprintf("%.1f", float64(row.Readability.counts()[n])/float64(len(r.Topics)))
		})
	}
	add("empty", func(row Row) string { return strconv.Itoa(row.Empty) })
	add("failed", func(row Row) string { return strconv.Itoa(row.Failed) })
	add("seconds", func(row Row) string { return twoPlaces(row.Seconds) })
	return t
}

// shortLabel shortens "ROUGE-1 F1" to "R-1" where the headline already says F1.
func (r Result) shortLabel(metric string) string {
	if r.headline() == r.Scoring.label(r.Scoring.Headline) {
		for _, member := range r.Scoring.ROUGE.Metrics {
			if metric == r.Scoring.label(member) {
				return "R" + strings.TrimPrefix(member.String(), "ROUGE")
			}
		}
	}
	return metric
}

func (r Readability) counts() []int {
	return []int{r.Dangling, r.Fragments, r.Repeats, r.Unbalanced, r.Unused}
}

// tables returns a table for each result, and then the overview if there are several corpora.
func (r Report) tables() ([]table, error) {
	var tables []table
	for _, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return nil, err
		}
		tables = append(tables, result.table(rows))
	}
	if len(r.wholes()) < 2 {
		return tables, nil
	}
	overview, err := r.overview()
	return append(tables, overview), err
}

func threePlaces(value *float64) string {
	if value == nil {
		return ""
	}
	return fmt.Sprintf("%.3f", *value)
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
