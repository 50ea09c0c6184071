package compress

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Trim cuts what belonged to a sentence's place in its source: a bullet, a
// dateline, opening connectives such as "However,", footnote and transcribers'
// marks, and the fillers and stutters of speech. It also closes up the space
// that some sources leave before punctuation.
type Trim struct{}

// Compress implements [Compressor].
func (t Trim) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return editOne(ctx, t, topic, p)
}

func (Trim) edit(r *reading, p *annotate.Passage) bool {
	cues := r.cues(p)
	for n := range cues {
		s, sentence := &cues[n], p.Document.Sentences[p.Sentences.From+n].Tokens
		opening := annotate.Range{From: max(sentence.From, s.Speaker.To), To: s.Claim}
		if n > 0 {
			// Within a passage, a connective still has the sentence that it joins to.
			opening.To = s.Body
			if tokens := p.Document.Tokens; tokens[sentence.From-1].End == tokens[sentence.From].Start && s.Has(style.English) {
				*p = p.With(insertion(tokens[sentence.From].Start, " ")) // "It held.Crews left."
			}
		}
		body := annotate.Range{From: opening.To, To: sentence.To}
		if opening.Len() > 0 {
			*p = p.Cut(opening)
			// The items of a list carry on the sentence that leads into it.
			if n == 0 || !cues[0].Has(style.Interrupted) {
				*p = capitalize(*p, body)
			}
		}
		if s.Has(style.Noisy) && !isOverlong(*p) {
			*p = closeUp(denoise(*p, body, s), body)
		}
	}
	return true
}

func denoise(p annotate.Passage, body annotate.Range, s *style.Sentence) annotate.Passage {
	d := p.Document
	speech := s.Has(style.English) && s.Speaker.Len() > 0
	said := make([]int, 0, 64) // the tokens kept so far, commas aside
	for i := body.From; i < body.To; i++ {
		token := d.Tokens[i]
		if n := style.NoiseMark(d.Tokens[i:body.To]); n > 0 && (token.Fold != "[" || isFootnote(d, i, body)) {
			p = Remove(p, annotate.Range{From: i, To: i + n})
			i += n - 1
			continue
		}
		if !speech || token.Fold == "," {
			continue
		}
		if n := hesitation(d, i, body); n > 0 {
			p = Remove(p, annotate.Range{From: i, To: i + n})
			i += n - 1
			continue
		}
		said = append(said, i)
		if n := stutter(d, said); n > 0 {
			again := said[len(said)-n:]
			p = Remove(p, annotate.Range{From: said[len(said)-2*n], To: again[0]})
			said = append(said[:len(said)-2*n], again...)
		}
	}
	return p
}

// isFootnote tells "as shown [12]." from "[12] shows", "in [12]" and "list[12]".
func isFootnote(d *annotate.Document, i int, body annotate.Range) bool {
	if d.Tokens[i+1].Kind != annotate.Number {
		return true
	}
	if i == body.From || d.Tokens[i-1].Stop {
		return false
	}
	return !d.Tokens[i-1].IsWord() || i+3 == body.To || strings.Contains(".,;[", d.Tokens[i+3].Fold) && d.Tokens[i-1].End < d.Tokens[i].Start
}

// hesitation returns the length of the filler or false start at a token, or 0.
func hesitation(d *annotate.Document, i int, body annotate.Range) int {
	fold := func(n int) string {
		if !body.Has(i + n) {
			return ""
		}
		return d.Tokens[i+n].Fold
	}
	word := d.Tokens[i]
	switch {
	case fold(-1) == "-" || body.Has(i-1) && d.Tokens[i-1].Kind == annotate.Number: // "5 mm"
	case fold(1) == "-":
		if style.IsFiller(word.Word) && body.Has(i+2) && style.IsFiller(d.Tokens[i+2].Word) {
			return 3
		}
	case style.IsFiller(word.Word) && word.Text != strings.ToUpper(word.Text): // not "the ER"
		return 1
	case fold(-1) == "," && fold(2) == "," && (fold(0) == "you" && fold(1) == "know" || fold(0) == "i" && fold(1) == "mean"):
		return 2
	case !word.Capitalized && word.Kind == annotate.Letters && len(fold(0)) <= 2 && len(fold(1)) > len(fold(0)) && strings.HasPrefix(fold(1), fold(0)) && !twoLetterWords[fold(0)]:
		return 1 // "th the"
	}
	return 0
}

// stutter returns how many tokens at the end of said repeat those before them.
func stutter(d *annotate.Document, said []int) int {
	const longest = 4
	for n := 1; n <= longest && 2*n <= len(said); n++ {
		first, again := said[len(said)-2*n:], said[len(said)-n:]
		repeats := true
		for k := 0; repeats && k < n; k++ {
			token := d.Tokens[again[k]]
			repeats = token.Kind == annotate.Letters && token.Fold == d.Tokens[first[k]].Fold
		}
		repeats = repeats && !style.IsClitic(d.Tokens[first[0]].Word)
		// "Twenty twenty" and "not not" mean what they say.
		if word := d.Tokens[again[0]]; repeats && (n > 1 || word.Stop && word.Fold != "not" && word.Fold != "had" && word.Fold != "one") {
			return n
		}
	}
	return 0
}

// closeUp removes the space before each closing mark and clitic.
func closeUp(p annotate.Passage, body annotate.Range) annotate.Passage {
	d := p.Document
	previous := -1
	for i := range p.Kept() {
		token := d.Tokens[i]
		leans := len(token.Fold) == 1 && strings.Contains(",.?!;:", token.Fold) || style.IsClitic(token.Word)
		standsFree := i+1 == len(d.Tokens) || token.End < d.Tokens[i+1].Start || !d.Tokens[i+1].IsWord()
		if leans && standsFree && body.Has(previous) && body.Has(i) && d.Tokens[previous].End < token.Start {
			p = p.With(annotate.Edit{Span: annotate.Span{Start: d.Tokens[previous].End, End: token.Start}})
		}
		previous = i
	}
	return p
}
