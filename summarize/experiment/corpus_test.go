package experiment_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize/baseline"
	"github.com/epitome/epitome/summarize/experiment"
)

const fullLine = `{"id": "c", "extra": 1, "documents": [{"id": "d", "title": "T", "text": "Café.", "date": "2005-01-08"}], "known": [{"text": "Old."}], "topics": [` +
	`{"id": "a", "query": "q", "words": 9, "references": ["r"]}, {"id": "b", "words": 9, "references": ["r"], "after": ["a"]}, {"id": "l", "answers": ["x"], "type": "HUM"}]}`

func TestReadJSONLHoweverItIsSaved(t *testing.T) {
	want := experiment.Corpus{Clusters: []experiment.Cluster{{
		ID:        "c",
		Documents: []annotate.Document{{ID: "d", Title: "T", Text: "Café.", Date: time.Date(2005, 1, 8, 0, 0, 0, 0, time.UTC)}},
		Known:     []annotate.Document{{Text: "Old."}},
		Topics: []experiment.Topic{
			{ID: "a", Query: "q", Words: 9, References: []string{"r"}},
			{ID: "b", Words: 9, References: []string{"r"}, After: []string{"a"}},
			{ID: "l", Answers: []string{"x"}, Type: "HUM"},
		},
	}}}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fullLine + "\r\n")
	require.NoError(t, err)
	for _, text := range []string{fullLine, "\ufeff" + fullLine + "\r\n\r\n", "\n" + fullLine + "\n", wide} {
		corpus, err := experiment.ReadJSONL(strings.NewReader(text))
		require.NoError(t, err)
		assert.Equal(t, want, corpus)
	}
}

func TestReadJSONLNamesTheFault(t *testing.T) {
	with := func(old, changed string) string { return strings.Replace(fullLine, old, changed, 1) }
	for _, c := range [][2]string{
		{"", "no topics"},
		{"\n{\n", "line 2: unexpected end"},
		{"[" + fullLine + "]", "one JSON object"},
		{with("é", "\xe9"), "not UTF-8"},
		{"\ufeff" + with("é", "\xe9"), "not UTF-8"},
		{with(`"extra"`, `"version": 2, "extra"`), "version 2"},
		{with(`"documents"`, `"docs"`), `no "documents"`},
		{with(`"text"`, `"body"`), `no "text"`},
		{with("2005-01-08", "8/1/2005"), "write it as 2005-01-08"},
		{with(`"words": 9`, `"words": 0`), "needs a budget"},
		{with(`"references"`, `"summaries"`), `neither "references"`},
		{with(`["r"]`, `["r", " "]`), "empty reference"},
		{with(`["a"]`, `["b"]`), "not an earlier topic"},
		{fullLine + "\n" + fullLine, `line 2: two topics have the id "a"`},
	} {
		_, err := experiment.ReadJSONL(strings.NewReader(c[0]))
		require.ErrorIs(t, err, experiment.ErrInvalidCorpus, c[1])
		assert.ErrorContains(t, err, c[1])
	}
}

func TestLoadReadsEveryOutsideCorpus(t *testing.T) {
	for name, topics := range map[string]int{"tdqfs": 19, "qcfs": 30, "mediqa": 50, "squality": 125, "qmsum": 272, "opinosis": 26, "multiling": 5, "multispanqa": 327} {
		corpus, err := experiment.Load(shareddata.Path(t, "corpora/"+name+".dev.jsonl"))
		require.NoError(t, err)
		assert.Equal(t, name+".dev", corpus.Name)
		assert.Len(t, corpus.Topics(), topics)
	}
}

func filesOf(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func story(id, text string) string {
	return "<DOC>\n<DOCNO> " + id + " </DOCNO>\n<TEXT>\n<P>" + text + "\n</TEXT>\n</DOC>\n"
}

const ducTopic = "<topic>\r\n<num> d301i </num>\r\n<title> Floods & R&amp;D </title>\r\n\r\n<narr>\r\nWhich schools\r\nclosed?\r\n</narr>\r\n<granularity> Specific </granularity>\r\n</topic>\r\n"

var duc = map[string]string{
	"duc2005_topics.sgml":                     ducTopic,
	"topics.tar.gz":                           "\x1f\x8b\x08\x00\x00\x00",
	"docs/d301i/APW19990707.0181":             story("APW19990707.0181", "Two schools closed on Monday."),
	"docs/d301i/.DS_Store":                    "\x00",
	"results/BE/models/D301.M.250.I.A":        "<DOC>another form</DOC>",
	"results/ROUGE/models/D301.M.250.I.A":     "Two schools closed.\r\nThe caf\xe9 shut.\r\n",
	"results/ROUGE/models/D301.M.250.I.B":     "Schools closed on Monday.\n",
	"results/ROUGE/peers/D301.M.250.I.A":      "a copy",
	"results/ROUGE/peers/D301.M.250.I.15":     "a system's summary",
	"results/manual/models/D301.M.250.I.B":    "another copy",
	"__MACOSX/docs/d301i/._APW19990707.0181 ": "\x00",
}

func TestLoadReadsDUCAndScoresAsNISTDid(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "duc2005")
	require.NoError(t, os.CopyFS(folder, filesOf(duc)))
	corpus, err := experiment.Load(folder)
	require.NoError(t, err)
	assert.Equal(t, "duc2005", corpus.Name)
	assert.Equal(t, []experiment.Topic{{
		ID: "D301I", Title: "Floods & R&D", Query: "Which schools closed?", Granularity: annotate.Specific, Words: 250,
		References: []string{"Two schools closed.\nThe café shut.", "Schools closed on Monday."},
	}}, corpus.Topics())
	require.Len(t, corpus.Clusters[0].Documents, 1)
	assert.Equal(t, "1999-07-07", corpus.Clusters[0].Documents[0].Date.Format(time.DateOnly))

	result, err := experiment.Run(t.Context(), corpus, experiment.Named("lead", baseline.Lead()))
	require.NoError(t, err)
	assert.InDelta(t, 100*(2.0/5+3.0/3)/2, result.Score("lead"), 1e-3, "recall, jackknifed")
}

func TestReadNISTChainsUpdateSets(t *testing.T) {
	for topics, sets := range map[string]string{
		`<topic id = "D0801A"> <title>Floods</title> <narrative>What closed?</narrative> <docsetA id="D0801A-A"> <doc id="x" /> </docsetA> <docsetB id="D0801A-B"></docsetB> </topic>`: "AB",
		`<topic> <num> D0801A </num> <title> Floods <narr> What closed? <docs-A> x </docs-A> <docs-B> y </docs-B> <docs-C> z </docs-C> </topic>`:                                       "ABC",
	} {
		texts := map[string]string{"UpdateSumm_topics.xml.txt": topics, "main_topics.sgml": ducTopic}
		for _, set := range strings.Split(sets, "") {
			texts["docs/D0801A/D0801A-"+set+"/file"] = story("story"+set, "Road "+set+" closed.")
			texts["models/D0801-"+set+".M.100.A.C"] = "A road closed."
		}
		corpus, err := experiment.ReadNIST(filesOf(texts))
		require.NoError(t, err)
		require.Len(t, corpus.Clusters, len(sets))
		for i, cluster := range corpus.Clusters {
			set := sets[i : i+1]
			assert.Equal(t, []experiment.Topic{{ID: "D0801A-" + set, Type: set, Title: "Floods", Query: "What closed?", Words: 100, References: []string{"A road closed."}}}, cluster.Topics)
			assert.Equal(t, "story"+set, cluster.Documents[0].ID)
			assert.Len(t, cluster.Known, i)
		}
	}
}

func TestReadNISTNamesWhatIsMissing(t *testing.T) {
	for _, c := range []struct{ without, with, text, want string }{
		{without: "topics", want: "add NIST's topic file"},
		{without: "docs/", want: "a folder named D301I"},
		{without: "results/", want: "no file is named like a reference"},
		{without: "results/", with: "D302.M.250.I.A", text: "Text.", want: "topic D301I has no references"},
		{with: "D301-A.M.100.I.A", text: "Text.", want: "both a main and an update task"},
		{with: "D301.M.100.I.C", text: "Text.", want: "keep one length"},
		{with: "copy/d301i/x", text: story("x", "Text."), want: "two folders"},
		{with: "docs/d301i/notes", text: "Text.", want: "docs/d301i/notes"},
		{with: "old_topics", text: strings.Replace(ducTopic, "Floods", "Fires", 1), want: "differently"},
		{with: "old_topics", text: "<topic><title>Fires</title></topic>", want: "like D0601A"},
	} {
		texts := maps.Clone(duc)
		maps.DeleteFunc(texts, func(name, _ string) bool { return c.without != "" && strings.Contains(name, c.without) })
		if c.with != "" {
			texts[c.with] = c.text
		}
		_, err := experiment.ReadNIST(filesOf(texts))
		require.ErrorIs(t, err, experiment.ErrInvalidCorpus, c.want)
		assert.ErrorContains(t, err, c.want)
	}
}

func FuzzReadJSONL(f *testing.F) {
	f.Add(fullLine)
	f.Add(exampleCorpus)
	f.Fuzz(func(t *testing.T, text string) {
		corpus, err := experiment.ReadJSONL(strings.NewReader(text))
		if err != nil {
			require.ErrorIs(t, err, experiment.ErrInvalidCorpus)
			return
		}
		if result, err := experiment.Run(t.Context(), corpus, experiment.Named("lead", baseline.Lead())); err == nil && result.Err() != nil {
			require.NotContains(t, result.Err().Error(), "panic:")
		}
	})
}

func FuzzReadNIST(f *testing.F) {
	f.Add(ducTopic, "D301.M.250.I.C", "Text.")
	f.Add(`<topic id="D301I"><title>x<docsetA><docs-B>`, "D301-A.M.100.I.C", "\xff")
	f.Fuzz(func(t *testing.T, topics, name, reference string) {
		if !fs.ValidPath(name) || name == "." {
			t.Skip("no file has such a name")
		}
		texts := maps.Clone(duc)
		texts["duc2005_topics.sgml"], texts["more/"+name] = topics, reference
		if corpus, err := experiment.ReadNIST(filesOf(texts)); err == nil {
			require.NoError(t, corpus.Validate())
			require.NotEmpty(t, corpus.Topics()[0].Title+corpus.Topics()[0].Query)
		}
	})
}
