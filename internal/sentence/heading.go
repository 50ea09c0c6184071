package sentence

import (
	"context"
	"strings"
	"unicode"

	"github.com/epitome/epitome/internal/char"
)

// markHeadings finds the headings among the short lines that have no terminal
// mark. The others are items without bullets, messages or turns of speech.
func markHeadings(ctx context.Context, text string, sentences []Sentence) {
	for i := 0; i < len(sentences); {
		end := i
		for end < len(sentences) && isBare(text, sentences, end) {
			if end++; end%1024 == 0 && ctx.Err() != nil {
				return
			}
		}
		// A heading has something under it.
		if end > i && end < len(sentences) {
			markRun(sentences[i:end], i == 0, i > 0 && text[sentences[i-1].End-1] == ':')
		}
		i = end + 1
	}
	for i := range sentences {
		if sentences[i].onMarkedLine {
			sentences[i].Kind = Heading
		}
	}
}

// startsMarkedLine reports whether a sentence is a rule, or starts a line with "# ".
func startsMarkedLine(text string, s Sentence) bool {
	own := text[s.Start:s.End]
	return isHashHeading(own) && len(lineAt(text[s.Start:])) <= widestWrap || isRule(own)
}

// markRun marks the headings in a run of bare lines, which may be at the top of
// the text or introduced by a colon.
func markRun(run []Sentence, atTop, introduced bool) {
	const mostAtTop, mostStacked = 5, 2
	if atTop && len(run) <= mostAtTop {
		for i := range run {
			run[i].Kind = Heading
		}
		return
	}
	// Lines with no blank line between them form a group. Only a small one at the
	// end of the run can head what follows.
	start := len(run) - 1
	for start > 0 && !run[start].afterBlank {
		start--
	}
	spacedList := start > 0 && run[start-1].afterBlank && (introduced || len(run) > mostAtTop)
	if len(run)-start > mostStacked || introduced && start == 0 || spacedList {
		return
	}
	if len(run) <= mostStacked && !introduced {
		start = 0
	}
	for i := start; i < len(run); i++ {
		run[i].Kind = Heading
	}
}

// isBare reports whether a sentence has its lines to itself and the shape of a heading.
func isBare(text string, sentences []Sentence, i int) bool {
	const mostWords, mostBytes = 20, 300
	s := &sentences[i]
	if s.closed || !s.startsLine || !s.endsLine || s.Kind != Prose || s.End-s.Start > mostBytes {
		return false
	}
	own := text[s.Start:s.End]
	first, last := char.First(own), char.Last(strings.TrimRightFunc(own, isQuote))
	if strings.ContainsRune(",;:-–—：", last) && !isRule(own) || isTerminal(last) || unicode.IsLower(first) && !strings.ContainsFunc(char.FirstWord(own), unicode.IsUpper) {
		return false
	}
	if isHashHeading(own) || strings.Contains(own, "://") && strings.Count(own, " ") > 6 {
		return false
	}
	if hasLabel(own) && isAmongTurns(text, sentences, i) {
		return false
	}
	words := 0
	for range strings.FieldsSeq(own) {
		words++
	}
	return words <= mostWords
}

// hasLabel reports whether the text starts as a turn of speech does: "Grad B: ".
func hasLabel(text string) bool {
	const longestLabel = 48
	label, _, found := strings.Cut(text[:min(len(text), longestLabel)], ": ")
	return found && unicode.IsUpper(char.First(label)) && strings.IndexByte(label, '\n') < 0 && strings.Count(label, " ") < 6
}

// isAmongTurns reports whether the line above or below a sentence has a label.
func isAmongTurns(text string, sentences []Sentence, i int) bool {
	const longestTurn = 64
	if i+1 < len(sentences) && hasLabel(text[sentences[i+1].Start:]) {
		return true
	}
	for j := i - 1; j >= max(0, i-longestTurn); j-- {
		if sentences[j].startsLine {
			return hasLabel(text[sentences[j].Start:])
		}
	}
	return false
}
