package surface

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/score"
)

// CueWords is 1 for a passage with a word or phrase by which writers mark what
// matters, such as "significant" or "in conclusion" (Edmundson 1969).
type CueWords struct {
	// Phrases match in any case and inflection. Nil means a short English list.
	Phrases []string
}

var englishCues = strings.Split("above all,as a result,because,chief,conclude,conclusion,consequently,critical,crucial,"+
	"decide,decision,essential,especially,finally,fundamental,hence,important,in brief,in fact,in general,in particular,"+
	"in short,in summary,indeed,key,main,major,most common,notably,overall,primary,principal,purpose,recommend,"+
	"significant,therefore,thus,to sum up,ultimately,vital", ",")

// Score implements [score.Scorer].
func (c CueWords) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	if c.Phrases == nil {
		c.Phrases = englishCues
	}
	// byLast has the stems of each phrase, under its last.
	byLast := map[string][][]string{}
	for _, phrase := range c.Phrases {
		d, err := topic.Documents.Analyze(ctx, annotate.Document{Text: phrase}, annotate.Basic)
		if err != nil {
			return nil, err
		}
		var stems []string
		for _, token := range d.Tokens {
			stems = append(stems, token.Stem)
		}
		if n := len(stems); n > 0 {
			byLast[stems[n-1]] = append(byLast[stems[n-1]], stems)
		}
	}
	var stems []string
	return score.Map(ctx, topic, passages, "cue words", func(p annotate.Passage) float64 {
		stems = stems[:0]
		for i := range p.Kept() {
			stem := p.Document.Tokens[i].Stem
			stems = append(stems, stem)
			for _, cue := range byLast[stem] {
				if slices.Equal(cue, stems[max(len(stems)-len(cue), 0):]) {
					return 1
				}
			}
		}
		return 0
	})
}

// TitleMatch scores the fraction of the content words in a document's title that a
// passage has (Edmundson 1969). For a document with no Title it uses the opening
// heading, and failing that the query's title.
type TitleMatch struct{}

// Score implements [score.Scorer].
func (TitleMatch) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	titles, err := titlesOf(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	var asked map[string]bool
	if topic.Query.Title != nil {
		asked = style.ContentStems(topic.Query.Title.Tokens)
	}
	found := map[string]bool{}
	return score.Map(ctx, topic, passages, "words of the title", func(p annotate.Passage) float64 {
		title := titles[p.Document.Index()]
		if len(title) == 0 {
			title = asked
		}
		clear(found)
		for i := range p.Kept() {
			if w := p.Document.Tokens[i].Word; w.IsContent() && title[w.Stem] {
				found[w.Stem] = true
			}
		}
		return upTo(len(found), len(title))
	})
}

type titlesKey struct{}

func titlesOf(ctx context.Context, c *annotate.Collection) ([]map[string]bool, error) {
	return annotate.Remember(ctx, c.Memo(), titlesKey{}, func() ([]map[string]bool, error) {
		titles := make([]map[string]bool, c.Len())
		for d := range c.All() {
			if d.Title != "" {
				title, err := c.Analyze(ctx, annotate.Document{Text: strings.ToValidUTF8(d.Title, " ")}, annotate.Basic)
				if err != nil {
					return nil, err
				}
				titles[d.Index()] = style.ContentStems(title.Tokens)
			} else if len(d.Sentences) > 0 && d.Sentences[0].Kind == annotate.Heading {
				titles[d.Index()] = style.ContentStems(d.TokensOf(d.Sentences[0].Tokens))
			}
		}
		return titles, ctx.Err()
	})
}
