package score

import (
	"context"
	"fmt"
	"math"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/internal/style"
)

// Form is a [Scorer] of how a passage's source is written or where it stands,
// whatever it is about. Each runs from 0 to 1.
type Form uint8

// The forms.
const (
	Opening        Form = iota // 1 for a document's first sentence, 1/2 for its second, 1/3, ...
	Early                      // falls evenly from 1 at the start of the document to 0 at its end
	OpensParagraph             // 1 for the first sentence of a paragraph
	Short                      // 1 for no words, falling to 0 at 20
	Long                       // 0 up to 25 words, rising to 1 at 75
	Dense                      // the share of its words that are content words
	Names                      // rises with the capitalized words within it
	Numbers                    // rises with its numbers
	FirstPerson                // rises with "I" and "we"
	SecondPerson               // rises with "you"
	Chatty                     // rises with fillers, contractions and exclamation
	Quoted                     // the share of its words within quotation marks
	Attributed                 // 1 if it has "said" or the like
	Definition                 // 1 if it opens with "X is a" or the like
	Fragment                   // 1 if it lacks a capital or a closing mark, or holds a URL
	Dependent                  // 1 if it points back to the sentence before
	Connected
	DatedOpening
	ShortDoc
)

var formReasons = [...]string{
	"opens its document", "early in its document", "opens a paragraph", "short", "long", "share of content words",
	"names", "numbers", "first person", "second person", "chatty", "quoted", "reported speech", "definition", "fragment", "points backward", "", "", "",
}

// Score implements [Scorer].
func (f Form) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	if int(f) >= len(formReasons) {
		return nil, fmt.Errorf("score.Form(%d) does not exist: use one of the constants", f)
	}
	return scoreSentences(ctx, topic, passages, formReasons[f], f.sentences)
}

func (f Form) sentences(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	return annotate.Remember(ctx, topic.Documents.Memo(), f, func() ([]float64, error) {
		styles, err := style.Of(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		terms, err := concept.TermsOf(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		values := make([]float64, 0, len(styles))
		for d := range topic.Documents.All() {
			before := 0 // sentences so far, headings aside
			for _, sentence := range d.Sentences {
				s := &styles[len(values)]
				all, content := terms.Words(len(values))
				v := f.of(s, before, len(d.Sentences), float64(content)/float64(max(all, 1)))
				if f == DatedOpening && d.Date.IsZero() {
					v = 0
				}
				values = append(values, v)
				if sentence.Kind != annotate.Heading {
					before++
				}
			}
		}
		return values, nil
	})
}

func (f Form) of(s *style.Sentence, before, sentences int, density float64) float64 {
	words := float64(s.Words)
	rising := func(count int32) float64 { return float64(count) / (float64(count) + 1 + words/20) }
	is := func(cues style.Cue) float64 {
		if s.Has(cues) {
			return 1
		}
		return 0
	}
	switch f {
	case Opening, DatedOpening:
		return 1 / float64(1+before)
	case Early:
		return 1 - float64(before)/float64(sentences)
	case OpensParagraph:
		return is(style.OpensParagraph)
	case Short:
		return max(1-words/20, 0)
	case Long:
		return min(max(words-25, 0)/50, 1)
	case Dense:
		return density
	case Names:
		return rising(s.Names)
	case Numbers:
		return rising(s.Numbers)
	case FirstPerson:
		return rising(s.Personal)
	case SecondPerson:
		return rising(s.Addressing)
	case Chatty:
		return rising(s.Chatty + int32(is(style.Exclamation)))
	case Quoted:
		return float64(s.Quoted) / max(words, 1)
	case Attributed:
		return is(style.Attributed)
	case Definition:
		return is(style.Defining)
	case Fragment:
		return is(style.Unfinished | style.Interrupted | style.Continuation | style.HasAddress)
	case Connected:
		if s.Claim > s.Body {
			return 1
		}
		return 0
	case ShortDoc:
		return -math.Log(float64(sentences)) / 3
	default:
		return is(style.Dependent)
	}
}
