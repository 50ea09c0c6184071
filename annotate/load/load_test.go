package load_test

import (
	"context"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
)

func failure(l load.Loader, name, content string) error {
	_, err := l.Read(context.Background(), strings.NewReader(content), name)
	return err
}

func ids(documents []annotate.Document) (ids []string) {
	for _, d := range documents {
		ids = append(ids, d.ID)
	}
	return ids
}

var samples = map[string]string{
	"a.md":    "# Flood\n\nThe *café* shut.\n",
	"a.html":  "<!DOCTYPE html>\n<h1>Flood</h1>\n<p>The <i>café</i> shut.\n",
	"a.jsonl": `{"text": "Flood\n\nThe café shut."}` + "\n",
	"a.sgml":  "<DOC>\n<TEXT><P>Flood<P>The café shut.</TEXT></DOC>\n",
	"a.eml":   "MIME-Version: 1.0\n\nFlood\n\nThe café shut.\n",
}

func TestEveryFormatHoweverItIsSaved(t *testing.T) {
	for name, content := range samples {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
		require.NoError(t, err)
		for _, saved := range []string{content, "\ufeff" + content, wide, "\n\n" + content, content + "\x00\x00\x00\x00",
			strings.ReplaceAll(content, "\n", "\r\n"), strings.ReplaceAll(content, "\n", "\r")} {
			assert.Equal(t, "Flood\n\nThe café shut.", read(t, strings.ToUpper(name), saved)[0].Text, "%s as %q", name, saved)
		}
		if name != "a.md" {
			assert.Equal(t, "Flood\n\nThe café shut.", read(t, "", wide)[0].Text, "%s with no name", name)
		}
	}
}

func TestPlainTextIsTheFilesOwnBytes(t *testing.T) {
	for _, content := range []string{"", "\ufeffThe ﬁrst\r\nline.\x00\n", "# A *b* <i>c</i>", `{"text": 1}`, strings.Repeat("a ", 3000) + "é \ufffd"} {
		assert.Equal(t, []annotate.Document{{ID: "a.txt", Text: content}}, read(t, "a.txt", content))
	}
}

func TestEncodings(t *testing.T) {
	for _, c := range []struct{ encoding, name, content, want string }{
		{"windows-1252", "a.txt", "caf\xe9 \x93", "café “"},
		{"KOI8-R", "a.txt", "\xd2\xc5\xcb\xc1", "река"},
		{"utf-16be", "a.txt", "\x00a\x00\xe9", "aé"},
		{"latin1", "a.txt", "\ufeffé", "\ufeffé"},
		{"", "a.html", `<meta charset="windows-1251"><p>` + "\xf0\xe5\xea\xe0", "река"},
		{"", "a.html", `<!-- <meta charset=koi8-r> --><META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=ISO-8859-1">` + "\xe9", "é"},
		{"", "a.html", "<!--" + strings.Repeat(" ", 2000) + "--><p>é", "é"},
		{"", "a.html", "<meta charset=utf-16><p>é", "é"},
		{"utf-8", "a.html", "<meta charset=latin1><p>é", "é"},
	} {
		documents, err := load.Loader{Encoding: c.encoding}.Read(t.Context(), strings.NewReader(c.content), c.name)
		require.NoError(t, err, c)
		assert.Equal(t, c.want, documents[0].Text)
	}
	for _, c := range [][3]string{{"", "a.txt", "ok\ncaf\xe9"}, {"", "a.html", "<p>caf\xe9"}, {"shift_jis", "a.txt", "\x81"}, {"klingon", "a.txt", "a"}, {"", "a.txt", "\xff\xfea\x00b"}} {
		err := failure(load.Loader{Encoding: c[0]}, c[1], c[2])
		require.ErrorIs(t, err, load.ErrEncoding, c)
		require.ErrorContains(t, err, c[1])
		require.ErrorContains(t, err, "Loader.Encoding")
	}
	assert.ErrorContains(t, failure(load.Loader{}, "a.txt", "ok\ncaf\xe9"), "line 2 is not UTF-8")
}

func TestBinaryFilesAreRefusedByName(t *testing.T) {
	for content, what := range map[string]string{
		"%PDF-1.4\n1 0 obj": "a PDF", "\x89PNG\r\n": "a PNG image", "PK\x03\x04": "Office", `{\rtf1 a}`: "RTF",
		"\x7fELF\x02\x01\x01\x00\x00a": "binary", "R\x00a\x00i\x00n\x00 \x00f\x00": "utf-16le", `<?xml version="1.0"?><rss/>`: "XML",
	} {
		err := failure(load.Loader{}, "report", content)
		require.ErrorIs(t, err, load.ErrFormat, what)
		require.ErrorContains(t, err, `"report"`)
		require.ErrorContains(t, err, what)
	}
}

func TestOtherMarkupIsRefusedByName(t *testing.T) {
	for name, content := range map[string]string{"a.xml": "<note>Rain.</note>", "a.ttml": "<tt>Rain.</tt>", "a.tex": `\emph{Rain}.`, "a.ics": "BEGIN:VCALENDAR\n"} {
		err := failure(load.Loader{}, name, content)
		require.ErrorIs(t, err, load.ErrFormat, name)
		require.ErrorContains(t, err, name)
	}
}

func TestAFileThatGivesNoTextIsRefused(t *testing.T) {
	for name, content := range map[string]string{"a.html": "<script>fill()</script>", "a.eml": "Content-Type: image/png\n\nx", "a.vtt": "00:01.000 --> 00:02.000\n"} {
		assert.ErrorIs(t, failure(load.Loader{}, name, content), load.ErrFormat, name)
	}
}

func TestFormatIsAFlag(t *testing.T) {
	var l load.Loader
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.TextVar(&l.Format, "format", load.Format(0), "")
	require.NoError(t, flags.Parse([]string{"-format", "Markdown"}))
	documents, err := l.Read(t.Context(), strings.NewReader("A *b*."), "a.txt")
	require.NoError(t, err)
	assert.Equal(t, "A b.", documents[0].Text)
	require.ErrorIs(t, l.Format.UnmarshalText([]byte("rtf")), load.ErrFormat)
	require.ErrorIs(t, failure(load.Loader{Format: 99}, "", "a"), load.ErrFormat)
}

// endless never runs out, so a test with it ends only if the limit is kept.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("a", len(p))), nil }

func TestLimits(t *testing.T) {
	small := load.Loader{Limits: annotate.Limits{DocumentBytes: 10, TotalBytes: 100, Documents: 2}, MaxDepth: 8}
	require.NoError(t, failure(small, "a.txt", "0123456789"))
	_, err := small.Read(t.Context(), endless{}, "a.txt")
	require.ErrorIs(t, err, annotate.ErrTooLarge)
	deep, few := load.Loader{MaxDepth: 8}, load.Loader{Limits: annotate.Limits{Sentences: 2}}
	for _, c := range []struct {
		loader               load.Loader
		name, content, field string
	}{
		{small, "a.txt", "0123456789a", "DocumentBytes"},
		{small, "a.jsonl", `{"text": "0123456789a"}`, "DocumentBytes"},
		{small, "a.jsonl", strings.Repeat(" ", 101), "TotalBytes"},
		{small, "a.jsonl", strings.Repeat(`{"text": ""}`, 3), "Documents"},
		{small, "a.sgml", strings.Repeat("<DOC>", 3), "Documents"},
		{few, "a.eml", "To: a\n\n> a\nb\n> c\n", "Sentences"},
		{few, "a.csv", "text,a,b\nRain.,1,2", "Sentences"},
		{few, "a.json", strings.Repeat(`{"role": "a", "text": "b"}`, 3), "Sentences"},
		{few, "a.json", "[" + strings.Repeat("1,", 30) + "1]", "Sentences"},
		{deep, "a.html", strings.Repeat("<div>", 9), "MaxDepth"},
		{deep, "a.md", strings.Repeat("> ", 9), "MaxDepth"},
		{load.Loader{}, "a.html", strings.Repeat("<div>", 100_000), "MaxDepth"},
		{load.Loader{}, "a.md", strings.Repeat("- ", 100_000) + "a", "MaxDepth"},
	} {
		err := failure(c.loader, c.name, c.content)
		require.ErrorIs(t, err, annotate.ErrTooLarge, c.field)
		require.ErrorContains(t, err, c.field)
	}
	_, err = small.FS(t.Context(), fstest.MapFS{"a": {}, "b": {}, "c": {}})
	require.ErrorIs(t, err, annotate.ErrTooLarge)
}

func TestFolders(t *testing.T) {
	files := fstest.MapFS{
		"b.txt": {Data: []byte("B.")}, "sub/a.MD": {Data: []byte("A.")}, "sub/scan.pdf": {Data: []byte("%PDF-1.7")}, ".git/x": {Data: []byte("X.")},
		"one.jsonl": {Data: []byte(`{"id": 1, "text": "C."} {"text": "D."}`)}, "two.jsonl": {Data: []byte(`{"id": 1, "text": "E."}`)},
	}
	_, err := load.Loader{}.FS(t.Context(), files)
	require.ErrorIs(t, err, load.ErrFormat)

	var skipped []string
	l := load.Loader{Skip: func(err error) {
		var fault *load.FileError
		require.ErrorAs(t, err, &fault)
		skipped = append(skipped, fault.Name)
	}}
	documents, err := l.FS(t.Context(), files, ".", "b.txt", ".git/x")
	require.NoError(t, err)
	assert.Equal(t, []string{"b.txt", "1", "one.jsonl#2", "sub/a.MD", "two.jsonl#1", ".git/x"}, ids(documents))
	assert.Equal(t, []string{"sub/scan.pdf"}, skipped)

	for _, paths := range [][]string{{"sub/scan.pdf"}, {"sub", "sub/scan.pdf"}} {
		_, err = l.FS(t.Context(), files, paths...)
		require.ErrorIs(t, err, load.ErrFormat, "a file that is named is never skipped")
	}
	_, err = l.FS(t.Context(), files, "absent")
	require.ErrorIs(t, err, fs.ErrNotExist)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = l.FS(ctx, files)
	require.ErrorIs(t, err, context.Canceled)
}

func TestPaths(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "a.txt")
	require.NoError(t, os.WriteFile(file, []byte("Rain fell."), 0o600))
	if os.Symlink(folder, filepath.Join(folder, "loop")) != nil {
		t.Skip("no symbolic links here")
	}
	skipped := 0
	documents, err := load.Loader{Skip: func(error) { skipped++ }}.Paths(t.Context(), folder+string(filepath.Separator), file)
	require.NoError(t, err)
	assert.Equal(t, []annotate.Document{{ID: file, Text: "Rain fell."}}, documents)
	assert.Equal(t, 1, skipped)
}

func TestAFailingReader(t *testing.T) {
	_, err := load.Loader{}.Read(t.Context(), iotest.ErrReader(fs.ErrClosed), "a")
	assert.ErrorIs(t, err, fs.ErrClosed)
}
