package stem

type rule struct{ suffix, replacement string }

// rulesByLetter lists rules under their last letter, a suffix before any shorter
// one that it ends with.
type rulesByLetter ['z' + 1][]rule

type ruleSet struct {
	rules rulesByLetter
	// tails has a bit for each pair of letters that ends a suffix, which rules out
	// most words on one branch.
	tails [32]uint32
}

func newRuleSet(rules rulesByLetter) *ruleSet {
	s := &ruleSet{rules: rules}
	for last, listed := range rules {
		for _, r := range listed {
			s.tails[last&31] |= 1 << (r.suffix[len(r.suffix)-2] & 31)
		}
	}
	return s
}

// apply uses the first rule that fits the word, if the rest of the word has a
// measure above the given one.
func (s *ruleSet) apply(w []byte, above int) []byte {
	last := w[len(w)-1]
	if s.tails[last&31]>>(w[max(len(w)-2, 0)]&31)&1 == 0 || int(last) >= len(s.rules) {
		return w
	}
	for _, r := range s.rules[last] {
		n := len(w) - len(r.suffix)
		if n < 0 || w[n] != r.suffix[0] || !ends(w, r.suffix) {
			continue
		}
		if measure(w[:n]) > above {
			return w[:n+copy(w[n:], r.replacement)]
		}
		break
	}
	return w
}

var doubleSuffixes = newRuleSet(rulesByLetter{
	'i': {
		{"enci", "ence"}, {"anci", "ance"}, {"bli", "ble"}, {"alli", "al"}, {"entli", "ent"}, {"eli", "e"},
		{"ousli", "ous"}, {"aliti", "al"}, {"iviti", "ive"}, {"biliti", "ble"}, {"logi", "log"},
	},
	'l': {{"ational", "ate"}, {"tional", "tion"}},
	'm': {{"alism", "al"}},
	'n': {{"ization", "ize"}, {"ation", "ate"}},
	'r': {{"izer", "ize"}, {"ator", "ate"}},
	's': {{"iveness", "ive"}, {"fulness", "ful"}, {"ousness", "ous"}},
})

// derivations is step 3.
var derivations = newRuleSet(rulesByLetter{
	'e': {{"icate", "ic"}, {"ative", ""}, {"alize", "al"}},
	'i': {{"iciti", "ic"}},
	'l': {{"ical", "ic"}, {"ful", ""}},
	's': {{"ness", ""}},
})

// suffixes is step 4 without -ment, -ent and -ion, on which the variants differ.
var suffixes = newRuleSet(rulesByLetter{
	'c': {{"ic", ""}},
	'e': {{"ance", ""}, {"ence", ""}, {"able", ""}, {"ible", ""}, {"ate", ""}, {"ive", ""}, {"ize", ""}},
	'i': {{"iti", ""}},
	'l': {{"al", ""}},
	'm': {{"ism", ""}},
	'r': {{"er", ""}},
	's': {{"ous", ""}},
	't': {{"ant", ""}, {"ement", ""}},
	'u': {{"ou", ""}},
})
