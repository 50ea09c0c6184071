package compress

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress/internal/optional"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/internal/wordset"
)

// interest is a wish with the kinds of answer that the query wants.
type interest struct {
	wish
	where, who, list bool
	focus            question.Focus
}

type interestKey struct{}

func interestOf(ctx context.Context, topic *annotate.Topic) (interest, error) {
	w, err := wishOf(ctx, topic)
	if err != nil {
		return interest{}, err
	}
	return annotate.Remember(ctx, topic.Memo(), interestKey{}, func() (interest, error) {
		in := interest{wish: w, focus: question.FocusOf(topic.Query)}
		for _, q := range question.Split(topic.Query) {
			answer := q.AnswerType(nil)
			in.where = in.where || answer.Class == question.Place
			in.who = in.who || answer.Class == question.Human
			in.list = in.list || answer.Plural || answer.Class == question.Thing
		}
		return in, nil
	})
}

var (
	timeLinks  = wordset.Of(`after before during since as while at`)
	placeLinks = wordset.Of(`where in at on near to from into behind beside inside outside across along above below beneath under`)
)

// isIn reports whether a part may hold some of the answer.
func (in interest) isIn(d *annotate.Document, part optional.Part) bool {
	// A reason, a result or a means is often a clause with no word that says so.
	const explaining = question.Causes | question.Consequences | question.Purpose | question.Methods
	followsKeyword := in.hasKeyword(d, annotate.Range{From: max(part.Tokens.From-2, 0), To: part.Tokens.From})
	switch kind := Parts(part.Kind); {
	case in.hasKeyword(d, part.Tokens):
		return true
	case kind == Fillers:
		return false
	case kind == Examples && (in.list || in.focus&question.Kinds != 0 || followsKeyword),
		kind&(Asides|Descriptions) != 0 && followsKeyword && (in.who || in.focus&question.Definition != 0),
		kind&(Circumstances|Conjuncts|Descriptions) != 0 && in.focus&explaining != 0:
		return true
	}
	for i := part.Tokens.From; i < part.Tokens.To; i++ {
		// Days, months, places and people are all proper nouns.
		word, isName := d.Tokens[i].Fold, d.Tags[i].Universal == annotate.ProperNoun
		if isName && (in.when || in.where || in.who) || in.when && (timeWords[word] || timeLinks[word]) || in.where && placeLinks[word] {
			return true
		}
	}
	return in.focus != 0 && len(in.focus.Find(d.Excerpt(part.Tokens))) > 0
}

func (in interest) hasKeyword(d *annotate.Document, tokens annotate.Range) bool {
	return slices.ContainsFunc(d.TokensOf(tokens), func(t annotate.Token) bool { return t.IsContent() && in.stems[t.Stem] })
}
