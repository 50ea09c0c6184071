package answer

import (
	"regexp"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

// The values of [Question.Stance].
const (
	liking    = "likes"
	disliking = "dislikes"
)

func opposite(s string) string {
	if s == liking {
		return disliking
	}
	return liking
}

var (
	likingVerbs = wordset.Of(`like likes liked liking love loves loved loving enjoy enjoys enjoyed admire admires admired admiring
		praise praises praised praising appreciate appreciates appreciated endear endears endeared approve approves approved
		recommend recommends recommended applaud applauded impress impresses impressed pleases pleased delight delighted`)
	dislikingVerbs = wordset.Of(`dislike dislikes disliked disliking hate hates hated hating complain complains complained complaining
		criticize criticizes criticized criticizing criticise criticises criticised criticising disapprove disapproves disapproved
		annoy annoys annoyed bother bothers bothered disappoint disappoints disappointed frustrate frustrates frustrated resent resented`)
	likingNouns         = wordset.Of(`pros strengths compliments positives praise likes upsides`)
	dislikingNouns      = wordset.Of(`cons weaknesses complaints complaint criticism criticisms negatives gripes dislikes downsides`)
	likingAdjectives    = wordset.Of(`good great best nice positive happy satisfied favorite favourite`)
	dislikingAdjectives = wordset.Of(`bad worst wrong negative unhappy dissatisfied annoying disappointing`)
	// judged follows an adjective that asks for opinions, as in "good about".
	judged = wordset.Of(`about with thing things point points aspect aspects feature features part parts comments opinions reviews feedback`)
	// opinionFrame are the words of a question that say nothing of what the opinions are of.
	opinionFrame = wordset.Of(`people reviewers users customers guests owners buyers readers visitors folks anyone everyone reviews
		thing things point points aspects features qualities reasons comments opinions feedback give gave given find found
		make made makes feel felt say said think thought best most least common main biggest particularly especially really`)
	reversals = lexis.Not.Set(`least`)
)

func stanceOfWord(word string, likes, dislikes wordset.Set) string {
	switch {
	case likes[word]:
		return liking
	case dislikes[word]:
		return disliking
	}
	return ""
}

// stanceOf returns a question's stance, and the token that gives it. Only its own
// predicate counts: "Who wrote I Love Lucy?" has none.
func stanceOf(d *annotate.Document) (string, int) {
	reversed := false
	for i, t := range d.Tokens {
		next := ""
		if i+1 < len(d.Tokens) {
			next = d.Tokens[i+1].Fold
		}
		pos := d.Tags[i].Universal
		stance := stanceOfWord(t.Fold, likingNouns, dislikingNouns)
		if stance == "" && (pos == annotate.Verb || next == "about" || reversals[next] || next == "most" || next == "best" || followsHolder(d, i)) {
			stance = stanceOfWord(t.Fold, likingVerbs, dislikingVerbs)
		}
		if stance == "" && judged[next] {
			stance = stanceOfWord(t.Fold, likingAdjectives, dislikingAdjectives)
		}
		switch {
		case i > 0 && t.Capitalized && !d.Tokens[i-1].Capitalized && pos == annotate.ProperNoun:
		case stance != "" && reversed != (next == "least"):
			return opposite(stance), i
		case stance != "":
			return stance, i
		case reversals[t.Fold]:
			reversed = !reversed
		case pos == annotate.Verb && t.IsContent() && !opinionFrame[t.Fold]:
			return "", -1
		}
	}
	return "", -1
}

// followsHolder reports whether a token comes after "did people" or the like, which
// makes it a verb whatever its tag.
func followsHolder(d *annotate.Document, i int) bool {
	if i < 2 {
		return false
	}
	holder, auxiliary := d.Tokens[i-1].Fold, d.Tokens[i-2].Fold
	return (opinionFrame[holder] || holder == "they") && (auxiliary == "do" || auxiliary == "did" || auxiliary == "n't") || holder == "not"
}

var pair = regexp.MustCompile(`(?i)(\pL+)(?:,?\s+(?:and|or)\s+|\s*/\s*)(?:the\s+)?(\pL+)`)

// byStance splits "What did people like and dislike?" in two.
func byStance(text string) []string {
	stance := func(word string) string {
		word = strings.ToLower(word)
		for _, sets := range [][2]wordset.Set{{likingVerbs, dislikingVerbs}, {likingNouns, dislikingNouns}, {likingAdjectives, dislikingAdjectives}} {
			if s := stanceOfWord(word, sets[0], sets[1]); s != "" {
				return s
			}
		}
		return ""
	}
	for _, at := range pair.FindAllStringSubmatchIndex(text, -1) {
		first, second := text[at[2]:at[3]], text[at[4]:at[5]]
		if a, b := stance(first), stance(second); a != "" && b == opposite(a) && second == strings.ToLower(second) {
			return []string{text[:at[0]] + first + text[at[1]:], text[:at[0]] + second + text[at[1]:]}
		}
	}
	return []string{text}
}
