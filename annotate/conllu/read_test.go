package conllu_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/internal/fault"
)

// table makes CoNLL-U of lines whose columns have spaces between them. A line of
// fewer than ten is padded before its MISC, which is the column with a "=".
func table(lines ...string) string {
	var out strings.Builder
	for _, line := range lines {
		if line != "" && line[0] != '#' {
			columns, misc := strings.Fields(line), "_"
			if last := len(columns) - 1; strings.Contains(columns[last], "=") {
				columns, misc = columns[:last], columns[last]
			}
			line = strings.Join(columns, "\t") + strings.Repeat("\t_", 9-len(columns)) + "\t" + misc
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}

func readOne(t *testing.T, text string) *annotate.Document {
	t.Helper()
	documents, err := conllu.Read(strings.NewReader(text))
	require.NoError(t, err)
	require.Len(t, documents, 1)
	return &documents[0]
}

func forms(d *annotate.Document) (forms []string) {
	for _, t := range d.Tokens {
		forms = append(forms, d.Text[t.Start:t.End])
	}
	return forms
}

var treebank = table(
	"# newdoc id = ferry",
	"# meta::title = The ferry",
	"# meta::dateCreated = 2021-03-04",
	"# sent_id = ferry-1",
	"1 Ferries ferry NOUN NNS Number=Plur 4 nsubj",
	"2-3 don't",
	"2 do do AUX VBP _ 4 aux",
	"3 n't not PART RB _ 4 advmod",
	"4 wait wait VERB VB _ 0 root SpaceAfter=No",
	"4.1 long long ADV RB",
	"5 . . PUNCT . _ 4 punct",
	"",
	"# newpar",
	"# sent_id = ferry-2",
	"1 Run run VERB VB _ 0 root",
	"2 now _ ADV RB _ 1 advmod",
	"")

func TestReadsATreebank(t *testing.T) {
	records, err := conllu.ReadRecords(strings.NewReader(treebank))
	require.NoError(t, err)
	require.Len(t, records, 1)
	d := &records[0].Document
	assert.Equal(t, "Ferries don't wait.\n\nRun now", d.Text)
	assert.Equal(t, []string{"ferry", "The ferry", "2021-03-04"}, []string{d.ID, d.Title, d.Date.Format("2006-01-02")})
	assert.Equal(t, annotate.Tokens|annotate.Tags|annotate.Lemmas|annotate.Trees, d.Layers)
	assert.Equal(t, []string{"Ferries", "do", "n't", "wait", ".", "Run", "now"}, forms(d))
	assert.Equal(t, []string{"ferry", "do", "not", "wait", ".", "run", "now"}, d.Lemmas)
	assert.Equal(t, annotate.Tag{Universal: annotate.Noun, Penn: "NNS"}, d.Tags[0])
	assert.Equal(t, []annotate.Arc{{Head: annotate.Root, Relation: "root"}, {Head: 5, Relation: "advmod"}}, d.Arcs[5:])
	assert.Equal(t, 1, d.Sentences[1].Paragraph)
	assert.Equal(t, []string{"ferry-1", "ferry-2"}, records[0].SentenceIDs)
	number, _ := records[0].Features[0].Get("Number")
	assert.Equal(t, "Plur", number)
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := readOne(t, treebank)
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(treebank, "\n", "\r\n"),
		"byte order mark":  "\ufeff" + treebank,
		"no last line end": strings.TrimRight(treebank, "\n"),
		"padded lines":     strings.ReplaceAll(treebank, "\n", " \t\n"),
		"more blank lines": "\n" + strings.ReplaceAll(treebank, "\n\n", "\n\n\n"),
		"empty MISC":       strings.ReplaceAll(treebank, "\t_\n", "\t\n"),
		"opening comment":  "# made by hand\n\n" + treebank,
	} {
		assert.Equal(t, want, readOne(t, text), name)
	}
}

func TestTextIsRebuilt(t *testing.T) {
	for want, text := range map[string]string{
		"\ta  b\n\u00a0":  table(`1 a SpacesBefore=\t|SpacesAfter=\s\s`, `2 b SpacesAfter=\n\u00A0`),
		"Hi, you":         table("# text = Hi, you", "1 Hi", "2 ,", "3 you"),
		"Hi , you":        table("# text = something else", "1 Hi", "2 ,", "3 you"),
		"vino del mar":    table("1 vino", "2-3 del", "2 de", "3 el", "4 mar"),
		"a a praia":       table("1-2 à", "1 a", "2 a", "3 praia"),
		"One\n\n Two two": table(`1 One SpaceAfter=No`, `2 \n\n _ SPACE _SP`, "", "1 Two", "2 two"),
	} {
		assert.Equal(t, want, readOne(t, text).Text)
	}
}

func TestOnlyFilledColumnsAreLayers(t *testing.T) {
	assert.Equal(t, annotate.Tokens, readOne(t, table("1 Hello", "2 there")).Layers)
	assert.Equal(t, annotate.Tokens|annotate.Tags, readOne(t, table("1 Hello _ INTJ _ _ 0", "2 there _ ADV _ _ 1")).Layers)
}

func TestEntitiesInEveryScheme(t *testing.T) {
	want := []annotate.Entity{
		{Tokens: annotate.Range{From: 0, To: 2}, Type: annotate.Person},
		{Tokens: annotate.Range{From: 3, To: 4}, Type: annotate.Location},
		{Tokens: annotate.Range{From: 4, To: 5}, Type: annotate.Location},
	}
	for _, labels := range []string{
		"NE=B-PERSON NE=I-PERSON X=1 NE=B-LOCATION NE=B-LOCATION",
		"ner=B-PERSON ner=E-PERSON ner=O ner=S-GPE ner=S-GPE",
		"NER=B-per NER=L-per NER=O NER=U-loc NER=U-loc",
		"NE=PER_1-LOC_2 NE=PER_1 X=1 NE=LOC_3 NE=LOC_4",
	} {
		var lines []string
		for i, label := range strings.Fields(labels) {
			lines = append(lines, fmt.Sprint(i+1, " w ", label))
		}
		assert.Equal(t, want, readOne(t, table(lines...)).Entities, labels)
	}
}

func TestWordsShareTheEntityOfTheirMultiWordToken(t *testing.T) {
	d := readOne(t, table("1 Ada ner=B-PERSON", "2-3 Obi's ner=E-PERSON", "2 Obi", "3 's", "4-5 Oslo's ner=S-GPE", "4 Oslo", "5 's", "6-7 isn't ner=O", "6 is", "7 n't"))
	assert.Equal(t, []annotate.Entity{{Tokens: span(0, 3), Type: annotate.Person}, {Tokens: span(3, 5), Type: annotate.Location}}, d.Entities)
}

// spacy_conll writes white space raw, in FORM, in LEMMA and in the text comment.
func TestRawWhiteSpaceTokens(t *testing.T) {
	for _, space := range []string{"\n", "\n\n", "\n  ", " \n\t\n", "\t", "\n\t\t", " "} {
		for _, lemma := range []string{space, "", "_"} {
			blank := "\t" + space + "\t" + lemma + "\tSPACE\t_SP\t_\t1\tdep\t_\tSpaceAfter=No\n"
			first := table("1 Rain rain NOUN NN _ 3 nsubj SpaceAfter=No") + "2" + blank + table("3 fell fall VERB VBD _ 0 ROOT SpaceAfter=No") + "4" + blank + "\n"
			second := table("1 Stop stop VERB VB _ 0 ROOT")
			for _, header := range []string{"", "# sent_id = 1\n# text = Rain" + space + "fell" + space + "\n"} {
				d := readOne(t, header+first+second)
				assert.Equal(t, "Rain"+space+"fell"+space+"Stop", d.Text)
				assert.Equal(t, []string{"rain", "fall", "stop"}, d.Lemmas)
				assert.Equal(t, 1, d.Arcs[0].Head)
			}
		}
	}
}

func TestADocumentWithNoMarksHasNoEntitiesIfOthersHaveSome(t *testing.T) {
	documents, err := conllu.Read(strings.NewReader(table("# newdoc", "1 Rain", "", "# newdoc", "1 Oslo NE=B-LOC")))
	require.NoError(t, err)
	assert.Equal(t, annotate.Tokens|annotate.Entities, documents[0].Layers)
}

func TestCoreference(t *testing.T) {
	d := readOne(t, table(
		"1 Her Entity=(e2-object-new(e1-person-new)", "2 boat Entity=e2)", "3 sank", "3.1 _ Entity=(e1-person)", "",
		"1 She Entity=(e1-person-giv)", "2 left Entity=(e3-event", "3 ."))
	assert.Equal(t, []annotate.Mention{
		{Tokens: annotate.Range{From: 0, To: 2}, Chain: 0, Confidence: 1},
		{Tokens: annotate.Range{From: 0, To: 1}, Chain: 1, Confidence: 1},
		{Tokens: annotate.Range{From: 3, To: 4}, Chain: 1, Confidence: 1},
		{Tokens: annotate.Range{From: 4, To: 6}, Chain: 2, Confidence: 1},
	}, d.Mentions)
}

func TestSpacyTreesBecomeUniversal(t *testing.T) {
	d := readOne(t, table(
		"1 She she PRON PRP _ 2 nsubj",
		"2 was be AUX VBD _ 0 ROOT",
		"3 mayor mayor NOUN NN _ 2 attr",
		"4 of of ADP IN _ 3 prep",
		"5 Oslo Oslo PROPN NNP _ 4 pobj",
		"6 , , PUNCT , _ 5 punct",
		"7 Bergen Bergen PROPN NNP _ 5 conj",
		"8 and and CCONJ CC _ 7 cc",
		"9 Bodø Bodø PROPN NNP _ 7 conj",
		"10 after after ADP IN _ 2 prep",
		"11 winning win VERB VBG _ 10 pcomp",
		"12 votes vote NOUN NNS _ 11 dobj",
		"13 in in ADP IN _ 11 prep",
		"14 May May PROPN NNP _ 13 pobj"))
	var arcs []string
	for _, arc := range d.Arcs {
		arcs = append(arcs, fmt.Sprint(arc.Head+1, arc.Relation))
	}
	assert.Equal(t, "3nsubj 3cop 0root 5case 3nmod 5punct 5conj 9cc 5conj 11mark 3advcl 11obj 14case 11obl", strings.Join(arcs, " "))
}

func TestFaultsNameTheirLine(t *testing.T) {
	stored := "# newdoc\n# epitome.version = 1\n# epitome.layers = Tokens|Chunks\n# epitome.tokens = 2\n"
	for _, c := range []struct {
		text    string
		line    int
		message string
	}{
		{table("1 a") + "2 b _ _ _ _ _ _ _ _\n", 2, "tabs"},
		{table("1 a", "3 b"), 2, `ID "3" where 2 was due`},
		{table("1 a", "# text = b", "1 b"), 2, "blank line"},
		{table("1 caf\xe9"), 1, "UTF-8"},
		{table("1 a _ NN"), 1, "XPOS"},
		{table("1 a _ _ _ _ 0 root", "2 b _ _ _ _ 3 dep"), 2, "HEAD"},
		{table("1 a _ _ _ _ 0 root", "", "1 b"), 3, "HEAD"},
		{table("1 a _ _ _ _ 2 dep", "2 b _ _ _ _ 1 dep"), 1, "own ancestor"},
		{table("1-3 abc", "1 a", "2 b"), 1, "past the last word"},
		{table("1-x abc", "1 a"), 1, "not a range"},
		{table("1 a", "2.x.y b"), 2, "empty node"},
		{table("# text = a") + "stray\n" + table("1 a"), 2, "tabs"},
		{table("1 a") + "2\t\n\n", 2, "tabs"},
		{strings.TrimSuffix(stored, "# epitome.tokens = 2\n"), 1, "cut short"},
		{stored + table("1 a"), 1, "cut short"},
		{stored + table("1 a", "2 b Chunk=2-3"), 6, "range of this sentence"},
		{strings.Replace(stored, "Chunks", "Moods", 1), 3, "not a layer"},
	} {
		_, err := conllu.Read(strings.NewReader(c.text))
		var fault *conllu.SyntaxError
		require.ErrorAs(t, err, &fault, c.text)
		assert.Equal(t, c.line, fault.Line, c.text)
		assert.ErrorContains(t, err, c.message)
	}
}

func TestOtherFaults(t *testing.T) {
	_, err := conllu.Read(strings.NewReader("# newdoc\n# epitome.version = 3\n"))
	require.ErrorIs(t, err, conllu.ErrVersion)
	broken := errors.New("broken")
	_, err = conllu.Read(iotest.ErrReader(broken))
	require.ErrorIs(t, err, broken)
	_, err = conllu.ReadFile("testdata/absent.conllu")
	require.ErrorIs(t, err, fs.ErrNotExist)
}

func FuzzRead(f *testing.F) {
	f.Add(treebank)
	f.Add(written(f, everyLayer()))
	f.Add(table("1 in in ADP IN _ 0 ROOT NE=B-X", "2 is be AUX _ _ 1 pobj Entity=(1-a", `3 \n _ SPACE _ _ 2 conj`, "4 b b X _ _ 2 attr Entity=1)", "5 c c X _ _ 3 cc"))
	f.Fuzz(func(t *testing.T, text string) {
		documents, err := conllu.Read(strings.NewReader(text))
		if err != nil {
			var fault *conllu.SyntaxError
			require.ErrorAs(t, err, &fault)
			return
		}
		var first strings.Builder
		if err := conllu.Write(&first, documents...); err != nil {
			require.ErrorIs(t, err, fault.ErrInvalidWeight)
			return
		}
		again, err := conllu.Read(strings.NewReader(first.String()))
		require.NoError(t, err)
		require.Equal(t, first.String(), written(t, again...))
	})
}
