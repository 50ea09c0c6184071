package conllu_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/internal/fault"
	"github.com/epitome/epitome/internal/terminal"
)

func written(t require.TestingT, documents ...annotate.Document) string {
	var out strings.Builder
	require.NoError(t, conllu.Write(&out, documents...))
	return out.String()
}

func span(from, to int) annotate.Range { return annotate.Range{From: from, To: to} }

// everyLayer is the document in testdata/version1.conllu.
func everyLayer() annotate.Document {
	d := annotate.Document{
		ID: "news/1", Title: "Ferry | news", URL: "https://example.com/?a=1", Weight: 2.5,
		Date:   time.Date(2024, 3, 1, 9, 30, 0, 0, time.FixedZone("", 3600)),
		Text:   "  Ada Obi\n\nShe re-\nsigned\u00a0today.\n",
		Layers: annotate.Senses<<1 - 1,
		Mends:  []annotate.Edit{{Span: annotate.Span{Start: 17, End: 19}}},
		Lemmas: []string{"Ada", "Obi", "she", "resign", "today", "."},
		Tags: []annotate.Tag{
			{Universal: annotate.ProperNoun, Penn: "NNP"}, {Universal: annotate.ProperNoun, Penn: "NNP"}, {Universal: annotate.Pronoun, Penn: "PRP"},
			{Universal: annotate.Verb, Penn: "VBD"}, {Universal: annotate.Noun, Penn: "NN"}, {Universal: annotate.PunctuationMark, Penn: "."},
		},
		Arcs: []annotate.Arc{
			{Head: annotate.Root, Relation: "root"}, {Head: 0, Relation: "flat"}, {Head: 3, Relation: "nsubj"},
			{Head: annotate.Root, Relation: "root"}, {Head: 3, Relation: "obl:unmarked"}, {Head: 3, Relation: "punct"},
		},
		Chunks:   []annotate.Range{span(0, 2), span(2, 3)},
		Entities: []annotate.Entity{{Tokens: span(0, 2), Type: annotate.Person}, {Tokens: span(4, 5), Type: annotate.Date}},
		Frames:   []annotate.Frame{{Predicate: 3, Arguments: []annotate.Argument{{Tokens: span(2, 3), Role: "ARG0"}, {Tokens: span(4, 5), Role: "ARGM-TMP"}}}},
		Mentions: []annotate.Mention{{Tokens: span(0, 2), Confidence: 1}, {Tokens: span(2, 3), Confidence: 0.93}},
		Dates:    []annotate.DateMention{{Tokens: span(4, 5), Time: time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC), Relative: true}},
		Senses:   []annotate.Sense{{Tokens: span(3, 4), ID: 4_000_000_000}},
	}
	for i, w := range []annotate.Word{
		{Text: "Ada", Fold: "ada", Stem: "ada", Capitalized: true}, {Text: "Obi", Fold: "obi", Stem: "obi", Capitalized: true},
		{Text: "She", Fold: "she", Stem: "she", Capitalized: true, Stop: true}, {Text: "resigned", Fold: "resigned", Stem: "resign"},
		{Text: "today", Fold: "today", Stem: "todai"}, {Text: ".", Fold: ".", Stem: ".", Kind: annotate.Punctuation},
	} {
		bytes := []annotate.Span{{Start: 2, End: 5}, {Start: 6, End: 9}, {Start: 11, End: 14}, {Start: 15, End: 25}, {Start: 27, End: 32}, {Start: 32, End: 33}}
		d.Tokens = append(d.Tokens, annotate.Token{Span: bytes[i], Word: &w})
	}
	d.Sentences = []annotate.Sentence{
		{Span: d.SpanOf(span(0, 2)), Tokens: span(0, 2), Kind: annotate.Heading},
		{Span: d.SpanOf(span(2, 6)), Tokens: span(2, 6), Paragraph: 1},
	}
	return d
}

func TestVersion1(t *testing.T) {
	documents, err := conllu.ReadFile("testdata/version1.conllu")
	require.NoError(t, err)
	assert.Equal(t, []annotate.Document{everyLayer()}, documents)
}

// structured is the documents in testdata/version2.conllu.
func structured() []annotate.Document {
	d := everyLayer()
	d.Layers |= annotate.Blocks
	d.Pages, d.Metadata = []int{0, 11}, map[string]string{"desk": "Home news"}
	d.Blocks = []annotate.Block{
		{Span: annotate.Span{Start: 2, End: 33}, Kind: annotate.TurnBlock, Head: annotate.Span{Start: 2, End: 9}, Time: "1 March, 09:30"},
		{Span: annotate.Span{Start: 11, End: 33}, Kind: annotate.CodeBlock},
	}
	d.Sentences[0].Kind, d.Sentences[1].Kind = annotate.TableRow, annotate.Verbatim
	loaded := annotate.Document{ID: "loaded", Text: "Fares\n\nFree.", Blocks: []annotate.Block{{Span: annotate.Span{End: 12}, Head: annotate.Span{End: 5}}}}
	return []annotate.Document{d, loaded, {ID: "empty", Layers: annotate.Basic}}
}

func TestVersion2(t *testing.T) {
	documents, err := conllu.ReadFile("testdata/version2.conllu")
	require.NoError(t, err)
	assert.Equal(t, structured(), documents)
	fixture, err := os.ReadFile("testdata/version2.conllu")
	require.NoError(t, err)
	assert.Equal(t, string(fixture), written(t, structured()...), "a change of format needs a new version")
}

func TestAFileCutAtAnyByteIsAnError(t *testing.T) {
	for _, documents := range [][]annotate.Document{structured(), {{}, everyLayer(), everyLayer()}} {
		whole := strings.TrimRight(written(t, documents...), "\n")
		for size := 1; size < len(whole); size++ {
			_, err := conllu.Read(strings.NewReader(whole[:size]))
			var fault *conllu.SyntaxError
			require.ErrorAs(t, err, &fault, whole[:size])
		}
		again, err := conllu.Read(strings.NewReader(whole))
		require.NoError(t, err, "the last line ends may be missing")
		assert.Equal(t, documents, again)
	}
}

func TestStoredFilesCanBeJoined(t *testing.T) {
	old, err := os.ReadFile("testdata/version1.conllu")
	require.NoError(t, err)
	stored := written(t, structured()...)
	documents, err := conllu.Read(strings.NewReader(stored + string(old) + treebank + stored))
	require.NoError(t, err)
	assert.Len(t, documents, 8)

	first, _, _ := strings.Cut(stored, "# epitome.version = 2\n# newdoc id = loaded")
	_, err = conllu.Read(strings.NewReader(first + stored))
	assert.ErrorContains(t, err, "document 2 of 3 is missing")
}

func TestEveryCommentHasASentence(t *testing.T) {
	for block := range strings.SplitSeq(strings.TrimSpace(written(t, structured()...)), "\n\n") {
		assert.Contains(t, block, "\n1\t")
	}
}

func TestWriteRefusesWhatItCannotStore(t *testing.T) {
	for want, spoil := range map[error]func(*annotate.Document){
		fault.ErrInvalidUTF8:          func(d *annotate.Document) { d.Text += "\xff" },
		annotate.ErrInvalidAnnotation: func(d *annotate.Document) { d.Entities[1].Tokens = span(1, 2) },
	} {
		d := everyLayer()
		spoil(&d)
		var out strings.Builder
		require.ErrorIs(t, conllu.Write(&out, everyLayer(), d), want)
		assert.Empty(t, out.String())
	}
}

var awkward = rapid.StringOfN(rapid.RuneFrom([]rune("aB_ \t\r\n|\\=#,;:-su0é\u00a0\u2028\u202e\ufeff\x1b\x00😀\u0301\u0338\u212b\U0001d15eU")), 0, 4, -1)

func some[E any](t *rapid.T, d *annotate.Document, layer annotate.Layer, element func(tokens, sentence annotate.Range) E) (elements []E) {
	for _, s := range d.Sentences {
		for from := s.Tokens.From; from < s.Tokens.To && d.Layers.Has(layer); {
			to := rapid.IntRange(from+1, s.Tokens.To).Draw(t, "to")
			if rapid.Bool().Draw(t, "marked") {
				elements = append(elements, element(span(from, to), s.Tokens))
				if layer != annotate.Entities && rapid.Bool().Draw(t, "nested") {
					continue
				}
			}
			from = to
		}
	}
	return elements
}

func anyDocument(t *rapid.T) annotate.Document {
	text := func() string { return awkward.Draw(t, "text") }
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
	date := func() time.Time {
		if number(2) == 0 {
			return time.Time{}
		}
		return time.Unix(int64(number(9000))*21600, int64(number(1))).In([]*time.Location{time.UTC, time.FixedZone("", -9000)}[number(1)])
	}
	d := annotate.Document{ID: text(), Title: text(), URL: text(), Text: text(), Date: date(), Weight: float64(number(3)) / 3}
	if number(1) == 0 {
		d.Metadata = map[string]string{text(): text(), text(): text()}
	}
	if number(9) == 0 {
		return d
	}
	d.Layers = annotate.Tokens | annotate.Layer(number(int(annotate.Blocks<<1-1)))
	for range number(3) {
		from := len(d.Tokens)
		for i := range 1 + number(3) {
			word := awkward.Filter(func(s string) bool { return s != "" }).Draw(t, "word")
			token := annotate.Token{Span: annotate.Span{Start: len(d.Text), End: len(d.Text) + len(word)}}
			d.Text += word + text()
			if number(3) == 0 {
				d.Mends = append(d.Mends, annotate.Edit{Span: token.Span, Text: text()})
			}
			if d.Layers.Has(annotate.Stems) {
				token.Word = &annotate.Word{Text: text(), Fold: text(), Stem: text(), Kind: annotate.WordKind(number(6)), Stop: number(1) == 0, Capitalized: number(1) == 0}
			}
			d.Tokens = append(d.Tokens, token)
			if d.Layers.Has(annotate.Tags) {
				d.Tags = append(d.Tags, annotate.Tag{Universal: annotate.POS(number(int(annotate.Verb))), Penn: text()})
			}
			if d.Layers.Has(annotate.Lemmas) {
				d.Lemmas = append(d.Lemmas, text())
			}
			if arc := (annotate.Arc{Head: annotate.Root, Relation: text()}); d.Layers.Has(annotate.Trees) {
				if i > 0 {
					arc.Head = from + number(i-1)
				}
				d.Arcs = append(d.Arcs, arc)
			}
		}
		tokens := span(from, len(d.Tokens))
		d.Sentences = append(d.Sentences, annotate.Sentence{Span: d.SpanOf(tokens), Tokens: tokens, Paragraph: number(3) - 1, Kind: annotate.SentenceKind(number(4))})
	}
	for _, s := range d.Sentences {
		for range number(2) {
			d.Blocks = append(d.Blocks, annotate.Block{Span: s.Span, Kind: annotate.BlockKind(number(int(annotate.TurnBlock))), Head: d.Tokens[s.Tokens.From].Span, Time: text()})
			d.Pages = append(d.Pages, s.Start)
		}
	}
	d.Chunks = some(t, &d, annotate.Chunks, func(r, _ annotate.Range) annotate.Range { return r })
	d.Entities = some(t, &d, annotate.Entities, func(r, _ annotate.Range) annotate.Entity {
		return annotate.Entity{Tokens: r, Type: annotate.EntityType(text())}
	})
	d.Frames = some(t, &d, annotate.Frames, func(r, sentence annotate.Range) annotate.Frame {
		f := annotate.Frame{Predicate: r.From}
		for range number(2) {
			f.Arguments = append(f.Arguments, annotate.Argument{Tokens: span(sentence.From, r.To), Role: text()})
		}
		return f
	})
	d.Mentions = some(t, &d, annotate.Coreference, func(r, _ annotate.Range) annotate.Mention {
		return annotate.Mention{Tokens: r, Chain: number(3) - 1, Confidence: rapid.Float64Range(0, 1).Draw(t, "confidence")}
	})
	d.Dates = some(t, &d, annotate.Dates, func(r, _ annotate.Range) annotate.DateMention {
		return annotate.DateMention{Tokens: r, Time: date(), Unit: annotate.DateUnit(number(5)), Relative: number(1) == 0}
	})
	d.Senses = some(t, &d, annotate.Senses, func(r, _ annotate.Range) annotate.Sense {
		return annotate.Sense{Tokens: r, ID: annotate.SenseID(rapid.Uint32().Draw(t, "sense"))}
	})
	return d
}

func TestAnyDocumentReadsBackAsItWas(t *testing.T) {
	generator := rapid.SliceOfN(rapid.Custom(anyDocument), 1, 3)
	for seed := range 1000 {
		documents := generator.Example(seed)
		stored := written(t, documents...)
		require.Equal(t, terminal.Safe(stored), stored, "safe to print")
		require.True(t, norm.NFC.IsNormalString(stored), "CoNLL-U must be in NFC: %+q", stored)
		for _, saved := range []string{stored, strings.ReplaceAll(stored, "\n", "\r\n")} {
			again, err := conllu.Read(strings.NewReader(saved))
			require.NoError(t, err, saved)
			require.Equal(t, documents, again, saved)
		}
	}
}
