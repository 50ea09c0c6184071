package rouge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Preset selects which implementation of ROUGE to reproduce. Implementations
// differ in their tokens, stems, sentences and rounding, so a published figure is
// comparable only under the preset of the program that made it.
type Preset uint8

const (
	// Default works for any script and detects sentence boundaries. Tokens are runs of
	// letters, digits and marks, case-folded and in Unicode form NFKC. In scripts
	// written without spaces, such as Chinese, Japanese and Thai, each letter is a
	// token. References are pooled and nothing is rounded.
	Default Preset = iota
	// Perl equals ROUGE-1.5.5.pl to its last printed digit, quirks included.
	// Tokens are runs of ASCII letters and digits, each line is a sentence,
	// references are pooled, and scores are rounded to five places.
	Perl
	// Google equals Google's rouge-score 0.1.2. Tokens are runs of ASCII
	// letters and digits, each line is a sentence, and the reference with the
	// best F counts.
	Google
)

// Pooling says how the scores against several references are combined into one.
// The zero value uses the preset's method.
type Pooling uint8

const (
	// Pooled adds up the matches and the totals over all the references before it
	// divides them (-f A).
	Pooled Pooling = iota + 1
	// BestRecall takes, for each metric, the first reference with the highest
	// recall (-f B).
	BestRecall
	// BestF takes, for each metric, the first reference with the highest F.
	BestF
)

// Splitting says how a text is split into sentences. It matters only to SummaryL,
// and to W under the Perl preset. The zero value uses the preset's method.
type Splitting uint8

const (
	// FindSentences detects sentence boundaries in running text.
	FindSentences Splitting = iota + 1
	// SentencePerLine treats each line as one sentence.
	SentencePerLine
)

// Config holds the settings of a [Scorer]. The zero value works. The flags
// named here are those of ROUGE-1.5.5.
type Config struct {
	Preset Preset
	// Metrics are scored in this order. None means N(1), N(2), SummaryL and WholeL.
	Metrics []Metric
	// Stem reduces English words to their stems (-m).
	Stem bool
	// StopWords are dropped before stemming (-s). Each is compared with whole
	// tokens, whatever its case, so "don't", which is two tokens, drops nothing.
	StopWords []string
	// MaxWords truncates the candidate and each reference to this many words, where
	// white space separates words (-l). Zero means no limit.
	MaxWords int
	// MaxBytes truncates each text to this many bytes, not counting line ends (-b).
	// Zero means no limit.
	MaxBytes int
	// Alpha, from 0 to 1, is the weight of precision in F (-p): at 0, F is
	// recall. Nil means 0.5, the harmonic mean.
	Alpha     *float64
	Pooling   Pooling
	Splitting Splitting
	// Jackknife leaves out each reference in turn and averages the scores, which
	// makes them comparable with those of [References.CrossScore]. It has no effect
	// when there is one reference.
	Jackknife bool
}

// NIST returns the settings of DUC 2005 to 2007 and TAC 2008, which reported
// recall: -n 4 -w 1.2 -m -2 4 -u -f A -p 0.5, jackknifed.
func NIST() Config {
	return Config{
		Preset:    Perl,
		Metrics:   []Metric{N(1), N(2), N(3), N(4), SummaryL(), W(1.2), SU(4)},
		Stem:      true,
		Jackknife: true,
	}
}

func (c *Config) check() error {
	switch {
	case c.Preset > Google:
		return errors.New("rouge: Preset must be Default, Perl or Google")
	case c.Pooling > BestF:
		return errors.New("rouge: Pooling must be Pooled, BestRecall or BestF")
	case c.Splitting > SentencePerLine:
		return errors.New("rouge: Splitting must be FindSentences or SentencePerLine")
	case c.MaxWords < 0 || c.MaxBytes < 0:
		return errors.New("rouge: a word or byte limit cannot be negative: use 0 for none")
	case c.MaxWords > 0 && c.MaxBytes > 0:
		return errors.New("rouge: set a word limit or a byte limit, not both")
	case c.Alpha != nil && !(*c.Alpha >= 0 && *c.Alpha <= 1):
		return fmt.Errorf("rouge: alpha is %v: it must be from 0 to 1", *c.Alpha)
	}
	for _, m := range c.Metrics {
		if err := m.check(); err != nil {
			return err
		}
	}
	return nil
}

// settings is a Config with every choice made and nothing shared with the caller.
type settings struct {
	preset             Preset
	metrics            []Metric
	stem               bool
	stopWords          vocabulary
	maxWords, maxBytes int
	alpha              float64
	pooling            Pooling
	splitting          Splitting
	jackknife          bool
	bySentence         bool // some metric looks at sentence ends
	bySubsequence      bool // some metric is an LCS
	bySkip             bool // some metric counts skip-bigrams
}

func (c *Config) settle() *settings {
	s := &settings{
		preset: c.Preset, metrics: slices.Clone(c.Metrics), stem: c.Stem,
		maxWords: c.MaxWords, maxBytes: c.MaxBytes, alpha: 0.5,
		pooling: c.Pooling, splitting: c.Splitting, jackknife: c.Jackknife,
	}
	if len(s.metrics) == 0 {
		s.metrics = []Metric{N(1), N(2), SummaryL(), WholeL()}
	}
	if c.Alpha != nil {
		s.alpha = *c.Alpha
	}
	if s.pooling == 0 {
		s.pooling = [...]Pooling{Default: Pooled, Perl: Pooled, Google: BestF}[s.preset]
	}
	if s.splitting == 0 {
		s.splitting = [...]Splitting{Default: FindSentences, Perl: SentencePerLine, Google: SentencePerLine}[s.preset]
	}
	for _, m := range s.metrics {
		s.bySentence = s.bySentence || m.kind == summaryLCS || m.kind == weightedLCS && s.preset == Perl
		s.bySubsequence = s.bySubsequence || m.kind == summaryLCS || m.kind == wholeLCS || m.kind == weightedLCS
		s.bySkip = s.bySkip || m.kind == skipBigram || m.kind == skipUnigram
	}
	var n normalizer
	for _, word := range c.StopWords {
		word := n.fold(nil, []byte(strings.TrimSpace(word)))
		s.stopWords.id(termOf(word), true)
	}
	return s
}
