package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

const (
	market = "Wheat prices rose sharply this week. Floods shut the port on Monday."
	school = "The school reopened its library in June."
)

type outcome struct {
	status         int
	stdout, stderr string
}

func execute(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	got := execute(t, "", args...)
	require.Zero(t, got.status, got.stderr)
	return got.stdout
}

// among moves the test to a new folder that holds the given files.
func among(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(content), 0o644))
	}
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

type printed struct {
	Text     string
	Matched  bool
	Passages []struct {
		Document, Text string
		Spans          [][2]int
		Score          float64
		Explanation    *struct{ Reason string }
	}
	Skipped []string
}

func asJSON(t *testing.T, args ...string) printed {
	t.Helper()
	var p printed
	require.NoError(t, json.Unmarshal([]byte(succeed(t, append(args, "-json")...)), &p))
	return p
}

func TestNoArgumentsSummarizeTheSample(t *testing.T) {
	got := execute(t, "")
	require.Zero(t, got.status)
	assert.Contains(t, got.stdout, " [1]\n")
	assert.Contains(t, got.stdout, "\nSources:\n[1] ")
	assert.Contains(t, got.stderr, "made-up sample")
	assert.Equal(t, got.stdout, succeed(t, "-query", ""), "an empty query is no query")
}

func TestBudgets(t *testing.T) {
	assert.InDelta(t, 30, annotate.CountWords(asJSON(t, "-words", "40").Text), 10)
	assert.InDelta(t, 225, len(asJSON(t, "-bytes", "300").Text), 75)
	assert.Len(t, asJSON(t, "-sentences", "1").Passages, 1)

	seen := map[string]bool{}
	for _, p := range asJSON(t, "-words", "400", "-max-per-document", "1").Passages {
		assert.False(t, seen[p.Document], p.Document)
		seen[p.Document] = true
	}
	assert.NotEmpty(t, seen)
}

func TestFlagsReachTheRequest(t *testing.T) {
	o, err := parseFlags(strings.Fields("a -title Floods -granularity specific b -half-life 1.5d -cutoff 0.2 -skip-bad -- -json c"), nil)
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b", "-json", "c"}, o.paths)
	assert.Equal(t, annotate.Query{Title: &annotate.Document{Text: "Floods"}, Granularity: annotate.Specific}, o.request.Statement)
	assert.Equal(t, "36h0m0s", o.request.HalfLife.String())
	assert.InDelta(t, 0.2, o.request.Cutoff, 0)
	assert.True(t, o.request.SkipBad)
}

func TestJSONPointsIntoTheFile(t *testing.T) {
	among(t, map[string]string{"news/market.txt": market, "news/school.txt": school})
	got := asJSON(t, "news", "-query", "Why did the port shut?", "-sentences", "1")
	assert.True(t, got.Matched)
	assert.Equal(t, "Floods shut the port on Monday.", got.Text)
	require.Len(t, got.Passages, 1)
	assert.Equal(t, "news/market.txt", filepath.ToSlash(got.Passages[0].Document))
	assert.Equal(t, [][2]int{{37, len(market)}}, got.Passages[0].Spans)
	assert.Positive(t, got.Passages[0].Score)
}

func TestInput(t *testing.T) {
	among(t, map[string]string{"a.txt": school, "latin.txt": "The caf\xe9 closed early.", "mixed/a.txt": school, "mixed/b.pdf": "%PDF-1.7\n\xff\x00"})
	assert.Contains(t, execute(t, school, "-").stdout, school+" [1]\n")
	assert.Equal(t, succeed(t, "a.txt"), succeed(t, "a.txt", "./a.txt"), "a file named twice is read once")
	assert.Equal(t, "The café closed early.", asJSON(t, "latin.txt", "-encoding", "windows-1252").Text)
	assert.Contains(t, execute(t, "The *school* reopened.", "-", "-format", "markdown").stdout, "The school reopened. [1]\n")
	assert.Len(t, asJSON(t, "latin.txt", "a.txt", "-skip-bad").Skipped, 1)

	got := execute(t, "", "mixed")
	assert.Zero(t, got.status)
	assert.Contains(t, got.stdout, school)
	assert.Contains(t, got.stderr, "b.pdf")
}

func TestFormats(t *testing.T) {
	among(t, map[string]string{"a.txt": school})
	assert.Equal(t, school+" **[1]**\n\n**Sources**\n\n1. a.txt\n", succeed(t, "-markdown", "a.txt"))
	assert.Contains(t, succeed(t, "-explain", "a.txt"), "From a.txt, bytes 0-40\n")
	assert.NotNil(t, asJSON(t, "-explain", "a.txt").Passages[0].Explanation)
	assert.Equal(t, "Nothing in the documents matched the query. Not in the documents: zebras.\n", succeed(t, "-query", "zebras", "a.txt"))
	assert.Contains(t, succeed(t, "-h"), "-max-per-document N")
}

func TestPage(t *testing.T) {
	among(t, map[string]string{"a.txt": school})
	for range 2 {
		assert.Equal(t, asJSON(t, "-query", "library", "a.txt"), asJSON(t, "-query", "library", "-html", "out.html", "."))
	}
	page := contentOf(t, "out.html")
	assert.Contains(t, page, "<title>library</title>")
	assert.Contains(t, page, "<dt>Why</dt>")
	assert.Equal(t, page, succeed(t, "-query", "library", "-html", "-", "a.txt"))
}

func TestRemember(t *testing.T) {
	among(t, map[string]string{"a.txt": market, "b.txt": school})
	remembered := func(path string) (texts []string) {
		history, err := summarize.LoadHistory(path)
		require.NoError(t, err)
		for _, d := range history.Documents() {
			texts = append(texts, d.Text)
		}
		return texts
	}
	succeed(t, "-remember", "read.json", "a.txt")
	succeed(t, "-remember", "read.json", "b.txt", "-query", "zebras")
	assert.Contains(t, remembered("read.json"), market)
	assert.NotContains(t, remembered("read.json"), school)
	assert.Empty(t, execute(t, "", "-remember", "read.json", ".").stderr, "the history is not taken for a document")
	assert.Subset(t, remembered("read.json"), []string{market, school})

	succeed(t, "-remember", "short.json", "-summary-only", "-query", "port", "-sentences", "1", "a.txt")
	assert.Equal(t, []string{"Floods shut the port on Monday."}, remembered("short.json"))
}

func TestMistakesSayTheFixAndLoseNothing(t *testing.T) {
	files := map[string]string{
		"a.txt": market, "page.html": "<p>Mine.</p>", "empty.txt": "", "latin.txt": "The caf\xe9 closed early.",
		"cut.json": `{"format":"epitome-history","version":1,"docu`, "later.json": `{"format":"epitome-history","version":3}`,
	}
	among(t, files)
	for args, want := range map[string]string{
		"-words 0":                     "from 1",
		"-sentences many":              "from 1",
		"-words 50 a.txt -sentences 2": "-sentences and -words each set the length; keep one",
		"-words 1 a.txt":               "raise it to",
		"-system best":                 "choose from default",
		"-wrods 5":                     "-h lists the flags",
		"a.txt gone.txt":               "gone.txt: no such file",
		"-query why did a.txt":         "put the query in quotes",
		"-query -json a.txt":           "-query needs a value",
		"empty.txt":                    "no text to summarize",
		"latin.txt":                    "-encoding",
		"-encoding klingon a.txt":      "klingon",
		"-json -markdown":              "keep one",
		"-markdown -explain":           "drop one",
		"-cutoff 10":                   "from 0 to 1",
		"-max-per-document -1":         "positive",
		"-half-life week":              "7d",
		"-granularity fine":            "general or specific",
		"-summary-only":                "needs -remember",
		"-html page.html":              "would overwrite page.html",
		"-html nowhere/out.html":       "nowhere",
		"-known gone.txt a.txt":        "-known: gone.txt: no such file",
		"-known - -":                   "standard input",
		"-known cut.json a.txt":        "damaged",
		"-known later.json a.txt":      "upgrade",
		"-remember cut.json a.txt":     "damaged",
		"-remember later.json a.txt":   "upgrade",
		"-remember a.txt":              "not a saved history",
	} {
		got := execute(t, "", strings.Fields(args)...)
		assert.NotZero(t, got.status, args)
		assert.Empty(t, got.stdout, args)
		assert.Contains(t, got.stderr, want, args)
	}
	for name, content := range files {
		assert.Equal(t, content, contentOf(t, name))
	}
}

func TestControlCharactersDoNotReachTheTerminal(t *testing.T) {
	for _, args := range [][]string{{"-"}, {"-", "-json"}, {"-", "-markdown"}, {"-", "-explain"}, {"-", "-html", "-"}, {"\x1b[2J"}, {"-\x1b[2J"}} {
		got := execute(t, "The dam \x1b[31mburst\u009b at \u202edawn today.", args...)
		all := got.stdout + got.stderr
		assert.NotEmpty(t, all)
		assert.False(t, strings.ContainsAny(all, "\x1b\u009b\u202e"), "%q gave %q", args, all)
	}
}

func TestKnownTakesDocumentsAndHistories(t *testing.T) {
	among(t, map[string]string{"old/a.txt": market, "b.txt": school})
	succeed(t, "-remember", "read.json", "old")
	for _, known := range []string{"old", "old/a.txt", "read.json"} {
		assert.Equal(t, school, asJSON(t, "-known", known, "old", "b.txt").Text, known)
		assert.Contains(t, succeed(t, "-known", known, "-known", "b.txt", "old", "b.txt"), "Nothing new", known)
	}
	for _, piped := range []string{market, contentOf(t, "read.json")} {
		assert.Contains(t, execute(t, piped, "-known", "-", "old").stdout, "Nothing new")
	}
	assert.Contains(t, succeed(t, "-remember", "read.json", "old"), "Nothing new")
}
