package experiment

import (
	"fmt"

	"github.com/epitome/epitome/rouge"
)

// Row sums up one system on one corpus. Every report is made of rows.
type Row struct {
	System string `json:"system"`
	// Score is the headline figure, and Figures has the mean of every metric.
	Score   rouge.Estimate           `json:"score"`
	Figures map[rouge.Metric]float64 `json:"figures"`
	// Versus compares the system with the first, for which it is nil.
	Versus *rouge.Comparison `json:"versus,omitempty"`
	// Readability is summed over the topics.
	Readability Readability `json:"readability"`
	// Empty and Failed count the topics that scored 0 for those reasons.
	Empty  int `json:"empty"`
	Failed int `json:"failed"`
	// Seconds is the sum of the outcomes' times, annotation included.
	Seconds float64 `json:"seconds"`
}

// Rows returns a row for each system. It fails if there are no topics.
func (r Result) Rows() ([]Row, error) {
	if len(r.Topics) == 0 {
		return nil, fmt.Errorf("the result for %q has no topics", r.Corpus)
	}
	rows := make([]Row, len(r.Systems))
	for i, s := range r.Systems {
		row := Row{System: s.Name, Figures: map[rouge.Metric]float64{}}
		var err error
		if row.Score, err = r.Interval(s.Name); err != nil {
			return nil, err
		}
		if i > 0 {
			versus, err := r.Compare(s.Name, r.Systems[0].Name)
			if err != nil {
				return nil, err
			}
			row.Versus = &versus
		}
		for _, metric := range r.Scoring.ROUGE.Metrics {
			row.Figures[metric] = mean(r.figures(s, metric))
		}
		for _, outcome := range s.Outcomes {
			row.add(outcome)
		}
		rows[i] = row
	}
	return rows, nil
}

func (row *Row) add(o Outcome) {
	row.Failed += count(o.Err != nil)
	row.Empty += count(o.Err == nil && o.Summary == "")
	row.Seconds += (o.Annotating + o.Summarizing).Seconds()
	row.Readability.Dangling += o.Readability.Dangling
	row.Readability.Fragments += o.Readability.Fragments
	row.Readability.Repeats += o.Readability.Repeats
	row.Readability.Unbalanced += o.Readability.Unbalanced
	row.Readability.Unused += o.Readability.Unused
}
