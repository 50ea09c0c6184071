// Package tagger gives each word its Penn and universal tags as one joint class,
// from left to right.
package tagger

import (
	"context"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/lexical"
	"github.com/epitome/epitome/internal/model"
)

// Section names the tagger's classifier in a model file.
const Section = "tagger"

const (
	habitsSection = Section + "/habits"
	revision      = lexical.Revision + 1
)

// Tagger is a trained tagger.
type Tagger struct {
	scorer model.Scorer
	// habits holds a habit for the Fold, and for the Cased, of each common word.
	habits *model.Table
	tags   []annotate.Tag
}

// habit is what training saw of a word: in three bytes, the classes that it often
// has, commonest first; in a fourth, the class that it has nearly always. Classes
// count from 1, so that 0 is none.
type habit uint32

func (h habit) usual() model.Feature { return model.Feature(h & 0xff) }
func (h habit) often() model.Feature { return model.Feature(h & 0xffffff) }
func (h habit) always() int          { return int(h >> 24) }

// Open reads a tagger in place.
func Open(f model.File) (*Tagger, error) {
	c, err := f.Classifier(Section, revision)
	if err != nil {
		return nil, err
	}
	habits, err := f.Table(habitsSection, revision)
	if err != nil {
		return nil, err
	}
	return newTagger(c, c.Classes, habits), nil
}

func newTagger(scorer model.Scorer, classes []string, habits *model.Table) *Tagger {
	t := &Tagger{scorer: scorer, habits: habits}
	for _, name := range classes {
		universal, penn, _ := strings.Cut(name, " ")
		pos, _ := annotate.ParsePOS(universal)
		t.tags = append(t.tags, annotate.Tag{Universal: pos, Penn: penn})
	}
	return t
}

func className(tag annotate.Tag) string { return tag.Universal.String() + " " + tag.Penn }

// Label sets the text's Tags.
func (t *Tagger) Label(ctx context.Context, text lexical.Text) error {
	tags := make([]annotate.Tag, len(text.Tokens))
	err := lexical.Each(ctx, text.Document, func(s *sentence, tokens annotate.Range) {
		t.tag(ctx, s, text.Forms[tokens.From:tokens.To], tags[tokens.From:tokens.To])
		turnQuotes(text.Document, tokens, tags)
	})
	if err == nil {
		text.Tags = tags
	}
	return err
}

func (t *Tagger) tag(ctx context.Context, s *sentence, forms []*lexical.Form, tags []annotate.Tag) {
	t.read(s, forms)
	for i := 0; i < len(tags) && !lexical.Cancelled(ctx, i); i++ {
		class := s.words[margin+i].always - 1
		if class < 0 || class >= len(t.tags) {
			class = model.Best(t.scorer.Score(s.describe(i), &s.room))
		}
		t.assign(s, i, class)
		tags[i] = t.tags[class]
	}
}

// turnQuotes corrects the tag of a quotation mark that touches a token on one side
// only. The classifier does not see spacing, which tokenized text lacks.
func turnQuotes(d *annotate.Document, tokens annotate.Range, tags []annotate.Tag) {
	const opening, closing = "``", "''"
	for i := tokens.From; i < tokens.To; i++ {
		if penn := tags[i].Penn; penn != opening && penn != closing {
			continue
		}
		before := i > tokens.From && d.Tokens[i-1].End == d.Tokens[i].Start
		after := i+1 < tokens.To && d.Tokens[i].End == d.Tokens[i+1].Start
		switch {
		case before && !after:
			tags[i].Penn = closing
		case after && !before:
			tags[i].Penn = opening
		}
	}
}

func (t *Tagger) assign(s *sentence, i, class int) {
	w := &s.words[margin+i]
	w.tag, w.verb = model.Feature(class+1), s.words[margin+i-1].verb
	if pos := t.tags[class].Universal; pos == annotate.Verb || pos == annotate.Auxiliary {
		w.verb = w.tag
	}
}
