package token

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
)

var (
	clitics = anycase.Of(`s re ve ll d m em`)
	fused   = anycase.Of(`cannot gonna gotta wanna dont doesnt didnt isnt arent wasnt werent havent hasnt hadnt
		cant wont aint couldnt wouldnt shouldnt`)
	// elisions are the French and Italian words that lose a vowel: "l'eau".
	elisions = anycase.Of(`l d j n m t s c qu jusqu lorsqu puisqu dell all nell sull dall un`)
	// prefixes keep their hyphen.
	prefixes = anycase.Of(`e u x anti arch bi co counter cross de eco ex extra hyper inter intra macro mega micro
		mid mini mis multi neo non over pan para peri post pre pro pseudo psycho quasi re semi socio sub super
		tri ultra un uni vice`)
	units = anycase.Of(`am pm k m mm cm km kg g mg mcg ml lb lbs oz ft mph kph gb mb kb tb ghz mhz hz hr hrs min mins
		yr yrs bn million billion day days year years`)
	domains = anycase.Of(`com org net edu gov mil int info io uk de fr ru cn jp au ca eu`)
)

// wordEnd returns the end of a token that starts with a letter or a digit.
func (s *Scanner) wordEnd(start int) int {
	text := s.text
	if char.IsDigit(text[start]) {
		if end := codeEnd(text, start); end > start {
			return end
		}
	}
	end := s.runEnd(start)
	for end < len(text) {
		word := text[start:end]
		if address := addressEnd(text, start, end); address > end {
			return address
		}
		if size := apostropheLen(text[end:]); size > 0 {
			switch tail := char.FirstWord(text[end+size:]); {
			case (tail == "t" || tail == "T") && word[len(word)-1]|0x20 == 'n':
				if len(word) > 1 {
					return end - 1
				}
				return end + size + 1
			case tail == "s" && char.IsDigit(word[len(word)-1]) && word[len(word)-1] == '0':
				return end + size + 1 // the 1960's
			case tail == "" || clitics.Has(tail) || text[end] == '`' || char.IsDigit(tail[0]) || char.IsIdeographic(char.First(tail)):
				return start + fusedEnd(word)
			case elisions.Has(word) && word != "D" && strings.ContainsRune("aeiouyhàâéèêîôœ", unicode.ToLower(char.First(tail))):
				return end + size
			}
			end = s.runEnd(end + size)
			continue
		}
		next := text[min(end+1, len(text)):]
		if !s.joins(word, text[end], next) {
			break
		}
		end = s.runEnd(end + 1)
	}
	word := text[start:end]
	switch {
	case char.At(text, end) == '.' && s.ownsPeriod(word, text[end+1:]):
		return end + 1
	case char.IsDigit(word[0]):
		if number := strings.TrimRightFunc(word, unicode.IsLetter); len(number) < len(word) && units.Has(word[len(number):]) {
			return start + len(number)
		}
	case len(word) == 1 && char.IsUpper(word[0]) && strings.HasPrefix(text[end:], "++"):
		return end + 2
	}
	return start + fusedEnd(word)
}

// joins reports whether a mark holds a word and the text after it in one token.
func (s *Scanner) joins(word string, mark byte, next string) bool {
	if mark == ' ' || next == "" {
		return false
	}
	first, last := char.First(next), char.Last(word)
	if !char.InWord(first) || char.IsIdeographic(first) || char.IsIdeographic(last) {
		return false
	}
	digits := unicode.IsDigit(first) && unicode.IsDigit(last)
	switch mark {
	case '.':
		// "Dr.Reyes" and "No.5" lack a space; "Ph.D" and "example.com" do not.
		return digits || unicode.IsLower(first) || len(word) <= 2 && len(char.FirstWord(next)) == 1 && !unicode.IsDigit(first) ||
			!s.Splitter.IsAbbreviation(word) || utf8.RuneCountInString(char.FirstWord(next)) == 1 && unicode.IsUpper(first)
	case ',', ':':
		return digits
	case '/':
		return digits || len(word) == 1 && len(char.FirstWord(next)) == 1 // 1/2, w/o
	case '-':
		return unicode.IsLetter(first) && prefixes.Has(word) && char.At(next, len(char.FirstWord(next))) != '-'
	case '&':
		return len(word) <= 2 && len(char.FirstWord(next)) <= 2
	case '_':
		return true
	}
	return false
}

// ownsPeriod reports whether the period between a word and the rest of its
// sentence is part of the word. The last period of a sentence is a token.
func (s *Scanner) ownsPeriod(word, rest string) bool {
	if strings.HasPrefix(rest, "..") {
		return false
	}
	if rest == "" || !strings.ContainsFunc(rest, func(r rune) bool { return char.InWord(r) || r == '.' || r == '?' || r == '!' }) {
		return false
	}
	unlisted := len(word) <= 4 && char.IsLetter(word[0]) && char.IsSpace(rest[0]) && unicode.IsLower(char.First(rest[char.SkipSpace(rest, 0):]))
	return unlisted || s.Splitter.IsAbbreviation(word)
}

func apostropheLen(text string) int {
	switch c := char.At(text, 0); {
	case c == '\'' || c == '`':
		return 1
	case c >= utf8.RuneSelf && (strings.HasPrefix(text, "’") || strings.HasPrefix(text, "´")):
		return utf8.RuneLen(char.First(text))
	}
	return 0
}

// fusedEnd returns the length of the first token in a word such as "cannot".
func fusedEnd(word string) int {
	n := len(word)
	if fusedTails[word[max(n-2, 0)]&31]>>(word[n-1]&31)&1 == 0 {
		return n
	}
	return splitFused(word)
}

// fusedTails has a bit for each pair of letters that ends a fused word. It rules
// out nearly every other word on one branch that predicts well.
var fusedTails = func() (tails [32]uint32) {
	for word := range fused {
		tails[word[len(word)-2]&31] |= 1 << (word[len(word)-1] & 31)
	}
	return tails
}()

func splitFused(word string) int {
	switch {
	case len(word) < len("dont") || len(word) > len("shouldnt") || !fused.Has(word):
		return len(word)
	case strings.EqualFold(word, "cannot"):
		return len("can")
	}
	return len(word) - 2
}

// codeEnd returns the end of a telephone number or of a date with hyphens, or
// start. A range such as "10-20" is three tokens.
func codeEnd(text string, start int) int {
	end, groups := char.SkipDigits(text, start), 1
	first := end - start
	for char.At(text, end) == '-' && char.IsDigit(char.At(text, end+1)) {
		end = char.SkipDigits(text, end+1)
		groups++
	}
	last := end - start - first - 1
	if !char.IsLetter(char.At(text, end)) && (groups > 2 || groups == 2 && last == 4 && (first == 3 || first == 5) && text[end-2:end] != "00") {
		return end
	}
	return start
}

// addressEnd returns the end of the URL or e-mail address that starts with the
// word [start, end), or end.
func addressEnd(text string, start, end int) int {
	word := text[start:end]
	switch text[end] {
	case ':':
		if strings.HasPrefix(text[end:], "://") || word == "mailto" {
			return urlEnd(text, end)
		}
	case '/':
		if hasDomain(word) {
			return urlEnd(text, end)
		}
	case '.', '-', '+', '@':
		if text[end] == '.' && strings.EqualFold(word, "www") {
			return urlEnd(text, end)
		}
		at := end
		for at-start < char.LongestWord && inMailbox(char.At(text, at)) {
			at++
		}
		if char.At(text, at) == '@' && char.IsAlnum(char.At(text, at+1)) {
			for at++; inMailbox(char.At(text, at)); {
				at++
			}
			return len(strings.TrimRight(text[:at], ".-+"))
		}
	}
	return end
}

func inMailbox(c byte) bool { return char.IsAlnum(c) || c == '.' || c == '-' || c == '_' || c == '+' }

func hasDomain(word string) bool {
	dot := strings.LastIndexByte(word, '.')
	return dot > 0 && domains.Has(word[dot+1:])
}

// urlEnd reads on from i, and leaves out the punctuation around the URL.
func urlEnd(text string, i int) int {
	end, depth := i, 0
	for n, r := range text[i:] {
		switch r {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		if depth < 0 || strings.ContainsRune(" \n<>\"", r) || r >= utf8.RuneSelf && (!char.InWord(r) || char.IsIdeographic(r)) {
			break
		}
		if !strings.ContainsRune(".,;:!?'*([", r) {
			end = i + n + utf8.RuneLen(r)
		}
	}
	return end
}

// IsAddress reports whether a token is a URL or an e-mail address.
func IsAddress(token string) bool {
	if !strings.ContainsAny(token, ".@:") || !char.IsAlnum(token[0]) {
		return false
	}
	host, _, _ := strings.Cut(token, "/")
	return strings.Contains(token, "://") || strings.Contains(token, "@") || hasDomain(host) ||
		len(token) > 4 && strings.EqualFold(token[:4], "www.")
}
