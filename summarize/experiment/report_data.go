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
//		{the fields of a Row, "topics": [{"topic", "summary", "scores", "readability", "error"}]}]}]}
//
// A row's figures run to 100, and a topic's scores to 1, as package rouge gives them.
func (r Report) WriteJSON(w io.Writer) error {
	type topic struct {
		Topic       string        `json:"topic"`
		Summary     string        `json:"summary"`
		Scores      []rouge.Score `json:"scores,omitempty"`
		Readability Readability   `json:"readability"`
		Error       string        `json:"error,omitempty"`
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
		c := corpus{Name: result.Corpus, Scoring: result.Scoring.Name, Headline: result.Scoring.label(result.Scoring.Headline)}
		for i, row := range rows {
			s := system{Row: row}
			for n, o := range result.Systems[i].Outcomes {
				s.Topics = append(s.Topics, topic{result.Topics[n].ID, o.Summary, o.Scores, o.Readability, o.failure()})
			}
			c.Systems = append(c.Systems, s)
		}
		out.Corpora = append(out.Corpora, c)
	}
	encoder := terminal.JSONEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}

// failure returns the text of the outcome's error, or "".
func (o Outcome) failure() string {
	if o.Err == nil {
		return ""
	}
	return o.Err.Error()
}

// WriteSummaries writes a line of JSON for each system and topic, with "corpus",
// "system", "topic", "summary" and, if it failed, "error".
func (r Report) WriteSummaries(w io.Writer) error {
	type line struct {
		Corpus  string `json:"corpus"`
		System  string `json:"system"`
		Topic   string `json:"topic"`
		Summary string `json:"summary"`
		Error   string `json:"error,omitempty"`
	}
	encoder := terminal.JSONEncoder(w)
	for _, result := range r {
		for _, s := range result.Systems {
			for i, o := range s.Outcomes {
				if err := encoder.Encode(line{result.Corpus, s.Name, result.Topics[i].ID, o.Summary, o.failure()}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

var readabilityColumns = []string{"dangling", "fragments", "repeats", "unbalanced", "unused"}

// WriteCSV writes a record for each corpus and system. Readability counts are
// sums over the topics. Text that a spreadsheet would run as a formula gets an
// apostrophe before it.
func (r Report) WriteCSV(w io.Writer) error {
	metrics := r.metricColumns()
	records := [][]string{slices.Concat(
		[]string{"corpus", "system", "topics", "headline", "score", "low", "high", "difference", "p"},
		metrics, readabilityColumns, []string{"empty", "failed", "seconds"})}
	for _, result := range r {
		rows, err := result.Rows()
		if err != nil {
			return err
		}
		for _, row := range rows {
			versus := []string{"", ""}
			if row.Versus != nil {
				versus = numbers(row.Versus.Difference.Mean, row.Versus.P)
			}
			records = append(records, slices.Concat(
				texts(result.Corpus, row.System), numbers(len(result.Topics)), texts(result.Scoring.label(result.Scoring.Headline)),
				numbers(row.Score.Mean, row.Score.Low, row.Score.High), versus,
				result.metricCells(metrics, func(m rouge.Metric) float64 { return row.Figures[m] }),
				numbers(row.Readability.counts()...), numbers(row.Empty, row.Failed), numbers(row.Seconds)))
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// WriteTopicCSV is [Report.WriteCSV] with a record for each system and topic,
// which holds the query and the summary.
func (r Report) WriteTopicCSV(w io.Writer) error {
	metrics := r.metricColumns()
	records := [][]string{slices.Concat([]string{"corpus", "system", "topic"}, metrics, readabilityColumns, []string{"query", "summary", "error"})}
	for _, result := range r {
		for _, s := range result.Systems {
			for i, o := range s.Outcomes {
				records = append(records, slices.Concat(
					texts(result.Corpus, s.Name, result.Topics[i].ID),
					result.metricCells(metrics, func(m rouge.Metric) float64 { return result.Scoring.figure(o.Scores, m) }),
					numbers(o.Readability.counts()...), texts(result.Topics[i].Query, o.Summary, o.failure())))
			}
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// metricColumns names each figure that any corpus has.
func (r Report) metricColumns() []string {
	var labels []string
	for _, result := range r {
		for _, metric := range result.Scoring.ROUGE.Metrics {
			if label := result.Scoring.label(metric); !slices.Contains(labels, label) {
				labels = append(labels, label)
			}
		}
	}
	return labels
}

func (r Result) metricCells(columns []string, figure func(rouge.Metric) float64) []string {
	cells := make([]string, len(columns))
	for _, metric := range r.Scoring.ROUGE.Metrics {
		cells[slices.Index(columns, r.Scoring.label(metric))] = numbers(figure(metric))[0]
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
