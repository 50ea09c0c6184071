package frame

import (
	"strings"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// The strength of a cue. A shift is another figure, scene or topic.
const hedge, turn, shift, reversal = 1, 2, 3, 4

// Cues are listed by stem, so each stands for all its forms.
var cueStems = sync.OnceValue(func() *wordset.Table[int] {
	stems := new(wordset.Table[int])
	for strength, words := range map[int]string{
		// These undo, correct or warn against what was said.
		reversal: `revoke repeal rescind overturn reverse quash annul void retract withdraw cancel scrap abandon postpone suspend
			disqualify supersede revise lowered downgrade amend correct mistake mistakenly wrongly addendum erroneous erroneously typo misquote
			disregard ignore refute disprove debunk contradict reject overrule veto expire lapse recall erratum aside warning caution danger`,
		// These limit it, doubt it or give it a price.
		turn: `fail error block delay replace refuse decline dismiss acquit defeat lost outside waive exclude exempt unlike otherwise actually
			reality claim believe fear assume suspect according unrelated erase delete destroy permanently irreversible risk fatal
			harm toxic penalty forfeit unconfirmed preliminary provisional pending subject conditional different above`,
		hedge: `depend estimate expect hope plan propose later earlier final overall counted`,
	} {
		for word := range strings.FieldsSeq(words) {
			stems.Set(annotate.EnglishStem(word), strength)
		}
	}
	return stems
})

// unrealStems say that the text around them does not report what happened.
var unrealStems = sync.OnceValue(func() *wordset.Table[bool] {
	stems := new(wordset.Table[bool])
	for word := range strings.FieldsSeq(`imagine imaginary suppose pretend hypothetical scenario simulate rehearsal exercise drill mock joke prank invented
		satire parody novel novelist fiction plot dream example sample template illustration advertisement advert sponsored
		forecast projection rumour rumor hoax scam phishing myth`) {
		stems.Set(annotate.EnglishStem(word), true)
	}
	return stems
})

var (
	contrasts = style.PhrasesOf(`but, however, yet, well ,, or so, although, though, instead, still ,, even so, unfortunately, sadly, in fact,
		in reality, in practice, in truth, so claimed, so said, so says, at least, note`)
	limits = wordset.TableOf(`only unless except until yet although but however instead provided`)
	hedges = wordset.TableOf(`could would might may if`)
	// lacks follow "no" where it denies a claim.
	lacks = wordset.Of(`longer evidence proof benefit effect link sign basis truth difference such`)
)

// textNouns name a piece of discourse. A sentence that has one speaks of the text
// around it, and may say how to take it.
var textNouns = wordset.Of(`statement statements account version message letter report post story script wording words text
	paragraph terms figure figures amounts prices results conclusions findings case bill motion resolution proposal plan demands offer
	experiments view opinion theory argument`)

// setsScene reports whether words say what kind of text is near, or of what time it tells.
func setsScene(words []annotate.Token) bool {
	for n, t := range words {
		// "Wheat prices rose" speaks of no text, while "All prices are in euros" does.
		before, after := foldAt(words, n-1), foldAt(words, n+1)
		if textNouns[t.Fold] && (n == 0 && (after == "in" || after == "are") || n > 0 && words[n-1].Stop && before != "the") ||
			t.Fold == "would" || t.Fold == "ago" || t.Fold == "below" {
			return true
		}
	}
	return false
}

// cueOf returns the strength of a sentence's strongest cue, given all its tokens and
// those after any label.
func cueOf(tokens, words []annotate.Token) (cue int) {
	if contrasts.Match(words) > 0 {
		cue = turn
	}
	for n, t := range tokens {
		switch next := foldAt(tokens, n+1); {
		case (lexis.Falsity | lexis.Denial | lexis.Withdrawal).Has(t.Fold), t.Fold == "no" && lacks[next], t.Fold == "too" && next == "soon",
			t.Stem == "rule" && (next == "out" || foldAt(tokens, n+2) == "out"),
			t.Fold == "off" && !tokens[min(n+1, len(tokens)-1)].IsWord() && n > 0 && (tokens[n-1].Stop || tokens[n-1].Stem == "call"):
			return reversal
		case (lexis.Negation | lexis.Prohibition).Has(t.Fold) || limits.Get(t.Fold):
			cue = max(cue, turn)
		case hedges.Get(t.Fold):
			cue = max(cue, hedge)
		default:
			cue = max(cue, cueStems().Get(t.Stem))
		}
	}
	return cue
}

func isLimit(fold string) bool { return limits.Get(fold) }

func isUnreal(words []annotate.Token) bool {
	for n, t := range words {
		if (unrealStems().Get(t.Stem) || (lexis.Falsity | lexis.Doubt).Has(t.Fold)) && foldAt(words, n-1) != "for" {
			return true
		}
	}
	return false
}
