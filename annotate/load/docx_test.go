package load_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/load"
)

const wordStyles = `<w:styles>
<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>
<w:style w:styleId="Clause"><w:basedOn w:val="berschrift1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>`

const wordNumbering = `<w:numbering><w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="4"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1.%2"/></w:lvl>
<w:lvl w:ilvl="2"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%3)"/></w:lvl></w:abstractNum>
<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:lvlText w:val="o"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>
<w:num w:numId="3"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num></w:numbering>`

// zipped returns an archive of files, each given as its name and then its content.
func zipped(t testing.TB, files ...string) string {
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: files[i], Method: zip.Store})
		require.NoError(t, err)
		_, err = file.Write([]byte(files[i+1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return data.String()
}

func wordFile(t testing.TB, body string, more ...string) string {
	return zipped(t, append(more, "word/document.xml", "<w:document><w:body>"+body+"</w:body></w:document>",
		"word/styles.xml", wordStyles, "word/numbering.xml", wordNumbering)...)
}

func wordRun(properties, text string) string {
	return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>"
}

func wordParagraph(style, text string) string {
	return `<w:p><w:pPr><w:pStyle w:val="` + style + `"/></w:pPr>` + wordRun("", text) + "</w:p>"
}

func wordItem(list, level int, text string) string {
	return fmt.Sprintf(`<w:p><w:pPr><w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr></w:pPr>%s</w:p>`, level, list, wordRun("", text))
}

func wordCell(properties, text string) string {
	return "<w:tc><w:tcPr>" + properties + "</w:tcPr>" + wordParagraph("", text) + "</w:tc>"
}

// wordBodies pairs the body of a document with its sketch.
var wordBodies = [][2]string{
	{wordParagraph("Titel", "Lease") + wordParagraph("TOC1", "Rent 2") + wordParagraph("Clause", "Rent") + wordItem(1, 1, "Do not:") + wordItem(1, 2, "sublet") +
		wordItem(1, 2, "smoke") + wordItem(1, 1, "Pay.") + wordParagraph("Clause", "Pets") + wordItem(1, 1, "None."),
		"section{«Lease»¶section{«4. Rent»¶list{item{4.1 Do not:¶list{item{(a) sublet}¶item{(b) smoke}}}¶item{4.2 Pay.}}}¶section{«5. Pets»¶list{item{5.1 None.}}}}"},
	{wordItem(1, 0, "a") + wordParagraph("Loop", "b") + wordItem(3, 0, "c") + wordItem(3, 0, "d") + wordParagraph("", "e") + wordItem(2, 0, "f"),
		"list{item{4. a}}¶b¶list{item{1. c}¶item{2. d}}¶e¶list{item{• f}}"},
	{"<w:p>" + wordRun("", "Ta") + wordRun("<w:b/>", "ke ") + "<w:del><w:r><w:delText>20</w:delText></w:r></w:del><w:ins>" + wordRun("", "10") + "</w:ins>" +
		wordRun(`<w:vertAlign w:val="superscript"/>`, "3") + wordRun("<w:vanish/>", " or more") + wordRun("<w:strike/>", " kg") + wordRun(`<w:strike w:val="0"/>`, " ") +
		`<w:r><w:instrText>PAGE</w:instrText><w:sym w:font="Symbol" w:char="F06D"/><w:t>g</w:t><w:br/><w:t>daily.</w:t></w:r></w:p>`, "Take 10³ µg\ndaily."},
	{wordParagraph("Quote", "a") + wordParagraph("Quote", "b") + wordParagraph("SourceCode", "if a {") + wordParagraph("SourceCode", "  b }") + wordParagraph("Caption", "c"),
		"quotation{a¶b}¶code{if a {\n  b }}¶caption{c}"},
	{"<w:tbl><w:tr><w:trPr><w:tblHeader/></w:trPr>" + wordCell("", "Drug") + wordCell("", "Dose") + "</w:tr><w:tr>" + wordCell(`<w:vMerge w:val="restart"/>`, "A") +
		wordCell("", "5") + "</w:tr><w:tr>" + wordCell("<w:vMerge/>", "") + wordCell("", "9") + "</w:tr></w:tbl>", "table{«Drug | Dose»\nrow{«A» | 5}\nrow{«A» | 9}}"},
	{"<w:p>" + wordRun("", "a") + "<w:r><mc:Choice><w:txbxContent>" + wordParagraph("", "b") + "</w:txbxContent></mc:Choice><mc:Fallback><w:txbxContent>" +
		wordParagraph("", "b") + "</w:txbxContent></mc:Fallback></w:r></w:p>", "a¶b"},
}

func TestDOCX(t *testing.T) {
	for _, c := range wordBodies {
		assert.Equal(t, c[1], sketch(read(t, "a.docx", wordFile(t, c[0]))[0]))
	}
	d := read(t, "", wordFile(t, wordParagraph("Heading1", "Rent")+wordParagraph("", "Pay."),
		"word/footnotes.xml", "<w:footnotes><w:footnote>"+wordParagraph("", "Not in May.")+"</w:footnote></w:footnotes>",
		"docProps/core.xml", "<cp:coreProperties><dc:title>Lease</dc:title><dcterms:modified>2024-03-01T00:00:00Z</dcterms:modified></cp:coreProperties>"))[0]
	assert.Equal(t, "section{«Rent»¶Pay.}¶Not in May.", sketch(d))
	assert.Equal(t, "Lease", d.Title)
	assert.Equal(t, day(2024, 3, 1), d.Date)
}

func TestDOCXThatCannotBeRead(t *testing.T) {
	whole := wordFile(t, wordParagraph("", strings.Repeat("Rain fell. ", 500)))
	require.ErrorIs(t, failure(load.Loader{}, "a.docx", whole[:len(whole)/2]), load.ErrFormat)
	require.ErrorIs(t, failure(load.Loader{}, "a.docx", "Rain fell."), load.ErrFormat)
	require.ErrorIs(t, failure(load.Loader{}, "a.docx", zipped(t, "word/document.xml", "<w:document><w:body>")), load.ErrMalformed)
	require.ErrorIs(t, failure(load.Loader{}, "a.xlsx", zipped(t, "xl/workbook.xml", "<workbook/>")), load.ErrFormat)
	require.ErrorIs(t, failure(load.Loader{}, "a.docx", wordFile(t, wordParagraph("", "a")+"<w:altChunk/>")), load.ErrFormat)
	require.ErrorIs(t, failure(load.Loader{Limits: annotate.Limits{DocumentBytes: 1000}}, "a.docx", whole), annotate.ErrTooLarge)
	assert.ErrorContains(t, failure(load.Loader{}, "a.docx", wordFile(t, "<w:p/>")), "no text")
}

// FuzzDOCX varies the XML, which changes to the archive's bytes would seldom get past its checksums.
func FuzzDOCX(f *testing.F) {
	for _, c := range wordBodies {
		f.Add(c[0], wordNumbering)
	}
	f.Fuzz(func(t *testing.T, body, numbering string) {
		documents, _ := load.Loader{}.Read(t.Context(), strings.NewReader(wordFile(t, body, "word/numbering.xml", numbering)), "a.docx")
		_, err := annotate.Preparer{}.Prepare(t.Context(), append(documents, annotate.Document{Text: "a"})...)
		require.NoError(t, err)
	})
}
