package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/epitome/epitome/internal/holm"
	"github.com/epitome/epitome/rouge"
)

// WriteTable writes the table for a paper, as Markdown: a row for each system, a
// column for each corpus, and a caption that names the metric. The best figure of
// each column is bold, and an oracle's never is. An arrow marks a figure that is
// significantly above or below the first system's, after Holm's correction for all
// the tests in the table. The level is the complement of [rouge.Bootstrap.Confidence].
func (r Report) WriteTable(w io.Writer) error {
	t, err := r.overview()
	if err != nil {
		return err
	}
	var text strings.Builder
	markdownCells(&text, t)
	_, err = fmt.Fprintf(w, "%s\nTable: %s%s\n", &text, escapeMarkdown(t.Note), t.boldNote())
	return err
}

func (t table) boldNote() string {
	for _, m := range t.Marks {
		if m.Best {
			return " The best figure is in bold."
		}
	}
	return ""
}

// wholes leaves out the results of [Result.ByType], unless there are no others.
func (r Report) wholes() Report {
	if wholes := slices.DeleteFunc(slices.Clone(r), func(result Result) bool { return result.isPart }); len(wholes) > 0 {
		return wholes
	}
	return r
}

// overview has each system's headline score on each corpus.
func (r Report) overview() (table, error) {
	r = r.wholes()
	t := table{Title: "All corpora", Cells: [][]string{{"system"}}, Marks: map[[2]int]mark{}}
	var names []string
	for _, result := range r {
		t.Cells[0] = append(t.Cells[0], cmp.Or(result.Corpus, "corpus"))
		for _, s := range result.Systems {
			if !slices.Contains(names, s.Name) {
				names = append(names, s.Name)
				t.Cells = append(t.Cells, append([]string{s.Name}, slices.Repeat([]string{"–"}, len(r))...))
			}
		}
	}
	if len(names) == 0 {
		return t, errors.New("the report is empty; run an experiment first")
	}
	var (
		tested  [][2]int
		arrows  []string
		chances []float64
		faults  string
	)
	for c, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return t, err
		}
		best := result.best(func(i int) float64 { return rows[i].Score.Mean })
		for i, row := range rows {
			cell := [2]int{slices.Index(names, row.System) + 1, c + 1}
			t.Cells[cell[0]][cell[1]], t.Marks[cell] = twoPlaces(row.Score.Mean), mark{Best: best[i]}
			// A corpus that lacks the first system has nothing to test against.
			if row.Versus != nil && rows[0].System == names[0] {
				tested, chances, arrows = append(tested, cell), append(chances, row.Versus.P), append(arrows, arrowOf(row.Versus))
			}
			faults += when(row.Cut > 0, fmt.Sprintf(" On %s, %d of %d summaries by %s were cut to the budget.", t.Cells[0][c+1], row.Cut, len(result.Topics), row.System))
			faults += when(row.Failed > 0, fmt.Sprintf(" On %s, %s failed on %s and scored 0 there.", t.Cells[0][c+1], row.System, plural(row.Failed, "topic")))
		}
	}
	level := (100 - cmp.Or(r[0].Bootstrap.Confidence, 95)) / 100
	for i, p := range holm.Correct(chances) {
		t.Marks[tested[i]] = mark{Best: t.Marks[tested[i]].Best, Arrow: when(p < level, arrows[i])}
	}
	t.Note = r.headlines() + "." + when(len(chances) > 0, fmt.Sprintf(" %s and %s mark a figure above or below that of %s at p below %.3g (paired permutation test%s).",
		better, worse, names[0], level, when(len(chances) > 1, fmt.Sprintf(", with Holm's correction for %d tests", len(chances))))) + faults
	return t, nil
}

func arrowOf(c *rouge.Comparison) string {
	if c.Difference.Mean > 0 {
		return better
	}
	return worse
}

// best says which systems have the highest figure, as it is printed. An oracle
// never does, and none does if there is no rival or the highest is 0.
func (r Result) best(figure func(system int) float64) []bool {
	highest := 0.0
	for i, s := range r.Systems {
		if !s.Oracle {
			highest = max(highest, figure(i))
		}
	}
	best := make([]bool, len(r.Systems))
	for i, s := range r.Systems {
		best[i] = len(best) > 1 && highest > 0 && !s.Oracle && twoPlaces(figure(i)) == twoPlaces(highest)
	}
	return best
}

// headlines names the headline metric, and its corpora if they differ in it.
func (r Report) headlines() string {
	var labels []string
	corpora := map[string][]string{}
	for _, result := range r {
		label := result.headline()
		if label == answeredLabel {
			label = "Percentage of answerable questions answered"
		} else if slices.ContainsFunc(result.Scoring.ROUGE.Metrics, func(m rouge.Metric) bool { return result.Scoring.label(m) == label }) {
			label += " (" + result.settings() + ")"
		}
		if corpora[label] == nil {
			labels = append(labels, label)
		}
		corpora[label] = append(corpora[label], result.Corpus)
	}
	for i, label := range labels {
		labels[i] += when(len(labels) > 1, " on "+strings.Join(corpora[label], ", "))
	}
	return strings.Join(labels, ". ")
}
