package rouge

import (
	"fmt"
	"strconv"
	"strings"
)

// A Metric is one member of the ROUGE family. Metrics can be compared with ==,
// and are written and read as text under their names, such as "ROUGE-SU4".
type Metric struct {
	kind   kind
	size   int // the order of an n-gram, or the gap in a skip-bigram
	weight float64
}

type kind uint8

const (
	ngram kind = iota + 1
	summaryLCS
	wholeLCS
	weightedLCS
	skipBigram
	skipUnigram
)

const (
	maxOrder  = 64
	maxWeight = 5
)

// AnyGap lets any number of words lie between the two of a skip-bigram.
const AnyGap = -1

// N is ROUGE-N: the overlap of runs of n tokens, for n from 1 to 64. Runs
// cross sentence ends.
func N(n int) Metric { return Metric{kind: ngram, size: n} }

// SummaryL is ROUGE-L at summary level: each reference sentence is matched
// against every candidate sentence, so their order does not matter.
// ROUGE-1.5.5 prints it as ROUGE-L, and rouge-score calls it rougeLsum.
func SummaryL() Metric { return Metric{kind: summaryLCS} }

// WholeL is ROUGE-L as one longest common subsequence of the whole texts, so
// the order of sentences matters. rouge-score calls it rougeL.
func WholeL() Metric { return Metric{kind: wholeLCS} }

// W is ROUGE-W: a common subsequence in which a run of k adjacent matches is
// worth k to the power of weight, from 1 to 5 and usually 1.2. It is taken
// over the whole texts, except under the [Perl] preset.
func W(weight float64) Metric { return Metric{kind: weightedLCS, weight: weight} }

// S is ROUGE-S: the overlap of ordered pairs of tokens with at most gap tokens
// between them. A negative gap is [AnyGap].
func S(gap int) Metric { return Metric{kind: skipBigram, size: max(gap, AnyGap)} }

// SU is ROUGE-SU, which is like [S] but also counts single tokens.
func SU(gap int) Metric { return Metric{kind: skipUnigram, size: max(gap, AnyGap)} }

// String returns the metric's name: ROUGE-2, ROUGE-Lsum, ROUGE-Lwhole,
// ROUGE-W-1.2, ROUGE-S* or ROUGE-SU4, for example.
func (m Metric) String() string {
	size := strconv.Itoa(m.size)
	if m.size == AnyGap && m.kind != ngram {
		size = "*"
	}
	switch m.kind {
	case ngram:
		return "ROUGE-" + size
	case summaryLCS:
		return "ROUGE-Lsum"
	case wholeLCS:
		return "ROUGE-Lwhole"
	case weightedLCS:
		return "ROUGE-W-" + strconv.FormatFloat(m.weight, 'f', -1, 64)
	case skipBigram:
		return "ROUGE-S" + size
	case skipUnigram:
		return "ROUGE-SU" + size
	}
	return "ROUGE-?"
}

// ParseMetric reads a name as [Metric.String] writes it, in any case and with
// or without "ROUGE-". It refuses a bare "L", which means [SummaryL] to
// ROUGE-1.5.5 and [WholeL] to rouge-score.
func ParseMetric(name string) (Metric, error) {
	short := strings.ToLower(strings.TrimSpace(name))
	if rest, ok := strings.CutPrefix(short, "rouge"); ok {
		short = strings.TrimPrefix(rest, "-")
	}
	argument := strings.TrimLeft(short, "lsumwhoe")
	size, err := strconv.ParseUint(argument, 10, 31)
	gap, isGap := int(size), err == nil
	if argument == "*" {
		gap, isGap = AnyGap, true
	}
	var m Metric
	switch family := strings.TrimSuffix(short, argument); {
	case short == "l":
		return m, fmt.Errorf("rouge: %q is ambiguous: write Lsum for the summary-level score or Lwhole for the whole-text one", name)
	case short == "lsum":
		m = SummaryL()
	case short == "lwhole":
		m = WholeL()
	case family == "" && err == nil:
		m = N(int(size))
	case family == "s" && isGap:
		m = S(gap)
	case family == "su" && isGap:
		m = SU(gap)
	case family == "w":
		if weight, err := strconv.ParseFloat(strings.TrimPrefix(argument, "-"), 64); err == nil {
			m = W(weight)
		}
	}
	if m == (Metric{}) {
		return m, fmt.Errorf("rouge: unknown metric %q: names look like 2, Lsum, Lwhole, W-1.2, S* and SU4", name)
	}
	return m, m.check()
}

// MarshalText returns the metric's name.
func (m Metric) MarshalText() ([]byte, error) { return []byte(m.String()), m.check() }

// UnmarshalText reads a metric's name, as [ParseMetric] does.
func (m *Metric) UnmarshalText(name []byte) (err error) {
	*m, err = ParseMetric(string(name))
	return err
}

func (m Metric) check() error {
	switch {
	case m.kind == 0:
		return fmt.Errorf("rouge: a Metric is unset: make one with N, SummaryL, WholeL, W, S or SU")
	case m.kind == ngram && (m.size < 1 || m.size > maxOrder):
		return fmt.Errorf("rouge: %v: n must be from 1 to %d", m, maxOrder)
	case m.kind == weightedLCS && !(m.weight >= 1 && m.weight <= maxWeight):
		return fmt.Errorf("rouge: %v: the weight must be from 1 to %d", m, maxWeight)
	}
	return nil
}
