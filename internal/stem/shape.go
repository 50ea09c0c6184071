package stem

func ends(w []byte, suffix string) bool {
	return len(w) >= len(suffix) && string(w[len(w)-len(suffix):]) == suffix
}

// isVowel takes y for a vowel only after a consonant.
func isVowel(c byte, afterConsonant bool) bool {
	switch c {
	case 'a', 'e', 'i', 'o', 'u':
		return true
	case 'y':
		return afterConsonant
	}
	return false
}

func isConsonant(w []byte, i int) bool {
	start := i
	for start > 0 && w[start] == 'y' {
		start--
	}
	consonant := false
	for _, c := range w[start : i+1] {
		consonant = !isVowel(c, consonant)
	}
	return consonant
}

func hasVowel(w []byte) bool {
	for i, c := range w {
		if isVowel(c, i > 0) {
			return true
		}
	}
	return false
}

// measure counts the places where a consonant follows a vowel, up to two: no
// rule asks about more.
func measure(w []byte) int {
	m, afterVowel := 0, false
	for i, c := range w {
		vowel := isVowel(c, i > 0 && !afterVowel)
		if afterVowel && !vowel {
			if m++; m == 2 {
				break
			}
		}
		afterVowel = vowel
	}
	return m
}

// endsShort is the paper's condition *o: consonant, vowel, and a consonant
// other than w, x or y.
func (v Variant) endsShort(w []byte) bool {
	n := len(w)
	if n < 2 || !isConsonant(w, n-1) || isConsonant(w, n-2) {
		return false
	}
	if n == 2 {
		return v == NLTK
	}
	return isConsonant(w, n-3) && w[n-1] != 'w' && w[n-1] != 'x' && w[n-1] != 'y'
}
