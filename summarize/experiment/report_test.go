package experiment_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"golang.org/x/net/html"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

// reportWith puts a text wherever a report shows one.
func reportWith(t *testing.T, text string) experiment.Report {
	corpus := floods(text, text)
	topic := &corpus.Clusters[0].Topics[0]
	topic.ID, topic.Title, topic.Words, topic.References = text, text, 99, []string{"Two schools closed on Monday. " + text}
	failing := writer(func(summarize.Request) (string, error) { return "", errors.New(text) })
	e := experiment.Experiment{Systems: []experiment.System{saying(text, text), experiment.Named("failing", failing)}}
	report, err := e.Run(t.Context(), corpus, floods("second", ""))
	require.NoError(t, err)
	return report
}

func written(t *testing.T, write func(io.Writer) error) string {
	var out strings.Builder
	require.NoError(t, write(&out))
	return out.String()
}

func elementsOf(page string) map[string]bool {
	elements := map[string]bool{}
	for z := html.NewTokenizer(strings.NewReader(page)); z.Next() != html.ErrorToken; {
		if token := z.Token(); token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken {
			elements[token.Data] = true
			for _, a := range token.Attr {
				elements[token.Data+" "+a.Key] = true
			}
		}
	}
	return elements
}

func TestUsersTextStaysText(t *testing.T) {
	const hostile = "=1+1;@SUM(A1) \"><script>x</script> <img src=x> *a* `b` [c](d) www.example.com a@example.com | ~~e~~\n# f \x1b[2J\u202e"
	plain, report := reportWith(t, "Plain words in it"), reportWith(t, hostile)

	for name, write := range map[string]func(io.Writer) error{
		"text": report.WriteText, "markdown": report.WriteMarkdown, "html": report.WriteHTML, "csv": report.WriteCSV, "topic csv": report.WriteTopicCSV,
	} {
		assert.False(t, strings.ContainsAny(written(t, write), "\x1b\u202e"), name)
	}
	page := written(t, report.WriteHTML)
	assert.Contains(t, page, "&lt;script&gt;")
	assert.Subset(t, elementsOf(written(t, plain.WriteHTML)), elementsOf(page))

	rendered := func(r experiment.Report) string {
		return written(t, func(w io.Writer) error {
			return goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(written(t, r.WriteMarkdown)), w)
		})
	}
	assert.Equal(t, elementsOf(rendered(plain)), elementsOf(rendered(report)))
	assert.Contains(t, rendered(report), "| ~~e~~ # f")
	assert.Equal(t, 3, strings.Count(rendered(report), "<table>"))

	for _, write := range []func(io.Writer) error{report.WriteCSV, report.WriteTopicCSV} {
		records, err := csv.NewReader(strings.NewReader(written(t, write))).ReadAll()
		require.NoError(t, err)
		assert.True(t, strings.HasPrefix(records[1][0], "'=1+1;'@SUM"), records[1][0])
		assert.False(t, slices.ContainsFunc(slices.Concat(records...), func(cell string) bool { return strings.HasPrefix(cell, "=") }))
	}
}

func TestReportsShowTheSameFigures(t *testing.T) {
	e := experiment.Experiment{Systems: []experiment.System{saying("whole", "Two schools closed on Monday."), saying("part", "But schools closed")}}
	report, err := e.Run(t.Context(), floods("floods", "a", "b"))
	require.NoError(t, err)
	for _, s := range report[0].Systems {
		for i := range s.Outcomes {
			s.Outcomes[i].Summarizing = 1e9
		}
	}
	assert.Contains(t, written(t, report.WriteText), `floods: 2 topics, ROUGE-1.5.5 -m -f A
system  ROUGE-2 F1   95% interval  vs whole      p     R-1   R-SU4  dangling  fragments  repeats  unbalanced  unused  empty  failed  seconds
whole       100.00  100.00–100.00                   100.00  100.00       0.0        0.0      0.0         0.0     0.0      0       0     2.00
part         33.33    33.33–33.33    -66.67  0.500   50.00   21.05       1.0        1.0      0.0         0.0     2.0      0       0     2.00
`)
	assert.Contains(t, written(t, report.WriteCSV), "\nfloods,part,2,ROUGE-2 F1,33.333,33.333,33.333,-66.667,0.5,50,33.333,21.053,2,2,0,0,4,0,0,2,0.5,0,,\n")
	assert.Contains(t, written(t, report.WriteTopicCSV), "\nfloods,part,t1,50,33.333,21.053,1,1,0,0,2,b,But schools closed,\n")
	assert.Contains(t, written(t, report.WriteSummaries), `{"corpus":"floods","system":"part","topic":"t1","summary":"But schools closed","confidence":0}`+"\n")
	page := written(t, report.WriteHTML)
	assert.Contains(t, page, "But <mark>schools closed</mark>")
	assert.Contains(t, page, `class="bar" style="width:33.33%"`)

	var decoded struct {
		Version int
		Corpora []struct{ Systems []experiment.Row }
	}
	require.NoError(t, json.Unmarshal([]byte(written(t, report.WriteJSON)), &decoded))
	rows, err := report[0].Rows()
	require.NoError(t, err)
	assert.Equal(t, 1, decoded.Version)
	assert.Equal(t, rows, decoded.Corpora[0].Systems)
}
