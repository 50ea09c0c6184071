package dates

import (
	"time"

	"github.com/epitome/epitome/annotate"
)

// resolve places the expression on the calendar. Today is zero if it is unknown.
// It fails for a day that does not exist.
func (e expression) resolve(today time.Time) (annotate.DateMention, bool) {
	m := annotate.DateMention{Tokens: e.tokens, Unit: e.unit, Relative: e.year == 0}
	const leapYear = 2000
	ok := true
	switch {
	case e.year != 0:
		m.Time, ok = e.in(e.year)
	case today.IsZero():
		_, ok = e.in(leapYear)
	case e.shift != nil && e.month != 0:
		m.Time, ok = e.in(today.Year() + e.shift.by)
	case e.shift != nil:
		m.Time = advance(startOf(today, e.shift.unit), e.shift.unit, e.shift.by).AddDate(0, 0, max(e.weekday-1, 0))
	case e.weekday != 0:
		m.Time, ok = e.nearest(today, func(weeks int) (time.Time, bool) {
			return today.AddDate(0, 0, 7*weeks+e.weekday-weekdayOf(today)), true
		})
	default:
		m.Time, ok = e.nearest(startOf(today, e.unit), func(years int) (time.Time, bool) { return e.in(today.Year() + years) })
	}
	return m, ok
}

// in returns the expression's month and day in a year, if that year has them.
func (e expression) in(year int) (time.Time, bool) {
	t := time.Date(year, time.Month(max(e.month, 1)), max(e.day, 1), 0, 0, 0, 0, time.UTC)
	return t, t.Day() == max(e.day, 1)
}

// nearest returns the occurrence that is closest to now in the right direction.
func (e expression) nearest(now time.Time, occurrence func(n int) (time.Time, bool)) (best time.Time, found bool) {
	const yearsBetweenLeapYears = 8 // at most
	for n := -yearsBetweenLeapYears; n <= yearsBetweenLeapYears; n++ {
		t, ok := occurrence(n)
		side := t.Compare(now)
		allowed := [...]bool{unknown: true, past: side <= 0, future: side >= 0, before: side < 0, after: side > 0}
		if ok && allowed[e.direction] && (!found || t.Sub(now).Abs() < best.Sub(now).Abs()) {
			best, found = t, true
		}
	}
	return best, found
}

func startOf(day time.Time, unit annotate.DateUnit) time.Time {
	switch unit {
	case annotate.Week:
		return day.AddDate(0, 0, 1-weekdayOf(day))
	case annotate.Month:
		return day.AddDate(0, 0, 1-day.Day())
	case annotate.Year:
		return day.AddDate(0, 0, 1-day.YearDay())
	}
	return day
}

func advance(start time.Time, unit annotate.DateUnit, by int) time.Time {
	switch unit {
	case annotate.Week:
		return start.AddDate(0, 0, 7*by)
	case annotate.Month:
		return start.AddDate(0, by, 0)
	case annotate.Year:
		return start.AddDate(by, 0, 0)
	}
	return start.AddDate(0, 0, by)
}
