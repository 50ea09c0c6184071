package score

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
)

// Form is a [Scorer] of how a passage's source is written or where it stands,
// whatever it is about. Each runs from 0 to 1.
type Form uint8

// The forms.
const (
	Opening        Form = iota // 1 for a document's first sentence, 1/2 for its second, 1/3, ...
	Early                      // falls evenly from 1 at the start of the document to 0 at its end
	shortDocument              // falls with the logarithm of the document's length
	recentDocument             // rises evenly from 0 at the oldest date of any document to 1 at the newest
	shortSentence              // 1 for no words, falling to 0 at 20
	longSentence               // 0 up to 25 words, rising to 1 at 75
	Numbers                    // rises with its numbers
	FirstPerson                // rises with "I" and "we"
	secondPerson               // rises with "you"
	chatty                     // rises with fillers, contractions and exclamation
	Quoted                     // the share of its words within quotation marks
	fragment                   // 1 if it lacks a capital or a closing mark, or holds a URL
	OpensParagraph             // 1 for the first sentence of a paragraph
	Dense                      // the share of its words that are content words
	Capitals                   // the share of its words that are capitalized as names
	Attributed                 // 1 if it has "said" or the like
	PointsBack                 // 1 if it has a pronoun or the like whose referent is before it
)

var formReasons = [...]string{
	"opens its document", "early in its document", "in a short document", "in a recent document", "short", "long",
	"numbers", "first person", "second person", "chatty", "quoted", "fragment",
	"opens a paragraph", "share of content words", "share of capitalized words", "reported speech", "points backward",
}

// Score implements [Scorer].
func (f Form) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]Score, error) {
	return f.statistic().Score(ctx, topic, passages)
}

// String describes the form in a few words, as explanations and ablations name it.
func (f Form) String() string { return formReasons[min(f, PointsBack)] }

func (f Form) statistic() statistic { return statistic{f.String(), f.values} }

// values returns the value of every sentence, by position.
func (f Form) values(ctx context.Context, topic *annotate.Topic) ([]float64, error) {
	if int(f) >= len(formReasons) {
		return nil, fmt.Errorf("score.Form(%d) does not exist: use one of the constants", f)
	}
	return annotate.Remember(ctx, topic.Documents.Memo(), f, func() ([]float64, error) {
		if f <= recentDocument {
			return f.ofPlaces(topic.Documents), nil
		}
		styles, err := style.Of(ctx, topic.Documents)
		if err != nil {
			return nil, err
		}
		values := make([]float64, 0, len(styles))
		for d := range topic.Documents.All() {
			for i := range d.Sentences {
				values = append(values, f.ofWording(d, i, &styles[len(values)]))
			}
		}
		return values, nil
	})
}

func (f Form) ofPlaces(documents *annotate.Collection) []float64 {
	// The natural logarithm of the number of sentences in a long book.
	const longest = 9
	var dates []time.Time
	if f == recentDocument {
		dates = distinctDates(documents)
	}
	values := make([]float64, 0, documents.SentenceCount())
	for d := range documents.All() {
		value, before := 0.0, 0.0 // before counts sentences, headings aside
		if f == shortDocument {
			value = max(1-math.Log(float64(len(d.Sentences)))/longest, 0)
		} else if rank, dated := slices.BinarySearchFunc(dates, d.Date, time.Time.Compare); dated && rank > 0 {
			value = float64(rank) / float64(len(dates)-1)
		}
		for i := range d.Sentences {
			switch f {
			case Opening:
				value = 1 / (1 + before)
			case Early:
				value = 1 - before/float64(len(d.Sentences))
			}
			values = append(values, value)
			if d.Sentences[i].Kind != annotate.Heading {
				before++
			}
		}
	}
	return values
}

// distinctDates returns the dates of the documents that have one, oldest first.
func distinctDates(documents *annotate.Collection) []time.Time {
	var dates []time.Time
	for d := range documents.All() {
		if !d.Date.IsZero() {
			dates = append(dates, d.Date)
		}
	}
	slices.SortFunc(dates, time.Time.Compare)
	return slices.CompactFunc(dates, time.Time.Equal)
}

func (f Form) ofWording(d *annotate.Document, sentence int, s *style.Sentence) float64 {
	words := float64(s.Words)
	var count int32
	switch f {
	case shortSentence:
		return max(1-words/20, 0)
	case longSentence:
		return min(max(words-25, 0)/50, 1)
	case Quoted:
		return float64(s.Quoted) / max(words, 1)
	case fragment:
		return oneIf(s.Has(style.Unfinished | style.Interrupted | style.Continuation | style.HasAddress))
	case OpensParagraph:
		return oneIf(sentence == 0 || d.Sentences[sentence-1].Paragraph != d.Sentences[sentence].Paragraph)
	case Dense:
		return min(float64(s.Content)/max(words, 1), 1)
	case Capitals:
		end := d.Sentences[sentence].Tokens.To
		for _, token := range d.Tokens[min(s.Body+1, end):end] {
			if token.Capitalized && !token.Stop {
				count++
			}
		}
		return min(float64(count)/max(words, 1), 1)
	case Attributed:
		return oneIf(s.Has(style.Attributed))
	case PointsBack:
		return oneIf(s.Has(style.Dependent))
	case Numbers:
		count = s.Numbers
	case FirstPerson:
		count = s.Personal
	case secondPerson:
		count = s.Addressing
	case chatty:
		if count = s.Chatty; s.Has(style.Exclamation) {
			count++
		}
	}
	return float64(count) / (float64(count) + 1 + words/20)
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
