package claim

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

// Conflict is how far two passages disagree.
type Conflict int

// The degrees of conflict, from the least.
const (
	// None is for passages that are the same, or that show no sign of disagreeing.
	None Conflict = iota
	// Varies is for passages that are alike but for a figure, a word, or the order of their words.
	Varies
	// Opposes is for passages on one matter, of which one negates a word that the other does not.
	Opposes
	// Denies is for passages with the same clause, which only one of them negates.
	Denies
)

// Compare returns how the words of two passages disagree. It does not look at
// what they stand under.
func Compare(a, b annotate.Passage) Conflict {
	x, y := appendWords(make([]word, 0, 48), a), appendWords(make([]word, 0, 48), b)
	// Comparing takes quadratic time, and no claim is so long.
	const mostWords = 120
	if max(len(x), len(y)) > mostWords || isQuestion(x) || isQuestion(y) {
		return None
	}
	if conflict := max(negates(x, y), negates(y, x)); conflict != None {
		return conflict
	}
	if differByPrefix(x, y) || differByPrefix(y, x) {
		return Denies
	}
	if isVariant(x, y) || areOnOneMatter(x, y) && hasOtherFigure(x, y) {
		return Varies
	}
	return None
}

func isQuestion(words []word) bool { return len(words) > 0 && words[len(words)-1].spelling == "?" }

func (w word) negates() bool { return w.spelling != "can" && lexis.Negation.Has(w.Fold) }

func (w word) hasStem(other word) bool { return w.Stem == other.Stem }

// shareOf returns how much of the content of some words, figures aside, is in others.
func shareOf(words, others []word) float64 {
	content, shared := 0.0, 0.0
	for _, w := range words {
		if w.IsContent() && w.Kind != annotate.Number {
			content++
			if slices.ContainsFunc(others, w.hasStem) {
				shared++
			}
		}
	}
	if shared < 2 {
		return 0
	}
	return shared / content
}

// areOnOneMatter reports whether nearly all of one is in the other, and is much of it.
func areOnOneMatter(x, y []word) bool {
	a, b := shareOf(x, y), shareOf(y, x)
	return max(a, b) >= 0.75 && min(a, b) >= 0.4
}

// negates returns the conflict that comes of a negation in x which y lacks.
func negates(x, y []word) Conflict {
	conflict := None
	for i, w := range x {
		if !w.negates() || i+1 < len(x) && x[i+1].spelling == "only" {
			continue
		}
		next := slices.IndexFunc(x[i:], func(w word) bool { return w.IsContent() })
		if next < 0 || x[i+next].clause != w.clause {
			continue
		}
		for _, other := range y {
			if !other.hasStem(x[i+next]) {
				continue
			}
			denied, stated := clauseOf(x, w.clause), clauseOf(y, other.clause)
			if slices.ContainsFunc(stated, word.negates) || !areOnOneMatter(denied, stated) {
				continue
			}
			if slices.EqualFunc(essentials(denied), essentials(stated), word.hasStem) && !isQualified(x, w.clause, y) && !isQualified(y, other.clause, x) {
				return Denies
			}
			conflict = Opposes
		}
	}
	return conflict
}

// isQualified reports whether a clause has another beside it that may say where it
// holds, as "If it rains" does. One that only gives its source does not, and nor
// does one that the other passage has too.
func isQualified(words []word, main int, other []word) bool {
	return slices.ContainsFunc(words, func(w word) bool {
		givesSource := slices.ContainsFunc(words, func(v word) bool {
			return v.clause == w.clause && (v.Fold == "said" || v.Fold == "says" || v.Fold == "according")
		})
		return w.clause != main && !givesSource && !slices.ContainsFunc(other, w.hasStem)
	})
}

func clauseOf(words []word, clause int) []word {
	return slices.DeleteFunc(slices.Clone(words), func(w word) bool { return w.clause != clause })
}

// support is the words that come and go with a negation.
var support = wordset.Of(`do does did a any some can`)

func essentials(clause []word) []word {
	return slices.DeleteFunc(slices.Clone(clause), func(w word) bool { return w.negates() || support[w.spelling] })
}

var negativePrefixes = wordset.Of(`un in im il ir non non- dis`)

// differByPrefix reports whether x is y with one word turned round, as "safe" is by "un".
func differByPrefix(x, y []word) bool {
	const shortestRoot = 4
	turned := 0
	return slices.EqualFunc(x, y, func(a, b word) bool {
		prefix, found := strings.CutSuffix(a.spelling, b.spelling)
		if found && negativePrefixes[prefix] && len(b.spelling) >= shortestRoot {
			turned++
			return true
		}
		return a.spelling == b.spelling
	}) && turned == 1
}

// hasOtherFigure reports whether each has a number that the other lacks, beside the same word.
func hasOtherFigure(x, y []word) bool {
	isOwnFigure := func(w word, other []word) bool {
		return w.Kind == annotate.Number && !slices.ContainsFunc(other, w.hasStem)
	}
	same := func(i, j int) bool {
		return min(i, j) >= 0 && i < len(x) && j < len(y) && x[i].hasStem(y[j]) && !x[i].Stop
	}
	for i := range x {
		if !isOwnFigure(x[i], y) {
			continue
		}
		for j := range y {
			if isOwnFigure(y[j], x) && (same(i-1, j-1) || same(i+1, j+1)) {
				return true
			}
		}
	}
	return false
}

// isVariant reports whether the words differ in one short stretch, or only in their order.
func isVariant(x, y []word) bool {
	const longestStretch = 2
	shared := 0
	for ; len(x) > 0 && len(y) > 0 && x[0].spelling == y[0].spelling; shared++ {
		x, y = x[1:], y[1:]
	}
	for ; len(x) > 0 && len(y) > 0 && x[len(x)-1].spelling == y[len(y)-1].spelling; shared++ {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	if longer := max(len(x), len(y)); longer <= longestStretch {
		// A content word that only one has is a detail, where a sign or "almost" is a difference.
		addsDetail := min(len(x), len(y)) == 0 && slices.ContainsFunc(slices.Concat(x, y), func(w word) bool { return w.IsContent() || links[w.spelling] })
		return longer > 0 && shared >= 2*longer && !addsDetail
	}
	return len(x) == len(y) && !slices.ContainsFunc(x, func(w word) bool { return !slices.ContainsFunc(y, w.hasStem) })
}
