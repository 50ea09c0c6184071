package annotate_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

// everyField returns a document in which each field has a value somewhere.
func everyField() annotate.Document {
	word := func(start, end int, w annotate.Word) annotate.Token {
		return annotate.Token{Span: annotate.Span{Start: start, End: end}, Word: &w}
	}
	day := time.Date(2024, 3, 9, 8, 30, 0, 0, time.FixedZone("", 3600))
	return annotate.Document{
		ID: "oats", Title: "Oats", URL: "https://example.com/oats", Text: "Up\n\nOats rose.", Date: day, Weight: 2.5,
		Metadata: map[string]string{"tenant": "acme", "shelf": ""}, Layers: annotate.Blocks<<1 - 1, Pages: []int{0, 4},
		Blocks: []annotate.Block{{Span: annotate.Span{Start: 4, End: 14}, Kind: annotate.TurnBlock, Head: annotate.Span{Start: 4, End: 8}, Time: "08:30"}},
		Sentences: []annotate.Sentence{
			{Span: annotate.Span{End: 2}, Tokens: tokens(0, 1), Kind: annotate.Heading},
			{Span: annotate.Span{Start: 4, End: 14}, Tokens: tokens(1, 4), Paragraph: 1},
		},
		Tokens: []annotate.Token{
			word(0, 2, annotate.Word{Text: "Up", Fold: "up", Stem: "upward", Stop: true, Capitalized: true}),
			word(4, 8, annotate.Word{Text: "Oats", Fold: "oats", Stem: "oat", Capitalized: true}),
			word(9, 13, annotate.Word{Text: "rose", Fold: "rose", Stem: "rising"}),
			word(13, 14, annotate.Word{Text: "!", Fold: "!", Stem: "", Kind: annotate.Punctuation}),
		},
		Mends:    []annotate.Edit{{Span: annotate.Span{Start: 13, End: 14}, Text: "!"}},
		Tags:     []annotate.Tag{{}, {Universal: annotate.Noun, Penn: "NNS"}, {Universal: annotate.Verb, Penn: "VBD"}, {}},
		Lemmas:   []string{"up", "oat", "rise", ""},
		Arcs:     []annotate.Arc{{Head: -1}, {Head: 2, Relation: "nsubj"}, {Head: -1, Relation: "root"}, {Head: 2, Relation: "punct"}},
		Chunks:   []annotate.Range{tokens(1, 2)},
		Entities: []annotate.Entity{{Tokens: tokens(1, 2), Type: "CROP"}},
		Frames:   []annotate.Frame{{Predicate: 2, Arguments: []annotate.Argument{{Tokens: tokens(1, 2), Role: "ARG1"}}}},
		Mentions: []annotate.Mention{{Tokens: tokens(1, 2), Chain: 3, Confidence: 0.75}},
		Dates:    []annotate.DateMention{{Tokens: tokens(2, 3), Time: day, Unit: annotate.Month, Relative: true}},
		Senses:   []annotate.Sense{{Tokens: tokens(1, 2), ID: 4_000_000_000}},
	}
}

// noteFields records, for the path of each exported field, whether it is ever set.
func noteFields(set map[string]bool, path string, v reflect.Value) {
	set[path] = set[path] || !v.IsZero()
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			noteFields(set, path, v.Index(i))
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				noteFields(set, path+"."+field.Name, value)
			}
		}
	}
}

// lengths embeds a text as its length and its number of spaces, and lists what it was asked.
type lengths struct {
	model string
	scale float32
	asked []string
}

func (l *lengths) Model() string { return l.model }

func (l *lengths) Embed(_ context.Context, texts []string) (vectors [][]float32, _ error) {
	l.asked = append(l.asked, texts...)
	for _, text := range texts {
		vectors = append(vectors, []float32{float32(len(text)) * (1 + l.scale), float32(strings.Count(text, " "))})
	}
	return vectors, nil
}

func vectorsOf(t testing.TB, c *annotate.Collection, e annotate.Embedder) [][]float32 {
	t.Helper()
	vectors, err := c.Vectors(t.Context(), e)
	require.NoError(t, err)
	return vectors
}

func written(t testing.TB, c *annotate.Collection) []byte {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, c.Write(t.Context(), &file))
	return file.Bytes()
}

func reopened(t *testing.T, c *annotate.Collection) *annotate.Collection {
	t.Helper()
	opened, err := annotate.Preparer{}.Read(t.Context(), bytes.NewReader(written(t, c)))
	require.NoError(t, err)
	return opened
}

func richCollection(t testing.TB) *annotate.Collection {
	t.Helper()
	c, err := annotate.Preparer{}.Prepare(t.Context(), everyField(), annotate.Document{ID: "rye", Text: "Rye fell. Rye rose."}, annotate.Document{ID: "blank"})
	require.NoError(t, err)
	vectorsOf(t, c, &lengths{model: "lengths"})
	return c
}

func TestASavedCollectionHoldsEveryField(t *testing.T) {
	set := map[string]bool{}
	noteFields(set, "Document", reflect.ValueOf(everyField()))
	for path, isSet := range set {
		assert.True(t, isSet, "give %s a value in everyField, and store it under a new version", path)
	}
	c := richCollection(t)
	opened := reopened(t, c)
	assert.Equal(t, c.Document(0), opened.Document(0))
	assert.Equal(t, written(t, c), written(t, opened))
}

func TestVersion1StillOpens(t *testing.T) {
	opened, err := annotate.Preparer{}.Open(t.Context(), "testdata/version1.collection")
	require.NoError(t, err)
	assert.Equal(t, []string{"oats", "rye", "blank"}, ids(opened))
	assert.Equal(t, richCollection(t).Document(0), opened.Document(0))
	embedder := &lengths{model: "lengths"}
	assert.Equal(t, [][]float32{{2, 0}, {10, 1}, {9, 1}, {9, 1}}, vectorsOf(t, opened, embedder))
	assert.Empty(t, embedder.asked)
}

func TestAnyDamageIsAnError(t *testing.T) {
	file := written(t, richCollection(t))
	refuses := func(damaged []byte, at int) {
		c, err := annotate.Preparer{}.Read(t.Context(), bytes.NewReader(damaged))
		require.ErrorContains(t, err, "cannot open the collection", "byte %d", at)
		require.Nil(t, c)
	}
	for i := range file {
		refuses(file[:i], i)
		for _, bit := range []byte{1, 0x80} {
			flipped := slices.Clone(file)
			flipped[i] ^= bit
			refuses(flipped, i)
		}
	}
	refuses(append(file, 0), len(file))

	for content, want := range map[string]string{"{}": "not a file that Collection.Save wrote", "epitome-collection 2\n": "upgrade"} {
		_, err := annotate.Preparer{}.Read(t.Context(), strings.NewReader(content))
		assert.ErrorContains(t, err, want)
	}
}

// FuzzRead gives the reader records with correct checksums, as a faulty writer might.
func FuzzRead(f *testing.F) {
	c, err := richCollection(f).Remove("rye", "blank")
	require.NoError(f, err)
	line, rest, _ := bytes.Cut(written(f, c), []byte("\n"))
	length := binary.LittleEndian.Uint64(rest)
	f.Add(rest[8:8+length], rest[8+length+4+8:len(rest)-4])
	f.Fuzz(func(t *testing.T, header, document []byte) {
		file, checksum := append(slices.Clone(line), '\n'), uint32(0)
		for _, record := range [][]byte{header, document} {
			checksum = crc32.Update(checksum, crc32.MakeTable(crc32.Castagnoli), record)
			file = binary.LittleEndian.AppendUint32(append(binary.LittleEndian.AppendUint64(file, uint64(len(record))), record...), checksum)
		}
		if c, err := (annotate.Preparer{}).Read(t.Context(), bytes.NewReader(file)); err == nil {
			require.NoError(t, c.Document(0).Validate())
			assert.Equal(t, ids(c), ids(reopened(t, c)))
		}
	})
}

func TestAFailedSaveKeepsTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "grain")
	require.NoError(t, prepared(t, "Oats rose.").Save(t.Context(), path))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, prepared(t, "Rye fell.").Save(cancelled, path), context.Canceled)

	opened, err := annotate.Preparer{}.Open(t.Context(), path)
	require.NoError(t, err)
	assert.Equal(t, "Oats rose.", opened.Document(0).Text)
	files, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, files, 1)
}

func TestAFileHoldsNothingOfRemovedDocuments(t *testing.T) {
	embedder := &lengths{model: "lengths"}
	all, rest := prepared(t, "Oats rose.", "Rye fell.", "The secret harvest failed."), prepared(t, "Oats rose.", "Rye fell.")
	vectorsOf(t, all, embedder)
	vectorsOf(t, rest, embedder)
	removed, err := all.Remove("doc-3")
	require.NoError(t, err)
	assert.Equal(t, written(t, rest), written(t, removed))
}

func TestOpeningNeedsTheSameStems(t *testing.T) {
	text := strings.Repeat("It is so. ", 20) + "The oats rose."
	for name, rules := range map[string]*annotate.Rules{
		"stemmer":    {Stemmer: strings.ToUpper},
		"stop words": {StopWords: []string{"oats"}},
	} {
		own := annotate.Preparer{Annotator: rules}
		c, err := own.Prepare(t.Context(), annotate.Document{Text: text})
		require.NoError(t, err)
		_, err = annotate.Preparer{}.Read(t.Context(), bytes.NewReader(written(t, c)))
		require.ErrorContains(t, err, "open it with the annotator that prepared it", name)
		opened, err := own.Read(t.Context(), bytes.NewReader(written(t, c)))
		require.NoError(t, err)
		assert.Equal(t, c.Document(0).Tokens, opened.Document(0).Tokens)
	}
}

func TestOpeningKeepsToTheLimits(t *testing.T) {
	file := written(t, richCollection(t))
	for _, limits := range []annotate.Limits{{Documents: 2}, {TotalBytes: 20}, {DocumentBytes: 15}} {
		_, err := annotate.Preparer{Limits: limits}.Read(t.Context(), bytes.NewReader(file))
		assert.ErrorIs(t, err, annotate.ErrTooLarge)
	}
}

func TestACollectionIsNeverMarshalledToNothing(t *testing.T) {
	c := prepared(t, "Oats rose.")
	_, err := json.Marshal(c)
	require.ErrorContains(t, err, "use Collection.Save")
	_, err = json.Marshal(map[string]annotate.Collection{"by value": {}})
	require.ErrorContains(t, err, "use Collection.Save")
	_, err = xml.Marshal(c)
	require.ErrorContains(t, err, "use Collection.Save")
	require.Error(t, json.Unmarshal([]byte("{}"), &annotate.Collection{}))
}
