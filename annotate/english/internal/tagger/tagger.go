// Package tagger gives each word its Penn and universal tags as one joint class,
// from left to right.
package tagger

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"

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
	// seenOnce marks a form that this tagger has scored but kept no sums for.
	seenOnce *lexical.TagScores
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

// taggers counts those that were made, so that each has its own number.
var taggers atomic.Uint64

func newTagger(scorer model.Scorer, classes []string, habits *model.Table) *Tagger {
	t := &Tagger{scorer: scorer, habits: habits, seenOnce: &lexical.TagScores{Tagger: taggers.Add(1)}}
	for _, name := range classes {
		universal, penn, _ := strings.Cut(name, " ")
		var pos annotate.POS
		_ = pos.Set(universal) // An unknown tag is read as Other.
		t.tags = append(t.tags, annotate.Tag{Universal: pos, Penn: penn})
	}
	return t
}

func className(tag annotate.Tag) string { return tag.Universal.String() + " " + tag.Penn }

// rooms are reused, since a short document needs more room than its tags take.
var rooms = sync.Pool{New: func() any { return new(sentence) }}

// Label sets the text's Tags.
func (t *Tagger) Label(ctx context.Context, text lexical.Text) error {
	tags := make([]annotate.Tag, len(text.Tokens))
	_, err := lexical.Batches(ctx, text.Document, func(sentences []annotate.Sentence) []struct{} {
		s := rooms.Get().(*sentence)
		defer rooms.Put(s)
		for _, sentence := range sentences {
			tokens := sentence.Tokens
			t.tag(ctx, s, text.Forms[tokens.From:tokens.To], tags[tokens.From:tokens.To])
			turnQuotes(text.Document, tokens, tags)
		}
		return nil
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
			class = model.Best(t.score(s, i))
		}
		t.assign(s, i, class)
		tags[i] = t.tags[class]
	}
}

// score returns the score of each class for a word. Nearly half of the features
// are the word's own, so their sum is kept with its form once it has come twice.
func (t *Tagger) score(s *sentence, i int) []int32 {
	memo := &s.words[margin+i].TagScores
	kept := memo.Load()
	if i == 0 || s.casing != ordinary {
		return t.scorer.Score(s.describe(i), &s.room)
	}
	switch {
	case kept == nil || kept.Tagger != t.seenOnce.Tagger:
		memo.Store(t.seenOnce)
		return t.scorer.Score(s.describe(i), &s.room)
	case kept == t.seenOnce:
		kept = &lexical.TagScores{Tagger: kept.Tagger, Sums: make([]int16, len(t.tags))}
		for class, sum := range t.scorer.Score(s.appendOwn(s.features[:0], i), &s.room) {
			kept.Sums[class] = int16(sum)
		}
		memo.Store(kept)
	}
	s.features = s.appendContext(s.features[:0], i)
	scores := t.scorer.Score(s.features, &s.room)[:len(kept.Sums)]
	for class, sum := range kept.Sums {
		scores[class] += int32(sum)
	}
	return scores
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
