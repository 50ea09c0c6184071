package load_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
)

func read(t *testing.T, name, content string) []annotate.Document {
	t.Helper()
	documents, err := load.Loader{}.Read(t.Context(), strings.NewReader(content), name)
	require.NoError(t, err)
	return documents
}

func day(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

const wire = `<DOC>
<DOCNO> APW19990707.0181 </DOCNO>
<DOCTYPE> NEWS STORY </DOCTYPE>
<DATE_TIME> 1999-07-07 08:30:27 </DATE_TIME>
<BODY>
<SLUG> BC-Mill-Fire </SLUG>
<HEADLINE>
Fire at Hale &AMP; Sons
</HEADLINE>
<TEXT>
<P>
   &UR; The R&D wing burned when p <q and
x < 3.
<P>
Crews left at noon.
<TABLE><TABLEROW>Engines 4</TABLEROW></TABLE>
</TEXT>
</BODY>
<TRAILER> AP-NY-07-07-99 </TRAILER>
</DOC>
<DOC id="AFP_ENG_20050119.0019" type="story">
<HEADLINE>Port reopens</HEADLINE>
<DATELINE>OSLO, Jan 19</DATELINE>
<TEXT>
	 Ships returned on
Monday.
	 Fees are
unchanged.
</TEXT>
</DOC>
`

func TestSGML(t *testing.T) {
	assert.Equal(t, []annotate.Document{{
		ID: "APW19990707.0181", Title: "Fire at Hale & Sons", Date: time.Date(1999, 7, 7, 8, 30, 27, 0, time.UTC),
		Text: "The R&D wing burned when p <q and x < 3.\n\nCrews left at noon.",
	}, {
		ID: "AFP_ENG_20050119.0019", Title: "Port reopens", Date: day(2005, 1, 19),
		Text: "Ships returned on Monday.\n\nFees are unchanged.",
	}}, read(t, "APW19990707.0181", wire))
}

func TestSGMLDates(t *testing.T) {
	for head, want := range map[string]time.Time{
		"<DOCNO>AP880911-0016</DOCNO>":                 day(1988, 9, 11),
		"<DOCNO>LA021589-0004</DOCNO>":                 day(1989, 2, 15),
		"<DOCNO>FT923-5089</DOCNO><DATE>920914</DATE>": day(1992, 9, 14),
		"<DOCNO>X1</DOCNO>":                            {},
	} {
		assert.Equal(t, want, read(t, "", "<DOC>"+head+"<TEXT>Rain fell.</TEXT></DOC>")[0].Date, head)
	}
}

func TestSGMLThatIsCutShortKeepsItsText(t *testing.T) {
	assert.Equal(t, []annotate.Document{{ID: "a", Text: "Rain fell."}}, read(t, "a.SGM", "<doc><docno>a<text><p>Rain fell."))
}

func TestSGMLWithNoDocument(t *testing.T) {
	_, err := load.Loader{Format: load.SGML}.Read(t.Context(), strings.NewReader("Rain fell."), "a")
	assert.ErrorIs(t, err, load.ErrMalformed)
}
