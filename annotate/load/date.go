package load

import (
	"cmp"
	"net/mail"
	"regexp"
	"strconv"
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
		"T15:04:05Z07", " 15:04:05Z07", " 15:04:05Z0700", " 15:04:05Z07:00", " 15:04:05 Z07:00", " 15:04:05 Z0700", " 15:04:05 UTC", " 15:04:05", " 15:04", " 3:04 PM", " 3:04:05 PM"} {
		layouts = append(layouts, day+clock)
	}
	return layouts
}

// parseDate returns the zero time for a date that it cannot read, or that can be
// read in two ways, as 01/02/2024 can. A time with no zone is UTC.
func parseDate(text string) time.Time {
	text = strings.Join(strings.Fields(text), " ")
	// Trying every layout is slow, so what has no year, or is too long, is turned away first.
	if len(text) > 100 || !year.MatchString(text) {
		return time.Time{}
	}
	if strings.Index(text, ", ") == len("Mon") {
		return parseMailDate(text)
	}
	if date := parseLayouts(text, dateLayouts); !date.IsZero() {
		return date
	}
	american, european := parseLayouts(text, monthFirst), parseLayouts(text, dayFirst)
	switch {
	case american.IsZero() && european.IsZero():
		return parseMailDate(text)
	case american.IsZero():
		return european
	case european.IsZero() || european.Equal(american):
		return american
	}
	return time.Time{}
}

var (
	year      = regexp.MustCompile(`\d{4}|\d\d:\d\d`)
	namedZone = regexp.MustCompile(`(:\d\d) ([A-Za-z]{1,5})$`)
	// These are the zones of RFC 5322, and other names that mean one zone only.
	zoneOffsets = map[string]string{
		"EST": "-0500", "EDT": "-0400", "CST": "-0600", "CDT": "-0500", "MST": "-0700", "MDT": "-0600", "PST": "-0800", "PDT": "-0700",
		"BST": "+0100", "CET": "+0100", "CEST": "+0200", "EET": "+0200", "EEST": "+0300", "MSK": "+0300", "JST": "+0900", "KST": "+0900",
		"AEST": "+1000", "AEDT": "+1100", "NZST": "+1200", "NZDT": "+1300",
	}
)

// parseMailDate writes a named zone as its offset, since package time would look
// the name up in the machine's own zone. An unknown zone is UTC, as RFC 5322 says.
func parseMailDate(text string) time.Time {
	text = collapse(withoutComments(text))
	if found := namedZone.FindStringSubmatch(text); found != nil {
		zone := strings.ToUpper(found[2])
		if zone == "AM" || zone == "PM" {
			return time.Time{}
		}
		text = strings.TrimSuffix(text, found[2]) + cmp.Or(zoneOffsets[zone], "+0000")
	}
	date, err := mail.ParseDate(text)
	if err != nil {
		return parseLayouts(text, []string{"Mon, 2 Jan 2006 15:04:05", time.ANSIC})
	}
	if _, offset := date.Zone(); offset != 0 {
		return date.In(time.FixedZone("", offset))
	}
	return date.UTC()
}

// parseMoment is parseDate, and also reads Unix time in seconds or in milliseconds.
func parseMoment(text string) time.Time {
	const seconds, milliseconds = 1e8, 1e11
	switch n, _ := strconv.ParseFloat(text, 64); {
	case n >= milliseconds && n < 100*milliseconds:
		return time.UnixMilli(int64(n)).UTC()
	case n >= seconds && n < 100*seconds:
		return time.UnixMicro(int64(n * 1e6)).UTC()
	}
	return parseDate(text)
}

func parseLayouts(text string, layouts []string) time.Time {
	for _, layout := range layouts {
		if date, err := time.ParseInLocation(layout, text, time.UTC); err == nil {
			return date
		}
	}
	return time.Time{}
}
