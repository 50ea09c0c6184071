package compress

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// Trim cuts only text that cannot carry meaning:
//
//   - the bullet of an item that has no lead-in;
//   - a pointer to a picture, such as "(pictured)";
//   - in a transcript, "uh" and "um", an article or pronoun said twice, and a mark
//     in braces that the transcriber uses throughout.
//
// It also closes up the space that some sources leave before punctuation. As a
// [Reviser], it cuts a "However," that the summary has left with nothing to answer.
type Trim struct{}

// Compress implements [Compressor].
func (t Trim) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	return t.CompressAll(ctx, topic.Documents, []annotate.Passage{p})
}

// CompressAll and Self make it a batch compressor, as [Compressor] describes.
func (t Trim) CompressAll(ctx context.Context, documents *annotate.Collection, passages []annotate.Passage) ([]annotate.Passage, error) {
	return editAll(ctx, documents, passages, t.edit)
}

// Self returns t.
func (t Trim) Self() Compressor { return t }

func (Trim) edit(r *reading, p *annotate.Passage) bool {
	d, cues := p.Document, r.cues(p)
	for n := range cues {
		s, sentence := &cues[n], &d.Sentences[p.Sentences.From+n]
		if sentence.Kind == annotate.Verbatim || sentence.Kind == annotate.TableRow || !p.Span.Contains(sentence.Span) {
			continue
		}
		if sentence.Kind == annotate.ListItem && isIdleBullet(d, sentence) {
			*p = p.Cut(annotate.Range{From: sentence.Tokens.From, To: sentence.Tokens.From + 1})
		}
		if (s.Has(style.Noisy) || strings.Contains(d.Text[sentence.Start:sentence.End], "(pictured")) && !isOverlong(*p) {
			body := annotate.Range{From: s.Body, To: sentence.Tokens.To}
			*p = closeUp(r.denoise(*p, body, s), body)
		}
	}
	return true
}

// isIdleBullet is false under a lead-in, where bullets show what it governs, for a
// tick, and for what may be a sign.
func isIdleBullet(d *annotate.Document, item *annotate.Sentence) bool {
	tokens := d.TokensOf(item.Tokens)
	if list := d.Enclosing(item.Start, annotate.ListBlock); len(tokens) < 2 || list != nil && list.Head.Len() > 0 {
		return false
	}
	return strings.Contains("•◦▪‣*", tokens[0].Text) || tokens[0].Text == "-" && tokens[1].Kind == annotate.Letters
}

var (
	hesitations = wordset.Of(`uh um uhm erm hmm`)
	// lostSpeech marks words that are missing, which the reader must know of.
	lostSpeech = wordset.Of(`gap inaudible unintelligible indistinct unclear crosstalk redacted`)
	// stutters mean the same said once or twice, unlike "that that" and "had had".
	stutters = wordset.Of(`the an i we they he she and but if my our`)
)

func (r *reading) denoise(p annotate.Passage, body annotate.Range, s *style.Sentence) annotate.Passage {
	d := p.Document
	speech := s.Has(style.English) && s.Speaker.Len() > 0
	previous := -1 // the latest token kept, commas aside
	for i := body.From; i < body.To; i++ {
		tokens, token := d.Tokens[i:body.To], d.Tokens[i]
		n := 0
		switch {
		case token.Fold == "(":
			n = picturePointer(tokens)
		case !speech:
		case token.Fold == "{" && len(tokens) > 2 && tokens[2].Fold == "}" && r.habits(d)[tokens[1].Fold]:
			n = 3
		case hesitations[token.Fold] && isLoneSound(d, i, body):
			n = 1
		case previous >= 0 && stutters[token.Fold] && token.Fold == d.Tokens[previous].Fold && (token.Text == token.Fold || token.Text == "I"):
			p = Remove(p, annotate.Range{From: previous, To: i})
		}
		if n > 0 {
			p, i = Remove(p, annotate.Range{From: i, To: i + n}), i+n-1
		} else if token.Fold != "," {
			previous = i
		}
	}
	return p
}

var positions = wordset.Of(`above below left right centre center , inset`)

// picturePointer returns the length of the "(pictured left)" that tokens start with, or 0.
func picturePointer(tokens []annotate.Token) int {
	if len(tokens) < 3 || tokens[1].Fold != "pictured" {
		return 0
	}
	n := 2 + slices.IndexFunc(tokens[2:], func(t annotate.Token) bool { return !positions[t.Fold] })
	if tokens[n].Fold != ")" {
		return 0
	}
	return n + 1
}

// isLoneSound is false for "uh-huh", for the name in "Mr Um" and for the unit in "5 um".
func isLoneSound(d *annotate.Document, i int, body annotate.Range) bool {
	token := d.Tokens[i]
	if i+1 < body.To && d.Tokens[i+1].Fold == "-" {
		return false
	}
	if i == body.From {
		return token.Text != strings.ToUpper(token.Text) && (!token.Capitalized || i+1 < body.To && (!d.Tokens[i+1].IsContent() || token.Fold != "um"))
	}
	return !token.Capitalized && d.Tokens[i-1].Fold != "-" && (token.Fold != "um" || !style.IsFigure(d.Tokens[i-1].Word))
}

type transcribersMarksKey struct{ document int }

// transcribersMarks returns the words that stand in braces so often that they are
// notation, such as {pause}, and not a placeholder that someone spoke of.
func transcribersMarks(ctx context.Context, c *annotate.Collection, d *annotate.Document) (map[string]bool, error) {
	const often = 8
	return annotate.Remember(ctx, c.Memo(), transcribersMarksKey{d.Index()}, func() (map[string]bool, error) {
		counts, marks := map[string]int{}, map[string]bool{}
		for i := 0; i+2 < len(d.Tokens); i++ {
			if word := d.Tokens[i+1]; d.Tokens[i].Fold == "{" && d.Tokens[i+2].Fold == "}" && word.Kind == annotate.Letters && (i == 0 || !touches(d, i-1)) {
				if counts[word.Fold]++; counts[word.Fold] == often && !lostSpeech[word.Fold] {
					marks[word.Fold] = true
				}
			}
		}
		return marks, nil
	})
}

// closeUp removes the space before each closing mark and clitic.
func closeUp(p annotate.Passage, body annotate.Range) annotate.Passage {
	d := p.Document
	previous := -1
	for i := range p.Kept() {
		token := d.Tokens[i]
		// A mark after "type" or "the" is spoken of: "press the ? key".
		isLast := i+1 == body.To
		leans := token.Fold == "," || style.IsClitic(token.Word) || isLast && len(token.Fold) == 1 && strings.Contains(".?!", token.Fold)
		standsFree := i+1 == len(d.Tokens) || token.End < d.Tokens[i+1].Start || !d.Tokens[i+1].IsWord()
		if leans && standsFree && body.Has(previous) && body.Has(i) && d.Tokens[previous].End < token.Start {
			p = p.With(annotate.Edit{Span: annotate.Span{Start: d.Tokens[previous].End, End: token.Start}})
		}
		previous = i
	}
	return p
}
