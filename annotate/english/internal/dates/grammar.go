package dates

import (
	"strings"

	"github.com/epitome/epitome/annotate"
)

// expression is a date as the text gives it. A zero field is not given.
type expression struct {
	tokens                    annotate.Range
	unit                      annotate.DateUnit
	year, month, day, weekday int
	// direction comes from "last" or "next" before a month or a weekday, or from tense.
	direction direction
	// shift moves today first, as "last year" does, alone or in "May last year".
	shift *shift
}

type shift struct {
	unit annotate.DateUnit
	by   int
}

// expressionAt reads the date that starts at token i, if one does.
func (r reader) expressionAt(i int) (expression, bool) {
	if !r.Tokens[i].IsWord() {
		return expression{}, false
	}
	for _, read := range [...]func(reader, int) (expression, bool){
		reader.numeric, reader.written, reader.counted, reader.stepped, reader.namedDay, reader.weekday, reader.bareYear,
	} {
		if e, ok := read(r, i); ok {
			e.tokens.From = i
			return e, true
		}
	}
	return expression{}, false
}

// endingAt returns the expression, which stops before token to.
func (e expression) endingAt(to int) expression {
	e.tokens.To = to
	return e
}

// numeric reads 2024-03-01, 1.3.2024 and 3/14/2024, as one token or several.
func (r reader) numeric(i int) (expression, bool) {
	if c := r.Text[r.Tokens[i].Start]; c < '0' || c > '9' || r.touches(i) && r.fold(i-1) != "(" {
		return expression{}, false
	}
	text, to := r.fold(i), i+1
	for ; to < i+5 && r.touches(to) && r.touches(to+1) && strings.Contains("-/.", r.fold(to)) && r.Tokens[to+1].Kind == annotate.Number; to += 2 {
		text += r.fold(to) + r.fold(to+1)
	}
	for _, separator := range [...]string{"-", "/", "."} {
		if strings.Count(text, separator) != 2 {
			continue
		}
		parts := strings.Split(text, separator)
		year, isISO := yearOf(parts[0])
		first, second := parts[1], parts[2]
		if !isISO {
			year, _ = yearOf(parts[2])
			first, second = parts[0], parts[1]
		}
		month, monthOK := digits(first, 2)
		day, dayOK := digits(second, 2)
		switch {
		case year == 0 || !monthOK || !dayOK || month == 0 || day == 0:
			continue
		case !isISO && (month > 12 || separator == "."):
			month, day = day, month
		case !isISO && day <= 12 && day != month:
			// 3/4/2024 is in March or in April, by where it was written.
			return expression{unit: annotate.Year, year: year}.endingAt(to), true
		}
		if month <= 12 {
			return expression{year: year, month: month, day: day}.endingAt(to), true
		}
	}
	return expression{}, false
}

// touches reports whether token i is in the sentence, with no space before it.
func (r reader) touches(i int) bool {
	return i > r.sentence.From && i < r.sentence.To && r.Tokens[i-1].End == r.Tokens[i].Start
}

// skip returns the token after i if i is the given word, and else i.
func (r reader) skip(i int, word string) int {
	if r.fold(i) == word {
		return i + 1
	}
	return i
}

// monthAt returns the month at token i, or 0, and the token after it.
func (r reader) monthAt(i int) (month, next int) {
	name := strings.TrimPrefix(r.fold(i), "mid-")
	month = months[name]
	// In lower case these are far more often other words.
	if month == 0 || !r.Tokens[i].Capitalized && name == r.fold(i) && (len(name) <= 3 || name == "march") && !leadsToDate[r.fold(i-1)] {
		return 0, i
	}
	if len(name) <= 4 && r.fold(i+1) == "." && r.sentence.Has(i+2) {
		return month, i + 2
	}
	return month, i + 1
}

// written reads a date with a month's name: "Friday, 1 March 2024", "March 1",
// "March 2024", "March last year" and "March".
func (r reader) written(start int) (expression, bool) {
	i := start
	if weekdays[r.fold(i)] != 0 || shortWeekdays[r.fold(i)] {
		i = r.skip(r.skip(i+1, ","), "the")
	}
	var e expression
	if day, ok := dayOf(r.fold(i)); ok {
		e.day, i = day, r.skip(r.pastLastDay(i+1), "of")
	} else if day := ordinals[r.fold(i)]; day != 0 && r.fold(i+1) == "of" {
		e.day, i = day, i+2
	}
	if e.month, i = r.monthAt(i); e.month == 0 {
		return e, false
	}
	if day, ok := dayOf(r.fold(i)); ok && e.day == 0 && r.fold(start-1) != "in" { // not "in May 12 people died"
		e.day, i = day, r.pastLastDay(i+1)
	}
	if e.day == 0 {
		e.unit = annotate.Month
	}
	after := r.skip(r.skip(i, ","), "of")
	if year, ok := yearOf(r.fold(after)); ok && (r.fold(i) != "," || e.day != 0 || r.penn(after+1) != "NNS") {
		e.year = year
		return e.endingAt(after + 1), true
	}
	if by, ok := steps[r.fold(after)]; ok && r.fold(after+1) == "year" {
		e.shift = &shift{annotate.Year, by}
		return e.endingAt(after + 2), true
	}
	// "May of that year" and "May each year" are not counted from today.
	if possessesOrCounts[r.fold(after)] && (r.fold(after+1) == "year" || r.fold(after+2) == "year") {
		return e, false
	}
	e.year = r.sharedYear(i, e.month)
	return e.endingAt(i), e.year != 0 || (e.day != 0 || r.isDate(start)) && !r.isGeneral(start, i)
}

// pastLastDay skips the "-5" of "March 3-5". The date is then the first day.
func (r reader) pastLastDay(i int) int {
	if _, ok := dayOf(r.fold(i + 1)); ok && joiners[r.fold(i)] {
		month, _ := r.monthAt(r.skip(i+2, "of"))
		_, yearFollows := yearOf(r.fold(r.skip(i+2, ",")))
		before, _ := r.monthAt(i - 2)
		if (dashes[r.fold(i)] || yearFollows) && before != 0 && month == 0 || before == 0 && month != 0 {
			return i + 2
		}
	}
	return i
}

// sharedYear returns the year of the first date in "March to May 2020", or 0.
func (r reader) sharedYear(joiner, month int) int {
	if !joiners[r.fold(joiner)] {
		return 0
	}
	var last int
	for i := joiner + 1; i < joiner+6; i++ {
		_, isDay := dayOf(r.fold(i))
		if year, ok := yearOf(r.fold(i)); ok && last != 0 {
			if last < month {
				year--
			}
			return year
		} else if m, _ := r.monthAt(i); m != 0 {
			last = m
		} else if !isDay && r.fold(i) != "," {
			break
		}
	}
	return 0
}

// isDate reports whether a word that could be a name or a number is a date here.
func (r reader) isDate(i int) bool {
	return r.entityOver(i).Type == annotate.Date || leadsToDate[r.fold(i-1)] && r.penn(i+1) != "NNS" || strings.HasPrefix(r.fold(i), "mid-")
}

func (r reader) bareYear(i int) (expression, bool) {
	year, ok := yearOf(r.fold(i))
	era := r.fold(i + 1)
	return expression{unit: annotate.Year, year: year}.endingAt(i + 1), ok && r.isDate(i) && era != "bc" && era != "b.c." && era != "bce"
}

// countAt reads "3", "three" or "twenty-five".
func (r reader) countAt(i int) (count, next int) {
	if n, ok := digits(r.fold(i), 3); ok {
		return n, i + 1
	}
	if ten := tens[r.fold(i)]; ten > 1 {
		if unit := r.skip(i+1, "-"); counts[r.fold(unit)] != 0 && counts[r.fold(unit)] < 10 {
			return 10*ten + counts[r.fold(unit)], unit + 1
		}
		return 10 * ten, i + 1
	}
	return counts[r.fold(i)], i + 1
}

// counted reads "three days ago", "a year from now" and, of what is to come, "in two weeks".
func (r reader) counted(start int) (expression, bool) {
	count, i := r.countAt(r.skip(start, "in"))
	if count == 0 {
		return expression{}, false
	}
	p, ok := periods[strings.TrimSuffix(r.fold(i), "s")]
	// The count may be the end of a longer one: "half a year", "a hundred and two days".
	if before := r.fold(start - 1); !ok || before == "half" || r.penn(start-1) == "CD" || before == "and" && r.fold(start-2) == "hundred" {
		return expression{}, false
	}
	e := expression{unit: p.unit, shift: &shift{p.unit, count * p.size}}
	switch {
	case r.fold(start) == "in":
		return e.endingAt(i + 1), r.tenseOf(annotate.Range{From: start, To: i + 1}) == future && r.fold(i+1) != "from" && r.penn(start-1) != "NN"
	case r.fold(i+1) == "ago":
		e.shift.by = -e.shift.by
		return e.endingAt(i + 2), true
	}
	return e.endingAt(i + 3), r.fold(i+1) == "from" && (r.fold(i+2) == "now" || r.fold(i+2) == "today")
}

// stepped reads "last week", "this morning", "next May" and "last Friday".
func (r reader) stepped(i int) (expression, bool) {
	by, ok := steps[r.fold(i)]
	if !ok || possessesOrCounts[r.fold(i-1)] && r.fold(i-1) != "that" {
		return expression{}, false
	}
	var e expression
	switch p := periods[r.fold(i+1)]; {
	case p.size == 1 && p.unit != annotate.Day:
		return expression{unit: p.unit, shift: &shift{p.unit, by}}.endingAt(i + 2), true
	case partsOfDay[r.fold(i+1)]:
		return expression{shift: &shift{annotate.Day, by}}.endingAt(i + 2), by == 0 || by < 0 && r.fold(i+1) == "night"
	case weekdays[r.fold(i+1)] != 0:
		if e, ok = r.written(i + 1); !ok {
			e, ok = expression{weekday: weekdays[r.fold(i+1)]}.endingAt(i+2), true
		}
	default:
		month, _ := r.monthAt(i + 1)
		if e, ok = r.written(i + 1); !ok && month != 0 {
			e, ok = expression{unit: annotate.Month, month: month}.endingAt(i+2), true
		}
	}
	e.direction = [...]direction{before, unknown, after}[by+1]
	return e, ok
}

func (r reader) namedDay(i int) (expression, bool) {
	if r.fold(i) == "day" && (r.fold(i+1) == "before" && r.fold(i+2) == "yesterday" || r.fold(i+1) == "after" && r.fold(i+2) == "tomorrow") {
		return expression{shift: &shift{annotate.Day, 2 * namedDays[r.fold(i+2)]}}.endingAt(i + 3), true
	}
	by, ok := namedDays[r.fold(i)]
	if !ok {
		return expression{}, false
	}
	return expression{shift: &shift{annotate.Day, by}}.endingAt(i + 1), true
}

// weekday reads "Monday" and "Monday last week".
func (r reader) weekday(i int) (expression, bool) {
	e := expression{weekday: weekdays[r.fold(i)]}
	isTitle := r.fold(i-1) == "the" && r.sentence.Has(i+1) && r.Tokens[i+1].Capitalized // the Sunday Times
	if e.weekday == 0 || isTitle || r.isGeneral(i, i+1) || holidays[r.fold(i-1)] {
		return e, false
	}
	after := r.skip(i+1, "of")
	if by, ok := steps[r.fold(after)]; ok && r.fold(after+1) == "week" {
		e.shift = &shift{annotate.Week, by}
		return e.endingAt(after + 2), true
	}
	return e.endingAt(i + 1), true
}

// isGeneral tells "every Monday" and "that May" from "a Monday statement".
func (r reader) isGeneral(from, to int) bool {
	word := r.fold(from - 1)
	if word == "every" || word == "each" || word == "following" || word == "previous" {
		return true
	}
	return possessesOrCounts[word] && r.penn(from-1) != "IN" && (!strings.HasPrefix(r.penn(to), "NN") || partsOfDay[r.fold(to)] && word == "a" && !strings.HasPrefix(r.penn(to+1), "NN")) && r.Tokens[from].Kind != annotate.Number
}
