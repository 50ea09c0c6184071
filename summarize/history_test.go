package summarize_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/summarize"
)

func ExampleHistory() {
	var history summarize.History
	if err := history.Add(annotate.Document{ID: "monday", Text: "The dam burst."}); err != nil {
		log.Fatal(err)
	}
	var stored bytes.Buffer // History.Save and LoadHistory use a file.
	if err := history.Write(&stored); err != nil {
		log.Fatal(err)
	}
	fmt.Print(&stored)

	later, err := summarize.ReadHistory(&stored)
	if err != nil {
		log.Fatal(err)
	}
	request := summarize.Request{Known: later.Documents()}
	fmt.Println(request.Known[0].Text)
	// Output:
	// {"format":"epitome-history","version":2,"documents":[{"id":"monday","text":"The dam burst."}]}
	// The dam burst.
}

func historyOf(t require.TestingT, documents ...annotate.Document) *summarize.History {
	var history summarize.History
	require.NoError(t, history.Add(documents...))
	return &history
}

func firstVersionHistory(t testing.TB) string {
	content, err := os.ReadFile("testdata/history-v1.json")
	require.NoError(t, err)
	return string(content)
}

func TestHistoryReadsVersionOneHoweverItWasSaved(t *testing.T) {
	want := []annotate.Document{
		{ID: "wire", Title: "Dam bursts", URL: "https://example.com/dam", Date: time.Date(2024, 3, 4, 6, 30, 0, 0, time.UTC), Text: "The dam burst. The café flooded."},
		{ID: "wire#2", Text: "Schools closed.\n\nRoads closed."},
		{Text: "Power is out."},
	}
	stored := firstVersionHistory(t)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stored)
	require.NoError(t, err)
	for _, form := range []string{stored, "\ufeff" + stored, wide, strings.ReplaceAll(stored, `,"`, ",\r\n  \"")} {
		history, err := summarize.ReadHistory(strings.NewReader(form))
		require.NoError(t, err)
		assert.Equal(t, want, history.Documents())
	}
}

func TestHistoryRefusesWhatItCannotTrust(t *testing.T) {
	stored := strings.TrimSpace(firstVersionHistory(t))
	faults := map[string]error{
		"":                         summarize.ErrNotHistory,
		"The dam burst.":           summarize.ErrNotHistory,
		`{"id": "a", "text": "b"}`: summarize.ErrNotHistory,
		`{"format":"epitome-history","version":3,"documents":7}`:    summarize.ErrHistoryVersion,
		`{"format":"epitome-history","documents":[]}`:               summarize.ErrDamagedHistory,
		`{"format":"epitome-history","version":1}`:                  summarize.ErrDamagedHistory,
		`{"format":"epitome-history","version":1,"documents":[{}]}`: summarize.ErrDamagedHistory,
		stored + stored:                                  summarize.ErrDamagedHistory,
		strings.Replace(stored, "é", "\xe9", 1):          summarize.ErrDamagedHistory,
		strings.Replace(stored, `"title"`, `"titel"`, 1): summarize.ErrDamagedHistory,
	}
	for end := 1; end < len(stored); end++ {
		faults[stored[:end]] = summarize.ErrDamagedHistory
	}
	for content, want := range faults {
		history, err := summarize.ReadHistory(strings.NewReader(content))
		require.ErrorIs(t, err, want, content)
		assert.Nil(t, history)
	}
}

func TestHistorySurvivesStorageWithDistinctIDs(t *testing.T) {
	document := rapid.Custom(func(t *rapid.T) annotate.Document {
		return annotate.Document{
			ID:    rapid.SampledFrom([]string{"", "a", "a#2", "a#3", "\xff", "\xfe"}).Draw(t, "id"),
			Title: rapid.String().Draw(t, "title"),
			Text:  rapid.String().Draw(t, "text"),
		}
	})
	for seed := range 50 {
		history := historyOf(t, rapid.SliceOf(document).Example(seed)...)
		var stored bytes.Buffer
		require.NoError(t, history.Write(&stored))
		loaded, err := summarize.ReadHistory(&stored)
		require.NoError(t, err)
		require.Equal(t, history.Documents(), loaded.Documents())
		_, err = annotate.Preparer{}.Prepare(t.Context(), loaded.Documents()...)
		require.NoError(t, err)
	}
}

func FuzzReadHistory(f *testing.F) {
	f.Add(firstVersionHistory(f))
	f.Fuzz(func(t *testing.T, content string) {
		if history, err := summarize.ReadHistory(strings.NewReader(content)); err == nil {
			assert.Equal(t, history.Documents(), historyOf(t, history.Documents()...).Documents())
		}
	})
}

func TestHistoryKeepsEachTextOnce(t *testing.T) {
	history := historyOf(t, annotate.Document{ID: "feed", Text: "One."}, annotate.Document{ID: "copy", Text: "One."},
		annotate.Document{ID: "blank", Text: " \n"}, annotate.Document{ID: "feed", Text: "Two."})
	want := []annotate.Document{{ID: "feed", Text: "One."}, {ID: "feed#2", Text: "Two."}}
	assert.Equal(t, want, history.Documents())

	err := history.Add(annotate.Document{Text: "Three."}, annotate.Document{ID: "latin", Text: "caf\xe9"})
	require.ErrorIs(t, err, fault.ErrInvalidUTF8)
	require.ErrorContains(t, err, "latin")
	assert.Equal(t, want, history.Documents())
}

func TestHistoryOfSummariesAndForgetting(t *testing.T) {
	day := time.Date(2024, 3, 4, 0, 0, 0, 0, time.UTC)
	summary, err := summarize.Default().Summarize(t.Context(), summarize.Request{
		Documents: []annotate.Document{{Text: "The dam burst.", Date: day}, {Text: "Schools closed.", Date: day.AddDate(0, 0, 1)}},
		Budget:    summarize.Words(10),
	})
	require.NoError(t, err)
	history := historyOf(t, annotate.Document{Text: "Undated."}, annotate.Document{Text: "Old.", Date: day})
	history.AddSummary(summary)
	history.AddSummary(summarize.Summary{})
	history.Forget(day.AddDate(0, 0, 1))

	kept := history.Documents()
	require.Len(t, kept, 2)
	assert.Equal(t, "Undated.", kept[0].Text)
	assert.Equal(t, "Schools closed.", kept[1].Text)
	require.NoError(t, history.Add(annotate.Document{Text: "Old."}))
	assert.Len(t, history.Documents(), 3, "what was forgotten can be read again")
}

func TestHistoryThatFailsToSaveLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "read.json")
	_, err := summarize.LoadHistory(path)
	require.ErrorIs(t, err, fs.ErrNotExist)

	good := historyOf(t, annotate.Document{Text: "The dam burst."})
	require.NoError(t, good.Save(path))
	unwritable := historyOf(t, annotate.Document{Text: "JSON has no such year.", Date: time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC)})
	require.ErrorContains(t, unwritable.Save(path), path)
	require.ErrorContains(t, good.Save(folder), "not a regular file")

	loaded, err := summarize.LoadHistory(path)
	require.NoError(t, err)
	assert.Equal(t, good.Documents(), loaded.Documents())
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestHistorySaveKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOARCH == "wasm" {
		t.Skip("needs Unix links and permissions")
	}
	path, link := filepath.Join(t.TempDir(), "read.json"), filepath.Join(t.TempDir(), "link")
	mode := func() fs.FileMode {
		info, err := os.Stat(path)
		require.NoError(t, err)
		return info.Mode()
	}
	require.NoError(t, historyOf(t).Save(path))
	assert.Equal(t, fs.FileMode(0o600), mode())

	require.NoError(t, os.Chmod(path, 0o640))
	require.NoError(t, os.Symlink(path, link))
	require.NoError(t, historyOf(t, annotate.Document{Text: "The dam burst."}).Save(link))
	assert.Equal(t, fs.FileMode(0o640), mode())
	loaded, err := summarize.LoadHistory(path)
	require.NoError(t, err)
	assert.Len(t, loaded.Documents(), 1)
}

func TestOverlappingRunsBothKeepTheirHistory(t *testing.T) {
	path := filepath.Join(t.TempDir(), "read.json")
	var runs sync.WaitGroup
	for i := range 20 {
		history := historyOf(t, annotate.Document{ID: "feed", Text: fmt.Sprintf("Story %d.", i), Date: time.Date(2024, 3, 1+i, 0, 0, 0, 0, time.UTC)})
		runs.Go(func() { assert.NoError(t, history.Save(path)) })
	}
	runs.Wait()
	history, err := summarize.LoadHistory(path)
	require.NoError(t, err)
	assert.Len(t, history.Documents(), 20)

	history.Forget(time.Date(2024, 3, 16, 0, 0, 0, 0, time.UTC))
	require.NoError(t, history.Save(path))
	history, err = summarize.LoadHistory(path)
	require.NoError(t, err)
	assert.Len(t, history.Documents(), 5, "what is forgotten stays so")
}

func TestAFactNeverShownIsNewsToAnotherQuestion(t *testing.T) {
	path := filepath.Join(t.TempDir(), "read.json")
	require.NoError(t, historyOf(t).Save(path))
	ask := func(query string) string {
		history, err := summarize.LoadHistory(path)
		require.NoError(t, err)
		request := summarize.Request{
			Query: query, Budget: summarize.Sentences(1),
			Documents: documents("Floods shut the port. Wheat prices rose. Oats are dear too, and oats are scarce."),
		}
		request.Known = history.Known(request)
		summary := run(t, request)
		require.NoError(t, history.Record(request, summary))
		require.NoError(t, history.Save(path))
		return summary.Text
	}
	assert.Equal(t, "Floods shut the port.", ask("What shut the port?"))
	assert.Empty(t, ask("what shut the port"))
	assert.Equal(t, "Wheat prices rose.", ask("wheat"))
	assert.Empty(t, ask("floods"), "what was shown is known to every question")
}

func TestHistoryKeepsBlocks(t *testing.T) {
	page := annotate.Document{Text: "Dose.\nTake two.", Blocks: []annotate.Block{{Span: annotate.Span{End: 15}, Head: annotate.Span{End: 5}}}}
	var stored bytes.Buffer
	require.NoError(t, historyOf(t, page).Write(&stored))
	_, err := summarize.ReadHistory(strings.NewReader(strings.Replace(stored.String(), "15", "99", 1)))
	require.ErrorIs(t, err, summarize.ErrDamagedHistory)
	loaded, err := summarize.ReadHistory(&stored)
	require.NoError(t, err)
	assert.Equal(t, []annotate.Document{page}, loaded.Documents())
}
