package load

import (
	"net/mail"
	"strings"
	"time"
)

var dateLayouts = func() []string {
	var layouts []string
	for _, day := range []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "January 2, 2006", "Jan 2, 2006", "Jan. 2, 2006",
		"2 January 2006", "2 Jan 2006", "2-Jan-2006", "Monday, January 2, 2006", "Monday, 2 January 2006", "2.1.2006"} {
		layouts = append(layouts, withTimes(day)...)
	}
	return append(layouts, "2006-01", "January 2006", "2006")
}()

var monthFirst, dayFirst = withTimes("1/2/2006"), withTimes("2/1/2006")

func withTimes(day string) []string {
	layouts := []string{day}
	for _, clock := range []string{"T15:04:05Z07:00", "T15:04:05Z0700", "T15:04:05", "T15:04Z07:00", "T15:04",
		" 15:04:05Z07:00", " 15:04:05 Z07:00", " 15:04:05 Z0700", " 15:04:05 UTC", " 15:04:05", " 15:04", " 3:04 PM", " 3:04:05 PM"} {
		layouts = append(layouts, day+clock)
	}
	return layouts
}

// parseDate returns the zero time for a date that it cannot read, or that can be
// read in two ways, as 01/02/2024 can. A time with no zone is UTC.
func parseDate(text string) time.Time {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return time.Time{}
	}
	if date := parseLayouts(text, dateLayouts); !date.IsZero() {
		return date
	}
	american, european := parseLayouts(text, monthFirst), parseLayouts(text, dayFirst)
	switch {
	case american.IsZero() && european.IsZero():
		date, _ := mail.ParseDate(text)
		return date
	case american.IsZero():
		return european
	case european.IsZero() || european.Equal(american):
		return american
	}
	return time.Time{}
}

func parseLayouts(text string, layouts []string) time.Time {
	for _, layout := range layouts {
		if date, err := time.ParseInLocation(layout, text, time.UTC); err == nil {
			return date
		}
	}
	return time.Time{}
}
