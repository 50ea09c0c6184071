package stem

type rule struct{ suffix, replacement string }

// A ruleSet lists rules under their last letter, a suffix before any shorter
// one that it ends with.
type ruleSet ['z' + 1][]rule

// apply uses the first rule that fits the word, if the rest of the word has a
// measure above the given one.
func (s *ruleSet) apply(w []byte, above int) []byte {
	last := w[len(w)-1]
	if int(last) >= len(s) {
		return w
	}
	for _, r := range s[last] {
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

var doubleSuffixes = ruleSet{
	'i': {
		{"enci", "ence"}, {"anci", "ance"}, {"bli", "ble"}, {"alli", "al"}, {"entli", "ent"}, {"eli", "e"},
		{"ousli", "ous"}, {"aliti", "al"}, {"iviti", "ive"}, {"biliti", "ble"}, {"logi", "log"},
	},
	'l': {{"ational", "ate"}, {"tional", "tion"}},
	'm': {{"alism", "al"}},
	'n': {{"ization", "ize"}, {"ation", "ate"}},
	'r': {{"izer", "ize"}, {"ator", "ate"}},
	's': {{"iveness", "ive"}, {"fulness", "ful"}, {"ousness", "ous"}},
}

// derivations is step 3.
var derivations = ruleSet{
	'e': {{"icate", "ic"}, {"ative", ""}, {"alize", "al"}},
	'i': {{"iciti", "ic"}},
	'l': {{"ical", "ic"}, {"ful", ""}},
	's': {{"ness", ""}},
}

// suffixes is step 4 without -ment, -ent and -ion, on which the variants differ.
var suffixes = ruleSet{
	'c': {{"ic", ""}},
	'e': {{"ance", ""}, {"ence", ""}, {"able", ""}, {"ible", ""}, {"ate", ""}, {"ive", ""}, {"ize", ""}},
	'i': {{"iti", ""}},
	'l': {{"al", ""}},
	'm': {{"ism", ""}},
	'r': {{"er", ""}},
	's': {{"ous", ""}},
	't': {{"ant", ""}, {"ement", ""}},
	'u': {{"ou", ""}},
}
