package load_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/load"
)

const report = "Annual Report 2023\n\nTraffic grew. Dredging was delayed because\n\n1\n\n\fAnnual Report 2023\n\nthe contractor failed.\n\n2\n\n\f" +
	"Annual Report 2023\n\nThe board thanks its staff.\n\n3\n\n\f"

func TestASentenceReadsOnAcrossPages(t *testing.T) {
	d := read(t, "a.txt", report)[0]
	assert.Equal(t, "Traffic grew. Dredging was delayed because\nthe contractor failed.\n\nThe board thanks its staff.", d.Text)
	assert.Equal(t, []int{0, strings.Index(d.Text, "the contractor"), strings.Index(d.Text, "The board")}, d.Pages)
	assert.Equal(t, "Annual Report 2023", d.Title)
}

func TestPageFurniture(t *testing.T) {
	for content, want := range map[string]string{
		"Contents\n\n1 Importing . . . . . . . 3\n2 Exporting . . . . . . . 8\n\n\f1 Importing\n\nIt reads files.\n": "1 Importing\n\nIt reads files.",
		"Contents\nScope 1\nTerms 2\n\nThis deed binds both parties.\nIt runs to 2030\n\fSigned.":                    "This deed binds both parties.\nIt runs to 2030\n\nSigned.",
		"One.\nAcme | Page 7 of 9\fTwo.\nAcme | Page 8 of 9\fThree.\nAcme | Page 9 of 9\f":                           "One.\n\nTwo.\n\nThree.",
		"Oats 11\nOne.\f12 Rye\nTwo.\fBarley 13\nThree.\f14 Millet\nFour.\f":                                         "One.\n\nTwo.\n\nThree.\n\nFour.",
		"One.\n\nii\f\fTwo.\n- 3 -\f": "One.\n\nTwo.",
	} {
		assert.Equal(t, want, read(t, "a.txt", content)[0].Text)
	}
}

func TestWhatOnlyLooksLikeFurnitureStays(t *testing.T) {
	for _, content := range []string{
		"Menu\nTea ........ 3\nCake ........ 4\fOpen daily.",
		"Do not:\n- smoke.\fDo not:\n- run.",
		"Rent is due.\nTotal: 120\fTax is due.\nTotal: 340\fFees are due.\nTotal: 75",
		"The toll was\n250\fIt rose.",
		"Step 1\nMix.\fStep 2\nBake.",
	} {
		assert.Equal(t, strings.Fields(content), strings.Fields(read(t, "a.txt", content)[0].Text))
	}
	assert.Equal(t, "Intro.\n\nMyths\nCold cures it.\n\nHeat cures it.", read(t, "a.txt", "Intro.\fMyths\nCold cures it.\fMyths\nHeat cures it.")[0].Text)
}

func TestPagesWithNoTextAreRefused(t *testing.T) {
	err := failure(load.Loader{}, "scan.txt", "\f\f\f")
	require.ErrorIs(t, err, load.ErrFormat)
	require.ErrorContains(t, err, "OCR")
}
