package style

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/byword"
)

// reader walks the sentences of one document.
type reader struct {
	d                   *annotate.Document
	cache               *byword.Cache[class]
	classes             []class // of the present sentence's body
	inQuote             bool
	words, englishWords int
	last                class // of the latest word that is no filler
}

func (r *reader) read(index int, s *Sentence) {
	d, sentence := r.d, &r.d.Sentences[index]
	if index == 0 || d.Sentences[index-1].Paragraph != sentence.Paragraph {
		r.inQuote = false
	}
	if r.inQuote {
		s.Cues |= StartsInQuote
	}
	s.Body = bodyOf(d, index, s.Speaker)
	body := annotate.Range{From: s.Body, To: sentence.Tokens.To}
	s.Claim = s.Body
	r.classes = r.cache.Append(r.classes[:0], d.TokensOf(body))
	if r.classes[0].is(mark | filler | opener) {
		s.Claim = claimOf(d, body, s.Speaker.Len() > 0)
	}
	s.Cues |= endingOf(d, body)
	r.last = 0
	if s.Speaker.Len() > 0 {
		s.Cues |= Noisy
	}

	references := references{d: d, tokens: annotate.Range{From: s.Claim, To: body.To}, opensDocument: index == 0}
	brackets := 0
	for n, class := range r.classes {
		i := body.From + n
		if class.is(mark) {
			brackets += r.readMark(i, body, s)
			continue
		}
		r.readWord(i, class, s)
		if i >= s.Claim && references.next(class) {
			references.read(i, class, r.inQuote)
		}
	}
	if r.last.is(leading) {
		s.Cues |= Abandoned
	}
	if references.dangles(r.classes[s.Claim-s.Body:]) {
		s.Cues |= Dependent
	}
	if references.wanted.is(singular) {
		s.Cues |= WantsPerson
	}
	if s.Content >= 3 && s.Words <= 8 && isTitleCase(d.TokensOf(body)) {
		s.Cues |= Caption
	}
	if brackets != 0 {
		s.Cues |= Unbalanced
	}
	if r.inQuote {
		s.Cues |= EndsInQuote
	}
}

func (r *reader) readWord(i int, class class, s *Sentence) {
	token := &r.d.Tokens[i]
	if s.Words == 0 {
		if first, _ := utf8.DecodeRuneInString(token.Text); unicode.IsLower(first) && token.Text == token.Fold {
			s.Cues |= Continuation
		}
	}
	s.Words++
	r.words++
	r.englishWords += int(class.count(english | firstPerson | secondPerson))
	s.Numbers += class.count(number)
	s.Content += class.count(content)
	if r.inQuote {
		s.Quoted++
	}
	if !class.is(filler) {
		r.last = class
	}
	if !class.is(filler | clitic | casual | possessiveMark | saying | firstPerson | secondPerson) {
		return
	}
	s.Personal += class.count(firstPerson)
	s.Addressing += class.count(secondPerson)
	s.Chatty += class.count(filler | clitic | casual)
	switch {
	case class.is(filler), class.is(clitic|possessiveMark) && i > 0 && token.Start > r.d.Tokens[i-1].End:
		s.Cues |= Noisy
	case class.is(saying):
		s.Cues |= Attributed
	}
}

// readMark returns 1 for an opening bracket and -1 for a closing one.
func (r *reader) readMark(i int, body annotate.Range, s *Sentence) int {
	d, token := r.d, &r.d.Tokens[i]
	if token.Kind == annotate.Address {
		s.Cues |= HasAddress
	}
	spaceBefore := i == 0 || token.Start > d.Tokens[i-1].End
	switch token.Fold {
	case `"`:
		spaceAfter := i+1 == len(d.Tokens) || token.End < d.Tokens[i+1].Start
		switch {
		case token.Text == "”", !spaceBefore && (spaceAfter || d.Tokens[i-1].IsWord()):
			r.inQuote = false
		case spaceBefore && !spaceAfter:
			r.inQuote = true
		default:
			r.inQuote = !r.inQuote
		}
	case "[", "{":
		s.Cues |= Noisy
		if s.Speaker.Len() > 0 {
			s.Chatty++ // a transcriber's mark, mostly of a fresh start
		}
		return 1
	case "(":
		return 1
	case ")", "]", "}":
		return -1
	case ",", ".", "?", "!", ";", ":":
		if spaceBefore && i > body.From {
			s.Cues |= Noisy
		}
		if token.Fold == ":" && i > body.From && d.Tokens[i-1].Capitalized && pictureCredits.Match(d.Tokens[i-1:]) > 0 {
			s.Cues |= Caption
		}
	}
	return 0
}

var pictureCredits = PhrasesOf(`image, photo, photograph, picture, illustration`)

// isTitleCase reports whether every content word has a capital, and none is a
// verb such as "is". Words that are all capitals do not count as title case.
func isTitleCase(tokens []annotate.Token) bool {
	return !slices.ContainsFunc(tokens, func(t annotate.Token) bool {
		if t.Stop {
			return !classOf(t.Word).is(article|linking) || t.Fold == "be"
		}
		return t.IsWord() && !t.Capitalized
	}) && !slices.ContainsFunc(tokens, func(t annotate.Token) bool { return !t.Stop && t.IsWord() && t.Text == strings.ToUpper(t.Text) })
}

func endingOf(d *annotate.Document, body annotate.Range) Cue {
	for i := body.To - 1; i >= body.From; i-- {
		token := d.Tokens[i]
		last, _ := utf8.DecodeLastRuneInString(token.Fold)
		switch {
		case last == '?' || last == '؟':
			return Question
		case last == '!':
			return Exclamation
		case last == '.' || unicode.Is(unicode.Sentence_Terminal, last):
			return 0
		case strings.ContainsRune(",:-–—", last):
			return Interrupted
		case token.Kind != annotate.Punctuation || last == '}':
			return Unfinished
		}
	}
	return Unfinished
}
