package experiment

import (
	"fmt"

	"github.com/epitome/epitome/internal/holm"
	"github.com/epitome/epitome/rouge"
)

// Row sums up one system on one corpus. Every report is made of rows.
type Row struct {
	System string `json:"system"`
	// Score is the mean of the headline metric, with its confidence interval.
	Score rouge.Estimate `json:"score"`
	// Means has the mean of every metric, by label. Figures has those of ROUGE.
	Means   map[string]float64       `json:"means"`
	Figures map[rouge.Metric]float64 `json:"figures"`
	// Versus compares the system with the first, for which it is nil.
	Versus *rouge.Comparison `json:"versus,omitempty"`
	// HolmP is the p-value of Versus after Holm's correction for all the rows' tests.
	HolmP float64 `json:"holmP,omitempty"`
	// AUC is the chance that a summary that answers its question has a higher
	// confidence than one that does not. Calibration is the mean gap between the
	// confidence and the share answered, over five bins weighted by their sizes.
	// Both count the unanswerable questions too, and are nil where undefined.
	AUC         *float64 `json:"auc,omitempty"`
	Calibration *float64 `json:"calibration,omitempty"`
	// Readability is summed over the topics.
	Readability Readability `json:"readability"`
	// Empty and Failed count the topics that scored 0 for those reasons.
	Empty  int `json:"empty"`
	Failed int `json:"failed"`
	// Cut counts the summaries that were read from a file and cut to the budget.
	Cut int `json:"cut"`
	// Seconds is the sum of the outcomes' times, annotation included.
	Seconds float64 `json:"seconds"`
}

// Rows returns a row for each system. It fails if the headline metric applies to no topic.
func (r Result) Rows() ([]Row, error) {
	if r.scored() == 0 {
		return nil, fmt.Errorf("the result for %q has no topics that %q applies to", r.Corpus, r.headline())
	}
	rows := make([]Row, len(r.Systems))
	var chances []float64
	for i, s := range r.Systems {
		var err error
		if rows[i], err = r.row(s); err != nil {
			return nil, err
		}
		if i > 0 {
			versus, err := r.Compare(s.Name, r.Systems[0].Name)
			if err != nil {
				return nil, err
			}
			rows[i].Versus, chances = &versus, append(chances, versus.P)
		}
	}
	for i, p := range holm.Correct(chances) {
		rows[i+1].HolmP = p
	}
	return rows, nil
}

func (r Result) row(s SystemResult) (Row, error) {
	forecasts := r.forecasts(s)
	row := Row{
		System: s.Name, Means: map[string]float64{}, Figures: map[rouge.Metric]float64{},
		AUC: areaUnderCurve(forecasts), Calibration: calibrationError(forecasts),
	}
	for _, metric := range r.Metrics {
		if figures := s.figures(metric); len(figures) > 0 {
			row.Means[metric] = mean(figures)
		}
	}
	for _, member := range r.Scoring.ROUGE.Metrics {
		if value, found := row.Means[r.Scoring.label(member)]; found {
			row.Figures[member] = value
		}
	}
	for _, outcome := range s.Outcomes {
		row.add(outcome)
	}
	var err error
	row.Score, err = r.Interval(s.Name)
	return row, err
}

func (row *Row) add(o Outcome) {
	row.Cut += count(o.Cut)
	row.Failed += count(o.Err != nil)
	row.Empty += count(o.Err == nil && o.Summary == "")
	row.Seconds += (o.Annotating + o.Summarizing).Seconds()
	row.Readability.Dangling += o.Readability.Dangling
	row.Readability.Fragments += o.Readability.Fragments
	row.Readability.Repeats += o.Readability.Repeats
	row.Readability.Unbalanced += o.Readability.Unbalanced
	row.Readability.Unused += o.Readability.Unused
}
