package mend

import (
	"bytes"
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/stem"
)

// Where a document does not spell a broken word elsewhere, these decide.
var (
	hyphenatedHeads = anycase.Of(`self well non anti half cross ill vice quasi pseudo high low long short full
		twenty thirty forty fifty sixty seventy eighty ninety one two three four five six seven eight nine
		first second third ever best world`)
	hyphenatedTails = anycase.Of(`based term scale old related free level known owned made style wide
		year month week day hour time class range risk specific making called friendly driven up off`)
	solidHeads = anycase.Of(`the and for her his not are was can per any some every over under with out how
		there where what when who which them your him its now never other after through may more further mean
		pro con man car off win sea sun`)
	// solidStems are those of common words that the first two lists would split.
	solidStems = stemsOf(`today sometime meantime lifetime overtime daytime anytime worldwide nationwide lifestyle
		highway highlight highland highness longing longitude shortage shortcoming shortfall shortcut illness crossing
		crossroad selfish antibiotic antibody anticipate antigen antique antidepressant antioxidant antiviral nonsense
		nonetheless everything everyone everybody everywhere everyday social society solution socialist sophisticated
		sovereign soviet solemn solidarity solicit solitary sodium secondary sixteen seventeen eighteen nineteen fourteen
		holiday yesterday birthday saturday thursday tuesday wednesday weekday recall pickup backup takeoff`)
	conjunctions = anycase.Of(`and or to und oder bis`)
	afterGrades  = anycase.Of(`from to in on at by for with after before since as and or but because while when is are was were has have the a`)
)

func stemsOf(list string) anycase.Set {
	words := strings.Fields(list)
	for i, word := range words {
		words[i] = stem.Porter(word)
	}
	return anycase.Of(strings.Join(words, " "))
}

// joinBrokenWords removes the line end, and the hyphen unless it belongs to a
// compound, from each word that is broken across lines.
func joinBrokenWords(ctx context.Context, text string) Text {
	w := writer{source: text}
	var known spellings
	for next, checked := 0, 0; ; {
		n := strings.IndexByte(text[next:], '\n')
		if n < 0 {
			break
		}
		end := len(char.TrimSpace(text[:next+n]))
		next = char.SkipSpace(text, next+n)
		if next-checked > checkEvery {
			if checked = next; ctx.Err() != nil {
				break
			}
		}
		line, soft := strings.CutSuffix(text[:end], softHyphen)
		if !soft {
			var hard bool
			if line, hard = strings.CutSuffix(line, "-"); !hard {
				continue
			}
		}
		head, tail := char.LastWord(line), char.FirstWord(text[next:])
		// A blank line inside a word is a page break or double spacing.
		broken := head != "" && tail != "" && (strings.Count(text[end:next], "\n") == 1 || unicode.IsLower(char.First(tail)))
		switch {
		case !broken && soft:
			w.replace(len(line), end, "")
		case !broken:
		case soft:
			w.join(len(line), next)
		default:
			if known == nil {
				known = spellingsOf(ctx, text)
			}
			switch known.judge(line[:len(line)-len(head)], head, tail, text[next+len(tail):]) {
			case solid:
				w.join(len(line), next)
			case compound:
				w.join(end, next)
			case suspended:
			}
		}
	}
	if end := len(char.TrimSpace(text)); strings.HasSuffix(text[w.copied:max(end, w.copied)], softHyphen) {
		w.replace(end-len(softHyphen), end, "")
	}
	return w.text()
}

// join removes [start, end) and breaks the line a little earlier instead, so that
// the lines still look as wide as they were wrapped. It does so before a small
// letter, where the break cannot be taken for the end of a heading or an item.
func (w *writer) join(start, end int) {
	const shortestLine = 12
	w.replace(start, end, "")
	line := w.clean[max(0, len(w.clean)-char.LongestWord):]
	line = bytes.TrimLeft(line[bytes.LastIndexByte(line, '\n')+1:], " ")
	for i := len(line) - 2; i >= shortestLine; i-- {
		if r, _ := utf8.DecodeRune(line[i+1:]); line[i] == ' ' && unicode.IsLower(r) {
			line[i] = '\n'
			return
		}
	}
}

type hyphenRole uint8

const (
	solid     hyphenRole = iota // inter-national
	compound                    // well-known
	suspended                   // pre- and post-war
)

// spellings counts a document's words and hyphenated pairs, in lower case,
// apart from the pieces of broken words.
type spellings map[string]int

func spellingsOf(ctx context.Context, text string) spellings {
	known := spellings{}
	previous, isTail := -1, false
	for i, checked := 0, 0; i < len(text); {
		if i-checked > checkEvery {
			if checked = i; ctx.Err() != nil {
				break
			}
		}
		word := char.FirstWord(text[i:])
		if word == "" {
			_, size := utf8.DecodeRuneInString(text[i:])
			i += size
			continue
		}
		end := i + len(word)
		hyphen := char.At(text, end) == '-'
		isHead := hyphen && char.IsSpace(char.At(text, end+1))
		if !isHead && !isTail {
			known[strings.ToLower(word)]++
		}
		if previous >= 0 {
			known[strings.ToLower(text[previous:end])]++
		}
		previous, isTail = -1, isHead
		if hyphen && char.InWord(char.First(text[end+1:])) {
			previous = i
		}
		i = end
	}
	return known
}

// judge says what the hyphen between head and tail is for, given the text
// before the one and after the other.
func (s spellings) judge(before, head, tail, after string) hyphenRole {
	last, first := char.Last(head), char.First(tail)
	// A grade or a sign, as in "BBB- from", comes before a word that is never a suffix.
	isGrade := head == strings.ToUpper(head) && unicode.IsLetter(last) && unicode.IsLower(first) && afterGrades.Has(tail)
	head, tail = strings.ToLower(head), strings.ToLower(tail)
	switch whole, hyphenated := s[head+tail], s[head+"-"+tail]; {
	case unicode.IsDigit(last) || unicode.IsDigit(first):
		return compound
	case hyphenated > whole:
		return compound
	case whole > 0:
		return solid
	case isGrade, conjunctions.Has(tail) && startsWithCompound(after, tail):
		return suspended
	case unicode.IsUpper(last) != unicode.IsUpper(first), utf8.RuneCountInString(head) == 1:
		return compound
	case solidStems.Has(stem.Porter(head + tail)):
		return solid
	case hyphenatedHeads.Has(head) && len(tail) > 3, hyphenatedTails.Has(tail) && (len(head) > 3 || head == "so"):
		return compound
	case strings.HasSuffix(before, "-") && (len(head) <= 3 || s[head] > 0), strings.HasPrefix(after, "-") && (len(tail) <= 3 || s[tail] > 0):
		return compound // state-of-the-art
	case len(head) > 2 && len(tail) > 3 && s[head] > 0 && s[tail] > 0 && !solidHeads.Has(head):
		return compound
	}
	return solid
}

// startsWithCompound reports whether the word after a conjunction can complete
// a suspended hyphen. German writes that word solid.
func startsWithCompound(text, conjunction string) bool {
	start := char.SkipSpace(text, 0)
	word := char.FirstWord(text[start:])
	return start > 0 && word != "" && (char.At(text, start+len(word)) == '-' || conjunction == "und" || conjunction == "oder")
}
