package pyramid_test

import (
	"bytes"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/rouge/pyramid"
)

func fixture(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(tb, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func readPyramid(tb testing.TB, file string) *pyramid.Pyramid {
	tb.Helper()
	p, err := pyramid.Reader{}.Pyramid(strings.NewReader(file))
	require.NoError(tb, err)
	return p
}

func TestWeightCountsReferencesNotContributors(t *testing.T) {
	p := readPyramid(t, fixture(t, "flood.pyr"))
	var weights []int
	for _, scu := range p.SCUs {
		weights = append(weights, scu.Weight)
		for _, c := range scu.Contributors {
			assert.Equal(t, c.Label, p.Text[c.Parts[0].Start:c.Parts[0].End])
		}
	}
	assert.Equal(t, []int{3, 2, 2, 1, 1, 1}, weights)
	assert.Len(t, p.SCUs[0].Contributors, 4)
	assert.Len(t, p.References, 3)
	assert.Equal(t, p, readPyramid(t, fixture(t, "flood.pan")))
}

func TestWithoutAHeaderPatternEachContributorCounts(t *testing.T) {
	element := regexp.MustCompile(`(?s)<startDocumentRegEx>.*</startDocumentRegEx>`)
	for _, instead := range []string{"", "<startDocumentRegEx/>", "<startDocumentRegEx>\n</startDocumentRegEx>"} {
		p := readPyramid(t, element.ReplaceAllString(fixture(t, "flood.pyr"), instead))
		assert.Equal(t, 4, p.SCUs[0].Weight)
		assert.Len(t, p.References, 4)
		scores, err := p.Score(pyramid.Content{UIDs: []int{2}})
		require.NoError(t, err)
		assert.Equal(t, pyramid.Scores{Weight: 2, Original: 2.0 / 4, Modified: 2.0 / 8}, scores)
	}
}

func TestAPeerListsAnSCUForEachContributor(t *testing.T) {
	peer := pyramid.Peer{SCUs: []pyramid.SCU{{UID: 1, Contributors: make([]pyramid.Contributor, 2)}, {UID: 2}}}
	assert.Equal(t, []int{1, 1, 2}, peer.Content().UIDs)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := fixture(t, "flood.pyr")
	declare := func(name string) string { return strings.Replace(clean, `"1.0"`, `"1.0" encoding="`+name+`"`, 1) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(declare("UTF-16"))
	require.NoError(t, err)
	windows, err := charmap.Windows1252.NewEncoder().String(declare("windows-1252"))
	require.NoError(t, err)
	shift := func(by int) string {
		return regexp.MustCompile(`start="\d+"`).ReplaceAllStringFunc(clean, func(attribute string) string {
			n, _ := strconv.Atoi(attribute[7 : len(attribute)-1])
			return `start="` + strconv.Itoa(n+by) + `"`
		})
	}
	for name, file := range map[string]string{
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "mark": "\ufeff" + clean, "UTF-16": utf16, "Windows": windows,
		"mark against declaration": "\ufeff" + declare("windows-1252"), "late offsets": shift(30), "early offsets": shift(-45),
	} {
		assert.Equal(t, readPyramid(t, clean), readPyramid(t, file), name)
	}
}

func TestBadFilesNameTheirFault(t *testing.T) {
	pan := fixture(t, "flood.pan")
	for file, want := range map[string]string{
		"":                                   "no XML element",
		pan[:len(pan)/2]:                     "unexpected EOF",
		pan + "<more/>":                      "follows the root",
		fixture(t, "flood.pyr"):              "give a .pan file",
		strings.Replace(pan, "€", "\x80", 1): "name the encoding",
		strings.Replace(pan, `D0001\.`, `D0002\.`, 1):                                               "matches no header",
		strings.Replace(pan, `[A-Z]`, `(?=A)`, 1):                                                   "startDocumentRegEx",
		strings.Replace(pan, `<scu uid="2"`, `<scu uid="1"`, 1):                                     "uid 1",
		strings.Replace(pan, `peerscu uid="5"`, `peerscu uid="9"`, 1):                               "SCU 9",
		strings.Replace(pan, `<part label="on Monday" start="`, `<part label="never" start="99`, 1): "outside the text",
	} {
		_, err := pyramid.Reader{}.Peer(strings.NewReader(file))
		require.ErrorIs(t, err, pyramid.ErrInvalid, want)
		assert.ErrorContains(t, err, want)
	}
}

func TestLimits(t *testing.T) {
	pyr := fixture(t, "flood.pyr")
	_, err := pyramid.Reader{MaxBytes: len(pyr)}.Pyramid(strings.NewReader(pyr))
	require.NoError(t, err)
	_, err = pyramid.Reader{MaxBytes: len(pyr) - 1}.Pyramid(strings.NewReader(pyr))
	require.ErrorIs(t, err, annotate.ErrTooLarge)
	for _, file := range []string{
		strings.Repeat("<pyramid>", 100_000),
		strings.Replace(pyr, "-{10}", "-{900}", 1),
		"<pyramid><startDocumentRegEx>-</startDocumentRegEx><text><line>" + strings.Repeat("-", 101) + "</line></text></pyramid>",
	} {
		_, err = pyramid.Reader{}.Pyramid(strings.NewReader(file))
		require.ErrorIs(t, err, annotate.ErrTooLarge)
	}
}

func TestScores(t *testing.T) {
	// Weights 3 2 2 1 1 1 over three references: a mean of 3.3 SCUs, so 4, which can weigh 8.
	p := readPyramid(t, fixture(t, "flood.pyr"))
	for _, c := range []struct {
		content pyramid.Content
		want    pyramid.Scores
	}{
		{pyramid.Content{}, pyramid.Scores{}},
		{pyramid.Content{UIDs: []int{1, 2}}, pyramid.Scores{Weight: 5, Original: 1, Modified: 5.0 / 8}},
		{pyramid.Content{UIDs: []int{1, 2, 1}}, pyramid.Scores{Weight: 5, Original: 5.0 / 7, Modified: 5.0 / 8}},
		{pyramid.Content{UIDs: []int{4, 5}}, pyramid.Scores{Weight: 2, Original: 2.0 / 5, Modified: 2.0 / 8}},
		{pyramid.Content{UIDs: []int{1}, Unmatched: 20}, pyramid.Scores{Weight: 3, Original: 3.0 / 10, Modified: 3.0 / 8}},
		{pyramid.Content{UIDs: []int{1, 2, 3, 4, 5, 6}}, pyramid.Scores{Weight: 10, Original: 1, Modified: 10.0 / 8}},
	} {
		scores, err := p.Score(c.content)
		require.NoError(t, err)
		assert.Equal(t, c.want, scores)
	}
	_, err := p.Score(pyramid.Content{UIDs: []int{7}})
	require.ErrorContains(t, err, "no SCU 7")
	_, err = (&pyramid.Pyramid{References: make([]annotate.Span, 2), SCUs: []pyramid.SCU{{UID: 1, Weight: 3}}}).Score(pyramid.Content{})
	require.ErrorIs(t, err, pyramid.ErrInvalid)
}

const ottawaStyle = `<collection name="D0001"> <document name="wire"> <line>Rain &amp; wind.
<annotation scu-count="2" sum-count="2" sums="15, 24"> <scu uid="21" label="It rained" weight="4"/> <scu uid="32" label="Wind" weight="1"/> </annotation> </line>
<line>Unseen.</line> </document> </collection>`

func TestReadCorpus(t *testing.T) {
	c, err := pyramid.Reader{}.Corpus(strings.NewReader(ottawaStyle))
	require.NoError(t, err)
	lines := c.Documents[0].Lines
	assert.Equal(t, []pyramid.Line{
		{Text: "Rain & wind.", Summaries: []string{"15", "24"}, SCUs: []pyramid.SCU{{UID: 21, Label: "It rained", Weight: 4}, {UID: 32, Label: "Wind", Weight: 1}}},
		{Text: "Unseen."},
	}, lines)
	assert.Equal(t, 5, lines[0].Weight())
	assert.False(t, lines[1].Judged())
	source, spans := c.Documents[0].Source()
	assert.Equal(t, "Unseen.", source.Text[spans[1].Start:spans[1].End])

	_, err = pyramid.Reader{}.Corpus(strings.NewReader(`<collection version="2"/>`))
	require.ErrorContains(t, err, "version 2")
	lines[1].Text = "bell\a"
	var out bytes.Buffer
	_, err = c.WriteTo(&out)
	require.ErrorContains(t, err, `document "wire", line 2`)
	assert.Zero(t, out.Len())
}

func FuzzPeer(f *testing.F) {
	f.Add(fixture(f, "flood.pan"))
	f.Add(`<a><pyramid><startDocumentRegEx>#</startDocumentRegEx><text><line>#é x</line></text><scu uid="1"><contributor><part label="x" start="1" end="2"/></contributor></scu></pyramid>` +
		`<annotation><text><line>x y</line></text><peerscu uid="1"><contributor><part start="0" end="1"/></contributor></peerscu></annotation></a>`)
	f.Fuzz(func(t *testing.T, file string) {
		peer, err := pyramid.Reader{}.Peer(strings.NewReader(file))
		if err != nil {
			require.Regexp(t, "^pyramid: (invalid input|input is over the limit)", err.Error())
			return
		}
		scores, err := peer.Pyramid.Score(peer.Content())
		require.NoError(t, err)
		require.True(t, scores.Original >= 0 && scores.Original <= 1)
		for _, scu := range peer.SCUs {
			for _, c := range scu.Contributors {
				for _, part := range c.Parts {
					require.True(t, annotate.Span{End: len(peer.Text)}.Contains(part))
				}
			}
		}
		_, err = pyramid.Linker{}.Link(t.Context(), corpusOf(peer.Pyramid.Text), peer)
		require.NoError(t, err)
	})
}

func FuzzCorpusSurvivesWriting(f *testing.F) {
	f.Add(ottawaStyle)
	f.Fuzz(func(t *testing.T, file string) {
		c, err := pyramid.Reader{}.Corpus(strings.NewReader(file))
		if err != nil {
			require.Regexp(t, "^pyramid: (invalid input|input is over the limit)", err.Error())
			return
		}
		var out bytes.Buffer
		_, err = c.WriteTo(&out)
		require.NoError(t, err)
		again, err := pyramid.Reader{}.Corpus(&out)
		require.NoError(t, err)
		require.Equal(t, c, again)
	})
}
