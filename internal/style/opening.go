package style

import (
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
)

// verdicts look like datelines, but say what to make of the sentence.
var verdicts = PhrasesOf(`myth, fact, false, true, fake, hoax, claim, rumor, rumour, wrong, misleading, unconfirmed, warning, correction, opinion, not, no, never`)

var editorialNotes = PhrasesOf(`citation needed, edit, inaudible, crosstalk, laughter, applause, clarification needed`)

// NoiseMark returns the length of the footnote or transcriber's mark that tokens
// start with, such as [12] or {pause}, or 0.
func NoiseMark(tokens []annotate.Token) int {
	if len(tokens) < 3 {
		return 0
	}
	switch tokens[0].Fold {
	case "{":
		if tokens[1].Kind == annotate.Letters && len(tokens[1].Fold) > 2 && tokens[2].Fold == "}" {
			return 3
		}
	case "[":
		n := 1 + editorialNotes.Match(tokens[1:])
		if n == 1 && tokens[1].Kind == annotate.Number && len(tokens[1].Fold) <= 3 {
			n++
		}
		if n > 1 && n < len(tokens) && tokens[n].Fold == "]" {
			return n + 1
		}
	}
	return 0
}

// bodyOf returns the first token of a sentence after its bullet, speaker or dateline.
func bodyOf(d *annotate.Document, index int, speaker annotate.Range) int {
	sentence := d.Sentences[index]
	from, last := sentence.Tokens.From, sentence.Tokens.To-1
	if speaker.To > from {
		return min(speaker.To, last)
	}
	if first := d.Tokens[from]; sentence.Kind == annotate.ListItem && (!first.IsWord() || strings.ContainsAny(first.Fold, ".)")) ||
		isBullet(first.Fold) && from < last && d.Tokens[from+1].Start > first.End {
		return min(from+1, last)
	}
	if index < 3 {
		return from + dateline(d.TokensOf(sentence.Tokens))
	}
	return from
}

func isBullet(mark string) bool { return isDash(mark) || mark == "*" || mark == "•" }

func isDash(mark string) bool {
	return mark == "-" || mark == "--" || mark == "–" || mark == "—" || mark == "_"
}

func isDashToken(t annotate.Token) bool { return t.Fold != "-" && isDash(t.Fold) }

// isPlace reports whether capitalized words have the form of "Leeds, England".
func isPlace(tokens []annotate.Token) bool {
	return len(tokens) <= 5 && slices.IndexFunc(tokens, func(t annotate.Token) bool { return t.Fold == "," }) > 0
}

// dateline returns the length of an opening such as "OSLO, May 3 (Reuters) -", or 0.
func dateline(tokens []annotate.Token) int {
	const longest = 14
	if verdicts.Match(tokens) > 0 {
		return 0
	}
	marked := len(tokens[0].Text) > 2 && tokens[0].Capitalized && !strings.ContainsFunc(tokens[0].Text, unicode.IsLower)
	for i := 1; i < min(longest, len(tokens)-3); i++ {
		token := tokens[i]
		agency := tokens[i-1].Fold == ")"
		hyphen := token.Fold == "-" && token.Start == tokens[i-1].End && !agency
		if ends := isDash(token.Fold) && !hyphen || token.Fold == ":" && agency; ends {
			// "NASA - the space agency - said" is no dateline.
			next := tokens[i+1]
			if (marked || agency || isPlace(tokens[:i]) && !slices.ContainsFunc(tokens[i+1:], isDashToken)) && (next.Capitalized || next.Kind != annotate.Letters) {
				return i + 1
			}
			return 0
		}
		if token.Kind == annotate.Letters && !token.Capitalized {
			return 0
		}
	}
	return 0
}
