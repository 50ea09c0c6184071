package english_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
)

// datesOf lists each date as its words, "=" or "~" for a relative one, and its period.
func datesOf(t *testing.T, text string, written time.Time) string {
	t.Helper()
	d := &annotate.Document{Text: text, Date: written}
	require.NoError(t, english.Annotator{}.Annotate(t.Context(), d, annotate.Dates))
	require.NoError(t, d.Validate())
	var dates []string
	for _, m := range d.Dates {
		period := m.Time.Format([]string{annotate.Day: "2006-01-02", annotate.Week: "week of 2006-01-02", annotate.Month: "2006-01", annotate.Year: "2006"}[m.Unit])
		if m.Time.IsZero() {
			period = "?"
		}
		dates = append(dates, fmt.Sprint(d.TextOf(m.Tokens), map[bool]string{false: " = ", true: " ~ "}[m.Relative], period))
	}
	return strings.Join(dates, "; ")
}

func TestDatesArePlacedOnTheCalendar(t *testing.T) {
	wednesday := time.Date(2024, 1, 31, 23, 30, 0, 0, time.FixedZone("", -8*3600))
	for text, want := range map[string]string{
		"It opened on March 5, 1998.":                          "March 5, 1998 = 1998-03-05",
		"It opened on Friday, 5th of June 1998.":               "Friday, 5th of June 1998 = 1998-06-05",
		"It opened on Sept. 11, 2001 and closed in 2003.":      "Sept. 11, 2001 = 2001-09-11; 2003 = 2003",
		"It opened in May 2020.":                               "May 2020 = 2020-05",
		"It opened on the first of May, 2020.":                 "first of May, 2020 = 2020-05-01",
		"Logged 2023-12-24, 24.12.2023 and 12/24/2023.":        "2023-12-24 = 2023-12-24; 24.12.2023 = 2023-12-24; 12/24/2023 = 2023-12-24",
		"It was signed on 3/4/2021.":                           "3/4/2021 = 2021",
		"It ran from November to February 2020.":               "November = 2019-11; February 2020 = 2020-02",
		"The fair ran March 3-5, 2020.":                        "March 3-5, 2020 = 2020-03-03",
		"The fair ran 3-5 March 2020.":                         "3-5 March 2020 = 2020-03-03",
		"She resigned on Monday.":                              "Monday ~ 2024-01-29",
		"She will resign on Monday.":                           "Monday ~ 2024-02-05",
		"On Friday, the court ruled.":                          "Friday ~ 2024-01-26",
		"On Friday, the court will rule.":                      "Friday ~ 2024-02-02",
		"He said on Tuesday that he would leave on Sunday.":    "Tuesday ~ 2024-01-30; Sunday ~ 2024-02-04",
		"The vote was scheduled for Monday.":                   "Monday ~ 2024-02-05",
		"They were expected to arrive Monday.":                 "Monday ~ 2024-02-05",
		"They began to leave on Friday.":                       "Friday ~ 2024-01-26",
		"She could not be reached on Friday.":                  "Friday ~ 2024-01-26",
		"It has rained since Thursday.":                        "Thursday ~ 2024-01-25",
		"She spoke on Wednesday, as she did last Wednesday.":   "Wednesday ~ 2024-01-31; last Wednesday ~ 2024-01-24",
		"She spoke on Friday last week.":                       "Friday last week ~ 2024-01-26",
		"It fell yesterday and will rise tomorrow.":            "yesterday ~ 2024-01-30; tomorrow ~ 2024-02-01",
		"It fell last night and rose this morning.":            "last night ~ 2024-01-30; this morning ~ 2024-01-31",
		"It fell last week and will rise next month.":          "last week ~ week of 2024-01-22; next month ~ 2024-02",
		"It fell twenty-five years ago.":                       "twenty-five years ago ~ 1999",
		"It fell two months ago.":                              "two months ago ~ 2023-11",
		"It will open in three days.":                          "in three days ~ 2024-02-03",
		"It closed in March and will open in March.":           "March ~ 2023-03; March ~ 2024-03",
		"It closed in June last year.":                         "June last year ~ 2023-06",
		"It closed last January.":                              "last January ~ 2023-01",
		"It closed on Dec. 30.":                                "Dec. 30 ~ 2023-12-30",
		"He was born on February 29.":                          "February 29 ~ 2020-02-29",
		"It was on June 13 and 14, 2007.":                      "June 13 and 14, 2007 = 2007-06-13",
		"The men are linked to the raid on Friday.":            "Friday ~ 2024-01-26",
		"The board is meeting on Monday.":                      "Monday ~ 2024-02-05",
		"He left in March 1859. He came back on September 17.": "March 1859 = 1859-03; September 17 = 1859-09-17",
		"The 7 July inquiry ended. It began on 7 July 2005.":   "7 July = 2005-07-07; 7 July 2005 = 2005-07-07",
		"The firm, founded in 1990, closed on January 3.":      "1990 = 1990; January 3 ~ 2024-01-03",
		"They stayed in on a Sunday morning.":                  "",
		"In May 12 people died.":                               "May ~ 2023-05",

		"It was built in three days.":                         "",
		"They may march on the capital.":                      "",
		"Theresa May read the Sunday Times.":                  "",
		"We meet every Monday, and did on a Friday.":          "",
		"He was ill in his last year and died the next week.": "",
		"Some 1500 people ran 2000 metres.":                   "",
		"It was signed on February 30, 2020.":                 "",
		"It closed in May of that year.":                      "",
		"Version 1.2.3 came out.":                             "",
	} {
		assert.Equal(t, want, datesOf(t, text, wednesday), text)
	}
}

func TestRelativeDatesHaveNoTimeWithoutTheDocumentsDate(t *testing.T) {
	assert.Equal(t, "yesterday ~ ?; 4 July 1990 = 1990-07-04", datesOf(t, "It shut yesterday, having opened on 4 July 1990.", time.Time{}))
}
