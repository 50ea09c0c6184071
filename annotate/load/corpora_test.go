package load_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
)

// bareWords reduces text to its runs of letters and digits, with a space on each side of each.
func bareWords(text string) string {
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !char.InWord(r) }), " ") + " "
}

// savedPages returns the HTML of each page of the benchmark, by name.
func savedPages(t testing.TB) map[string]string {
	paths, err := filepath.Glob(filepath.Join(shareddata.Path(t, "pages"), "*.html.gz"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	pages := map[string]string{}
	for _, path := range paths {
		packed, err := os.ReadFile(path)
		require.NoError(t, err)
		unpacker, err := gzip.NewReader(bytes.NewReader(packed))
		require.NoError(t, err)
		page, err := io.ReadAll(unpacker)
		require.NoError(t, err)
		pages[strings.TrimSuffix(filepath.Base(path), ".html.gz")] = string(page)
	}
	return pages
}

// shareFound returns the share of a text's runs of four words that another text holds.
func shareFound(text, other string) float64 {
	const run = 4
	words, other := strings.Fields(bareWords(text)), bareWords(other)
	found, runs := 0, max(1, len(words)-run+1)
	for i := range runs {
		if strings.Contains(other, " "+strings.Join(words[i:min(i+run, len(words))], " ")+" ") {
			found++
		}
	}
	return float64(found) / float64(runs)
}

func TestSummariesOfSavedPagesStayInTheArticle(t *testing.T) {
	var articles map[string]string
	data, err := os.ReadFile(shareddata.Path(t, "pages/articles.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &articles))
	strayed, precision, recall := 0, 0.0, 0.0
	pages := savedPages(t)
	for _, name := range slices.Sorted(maps.Keys(pages)) {
		// The benchmark saved every page as UTF-8, whatever the page declares.
		documents, err := load.Loader{Encoding: "utf-8"}.Read(t.Context(), strings.NewReader(pages[name]), name+".html")
		require.NoError(t, err)
		d, article := documents[0], articles[name]
		precision, recall = precision+shareFound(d.Text, article), recall+shareFound(article, d.Text)
		summary, err := summarize.Default().Summarize(t.Context(), summarize.Request{Documents: documents, Budget: summarize.Words(100)})
		require.NoError(t, err, name)
		assert.NotEmpty(t, summary.Text, name)
		// The benchmark's articles leave out the headline, which is not from outside them.
		isOutside := func(p summarize.Citation) bool {
			return shareFound(d.Text[p.Spans[0].Start:p.Spans[len(p.Spans)-1].End], d.Title+" "+article) < 0.5
		}
		if i := slices.IndexFunc(summary.Passages, isOutside); i >= 0 {
			strayed++
			t.Logf("%s: %.150q", name, summary.Passages[i].Text)
		}
	}
	count := float64(len(pages))
	t.Logf("%d of %d summaries stray; the text has precision %.3f and recall %.3f", strayed, len(pages), precision/count, recall/count)
	assert.LessOrEqual(t, strayed, 7)
}

func TestManualsKeepTheirEvidence(t *testing.T) {
	corpus, err := os.ReadFile(shareddata.Path(t, "corpora/manuals.dev.jsonl"))
	require.NoError(t, err)
	root := os.Getenv("EPITOME_ROOT")
	if root == "" {
		t.Skip("set EPITOME_ROOT to the folder into which the manuals' Debian packages are unpacked")
	}
	found, all := 0, 0
	for line := range bytes.Lines(corpus) {
		var manual struct {
			Folder string
			Topics []struct{ Evidence []string }
		}
		require.NoError(t, json.Unmarshal(line, &manual))
		var paths []string
		require.NoError(t, filepath.WalkDir(filepath.Join(root, manual.Folder), func(path string, _ fs.DirEntry, err error) error {
			if filepath.Ext(path) == ".html" {
				paths = append(paths, path)
			}
			return err
		}))
		documents, err := load.Loader{}.Paths(t.Context(), paths...)
		require.NoError(t, err)
		_, err = annotate.Preparer{}.Prepare(t.Context(), documents...)
		require.NoError(t, err)
		var text strings.Builder
		for _, d := range documents {
			text.WriteString(bareWords(d.Text))
		}
		for _, topic := range manual.Topics {
			for _, evidence := range topic.Evidence {
				if all++; strings.Contains(text.String(), bareWords(evidence)) {
					found++
				} else {
					t.Logf("%s lacks %q", manual.Folder, evidence)
				}
			}
		}
	}
	t.Logf("%d of %d fragments are in the text", found, all)
	assert.GreaterOrEqual(t, float64(found)/float64(all), 0.98)
}

func BenchmarkSavedPages(b *testing.B) {
	pages := savedPages(b)
	for b.Loop() {
		for _, page := range pages {
			require.NoError(b, failure(load.Loader{Encoding: "utf-8"}, "a.html", page))
		}
	}
}
