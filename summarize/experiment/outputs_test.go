package experiment_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func outside(t *testing.T, lines ...string) []experiment.System {
	systems, err := experiment.ReadSummaries(strings.NewReader("\ufeff" + strings.Join(lines, "\r\n")))
	require.NoError(t, err)
	return systems
}

func TestOutsideSummariesAreCutToTheBudget(t *testing.T) {
	systems := outside(t,
		`{"system": "llm", "topic": "t0", "summary": "Two schools\nclosed on Monday. Rain fell."}`,
		`{"system": "llm", "topic": "t1", "summary": "学校は月曜日に閉鎖"}`,
		`{"system": "llm", "topic": "t2", "summary": ""}`)
	result, err := experiment.Run(t.Context(), floods("floods", "", "", "", ""), systems...)
	require.NoError(t, err)
	outcomes := result.Systems[0].Outcomes
	assert.Equal(t, "Two schools\nclosed on Monday.", outcomes[0].Summary)
	assert.Equal(t, "学校は月曜", outcomes[1].Summary)
	require.NoError(t, outcomes[2].Err)
	require.ErrorContains(t, outcomes[3].Err, "no line for this topic")
	assert.InDelta(t, 25, result.Score("llm"), 1e-9)
	assert.Contains(t, written(t, experiment.Report{result}.WriteText), "2 of llm's cut to the budget")
	assert.Contains(t, written(t, experiment.Report{result}.WriteTable), "2 of 4 summaries by llm were cut to the budget. On floods, llm failed on 1 topic")
}

func TestOutsideSummariesStayWithTheirCorpus(t *testing.T) {
	run := func(line string) (experiment.Report, error) {
		systems := append([]experiment.System{saying("ours", "Rain")}, outside(t, line)...)
		return experiment.Experiment{Systems: systems}.Run(t.Context(), floods("a", ""), floods("b", ""))
	}
	report, err := run(`{"corpus": "b", "system": "llm", "topic": "t0", "summary": "Two schools closed on Monday."}`)
	require.NoError(t, err)
	assert.Regexp(t, `llm +\| +– \| \*\*100.00\*\*`, written(t, report.WriteTable))

	_, err = run(`{"system": "llm", "topic": "t0", "summary": "Rain."}`)
	require.ErrorContains(t, err, `add "corpus"`)
	_, err = run(`{"corpus": "c", "system": "llm", "topic": "t0", "summary": "Rain."}`)
	require.ErrorContains(t, err, "no output for any topic")
}

func TestBadOutputsNameTheirLine(t *testing.T) {
	const good = `{"system": "s", "topic": "a", "summary": "x"}` + "\n"
	for want, line := range map[string]string{
		"one JSON object":    `{"system": "s", "topic": 7}`,
		`and "summary"`:      `{"system": "s", "topic": "b", "text": "x"}`,
		"already has a line": good,
		"from 0 to 1":        `{"system": "t", "topic": "b", "summary": "x", "confidence": 80}`,
		"some lines only":    `{"system": "s", "topic": "b", "summary": "x", "confidence": 0.8}`,
		"update the program": `{"version": 2}`,
		"not UTF-8":          "\xe9",
	} {
		_, err := experiment.ReadSummaries(strings.NewReader(good + line))
		require.ErrorContains(t, err, "line 2: ")
		require.ErrorContains(t, err, want)
	}
}

// graded has one system that is always right, one that is right on all but the last few topics, and the oracle.
func graded(t *testing.T, names ...string) experiment.Report {
	var lines []string
	for i := range 7 {
		for n, name := range names {
			summary := "Two schools closed"
			if n > 0 && (i < 6 || n > 1) {
				summary = "Rain fell"
			}
			if name == "oracle" {
				summary = "Two schools closed on Monday."
			}
			lines = append(lines, fmt.Sprintf(`{"system": %q, "topic": "t%d", "summary": %q}`, name, i, summary))
		}
	}
	report, err := experiment.Experiment{Systems: outside(t, lines...)}.Run(t.Context(), floods("floods", make([]string, 7)...))
	require.NoError(t, err)
	return report
}

func TestTheTableCorrectsItsTestsAndNeverCrownsTheOracle(t *testing.T) {
	// Alone, these have p-values of 2/64, 2/128 and 2/128.
	assert.Contains(t, written(t, graded(t, "ours", "close", "far", "oracle").WriteTable), `| ours   | **66.67** |
| close  |     9.52↓ |
| far    |     0.00↓ |
| oracle |   100.00↑ |
`)
	crowded := graded(t, "ours", "close", "far", "further", "oracle")
	assert.NotContains(t, strings.Split(written(t, crowded.WriteTable), "Table:")[0], "↓")
	rows, err := crowded[0].Rows()
	require.NoError(t, err)
	assert.InDeltaSlice(t, []float64{2.0 / 128, 4 * 2.0 / 128}, []float64{rows[2].Versus.P, rows[2].HolmP}, 1e-9)
}

func TestLaTeXKeepsNamesAsText(t *testing.T) {
	latex := written(t, graded(t, `a_b & 5% \input{x}`, "[1]--*").WriteLaTeX)
	assert.Contains(t, latex, `a\_b \& 5\% \textbackslash{}input\{x\} & `)
	assert.Contains(t, latex, `\textbf{66.67} \\`)
	assert.Contains(t, latex, "\n"+`{[}1{]}-\/-{*} `)
	assert.Contains(t, latex, `9.52\rlap{$^\downarrow$} \\`)
}

// fatal keeps the first complaint of an assertion.
type fatal struct {
	testing.TB
	message string
}

func (*fatal) Helper() {}

func (f *fatal) Fatalf(format string, args ...any) {
	if f.message == "" {
		f.message = fmt.Sprintf(format, args...)
	}
}

func TestBeatsSignificantly(t *testing.T) {
	result := graded(t, "ours", "close", "far", "oracle")[0]
	summarytest.BeatsSignificantly(t, result, 0.05, "ours", "close", "far")

	var strict, behind fatal
	summarytest.BeatsSignificantly(&strict, result, 0.02, "ours", "far", "close")
	assert.Contains(t, strict.message, "may be chance: p is 0.0312")
	summarytest.BeatsSignificantly(&behind, result, 0.05, "ours", "oracle")
	assert.Contains(t, behind.message, "does not beat")
}
