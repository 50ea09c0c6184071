package dates

import (
	"github.com/epitome/epitome/annotate"
)

// direction is the side of today on which a date lies.
type direction uint8

const (
	unknown direction = iota
	past              // today or earlier
	future            // today or later
	before            // earlier than today
	after             // later than today
)

// looksAhead holds the words whose infinitive or "for" is still to come, even
// when they are in the past: "was expected to arrive on Monday".
var looksAhead = set(`expected scheduled rescheduled slated planned plans plan due set going postponed adjourned delayed
	extended agreed promised pledged vowed hopes aims intends likely poised`)

// reach bounds the search for a verb, so that a long sentence takes linear time.
const reach = 30

// tenseOf finds the direction of a date from the verb of its clause: the one
// before it, or for a date that opens a clause, the one after.
func (r reader) tenseOf(date annotate.Range) direction {
	switch r.fold(date.From - 1) {
	case "since":
		return past
	case "coming":
		return future
	case "for", "until", "to":
		for i := date.From - 2; i > date.From-6; i-- {
			if looksAhead[r.fold(i)] {
				return future
			}
		}
	}
	opensClause := r.fold(date.From-2) == "that" || r.penn(date.From-2) == "CC" && r.penn(date.From-1) == "IN" && r.fold(date.To) != "."
	for i := date.From - 1; i >= max(r.sentence.From, date.From-reach) && !opensClause && r.fold(i) != ";"; i-- {
		if d, ok := r.tenseAt(i); ok {
			return d
		}
	}
	for i := date.To; i < min(r.sentence.To, date.To+reach); i++ {
		if d, ok := r.tenseAt(i); ok {
			return d
		}
	}
	// With no finite verb, as in a headline, a participle is of what has happened.
	for i := max(r.sentence.From, date.From-reach); i < min(r.sentence.To, date.To+reach); i++ {
		if r.penn(i) == "VBN" && !looksAhead[r.fold(i)] {
			return past
		}
	}
	return unknown
}

// tenseAt returns the tense that token i gives its clause, if it gives one.
// Participles and infinitives leave that to the verb before them.
func (r reader) tenseAt(i int) (direction, bool) {
	if looksAhead[r.fold(i)] && r.fold(i+1) == "to" && r.fold(i-1) != "had" && r.fold(i-2) != "had" {
		return future, true
	}
	next := i + 1
	for r.penn(next) == "RB" && next < i+3 {
		next++
	}
	switch r.penn(i) {
	case "VBD":
		return past, true
	case "MD":
		if r.fold(next) == "have" && r.fold(i) != "will" || r.fold(i) == "could" && next > i+1 {
			return past, true // "may have left", "could not be reached"
		}
		return future, true
	case "VBZ", "VBP":
		switch {
		case r.fold(next) == "to":
			return future, true
		case r.penn(next) == "VBN" && !looksAhead[r.fold(next)]:
			return past, true
		case r.penn(next) == "VBG" || looksAhead[r.fold(next)]:
			return future, true
		}
		return unknown, true
	}
	return unknown, false
}
