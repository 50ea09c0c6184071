package experiment

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/rouge"
	"github.com/epitome/epitome/summarize/answer/tac"
)

// ListReport has a result for each corpus of list questions.
type ListReport []ListResult

// ListRow sums up one system on a corpus, or on its topics of one type. Its figures
// are means over the topics, from 0 to 100.
type ListRow struct {
	Corpus string `json:"corpus"`
	System string `json:"system"`
	// Type is empty for the row of all topics.
	Type      string         `json:"type,omitempty"`
	Topics    int            `json:"topics"`
	F         rouge.Estimate `json:"f"`
	Precision float64        `json:"precision"`
	Recall    float64        `json:"recall"`
	// Empty and Failed count the topics that scored 0 for those reasons.
	Empty   int     `json:"empty"`
	Failed  int     `json:"failed"`
	Seconds float64 `json:"seconds"`
}

// Rows returns a row for each system, and then, if the topics differ in Type, one
// for each type and system. It fails if there are no topics.
func (r ListResult) Rows() ([]ListRow, error) {
	rows, err := r.appendRows(nil, "")
	types := map[string]bool{}
	for _, topic := range r.Topics {
		types[topic.Type] = true
	}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		if err == nil && len(types) > 1 {
			rows, err = r.Only(func(t Topic) bool { return t.Type == name }).appendRows(rows, cmp.Or(name, "no type"))
		}
	}
	return rows, err
}

func (r ListResult) appendRows(rows []ListRow, topicType string) ([]ListRow, error) {
	if len(r.Topics) == 0 {
		return nil, fmt.Errorf("the result for %q has no topics", r.Corpus)
	}
	for _, s := range r.Systems {
		f, err := rouge.Bootstrap{}.Estimate(s.figures(func(score tac.Score) float64 { return score.F }))
		if err != nil {
			return nil, err
		}
		row := ListRow{Corpus: r.Corpus, System: s.Name, Type: topicType, Topics: len(r.Topics), F: f}
		row.Precision = mean(s.figures(func(score tac.Score) float64 { return score.Precision }))
		row.Recall = mean(s.figures(func(score tac.Score) float64 { return score.Recall }))
		for _, o := range s.Outcomes {
			row.Failed += count(o.Err != nil)
			row.Empty += count(o.Err == nil && len(o.Answers) == 0)
			row.Seconds += o.Took.Seconds()
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (r ListReport) rows() (all []ListRow, err error) {
	for _, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}

const listLegend = "Answers are matched without case, punctuation or articles. No system sees the type. Empty and failed lists score 0."

func (r ListReport) writeTables(w io.Writer, write func(*strings.Builder, table)) error {
	var tables []table
	for _, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return err
		}
		t := table{Title: cmp.Or(result.Corpus, "corpus"), Note: plural(len(result.Topics), "list question")}
		t.Cells = [][]string{{"system", "type", "topics", "instance F1", "95% interval", "precision", "recall", "empty", "failed", "seconds"}}
		for _, row := range rows {
			t.Cells = append(t.Cells, []string{
				row.System, cmp.Or(row.Type, "all"), strconv.Itoa(row.Topics), twoPlaces(row.F.Mean), twoPlaces(row.F.Low) + "–" + twoPlaces(row.F.High),
				twoPlaces(row.Precision), twoPlaces(row.Recall), strconv.Itoa(row.Empty), strconv.Itoa(row.Failed), twoPlaces(row.Seconds),
			})
		}
		tables = append(tables, t)
	}
	return writeTables(w, tables, listLegend, write)
}

// WriteText writes a table of [ListResult.Rows] for each corpus, for a terminal.
func (r ListReport) WriteText(w io.Writer) error { return r.writeTables(w, textTable) }

// WriteMarkdown writes the tables of [ListReport.WriteText] as Markdown.
func (r ListReport) WriteMarkdown(w io.Writer) error { return r.writeTables(w, markdownTable) }

// WriteJSON writes {"version": 1, "rows": [the fields of a ListRow]}.
func (r ListReport) WriteJSON(w io.Writer) error {
	rows, err := r.rows()
	if err != nil {
		return err
	}
	encoder := terminal.JSONEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		Version int       `json:"version"`
		Rows    []ListRow `json:"rows"`
	}{reportVersion, rows})
}

// WriteCSV writes a record for each row, with text made safe as in [Report.WriteCSV].
func (r ListReport) WriteCSV(w io.Writer) error {
	rows, err := r.rows()
	if err != nil {
		return err
	}
	records := [][]string{{"corpus", "system", "type", "topics", "f", "low", "high", "precision", "recall", "empty", "failed", "seconds"}}
	for _, row := range rows {
		records = append(records, slices.Concat(texts(row.Corpus, row.System, row.Type), numbers(row.Topics),
			numbers(row.F.Mean, row.F.Low, row.F.High, row.Precision, row.Recall), numbers(row.Empty, row.Failed), numbers(row.Seconds)))
	}
	return csv.NewWriter(w).WriteAll(records)
}
