package corpus

import (
	"context"
	"encoding/xml"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// Text is a document whose instances each have one or more right senses.
type Text struct {
	annotate.Document
	instances []instance
}

type instance struct {
	span  annotate.Span
	right []annotate.SenseID
}

// ReadAllWords reads a set in the format of Raganato et al. (2017), with its own
// tokens, tags and lemmas.
func ReadAllWords(stem string, keys Keys) ([]Text, error) {
	answers, err := os.ReadFile(stem + ".gold.key.txt")
	if err != nil {
		return nil, err
	}
	right := map[string][]annotate.SenseID{}
	for line := range strings.Lines(string(answers)) {
		fields := strings.Fields(line)
		for _, key := range fields[1:] {
			right[fields[0]] = append(right[fields[0]], keys[key])
		}
	}
	data, err := os.ReadFile(stem + ".data.xml")
	if err != nil {
		return nil, err
	}
	var corpus struct {
		Texts []struct {
			Sentences []struct {
				Words []struct {
					ID    string `xml:"id,attr"`
					Lemma string `xml:"lemma,attr"`
					POS   string `xml:"pos,attr"`
					Text  string `xml:",chardata"`
				} `xml:",any"`
			} `xml:"sentence"`
		} `xml:"text"`
	}
	if err := xml.Unmarshal(data, &corpus); err != nil {
		return nil, fmt.Errorf("%s: %w", stem, err)
	}
	var texts []Text
	for _, text := range corpus.Texts {
		var (
			b         builder
			instances []instance
		)
		for _, s := range text.Sentences {
			for _, w := range s.Words {
				var pos annotate.POS
				_ = pos.Set(w.POS) // An unknown tag is read as Other.
				b.token(strings.ReplaceAll(w.Text, "_", " "), w.Lemma, pos)
				if w.ID != "" {
					instances = append(instances, instance{b.Tokens[len(b.Tokens)-1].Span, right[w.ID]})
				}
			}
			b.endSentence()
		}
		texts = append(texts, Text{b.document(tagged), instances})
	}
	return texts, nil
}

// Score is what a tagger did with some instances.
type Score struct{ Instances, Answered, Right int }

// F1 is the usual measure, in percent. It is accuracy if all are answered.
func (s Score) F1() float64 { return 200 * float64(s.Right) / float64(s.Instances+s.Answered) }

// Measure tags the texts. With raw, the tagger gets their characters alone, and an
// instance is answered only by a sense that covers exactly its bytes.
func Measure(ctx context.Context, tagger annotate.Annotator, texts []Text, raw bool) (Score, error) {
	var score Score
	for _, text := range texts {
		d := text.Document
		if raw {
			d = annotate.Document{Text: d.Text}
		}
		if err := tagger.Annotate(ctx, &d, annotate.Senses); err != nil {
			return Score{}, err
		}
		answers := make(map[annotate.Span]annotate.SenseID, len(d.Senses))
		for _, s := range d.Senses {
			answers[d.SpanOf(s.Tokens)] = s.ID
		}
		for _, instance := range text.instances {
			score.Instances++
			if id, ok := answers[instance.span]; ok {
				score.Answered++
				if slices.Contains(instance.right, id) {
					score.Right++
				}
			}
		}
	}
	return score, nil
}
