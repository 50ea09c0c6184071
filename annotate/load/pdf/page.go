package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// line is a line of print. Its baseline is in points from the foot of the page.
type line struct {
	text           string
	baseline, size float64
}

// readPage returns a page's text. It is not readable if it is a picture with at
// most a stamp on it, or its fonts do not say which characters they draw.
func readPage(engine pdfium.Pdfium, page requests.Page) (text string, readable bool, err error) {
	loaded, err := engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: page})
	if err != nil {
		return "", false, err
	}
	lines, err := readLines(engine, loaded.TextPage)
	if err == nil {
		_, err = engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: loaded.TextPage})
	}
	text = paragraphs(lines)
	const longestStamp = 40
	if err != nil || len(text) > longestStamp {
		return text, !isGarbled(text), err
	}
	scanned, err := isPicture(engine, page)
	return text, !scanned, err
}

// lineHyphen stands in PDFium's text for a hyphen and the line end after it.
const lineHyphen = '\ufffe'

func readLines(engine pdfium.Pdfium, page references.FPDF_TEXTPAGE) ([]line, error) {
	characters, err := engine.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: page})
	if err != nil || characters.Count <= 0 {
		return nil, err
	}
	all, err := engine.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: page, Count: characters.Count})
	if err != nil {
		return nil, err
	}
	var lines []line
	// PDFium counts its text in the units of UTF-16.
	offset := 0
	for source := range strings.Lines(strings.ReplaceAll(all.Text, string(lineHyphen), "\x02\n")) {
		text, hyphenated := strings.CutSuffix(source, "\x02\n")
		units := len(utf16.Encode([]rune(text)))
		if hyphenated {
			text, units = text+"-", units+1
		}
		if text = strings.TrimSpace(strings.ReplaceAll(text, "\f", " ")); text != "" {
			l, err := measure(engine, page, offset, units)
			if err != nil {
				return nil, err
			}
			l.text = text
			lines = append(lines, l)
		}
		offset += units
	}
	return lines, nil
}

// measure finds where a line is and how large its type is. It takes the middle of
// three characters, since one may be a bullet, a superscript or a space.
func measure(engine pdfium.Pdfium, page references.FPDF_TEXTPAGE, offset, units int) (line, error) {
	var baselines, sizes []float64
	for _, at := range []int{offset, offset + units/3, offset + units*2/3} {
		index, err := engine.FPDFText_GetCharIndexFromTextIndex(&requests.FPDFText_GetCharIndexFromTextIndex{TextPage: page, NTextIndex: at})
		if err != nil {
			continue
		}
		origin, err := engine.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: page, Index: index.CharIndex})
		if err != nil {
			return line{}, err
		}
		font, err := engine.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: page, Index: index.CharIndex})
		if err != nil {
			return line{}, err
		}
		baselines, sizes = append(baselines, origin.Y), append(sizes, font.FontSize)
	}
	if len(sizes) == 0 {
		return line{}, nil
	}
	slices.Sort(baselines)
	return line{baseline: baselines[len(baselines)/2], size: slices.Max(sizes)}, nil
}

// paragraphs joins the lines, with a blank line where they are further apart than
// is usual on the page, or their type changes size, as it does at a heading.
func paragraphs(lines []line) string {
	var steps []float64
	for i := 1; i < len(lines); i++ {
		if step := lines[i-1].baseline - lines[i].baseline; step > lines[i].size/2 {
			steps = append(steps, step)
		}
	}
	slices.Sort(steps)
	var text strings.Builder
	for i, l := range lines {
		if i > 0 {
			before := lines[i-1]
			isApart := len(steps) > 0 && before.baseline-l.baseline > 1.25*steps[len(steps)/3]
			resized := math.Abs(before.size-l.size) > 0.12*max(before.size, l.size)
			goesOn := unicode.IsLower([]rune(l.text)[0]) && !strings.ContainsAny(before.text[len(before.text)-1:], ".?!:")
			if text.WriteByte('\n'); isApart && (resized || !goesOn) || resized && !goesOn {
				text.WriteByte('\n')
			}
		}
		text.WriteString(l.text)
	}
	return text.String()
}

// isGarbled reports whether much of a text is codes that stand for no character.
func isGarbled(text string) bool {
	bad, all := 0, 0
	for _, r := range text {
		if all++; !unicode.IsGraphic(r) && !unicode.IsSpace(r) || r == unicode.ReplacementChar {
			bad++
		}
	}
	return 4*bad > all
}

// isPicture reports whether images cover much of the page.
func isPicture(engine pdfium.Pdfium, page requests.Page) (bool, error) {
	size, err := engine.GetPageSize(&requests.GetPageSize{Page: page})
	if err != nil {
		return false, err
	}
	objects, err := engine.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	if err != nil {
		return false, err
	}
	area := 0.0
	for i := range objects.Count {
		object, err := engine.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: i})
		if err != nil {
			return false, err
		}
		kind, err := engine.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
		if err != nil || kind.Type != enums.FPDF_PAGEOBJ_IMAGE {
			continue
		}
		if box, err := engine.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object.PageObject}); err == nil {
			area += float64(box.Right-box.Left) * float64(box.Top-box.Bottom)
		}
	}
	return area > size.Width*size.Height/2, nil
}
