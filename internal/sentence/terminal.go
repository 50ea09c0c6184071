package sentence

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/irregular"
)

func isTerminal(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '.' || r == '!' || r == '?'
	}
	return r == '…' || (r < '‐' || r > '‧') && unicode.Is(unicode.Sentence_Terminal, r)
}

func isQuote(r rune) bool {
	return r == '"' || r == '\'' || r == '«' || r == '»' || '‘' <= r && r <= '‟' || r == '‹' || r == '›'
}

func isCloser(r rune) bool {
	return r == ')' || r == ']' || r == '*' || r == '_' || isQuote(r) || r > 0x3000 && unicode.Is(unicode.Pe, r)
}

// ending is a run of terminal marks with what clings to it.
type ending struct {
	// The marks are [start, marksEnd). Closing quotes, brackets and footnote
	// numbers follow up to end.
	start, marksEnd, end int
	dots                 int
	// strong is true if a mark is neither a period nor an ellipsis, and wide if
	// one belongs to a script that needs no space or capital after it.
	strong, wide bool
	// spaced is true for dots set apart: ". . ."
	spaced bool
	quoted bool
}

func (s *scanner) endingAt(i int) ending {
	const longest = 256
	e, text := ending{start: i}, s.text
	for i < len(text) && i-e.start < longest {
		r, size := utf8.DecodeRuneInString(text[i:])
		if char.IsSpace(text[i]) {
			next := char.SkipSpace(text, i)
			if char.At(text, next) != text[i-1] || char.IsAlnum(char.At(text, next+1)) || char.LineEnds(text[i:next]) > 1 {
				break
			}
			i, e.spaced = next, true
			continue
		}
		if !isTerminal(r) {
			break
		}
		switch r {
		case '.':
			e.dots++
		case '…':
			e.dots += 3
		default:
			e.strong, e.wide = true, e.wide || r >= utf8.RuneSelf
		}
		i += size
	}
	e.marksEnd = i
	for i < len(text) && i-e.marksEnd < longest {
		r, size := utf8.DecodeRuneInString(text[i:])
		if note := footnoteEnd(text, i); note > i {
			i = note
			continue
		}
		if r == ' ' || r == '\n' {
			next := char.SkipSpace(text, i)
			if next == len(text) || char.LineEnds(text[i:next]) > 1 {
				break
			}
			if end := s.trailerEnd(i, next); end > next {
				i = end
				continue
			}
			if r, size = utf8.DecodeRuneInString(text[next:]); !s.closesAfterSpace(r, i, next, size) {
				break
			}
			i = next
		} else if !isCloser(r) || e.wide && (r == '“' || r == '‘') {
			break
		}
		e.quoted = e.quoted || isQuote(r) || r == '」' || r == '』'
		i += size
	}
	e.end = i
	return e
}

// closesAfterSpace reports whether the mark r at next belongs to the sentence
// before it, as in French and in text that was split into tokens.
func (s *scanner) closesAfterSpace(r rune, space, next, size int) bool {
	if r != '"' && r != '»' && r != '”' && r != ')' && r != '\'' {
		return false
	}
	if r == '\'' {
		if char.At(s.text, next+1) != '\'' {
			return false
		}
		size++
	}
	if next+size < len(s.text) && !char.IsSpace(s.text[next+size]) {
		return false
	}
	const longestQuote = 2000
	return r != '"' || strings.Count(s.text[max(s.paragraphStart, space-longestQuote):space], `"`)%2 == 1
}

// trailerEnd returns the end of a footnote mark or an emoticon at next, which
// belongs to the sentence that ends at space, or next.
func (s *scanner) trailerEnd(space, next int) int {
	end := next
	switch c := s.text[next]; {
	case c == '[' && char.IsDigit(char.At(s.text, next+1)):
		if char.LineEnds(s.text[space:next]) == 0 || s.isFull(space, next) {
			end = footnoteEnd(s.text, next)
		}
	case c == ':' || c == ';':
		if end++; char.At(s.text, end) == '-' {
			end++
		}
		if end++; strings.IndexByte(")(DP/", char.At(s.text, end-1)) < 0 {
			return next
		}
	}
	following := char.First(s.text[char.SkipSpace(s.text, end):])
	if char.InWord(char.First(s.text[end:])) || unicode.IsLower(following) && s.text[next] == '[' {
		return next
	}
	return end
}

// footnoteEnd returns the end of a mark such as "[12]", "(3)" or "²" at i, or i.
func footnoteEnd(text string, i int) int {
	const longest = 24
	if end := char.SkipDigits(text, i+1); text[i] == '(' && end > i+1 && end < i+4 && char.At(text, end) == ')' {
		return end + 1
	}
	if text[i] == '[' {
		near := text[i:min(i+longest, len(text))]
		if n := strings.IndexByte(near, ']'); n > 1 && (char.IsDigit(near[1]) || n == 2 || strings.HasSuffix(near[:n], "needed")) && !strings.Contains(near[:n], "\n\n") {
			return i + n + 1
		}
	}
	if r, size := utf8.DecodeRuneInString(text[i:]); r >= utf8.RuneSelf && strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹", r) {
		return i + size
	}
	return i
}

// atTerminal decides on the marks at i, and returns where to read on.
func (s *scanner) atTerminal(i int) int {
	if s.text[i] == '.' {
		if end := s.endBeforeItem(i); end > 0 {
			return s.cut(end, false)
		}
	}
	e := s.endingAt(i)
	next := char.SkipSpace(s.text, e.end)
	before := s.text[s.current.Start:i]
	switch {
	case next == len(s.text):
		return s.cut(e.end, true)
	case char.LineEnds(s.text[e.end:next]) > 1:
		return s.cut(e.end, true)
	case i < s.asideEnd, before == "" && e.dots > 0:
	case e.wide:
		// Japanese reports speech with a particle after the closing quote.
		if !e.quoted || !strings.ContainsRune("とっ", char.First(s.text[next:])) {
			return s.cut(e.end, true)
		}
	case next == e.end:
		if end := s.unspacedEnd(before, e); end > 0 {
			return s.cut(end, true)
		}
	case e.spaced && e.dots == 4 && e.end == e.marksEnd && char.InWord(char.Last(before)) && unicode.IsUpper(char.First(s.text[next:])):
		// A period, and then an ellipsis that opens the next sentence.
		return s.cut(i+1, true)
	case s.endsSentence(before, e, next):
		return s.cut(e.end, true)
	}
	if n := strings.LastIndexByte(s.text[i:e.end], '\n'); n >= 0 {
		s.lineStart = char.SkipSpace(s.text, i+n)
	}
	return e.end
}

// endsSentence decides on an ending that white space follows, up to next.
func (s *scanner) endsSentence(before string, e ending, next int) bool {
	after := s.text[next:]
	first := char.First(after)
	if first == ',' || first == ';' || first == ':' && char.IsSpace(char.At(after, 1)) || first == '&' {
		return false
	}
	newLine := char.LineEnds(s.text[e.end:next]) > 0
	if newLine && s.lineStartsItem(e.end, next) {
		return true
	}
	opening := skipOpeners(after)
	first = char.First(opening)
	lower := unicode.IsLower(first)
	// A line that stops short of the margin was ended on purpose.
	shortLine := newLine && s.layout.width > 0 && !s.isFull(e.end, next)
	switch {
	case (before == "Q" || before == "A") && s.current.startsLine && !newLine && e.dots == 1:
		return false // the label of a question or an answer
	case e.end > e.marksEnd && lower && (e.quoted || s.text[e.end-1] == ')' && !startsWithBracket(before)):
		return false
	case e.strong && e.quoted:
		return !isAttribution(after)
	case e.strong && lower:
		word := char.LastWord(before)
		isName := unicode.IsUpper(char.First(word)) && e.marksEnd-e.start == 1 && s.text[e.start] == '!'
		return !isName && len(opening) == len(after)
	case e.strong:
		return !exclaimedNames.Has(char.LastWord(before)) || startsSentence(opening)
	case e.dots > 1:
		if strings.HasSuffix(before, "[") || strings.HasSuffix(before, "(") {
			return false
		}
		word := char.FirstWord(opening)
		return shortLine || e.dots == 2 && !lower || !lower && (e.dots > 3 || e.quoted || word != "I" && startsSentence(opening))
	}
	return s.periodEnds(before, e, opening, shortLine)
}

func startsWithBracket(text string) bool { return strings.HasPrefix(text, "(") }

// skipOpeners passes over the quotes, brackets and dashes before a first word.
func skipOpeners(text string) string {
	const most = 12
	for i, r := range text {
		if i > most || char.InWord(r) || !isQuote(r) && !strings.ContainsRune("([¿¡—–-*_ ", r) {
			return text[i:]
		}
	}
	return ""
}

// startsSentence reports whether the text opens with a capitalized word that is
// seldom capitalized inside a sentence.
func startsSentence(text string) bool {
	word := char.FirstWord(text)
	if rest := text[len(word):]; strings.HasPrefix(rest, "'t") || strings.HasPrefix(rest, "’t") {
		return char.IsUpper(text[0]) // "Don't", but not "Don"
	}
	isInitial := len(word) == 1 && char.At(text, 1) == '.'
	isAcronym := len(word) > 1 && char.IsUpper(word[1])
	return unicode.IsUpper(char.First(word)) && !isInitial && !isAcronym && starters.Has(word)
}

// isAttribution reports whether the text says who spoke the quotation before
// it: "Ines asked", "the old man said".
func isAttribution(text string) bool {
	const longestSubject = 3
	for n := range longestSubject + 1 {
		word := char.FirstWord(text)
		if n > 0 && speechVerbs.Has(word) {
			return true
		}
		// A capitalized pronoun or article starts a sentence of its own.
		if !unicode.IsUpper(char.First(word)) || word != "I" && starters.Has(word) && !honorifics.Has(word) {
			return false
		}
		text = text[len(word):]
		if honorifics.Has(word) {
			text = strings.TrimPrefix(text, ".")
		}
		text = text[char.SkipSpace(text, 0):]
	}
	return false
}

// unspacedEnd returns where a sentence ends whose marks touch what follows, as
// in "held.Crews" and "risk.12 The", or 0.
func (s *scanner) unspacedEnd(before string, e ending) int {
	after := s.text[e.end:]
	word, next := char.LastWord(before), char.FirstWord(after)
	if char.IsIdeographic(char.First(after)) && (e.strong || char.IsIdeographic(char.Last(before))) {
		return e.end
	}
	if e.dots > 1 || next == "" || word == "" && !isCloser(char.Last(before)) || inAddress(before[:len(before)-len(word)], after[len(next):]) {
		return 0
	}
	if !e.strong && word != "" && (utf8.RuneCountInString(word) < 2 || s.lookUp(word) != none) {
		return 0
	}
	if char.IsDigit(after[0]) {
		end := e.end
		for c := s.text[end]; end-e.end < 12 && (char.IsDigit(c) || (c == ',' || c == '-') && char.IsDigit(char.At(s.text, end+1))); c = char.At(s.text, end) {
			end++
		}
		if following := char.SkipSpace(s.text, end); len(word) > 3 && unicode.IsLower(char.First(word)) && unicode.IsLower(char.Last(word)) &&
			char.IsUpper(char.At(s.text, following)) && (following > end || unicode.IsLower(char.First(s.text[following+1:]))) {
			return end
		}
		return 0
	}
	first, size := utf8.DecodeRuneInString(next)
	rest := next[size:]
	if !unicode.IsUpper(first) || rest != strings.ToLower(rest) || suffixes.Has(next) && !starters.Has(next) {
		return 0
	}
	if !e.strong && e.end == e.marksEnd && word != "" && !showsBreak(before, after) {
		return 0
	}
	if e.quoted && e.end-e.marksEnd == 1 && strings.Count(before[max(0, len(before)-maxBytes):], `"`)%2 == 0 && s.text[e.marksEnd] == '"' {
		return e.marksEnd
	}
	return e.end
}

// showsBreak decides on a period with no space after it. "Jane.Doe" and
// "http.Client" are names, so it takes a sign that a sentence starts: a word such
// as "The", or a plural or a past verb after a plain word, as in "held.Crews went".
func showsBreak(before, after string) bool {
	word, next := char.LastWord(before), char.FirstWord(after)
	rest := after[len(next):]
	second := char.FirstWord(rest[char.SkipSpace(rest, 0):])
	if startsSentence(after) {
		// "errors.Is to compare", "time.Now."
		endsName := second == "" && !strings.HasPrefix(rest, ",") && !strings.HasPrefix(rest, "'") && !strings.HasPrefix(rest, "’")
		return !endsName && (len(next) > len("After") || !afterName.Has(second))
	}
	earlier := char.LastWord(char.TrimSpace(before[:len(before)-len(word)]))
	isPlain := unicode.IsLower(char.First(word)) && (len(word) >= 4 && strings.ContainsAny(word, "aeiouy") || shortWords.Has(word))
	if !isPlain || earlier == "" || strings.ContainsAny(word, "0123456789") || strings.EqualFold(word, next) || second == "" || afterName.Has(second) {
		return false
	}
	_, isIrregular := irregular.Base(second)
	return strings.HasSuffix(next, "s") || strings.HasSuffix(next, "ly") || strings.HasSuffix(next, "ing") ||
		strings.HasSuffix(word, "ed") || strings.HasSuffix(second, "ed") || isIrregular && second != "is" && second != "has"
}

// inAddress reports whether two joined words, with this text before and after
// them, are part of an address, a path or a piece of code.
func inAddress(before, after string) bool {
	if strings.ContainsRune("./@\\_=:", char.Last(before)) || strings.ContainsRune("/@\\_=(", char.First(after)) {
		return true
	}
	if char.At(after, 0) == '.' && char.At(after, 1)-'a' < 26 {
		return true
	}
	before = before[max(0, len(before)-char.LongestWord):]
	return strings.Contains(before[strings.LastIndexAny(before, " \n")+1:], "/")
}

// atOpeningBracket keeps a short aside within the sentence that holds it.
func (s *scanner) atOpeningBracket(i int) {
	const longestAside = 240
	if i < s.asideEnd || i == s.current.Start && s.text[i] < utf8.RuneSelf {
		return
	}
	closer := ")"
	switch char.First(s.text[i:]) {
	case '[':
		closer = "]"
	case '「':
		closer = "」"
	case '『':
		closer = "』"
	case '（':
		closer = "）"
	}
	near := s.text[i:min(i+longestAside, len(s.text))]
	n := strings.Index(near, closer)
	if n < 0 || strings.HasSuffix(s.text[:i], ":") || strings.HasSuffix(s.text[:i], ":-") {
		return
	}
	// The marks just before the bracket may still end the sentence.
	s.asideEnd = i + len(strings.TrimRightFunc(near[:n], func(r rune) bool { return r == ' ' || isTerminal(r) || isQuote(r) }))
}

func isThaiOrLao(r rune) bool { return 0x0E01 <= r && r <= 0x0EDF }

// endsThaiSentence decides on the space at i. Thai and Lao have no period: a
// space ends a sentence or a clause, and also sets off names and numbers.
func (s *scanner) endsThaiSentence(i int) bool {
	const bytesPerLetter, shortestSentence, shortestClause = 3, 30, 12
	after := s.text[char.SkipSpace(s.text, i):]
	return i-s.current.Start >= shortestSentence*bytesPerLetter && isThaiOrLao(char.First(after)) &&
		len(char.FirstWord(after)) >= shortestClause*bytesPerLetter &&
		len(char.LastWord(s.text[:i])) >= shortestClause*bytesPerLetter
}
