package rigid

import (
	"slices"

	"github.com/epitome/epitome/concept/question"
)

// fewLinks is the least value of linkedVerb at which a sentence says of a list what
// the question's verb does.
const fewLinks = 0.2

// isSupported reports whether the text gives any ground for a list, given the
// keywords in its passage. Without this test the best of some strangers would be
// the answer to every question.
func (r *reader) isSupported(l List, passage []float64) bool {
	a, e := r.asked, &l[0].Evidence
	// Particulars are the keywords that say which case is meant.
	var particulars, present int
	for k, strength := range passage {
		if k != a.verb && k != a.head {
			particulars++
			present += int(truth(strength > 0))
		}
	}
	if 5*present < particulars {
		return false
	}
	ofClass := e[namedByHead] > 0 || slices.ContainsFunc(l, func(c Candidate) bool { return c.Evidence[rightClass] > 0 })
	singledOut := len(l) > 1 || e[equated]+e[introduced]+e[rightRole]+e[rightPreposition] > 0
	// A synonym of the verb may be in another sense, so it needs a particular beside it.
	sure := e[verbInSentence] == 1 || l[0].hasParticular || present >= 2 || particulars == 0
	stated := e[linkedVerb] >= fewLinks && sure || r.Agrees != nil
	switch {
	case len(a.classes) > 0 && a.Class != question.Numeric && !ofClass:
		// The lexicon lacks most names, so the sentence may speak for one.
		return present >= 2 && e[rightType] > e[wrongClass] || singledOut && (present >= 2 || stated && (e[rightRole] > 0 && (e[wrongClass] == 0 || a.Class == question.Thing) || a.Class == question.Place && e[rightType] > 0))
	case stated && (singledOut || e[linkedVerb] > 0.4 || e[rightType] > 0):
		return true
	case a.verb < 0:
		return ofClass || singledOut && present > 0 || e[linkedKeywords] >= fewLinks
	}
	if ofClass && present > 0 && passage[a.verb] == 1 {
		return true
	}
	// A text may say it in other words, if it is plainly about the same case.
	return present >= 2 && (singledOut || ofClass || e[rightType] > 0 && e[otherAgent] == 0 && e[linkedKeywords] >= fewLinks)
}

// keepsUp reports whether a list's sentence says about as much of what is asked as
// the best one's does.
func (l List) keepsUp(best List) bool {
	e, b := &l[0].Evidence, &best[0].Evidence
	outright := b[linkedVerb] == 1 && b[rightRole] > 0
	return (!outright || e[rightRole]+e[rightPreposition] > 0) && e[linkedVerb] >= b[linkedVerb]/4 && e[wrongRole] <= b[wrongRole] && e[modifies] <= b[modifies] &&
		e[inSentence]+e[inPrevious] >= b[inSentence]/2
}

// isPlain reports whether a list is what the question's own verb is said of, in a
// sentence with nearly all its words.
func (l List) isPlain() bool {
	e := &l[0].Evidence
	return e[linkedVerb] == 1 && e[rightRole] > 0 && e[inSentence]+e[inPrevious] >= 0.9 && e[rightType]+e[nearType]+e[rightClass] > 0
}

// isHint reports whether a list only stands near the question's verb, if that.
func (l List) isHint() bool {
	e := &l[0].Evidence
	return e[linkedVerb] < fewLinks || e[linkedVerb] < related && e[rightRole] == 0
}

// continues reports whether a list's sentence says outright, of the same case, what
// the best one's does: "Ana led the team. It was later led by Bo."
func (l List) continues(best List) bool {
	outright := func(e *Evidence) bool {
		return e[wrongRole] == 0 && e[linkedVerb] >= 0.5 && e[rightRole]+e[rightPreposition] > 0 && e[rightType]+e[rightClass] > 0
	}
	e, b := &l[0].Evidence, &best[0].Evidence
	return outright(e) && outright(b) && e[inSentence]+e[inPrevious] >= 0.8*(b[inSentence]+b[inPrevious])
}

// isTied reports whether a list is of the right sort, and its sentence says of it
// what the question asks.
func (l List) isTied() bool {
	e := &l[0].Evidence
	fits := e[rightType]+e[rightClass]+e[namedByHead] > 0 || e[rightRole] > 0
	return fits && (e[linkedVerb] > fewLinks || e[namedByHead] > 0)
}
