package experiment

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/epitome/epitome/rouge"
)

// Scoring says how summaries are scored, and which figure systems are compared on.
type Scoring struct {
	// Name describes the settings in reports.
	Name  string
	ROUGE rouge.Config
	// Headline is the metric that systems are compared and tuned on. It is added
	// to those of ROUGE if they lack it. The zero value means ROUGE-2.
	Headline rouge.Metric
	// Recall reports recall in place of F.
	Recall bool
}

// StandardScoring returns ROUGE-1, 2 and SU4 as ROUGE-1.5.5 computes them with
// -m -f A. Systems are compared on ROUGE-2 F1.
func StandardScoring() *Scoring {
	metrics := []rouge.Metric{rouge.N(1), rouge.N(2), rouge.SU(4)}
	return &Scoring{Name: "ROUGE-1.5.5 -m -f A", ROUGE: rouge.Config{Preset: rouge.Perl, Stem: true, Metrics: metrics}}
}

// UnicodeScoring is [StandardScoring] with tokens that are right for any script.
func UnicodeScoring() *Scoring {
	s := StandardScoring()
	s.Name, s.ROUGE.Preset = "Unicode tokens, stemmed, references pooled", rouge.Default
	return s
}

// NISTScoring returns the settings of DUC 2005 to 2007 and TAC 2008. Systems are
// compared on ROUGE-2 recall.
func NISTScoring() *Scoring {
	return &Scoring{Name: "ROUGE-1.5.5 with NIST's settings, jackknifed", ROUGE: rouge.NIST(), Recall: true}
}

// scoring returns the corpus's scoring, with its headline among its metrics.
func (c Corpus) scoring() Scoring {
	s := *StandardScoring()
	if c.Scoring != nil {
		s = *c.Scoring
	} else if c.needsUnicode() {
		s = *UnicodeScoring()
	}
	s.Headline = cmp.Or(s.Headline, rouge.N(2))
	if !slices.Contains(s.ROUGE.Metrics, s.Headline) {
		s.ROUGE.Metrics = append(slices.Clip(s.ROUGE.Metrics), s.Headline)
	}
	return s
}

func (c Corpus) needsUnicode() bool {
	letters, outside := 0, 0
	for _, topic := range c.Topics() {
		for _, reference := range topic.References {
			for _, r := range reference {
				if unicode.IsLetter(r) {
					letters++
					if r > unicode.MaxASCII {
						outside++
					}
				}
			}
		}
	}
	return outside*10 > letters
}

// figure returns one metric's F or recall, times 100. No scores count as 0.
func (s Scoring) figure(scores []rouge.Score, metric rouge.Metric) float64 {
	i := slices.IndexFunc(scores, func(score rouge.Score) bool { return score.Metric == metric })
	switch {
	case i < 0:
		return 0
	case s.Recall:
		return 100 * scores[i].Recall
	}
	return 100 * scores[i].F
}

// label names the figure of a metric, as in "ROUGE-2 F1".
func (s Scoring) label(metric rouge.Metric) string {
	switch {
	case s.Recall:
		return metric.String() + " recall"
	case s.ROUGE.Alpha != nil && *s.ROUGE.Alpha != 0.5:
		return metric.String() + " F"
	}
	return metric.String() + " F1"
}
