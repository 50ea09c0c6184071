package pdf_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
	"github.com/epitome/epitome/annotate/load/pdf"
	"github.com/epitome/epitome/summarize"
)

// file returns a PDF whose pages are drawn by the given content streams.
func file(pages ...string) string {
	objects, kids := []string{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"}, ""
	for _, content := range pages {
		kids += fmt.Sprintf("%d 0 R ", len(objects)+1)
		objects = append(objects,
			fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>", len(objects)+2),
			fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d>>", kids, len(pages))
	body, index := "%PDF-1.4\n", fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index += fmt.Sprintf("%010d 00000 n \n", len(body))
		body += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%s%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", body, index, len(objects)+1, len(body))
}

// typeset draws lines from the top of a page.
func typeset(lines ...string) string {
	return "BT /F 11 Tf 14 TL 70 750 Td (" + strings.Join(lines, ") ' (") + ") ' ET"
}

// scan is an image that fills the page.
const scan = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q "

var report = file(
	typeset("Annual Report", "", "Traffic grew in every quarter of the year, and the har-", "bour board hired two pilots.", "",
		"The channel is still shallow, since the dredging", "of its north end was delayed because", "", "1"),
	typeset("Annual Report", "", "the contractor went bankrupt.", "", "Fees were not raised.", "", "2"),
)

func read(ctx context.Context, content string) ([]annotate.Document, error) {
	return load.Loader{PDF: pdf.Text}.Read(ctx, strings.NewReader(content), "report.pdf")
}

func Example() {
	ctx := context.Background()
	documents, err := load.Loader{PDF: pdf.Text}.Read(ctx, strings.NewReader(report), "report.pdf")
	if err != nil {
		log.Fatal(err)
	}
	summary, err := summarize.Default().Summarize(ctx, summarize.Request{Query: "Were fees raised?", Documents: documents, Budget: summarize.Sentences(1)})
	if err != nil {
		log.Fatal(err)
	}
	p := summary.Passages[0]
	fmt.Println(p.Text, p.Document, "page", p.Page)
	// Output: Fees were not raised. report.pdf page 2
}

func TestParagraphsAndPages(t *testing.T) {
	documents, err := read(t.Context(), report)
	require.NoError(t, err)
	d := documents[0]
	assert.Equal(t, "Traffic grew in every quarter of the year, and the har-\nbour board hired two pilots.\n\n"+
		"The channel is still shallow, since the dredging\nof its north end was delayed because\nthe contractor went bankrupt.\nFees were not raised.", d.Text)
	assert.Equal(t, []int{0, strings.Index(d.Text, "the contractor")}, d.Pages)
}

func TestAScanSaysSo(t *testing.T) {
	for _, content := range []string{file(scan), file(scan+typeset("Scanned on Monday"), scan), file("")} {
		documents, err := read(t.Context(), content)
		require.ErrorIs(t, err, load.ErrFormat)
		assert.Regexp(t, `report\.pdf.*scan.*OCR`, err.Error())
		assert.Empty(t, documents)
	}
}

func TestScannedPagesAmongOthersAreReported(t *testing.T) {
	documents, err := read(t.Context(), file(typeset("The terms follow."), scan, scan))
	require.ErrorContains(t, err, "pages (2, 3) are scans")
	require.Len(t, documents, 1)
	assert.Equal(t, "The terms follow.", documents[0].Text)
}

func TestFaults(t *testing.T) {
	_, err := read(t.Context(), report[:40])
	require.ErrorIs(t, err, load.ErrMalformed)

	key := "<" + strings.Repeat("ab", 32) + ">"
	_, err = read(t.Context(), strings.Replace(report, "/Root 1 0 R", "/Root 1 0 R/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O"+key+"/U"+key+">>", 1))
	require.ErrorContains(t, err, "password")

	small := load.Loader{PDF: pdf.Text, Limits: annotate.Limits{DocumentBytes: 50}}
	_, err = small.Read(t.Context(), strings.NewReader(report), "report.pdf")
	require.ErrorIs(t, err, annotate.ErrTooLarge)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = pdf.Text(ctx, []byte(report), 1000)
	require.ErrorIs(t, err, context.Canceled)
}

// FuzzPage checks that whatever a page draws gives an error, or a valid document.
func FuzzPage(f *testing.F) {
	f.Add(typeset("Rain-", "fall", "", `\001\377`))
	f.Add(scan)
	f.Fuzz(func(t *testing.T, content string) {
		documents, _ := read(t.Context(), file(content))
		_, err := annotate.Preparer{}.Prepare(t.Context(), documents...)
		require.NoError(t, err)
	})
}
