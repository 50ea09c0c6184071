package frame

import (
	"slices"
	"strings"
	"sync"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// Caution is a sentence that may overturn or limit a passage. No rule can be sure
// of that, so it is no part of the frame. It only has a better claim to spare room
// than the next passage has.
type Caution struct {
	annotate.Passage
	// Weight adds the strength of its cue to that of its ties to the passage.
	Weight int
}

// The strength of a cue.
const hedge, turn, reversal = 1, 2, 3

// Cues are listed by stem, so each stands for all its forms.
var cueStems = sync.OnceValue(func() *wordset.Table[int] {
	stems := new(wordset.Table[int])
	for strength, words := range map[int]string{
		// These undo, correct or warn against what was said.
		reversal: `revoke repeal rescind overturn reverse quash annul void retract withdraw cancel scrap abandon postpone suspend
			disqualify supersede revise lowered downgrade amend correct mistake mistakenly erroneous erroneously typo misquote
			disregard ignore refute disprove debunk contradict reject overrule veto expire lapse recall erratum aside warning caution danger`,
		// These limit it, doubt it or give it a price.
		turn: `fail error block delay replace refuse decline dismiss acquit defeat waive exclude exempt unlike otherwise actually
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
	for word := range strings.FieldsSeq(`imagine suppose pretend hypothetical scenario simulate rehearsal exercise drill mock joke prank
		satire parody novel novelist fiction plot dream example sample template illustration advertisement advert sponsored
		forecast projection rumour rumor hoax scam phishing myth`) {
		stems.Set(annotate.EnglishStem(word), true)
	}
	return stems
})

var (
	contrasts = style.PhrasesOf(`but, however, yet, well ,, or so, although, though, instead, still ,, even so, unfortunately, sadly, in fact,
		in reality, in practice, in truth, so claimed, so said, so says, at least, note`)
	limits = wordset.Of(`only unless except until yet although but however instead provided`)
	hedges = wordset.Of(`could would might may if`)
	// lacks follow "no" where it denies a claim.
	lacks = wordset.Of(`longer evidence proof benefit effect link sign basis truth difference such`)
)

// Cautions returns the sentences that may overturn or limit a passage, the likeliest
// first. It reads those around the passage, and the given ones from elsewhere.
func (r *Reader) Cautions(p annotate.Passage, elsewhere []annotate.Passage) []Caution {
	const before, after, smallInput = 4, 8, 30
	s := r.search(p, References)
	// A small input has few other answers for a caution to displace.
	small, bonus := !r.isPart && r.collection.SentenceCount() <= smallInput, 0
	if small {
		bonus, elsewhere = 3, r.collection.Passages()
	}
	var found []Caution
	for i := max(0, p.Sentences.From-before); i < min(p.Sentences.To+after, len(s.cues)); i++ {
		elsewhere = append(slices.Clip(elsewhere), s.d.Passage(i))
	}
	for _, other := range elsewhere {
		isNew := !other.Overlaps(p) && !slices.ContainsFunc(found, func(c Caution) bool { return c.Overlaps(other) })
		if weight := s.weigh(other, small); weight > 0 && isNew {
			found = append(found, Caution{other.Document.Passage(other.Sentences.From), weight + bonus})
		}
	}
	slices.SortStableFunc(found, func(a, b Caution) int { return b.Weight - a.Weight })
	return found
}

// weigh returns 0 for a sentence that is no caution.
func (s *search) weigh(other annotate.Passage, small bool) int {
	o, n := s.Reader.search(other, References), other.Sentences.From
	sentence, words := o.d.Sentences[n], o.words(n)
	if sentence.Kind == annotate.Heading && !strings.Contains("[(", o.d.Tokens[sentence.Tokens.From].Fold) || sentence.Kind == annotate.Verbatim || o.cues[n].Has(style.Question) || o.cues[n].Chatty > 1 && o.cues[n].Speaker.Len() > 0 ||
		o.d.Enclosing(sentence.Start, annotate.CaptionBlock) != nil {
		return 0
	}
	cue := cueOf(o.d.TokensOf(sentence.Tokens), words)
	if cue < reversal && !small && o.d != s.d {
		return 0
	}
	shared := s.sharedStems(words)
	if small && other.Compare(s.own) > 0 && sentence.Kind == annotate.Prose && s.hasRivalFigure(words) {
		cue, shared = reversal, shared+1
	}
	if o.d != s.d {
		isLater := !o.d.Date.Before(s.d.Date)
		if tied := shared > 1 || small && (shared > 0 || o.opensWithStandIn(n) || s.sharesName(o.d)); cue < reversal || !isLater || !tied {
			return 0
		}
		return cue + min(shared, 2)
	}
	distance := n - (s.own.Sentences.To - 1)
	near := sentence.Paragraph == s.d.Sentences[s.own.Sentences.From].Paragraph
	sameSection := s.d.Enclosing(sentence.Start, annotate.SectionBlock, annotate.DefinitionBlock) == s.d.Enclosing(s.own.Span.Start, annotate.SectionBlock, annotate.DefinitionBlock)
	pointsBack := o.pointsBack(n)
	switch {
	case isUnreal(words) && (small || near) && sameSection && (distance < 0 || pointsBack || small):
		cue = reversal
	case distance < 0 && near && (s.opensWithCondition(n) || cue >= turn && (shared > 0 || small && hasAny(words, isLimit))):
		cue = turn
	case distance < 0 || cue < reversal && !pointsBack && shared == 0 || !sameSection && (cue < reversal || shared == 0 && !pointsBack):
		return 0
	case cue == 0 && small && distance == 1 && lexis.Demonstrative.Has(words[0].Fold):
		cue = hedge
	case cue == 0:
		return 0
	}
	ties := 0
	for _, tie := range []bool{distance == 1, distance >= -1 && distance <= 2, near, pointsBack && distance > 0, shared > 0} {
		if tie {
			ties++
		}
	}
	return cue + ties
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
			t.Fold == "off" && !tokens[min(n+1, len(tokens)-1)].IsWord() && n > 0 && (tokens[n-1].Stop || tokens[n-1].Stem == "call"):
			return reversal
		case lexis.Negation.Has(t.Fold) || limits[t.Fold]:
			cue = max(cue, turn)
		case hedges[t.Fold]:
			cue = max(cue, hedge)
		default:
			cue = max(cue, cueStems().Get(t.Stem))
		}
	}
	return cue
}

func isLimit(fold string) bool { return limits[fold] }

// hasRivalFigure reports whether words give another figure in a unit that the passage uses.
func (s *search) hasRivalFigure(words []annotate.Token) bool {
	own := s.d.TokensOf(s.own.Tokens())
	for n, t := range words {
		for m, u := range own {
			if t.Kind != annotate.Number || u.Kind != annotate.Number || t.Fold == u.Fold {
				continue
			}
			sameAfter := n+1 < len(words) && m+1 < len(own) && words[n+1].Stem == own[m+1].Stem && (words[n+1].IsContent() || words[n+1].Fold == "%")
			if sameAfter || n > 0 && m > 0 && words[n-1].Kind == annotate.Symbol && words[n-1].Fold == own[m-1].Fold {
				return true
			}
		}
	}
	return false
}

func isUnreal(words []annotate.Token) bool {
	for n, t := range words {
		if (unrealStems().Get(t.Stem) || (lexis.Falsity | lexis.Doubt).Has(t.Fold)) && foldAt(words, n-1) != "for" {
			return true
		}
	}
	return false
}

// pointsBack reports whether a sentence has any sign of going on about an earlier one.
func (s *search) pointsBack(i int) bool {
	words := s.words(i)
	return s.cues[i].Has(style.Dependent) || contrasts.Match(words) > 0 || s.opensWithStandIn(i) || s.cues[i].Content <= 2 ||
		hasAny(words, func(fold string) bool {
			return lexis.HeOrShe.Has(fold) || fold == "this" || fold == "these" || fold == "it" || fold == "them" || fold == "above" || fold == "one"
		})
}

// sharedStems counts the content words that the passage has too.
func (s *search) sharedStems(words []annotate.Token) (shared int) {
	own := s.d.TokensOf(s.own.Tokens())
	for _, t := range words {
		if t.IsContent() && slices.ContainsFunc(own, func(u annotate.Token) bool {
			return u.Stem == t.Stem || t.Kind == annotate.Number && strings.TrimSuffix(u.Fold, ".") == t.Fold
		}) {
			shared++
		}
	}
	return shared
}

// sharesName reports whether another document, which is short, has a name of the passage.
func (s *search) sharesName(other *annotate.Document) bool {
	return slices.ContainsFunc(s.d.TokensOf(s.own.Tokens()), func(t annotate.Token) bool {
		return isName(t) && !style.IsTitle(t.Word) && slices.ContainsFunc(other.Tokens, func(u annotate.Token) bool { return u.Text == t.Text })
	})
}
