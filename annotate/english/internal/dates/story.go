package dates

import (
	"time"

	"github.com/epitome/epitome/annotate"
)

// dated is a date as its own sentence and the document's date place it.
type dated struct {
	annotate.DateMention
	expression
	paragraph int
}

// recent is how far back a month or a day with no year is surely counted from today.
const recent = 62 * 24 * time.Hour

// followStory places the past months and days that take their year from the text
// and not from today: the "7 July" of a document that elsewhere says "7 July 2005",
// and the "September" of "He left in March 1859 and came back in September".
func followStory(found []dated, today time.Time) []annotate.DateMention {
	years := map[[2]int]int{} // by month and day
	for _, d := range found {
		if d.year != 0 && d.day != 0 {
			years[[2]int{d.month, d.day}] = d.year
		}
	}
	var mentions []annotate.DateMention
	var latest dated
	for _, d := range found {
		needsYear := d.Relative && d.month != 0 && d.shift == nil && (d.direction == past || d.direction == unknown)
		if needsYear && (today.IsZero() || today.Sub(d.Time).Abs() > recent) {
			year := years[[2]int{d.month, d.day}]
			if year == 0 && d.direction == past && !latest.Time.IsZero() && latest.paragraph == d.paragraph {
				if year = latest.Time.Year(); d.month < int(latest.Time.Month()) {
					year++
				}
			}
			if t, ok := d.in(year); ok && year != 0 && (today.IsZero() || !t.After(today)) {
				d.Time, d.Relative = t, false
			}
		}
		// "Yesterday" brings the story back to today.
		if latest = d; d.Relative {
			latest = dated{}
		}
		mentions = append(mentions, d.DateMention)
	}
	return mentions
}
