package experiment

import (
	"encoding/csv"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/rouge"
)

const reportVersion = 1

// WriteJSON writes every row and every outcome, as
//
//	{"version": 1, "corpora": [{"name", "scoring", "headline", "systems": [
//		{the fields of a Row, "topics": [{"topic", "summary", "confidence", "cut", "figures", "scores", "readability", "error"}]}]}]}
//
// A topic's "scores" run from 0 to 1, as package rouge gives them. All other figures
// are on their metric's scale.
func (r Report) WriteJSON(w io.Writer) error {
	type topic struct {
		Topic       string             `json:"topic"`
		Summary     string             `json:"summary"`
		Confidence  float64            `json:"confidence"`
		Cut         bool               `json:"cut,omitempty"`
		Figures     map[string]float64 `json:"figures"`
		Scores      []rouge.Score      `json:"scores,omitempty"`
		Readability Readability        `json:"readability"`
		Error       string             `json:"error,omitempty"`
	}
	type system struct {
		Row
		Topics []topic `json:"topics"`
	}
	type corpus struct {
		Name     string   `json:"name"`
		Scoring  string   `json:"scoring"`
		Headline string   `json:"headline"`
		Systems  []system `json:"systems"`
	}
	out := struct {
		Version int      `json:"version"`
		Corpora []corpus `json:"corpora"`
	}{Version: reportVersion}
	for _, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return err
		}
		c := corpus{Name: result.Corpus, Scoring: result.settings(), Headline: result.headline()}
		for i, row := range rows {
			s := system{Row: row}
			for n, o := range result.Systems[i].Outcomes {
				s.Topics = append(s.Topics, topic{result.Topics[n].ID, o.Summary, o.Confidence, o.Cut, o.Figures, o.Scores, o.Readability, failure(o.Err)})
			}
			c.Systems = append(c.Systems, s)
		}
		out.Corpora = append(out.Corpora, c)
	}
	encoder := terminal.JSONEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}

var readabilityColumns = []string{"dangling", "fragments", "repeats", "unbalanced", "unused"}

// WriteCSV writes a record for each corpus and system. Readability counts are
// sums over the topics. Text that a spreadsheet would run as a formula gets an
// apostrophe before it.
func (r Report) WriteCSV(w io.Writer) error {
	metrics := r.metricColumns()
	records := [][]string{slices.Concat(
		[]string{"corpus", "system", "topics", "headline", "score", "low", "high", "difference", "p"},
		texts(metrics...), readabilityColumns, []string{"empty", "failed", "seconds", "holm p", "cut", "auc", "calibration"})}
	for _, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return err
		}
		for _, row := range rows {
			versus, corrected := []string{"", ""}, []string{""}
			if row.Versus != nil {
				versus, corrected = numbers(row.Versus.Difference.Mean, row.Versus.P), numbers(row.HolmP)
			}
			records = append(records, slices.Concat(
				texts(result.Corpus, row.System), numbers(len(result.Topics)), texts(result.headline()),
				numbers(row.Score.Mean, row.Score.Low, row.Score.High), versus,
				metricCells(metrics, row.Means),
				numbers(row.Readability.counts()...), numbers(row.Empty, row.Failed), numbers(row.Seconds),
				corrected, numbers(row.Cut), optional(row.AUC, row.Calibration)))
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// WriteTopicCSV is [Report.WriteCSV] with a record for each system and topic,
// which holds the query and the summary.
func (r Report) WriteTopicCSV(w io.Writer) error {
	metrics := r.metricColumns()
	records := [][]string{slices.Concat([]string{"corpus", "system", "topic"}, texts(metrics...), readabilityColumns, []string{"query", "summary", "error"})}
	for _, result := range r {
		for _, s := range result.Systems {
			for i, o := range s.Outcomes {
				records = append(records, slices.Concat(
					texts(result.Corpus, s.Name, result.Topics[i].ID),
					metricCells(metrics, o.Figures),
					numbers(o.Readability.counts()...), texts(result.Topics[i].Query, o.Summary, failure(o.Err))))
			}
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// metricColumns names each metric that any corpus has: ROUGE's in their configured order, then the others.
func (r Report) metricColumns() []string {
	var labels []string
	for _, result := range r {
		var members []string
		for _, member := range result.Scoring.ROUGE.Metrics {
			members = append(members, result.Scoring.label(member))
		}
		for _, label := range append(members, result.Metrics...) {
			if slices.Contains(result.Metrics, label) && !slices.Contains(labels, label) {
				labels = append(labels, label)
			}
		}
	}
	return labels
}

// metricCells leaves a cell empty where a metric does not apply.
func metricCells(columns []string, figures map[string]float64) []string {
	cells := make([]string, len(columns))
	for i, label := range columns {
		if figure, applies := figures[label]; applies {
			cells[i] = numbers(figure)[0]
		}
	}
	return cells
}

// optional leaves a cell empty for each nil.
func optional(values ...*float64) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		if value != nil {
			cells[i] = numbers(*value)[0]
		}
	}
	return cells
}

func numbers[N int | float64](values ...N) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = strconv.FormatFloat(math.Round(float64(value)*1e6)/1e6, 'f', -1, 64)
	}
	return cells
}

// formula finds where a spreadsheet could start one. Where it splits on
// semicolons, as in much of Europe, that is also inside our cell.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-+=@＝＋－＠])`)

func texts(values ...string) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = formula.ReplaceAllString(terminal.Line(value), "$1'$2")
	}
	return cells
}
