package dates

import (
	"strconv"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
)

func set(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// numbered maps each word to its place in the list, from 1.
func numbered(words string) map[string]int {
	numbers := map[string]int{}
	for i, spellings := range strings.Fields(words) {
		for word := range strings.SplitSeq(spellings, "/") {
			numbers[word] = i + 1
		}
	}
	return numbers
}

var (
	months = numbered(`january/jan/jan. february/feb/feb. march/mar/mar. april/apr/apr. may june/jun/jun. july/jul/jul.
		august/aug/aug. september/sep/sep./sept/sept. october/oct/oct. november/nov/nov. december/dec/dec.`)
	// weekdays count from Monday, as weeks do.
	weekdays      = numbered(`monday tuesday wednesday thursday friday saturday sunday`)
	shortWeekdays = set(`mon mon. tue tue. tues tues. wed wed. thu thu. thur thurs thurs. fri fri. sat sat. sun sun.`)
	counts        = numbered(`one/a/an two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
		sixteen seventeen eighteen nineteen twenty`)
	tens     = numbered(`ten twenty thirty forty fifty sixty seventy eighty ninety`)
	ordinals = numbered(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
		fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`)

	namedDays  = map[string]int{"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
	steps      = map[string]int{"last": -1, "this": 0, "next": 1}
	partsOfDay = set(`morning afternoon evening night`)
	dashes     = set(`- – — --`)
	joiners    = set(`- – — -- to and or through until`)
	// leadsToDate holds the words after which a month or a year is taken for one.
	leadsToDate = set(`in since until till during early late mid throughout`)
	// possessesOrCounts holds the words after which "last year" and "Monday" are no
	// particular time, or one that is not counted from today.
	possessesOrCounts = set(`the a an every each any one that his her its their my our your 's following previous very`)
)

// period is a unit of time, as a number of one of ours.
type period struct {
	unit annotate.DateUnit
	size int
}

var periods = map[string]period{
	"day": {annotate.Day, 1}, "week": {annotate.Week, 1}, "weekend": {annotate.Week, 1}, "fortnight": {annotate.Week, 2},
	"month": {annotate.Month, 1}, "year": {annotate.Year, 1}, "decade": {annotate.Year, 10},
}

// digits reads a whole number of at most the given length.
func digits(word string, length int) (int, bool) {
	if word == "" || len(word) > length || word[0] < '0' || word[0] > '9' {
		return 0, false
	}
	n, err := strconv.Atoi(word)
	return n, err == nil
}

func yearOf(word string) (int, bool) {
	if year, ok := digits(word, 4); ok && 1000 <= year && year < 2200 {
		return year, true
	}
	return 0, false
}

func dayOf(word string) (int, bool) {
	if len(word) > 2 {
		for _, suffix := range [...]string{"st", "nd", "rd", "th"} {
			word = strings.TrimSuffix(word, suffix)
		}
	}
	day, ok := digits(word, 2)
	return day, ok && 1 <= day && day <= 31
}

func weekdayOf(t time.Time) int { return (int(t.Weekday())+6)%7 + 1 }

// holidays holds the words before a weekday that is not of this week.
var holidays = set(`black good easter palm ash super cyber bloody holy first second third fourth`)
