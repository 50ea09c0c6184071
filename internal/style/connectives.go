package style

import "github.com/epitome/epitome/annotate"

var (
	// bareConnectives can go whatever follows them.
	bareConnectives = PhrasesOf(`but, and, moreover, furthermore, nevertheless, nonetheless, meanwhile, additionally,
		consequently, thus, therefore, hence, anyway`)
	// pausedConnectives can go only before a comma: "However hard", "Still water",
	// "In addition to".
	pausedConnectives = PhrasesOf(`however, also, still, yet, so, then, now, well, plus, indeed, besides that, besides,
		again, likewise, similarly, conversely, finally, lastly, first of all, first, firstly, second, secondly, third, next,
		actually, basically, in addition, in fact, in other words, in contrast, by contrast, in turn, in short,
		in conclusion, in particular, in the meantime, in any case, for example, for instance, as a result, as such,
		on the other hand, on the contrary, at the same time, of course, after all, even so, that said, that is, what is more, what 's more,
		separately, accordingly, oh, okay, ok, yeah, yep, right, alright, i mean, you know, like`)
	// unpausedConnectives can also go before a subject: "So we left", but not "So many left".
	unpausedConnectives = PhrasesOf(`so, yet, also, however, plus, then, well, yeah, okay, i mean`)
	// innerConnectives can go from between commas. "For example" is not among them,
	// since inside a sentence it mostly introduces that sentence's own example.
	innerConnectives = PhrasesOf(`however, moreover, furthermore, nevertheless, nonetheless, meanwhile, therefore, thus,
		consequently, though, indeed, in addition, in other words, in fact, in turn, by contrast, in contrast, on the other hand`)
	// spokenOpeners can go from the start of speech, where commas are often left out.
	spokenOpeners = PhrasesOf(`yeah, okay, ok, oh, well, so, alright, uh, um, mm, hmm, ah, i mean, you know, .`)
	soPhrases     = PhrasesOf(`so many, so much, so few, so little, so far, so long, well over, well under, well before, well after, well done, you know that, you know what, you know how, you know the, i mean it, i mean that, i mean to`)
	subjects      = PhrasesOf(`i, we, you, he, she, it, they, the, there, this, that, if, when`)
)

// claimOf returns the first token of a sentence's body that is not a connective,
// a filler or a stray mark.
func claimOf(d *annotate.Document, body annotate.Range, spoken bool) int {
	claim := body.From
	for {
		rest := d.Tokens[claim:body.To]
		n := leadIn(rest)
		if n == 0 && spoken && len(rest) > 1 && rest[1].Fold != "-" && soPhrases.Match(rest) == 0 {
			n = spokenOpeners.Match(rest)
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
	if n := bareConnectives.Match(tokens); n > 0 && !completesConnective(tokens[n]) {
		return n
	}
	// "First, second and third" and "Right, left" are lists.
	if n := pausedConnectives.Match(tokens); n > 0 && n+1 < len(tokens) && tokens[n].Fold == "," && tokens[n+1].Fold != "second" && tokens[n+1].Fold != "left" {
		return n + 1
	}
	if n := unpausedConnectives.Match(tokens); n > 0 && (subjects.Match(tokens[n:]) > 0 || IsFiller(tokens[n].Word)) {
		return n
	}
	return 0
}

// completesConnective reports whether the word before a token is needed after
// all: "But for", "Thus far", "And/or", or a title such as "And Then".
func completesConnective(next annotate.Token) bool {
	return next.Fold == "for" || next.Fold == "far" || next.Fold == "/" || next.Capitalized && next.Stop && next.Fold != "i"
}

// InnerConnective returns the length of the connective that tokens start with, if
// a comma or full stop follows it, or 0.
func InnerConnective(tokens []annotate.Token) int {
	if n := innerConnectives.Match(tokens); n < len(tokens) && (tokens[n].Fold == "," || tokens[n].Fold == ".") {
		return n
	}
	return 0
}
