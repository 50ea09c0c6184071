package style

import (
	"slices"
	"strings"
	"unicode"

	"github.com/epitome/epitome/annotate"
)

var (
	// bareConnectives can go whatever follows them.
	bareConnectives = phrasesOf(`but, and, moreover, furthermore, nevertheless, nonetheless, meanwhile, additionally,
		consequently, thus, therefore, hence, anyway`)
	// pausedConnectives can go only before a comma: "However hard", "Still water",
	// "In addition to".
	pausedConnectives = phrasesOf(`however, also, still, yet, so, then, now, well, plus, indeed, besides that, besides,
		again, likewise, similarly, conversely, finally, lastly, first of all, first, firstly, second, secondly, third, next,
		actually, basically, in addition, in fact, in other words, in contrast, by contrast, in turn, in short,
		in conclusion, in particular, in the meantime, in any case, for example, for instance, as a result, as such,
		on the other hand, on the contrary, at the same time, of course, after all, even so, that said, that is, what is more, what 's more,
		separately, accordingly, oh, okay, ok, yeah, yep, right, alright, i mean, you know, like`)
	// unpausedConnectives can also go before a subject: "So we left", but not "So many left".
	unpausedConnectives = phrasesOf(`so, yet, also, however, plus, then, well, yeah, okay, i mean`)
	// spokenOpeners can go from the start of speech, where commas are often left out.
	spokenOpeners = phrasesOf(`yeah, okay, ok, oh, well, so, alright, uh, um, mm, hmm, ah, i mean, you know, .`)
	soPhrases     = phrasesOf(`so many, so much, so few, so little, so far, so long, well over, well under, well before, well after, well done, you know that, you know what, you know how, you know the, i mean it, i mean that, i mean to`)
	subjects      = phrasesOf(`i, we, you, he, she, it, they, the, there, this, that, if, when`)
)

// claimOf returns the first token of a sentence's body that is not a connective,
// a filler or a stray mark.
func claimOf(d *annotate.Document, body annotate.Range, spoken bool) int {
	claim := body.From
	for {
		rest := d.Tokens[claim:body.To]
		n := leadIn(rest)
		if n == 0 && spoken && len(rest) > 1 && rest[1].Fold != "-" && soPhrases.match(rest) == 0 {
			n = spokenOpeners.match(rest)
		}
		// Keep enough to be a sentence.
		if n == 0 || len(rest)-n < 3 {
			return claim
		}
		claim += n
	}
}

func leadIn(tokens []annotate.Token) int {
	if len(tokens) < 4 {
		return 0
	}
	if first := tokens[0]; first.Fold == "," || IsFiller(first.Word) && tokens[1].Fold == "," {
		return 1
	}
	if n := NoiseMark(tokens); n > 0 {
		return n
	}
	if n := bareConnectives.match(tokens); n > 0 && !completesConnective(tokens[n]) {
		return n
	}
	// "First, second and third" and "Right, left" are lists.
	if n := pausedConnectives.match(tokens); n > 0 && n+1 < len(tokens) && tokens[n].Fold == "," && tokens[n+1].Fold != "second" && tokens[n+1].Fold != "left" {
		return n + 1
	}
	if n := unpausedConnectives.match(tokens); n > 0 && (subjects.match(tokens[n:]) > 0 || IsFiller(tokens[n].Word)) {
		return n
	}
	return 0
}

// completesConnective reports whether the word before a token is needed after
// all: "But for", "Thus far", "And/or", or a title such as "And Then".
func completesConnective(next annotate.Token) bool {
	return next.Fold == "for" || next.Fold == "far" || next.Fold == "/" || next.Capitalized && next.Stop && next.Fold != "i"
}

// verdicts look like datelines, but say what to make of the sentence.
var verdicts = phrasesOf(`myth, fact, false, true, fake, hoax, claim, rumor, rumour, wrong, misleading, unconfirmed, warning, correction, opinion, not, no, never`)

var editorialNotes = phrasesOf(`citation needed, edit, inaudible, crosstalk, laughter, applause, clarification needed`)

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
		n := 1 + editorialNotes.match(tokens[1:])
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
	if verdicts.match(tokens) > 0 {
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
