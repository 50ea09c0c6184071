package experiment

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"unicode"

	"github.com/epitome/epitome/rouge"
)

// Scoring is ROUGE with its settings. As [Corpus.Scoring] it gives a figure for
// each of the configured members of ROUGE. As a [Metric] it gives that of Headline.
type Scoring struct {
	// Name is optional. Reports show it before their description of the settings.
	Name  string
	ROUGE rouge.Config
	// Headline is the member of ROUGE that systems are compared and tuned on. It
	// is added to ROUGE.Metrics if they lack it. The zero value means ROUGE-2.
	Headline rouge.Metric
	// Recall reports recall in place of F.
	Recall bool
}

// standardScoring returns ROUGE-1, 2 and SU4 as ROUGE-1.5.5 computes them with
// -m -f A. Systems are compared on ROUGE-2 F1.
func standardScoring() *Scoring {
	metrics := []rouge.Metric{rouge.N(1), rouge.N(2), rouge.SU(4)}
	return &Scoring{ROUGE: rouge.Config{Preset: rouge.Perl, Stem: true, Metrics: metrics}}
}

// unicodeScoring is standardScoring with tokens that are right for any script.
func unicodeScoring() *Scoring {
	s := standardScoring()
	s.ROUGE.Preset = rouge.Default
	return s
}

// nistScoring returns the settings of DUC 2005 to 2007 and TAC 2008. Systems are
// compared on ROUGE-2 recall.
func nistScoring() *Scoring { return &Scoring{ROUGE: rouge.NIST(), Recall: true} }

// Label names the figure and its settings, as in "ROUGE-2 F1 (ROUGE-1.5.5 -m -f A)".
func (s Scoring) Label() string {
	return s.label(cmp.Or(s.Headline, rouge.N(2))) + " (" + s.settings() + ")"
}

// Prepare implements [Metric]. ROUGE applies to the topics that have references.
func (s Scoring) Prepare(_ context.Context, topic Topic) (func(summary string) (float64, error), error) {
	s.ROUGE.Metrics = []rouge.Metric{cmp.Or(s.Headline, rouge.N(2))}
	scorer, err := rouge.New(s.ROUGE)
	if err != nil || len(topic.References) == 0 {
		return nil, err
	}
	references, err := scorer.Prepare(topic.References...)
	if err != nil {
		return nil, err
	}
	return func(summary string) (float64, error) {
		scores, err := references.Score(summary)
		if err != nil {
			return 0, err
		}
		return s.figure(scores[0]), nil
	}, nil
}

// settings describes the configuration, with the flags of ROUGE-1.5.5 where it has them.
func (s Scoring) settings() string {
	c := s.ROUGE
	program, pooling := "Unicode tokens", cmp.Or(c.Pooling, rouge.Pooled)
	switch c.Preset {
	case rouge.Perl:
		program = "ROUGE-1.5.5"
	case rouge.Google:
		program, pooling = "rouge-score", cmp.Or(c.Pooling, rouge.BestF)
	}
	text := when(s.Name != "", s.Name+": ") + program + when(c.Stem, " -m") + when(len(c.StopWords) > 0, " -s") +
		when(c.MaxWords > 0, fmt.Sprint(" -l ", c.MaxWords)) + when(c.MaxBytes > 0, fmt.Sprint(" -b ", c.MaxBytes)) +
		when(pooling == rouge.Pooled, " -f A") + when(pooling == rouge.BestRecall, " -f B")
	if c.Alpha != nil {
		text += fmt.Sprint(" -p ", *c.Alpha)
	}
	return text + when(pooling == rouge.BestF, ", best reference by F") + when(c.Jackknife, ", jackknifed") +
		when(c.Splitting == rouge.FindSentences, ", sentences found") + when(c.Splitting == rouge.SentencePerLine, ", a sentence a line")
}

// when returns the text if the condition holds, and otherwise "".
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// scoring returns the corpus's scoring, with its headline among its metrics.
func (c Corpus) scoring() Scoring {
	s := *standardScoring()
	if c.Scoring != nil {
		s = *c.Scoring
	} else if c.needsUnicode() {
		s = *unicodeScoring()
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

// figure returns the F or the recall of a score, times 100.
func (s Scoring) figure(score rouge.Score) float64 {
	if s.Recall {
		return 100 * score.Recall
	}
	return 100 * score.F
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
