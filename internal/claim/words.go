package claim

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/lexis"
	"github.com/epitome/epitome/internal/wordset"
)

// word is a token that could matter to a claim, in one spelling.
type word struct {
	*annotate.Word
	spelling string
	// clause counts the commas and like marks before the word.
	clause int
	// endsLabel is true before the colon of "Ana: Hello", and endsTag too
	// before the bracket of "[Warfarin] Take two".
	endsLabel, endsTag bool
}

// longestClipped is the length of the longest key of spelledOut.
const longestClipped = 3

// spelledOut gives the full form of what contractions leave.
var spelledOut = map[string]string{
	"n't": "not", "ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "'re": "are", "'ve": "have", "'m": "am", "an": "a",
}

var (
	// links join a sentence to the one before it and claim nothing themselves.
	links = wordset.Of(`and but however meanwhile also moreover furthermore`)
	// places open a phrase that says when or where, and means the same at either end of a short sentence.
	places = wordset.Of(`on in at during`)
)

// appendWords appends what a passage keeps, less what cannot matter: "the", a
// bullet, an opening "But", a summary's tags and citation marks,
// and punctuation that only paces the reading.
func appendWords(words []word, p annotate.Passage) []word {
	d, first, clause, skipTo, inTag := p.Document, len(words), 0, 0, false
	sentence := &d.Sentences[p.Sentences.From]
	if sentence.Kind == annotate.ListItem && sentence.Tokens.Len() > 1 && isBullet(d.Tokens[sentence.Tokens.From]) {
		skipTo = sentence.Tokens.From + 1
	}
	for i := range p.Kept() {
		token := d.Tokens[i]
		spelling := token.Fold
		switch {
		case i < skipTo:
			continue
		case sentence.Kind == annotate.Verbatim:
			spelling = token.Text
		case spelling == "[" && len(words) == first && tagEnd(d, i) > 0:
			skipTo = tagEnd(d, i)
			continue
		case isCitationMark(d, i):
			skipTo = i + 3
			continue
		case token.Kind == annotate.Punctuation && onlyPaces(d, i):
			if len(words) > first {
				clause++
				words[len(words)-1].endsLabel = words[len(words)-1].endsLabel || spelling == ":"
			}
			continue
		case spelling == "[" && len(words) == first:
			inTag = true
			continue
		case spelling == "]" && inTag:
			if inTag = false; len(words) > first {
				words[len(words)-1].endsLabel, words[len(words)-1].endsTag = true, true
			}
			continue
		case spelling == "the", (len(words) == first || words[len(words)-1].endsLabel) && links[spelling]:
			continue
		case token.Kind == annotate.Letters && token.Text != spelling && caseMatters(d, i):
			spelling = token.Text
		case token.Stop && len(spelling) <= longestClipped && spelledOut[spelling] != "":
			spelling = spelledOut[spelling]
		case spelling == "cannot":
			words, spelling = append(words, word{Word: token.Word, spelling: "can", clause: clause}), "not"
		}
		words = append(words, word{Word: token.Word, spelling: spelling, clause: clause})
	}
	unfront(words[first:])
	return words
}

// caseMatters reports whether a word is an acronym, a unit or an option, where case
// tells "US" from "us", "5 Mb" from "5 mb" and "-R" from "-r".
func caseMatters(d *annotate.Document, i int) bool {
	token := d.Tokens[i]
	if i > 0 && len(token.Text) <= 2 && (d.Tokens[i-1].Kind == annotate.Number || d.Tokens[i-1].Fold == "-" && d.Tokens[i-1].End == token.Start) {
		return true
	}
	_, size := utf8.DecodeRuneInString(token.Text)
	return strings.ContainsFunc(token.Text[size:], unicode.IsUpper)
}

// isBullet reports whether the first token of an item is its bullet or number.
func isBullet(t annotate.Token) bool {
	return !t.IsWord() || strings.ContainsAny(t.Text[len(t.Text)-1:], ".)")
}

// tagEnd returns the token after a date such as "[2024-03-01]", or 0 if none starts here.
func tagEnd(d *annotate.Document, i int) int {
	const layout = "[" + time.DateOnly + "]"
	start := d.Tokens[i].Start
	if _, err := time.Parse(layout, d.Text[start:min(start+len(layout), len(d.Text))]); err != nil {
		return 0
	}
	return d.TokensIn(annotate.Span{Start: start, End: start + len(layout)}).To
}

// isCitationMark reports whether "[1]" starts at a token, and is not a subscript.
func isCitationMark(d *annotate.Document, i int) bool {
	t := d.Tokens
	if t[i].Fold != "[" || i == 0 || i+2 >= len(t) || t[i+1].Kind != annotate.Number || t[i+2].Fold != "]" {
		return false
	}
	return t[i-1].Kind == annotate.Punctuation && t[i-1].Fold != "]" ||
		t[i-1].End < t[i].Start && (i+3 == len(t) || strings.Contains(d.Text[t[i+2].End:t[i+3].Start], "\n"))
}

// onlyPaces reports whether a mark can be left out. One that touches the next
// word cannot, as in "-4" and "!done", and nor can the commas of "No, it works" and
// "Staff, who are ill".
func onlyPaces(d *annotate.Document, i int) bool {
	t := d.Tokens
	switch mark := t[i].Fold; {
	case strings.Trim(mark, `"'`) == "":
		// Within a sentence, an opening mark may cast doubt, as in: The "cure" is safe.
		opens := i > 0 && i+1 < len(t) && t[i-1].End < t[i].Start && t[i].End == t[i+1].Start
		isUnit := i > 0 && t[i-1].Kind == annotate.Number && t[i-1].End == t[i].Start
		return !isUnit && (!opens || !t[i-1].IsWord() || d.Sentences[d.SentenceOf(i)].Tokens.From == i)
	case strings.Trim(mark, ".,;:!•-–—") != "":
		return false
	case i+1 == len(t):
		return true
	case mark == ",":
		return (i == 0 || !lexis.Negation.Has(t[i-1].Fold)) && t[i+1].Fold != "who" && t[i+1].Fold != "which"
	case t[i].End < t[i+1].Start:
		return t[i+1].Kind != annotate.Number || strings.Trim(mark, "-–") != "" || i > 0 && strings.Contains(d.Text[t[i-1].End:t[i].Start], "\n")
	}
	return t[i+1].Kind == annotate.Punctuation && t[i+1].Fold != "-"
}

// unfront reads "On Monday, the levee burst" as "The levee burst on Monday". In
// a longer sentence the phrase could belong to something else once it is moved.
func unfront(words []word) {
	const longest = 4
	if len(words) == 0 || !places[words[0].spelling] || words[len(words)-1].clause != 1 {
		return
	}
	rest := slices.IndexFunc(words, func(w word) bool { return w.clause == 1 })
	if len(words)-rest <= longest {
		slices.Reverse(words[:rest])
		slices.Reverse(words[rest:])
		slices.Reverse(words)
	}
}
