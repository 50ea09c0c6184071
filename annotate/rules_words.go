package annotate

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/irregular"
	"github.com/epitome/epitome/internal/stem"
	"github.com/epitome/epitome/internal/token"
	"github.com/epitome/epitome/internal/wordset"
)

// describe fills in the Word for a mended spelling.
func (t *wordTable) describe(w *Word, spelling string) {
	w.Text = t.keep(spelling)
	first := char.First(spelling)
	w.Capitalized = unicode.IsUpper(first) || first >= utf8.RuneSelf && unicode.IsTitle(first)
	letters, capitals := countLetters(spelling)
	switch {
	case letters == 0 || letters < len(spelling):
		w.Fold, w.Kind = fold(w.Text), kindOf(spelling)
	case capitals == 0:
		w.Fold = w.Text
	default:
		var buffer [32]byte
		w.Fold = t.keep(string(anycase.AppendLower(buffer[:0], spelling)))
	}
	switch w.Stem = w.Fold; {
	case w.Kind != Letters:
	case t.rules.Stemmer != nil:
		w.Stem = t.rules.Stemmer(w.Fold)
	case letters == len(spelling):
		w.Stem = stemOfBase(w.Fold)
	default:
		w.Stem = EnglishStem(w.Fold)
	}
	w.Stop = t.rules.isStop(w)
}

// countLetters counts the ASCII letters, and the capitals among them.
func countLetters(text string) (letters, capitals int) {
	for i := range len(text) {
		if char.IsLetter(text[i]) {
			letters++
		}
		if char.IsUpper(text[i]) {
			capitals++
		}
	}
	return letters, capitals
}

// caseFolder has no state, so goroutines can share it.
var caseFolder = cases.Fold()

func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf && !char.IsCommon(r) || r == '`' }) {
		return strings.ToLower(text)
	}
	return norm.NFKC.String(caseFolder.String(norm.NFKC.String(strings.Map(plainQuote, text))))
}

func plainQuote(r rune) rune {
	switch r {
	case '‘', '’', '‚', '‛', 'ʼ', '´', '`', '‹', '›':
		return '\''
	case '“', '”', '„', '‟', '«', '»':
		return '"'
	}
	return r
}

func kindOf(text string) WordKind {
	switch first := char.First(text); {
	case token.IsAddress(text):
		return Address
	case len(text) > 1 && strings.ContainsRune(":;=", first) && strings.ContainsRune("()DP/", char.Last(text)):
		return Symbol // an emoticon
	case strings.ContainsFunc(text, unicode.IsLetter):
		return Letters
	case strings.ContainsFunc(text, unicode.IsNumber):
		return Number
	case first == '`' || unicode.IsPunct(first) && !strings.ContainsRune("%‰#&@§", first):
		return Punctuation
	}
	return Symbol
}

// EnglishStem is the stemmer that [Rules] uses by default. It replaces an irregular
// form by its base form, and then applies Porter's algorithm. It gives one stem to
// "went" and "going", to "U.S." and "US", and to "e-mail" and "email". The word must
// be in lower case. A word in another alphabet is returned unchanged.
func EnglishStem(word string) string {
	if letters, _ := countLetters(word); letters < len(word) {
		if whole, isClitic := cliticStems[word]; isClitic {
			return whole
		}
		word = strings.TrimSuffix(word, ".")
		if char.At(word, 1) == '.' && char.IsLetter(word[0]) && char.IsLetter(word[len(word)-1]) {
			return strings.ReplaceAll(word, ".", "")
		}
		if prefix, rest, found := strings.Cut(word, "-"); found && prefix != "" && char.IsLetter(char.At(rest, 0)) {
			word = prefix + rest
		}
	}
	return stemOfBase(word)
}

// stemOfBase is EnglishStem once a word's periods and hyphens have been dealt with.
func stemOfBase(word string) string {
	switch base, found := irregular.Base(word); {
	case !found || ownBases.Has(word):
	case base == "well":
		word = "good" // "better" and "best"
	default:
		word = base
	}
	return stem.Porter(word)
}

var cliticStems = map[string]string{"n't": "not", "'m": "be", "'re": "be", "'ve": "have", "'ll": "will", "'em": "them"}

// ownBases are irregular forms that are more often words in their own right.
var ownBases = anycase.Of(`bespoke bit bore born bound capita cleft cola data deeper dive dove flatter ground kent laden
	lay lei lent media nota overlay pence pent pleura rent rung smelt stove tori wound wrought`)

func (r *Rules) isStop(w *Word) bool {
	if _, added := r.stopWords[w.Fold]; added || r.ReplaceStopWords {
		return added
	}
	if !englishStopWords.Get(w.Fold) {
		return false
	}
	switch w.Text {
	case "US", "WHO", "IT", "CA", "May":
		return false // names that are spelled like function words
	}
	return true
}

// englishStopWords are function words, their clitics, and the sounds of hesitation.
var englishStopWords = wordset.TableOf(`
	a an the this that these those some any each every either neither both all no none another other others
	such same own few many much more most less least several enough

	i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
	she her hers herself it its itself they them their theirs themselves one ones oneself
	someone somebody something anyone anybody anything everyone everybody everything nobody nothing
	who whom whose what which when where why how whoever whatever whichever whenever wherever whereby

	be am is are was were been being have has had having do does did doing done
	will would shall should can could may might must ought cannot
	's 're 've 'll 'd 'm 'em n't nt ca wo sha ai gon wan na ta

	about above across after against along amid among amongst around as at before behind below beneath beside
	besides between beyond by despite down during except for from in inside into of off on onto out outside
	over per since than through throughout till to toward towards under unlike until unto up upon via
	with within without

	and or but nor so yet if unless because although though while whilst whereas whether

	not never also too very just only even still already again ever always often sometimes here there now then
	once thus hence therefore however moreover furthermore nevertheless nonetheless meanwhile otherwise instead
	rather quite almost perhaps maybe else indeed anyway somehow somewhat somewhere anywhere everywhere
	elsewhere thereby therein really actually

	etc etc. e.g. e.g i.e. i.e vs vs. yes yeah yep oh ah uh um er erm hmm mm huh ok okay`)
