package factor

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/score"
)

// Focus scores a passage for treating the subject as the query asks: its causes,
// say, or its costs (section 5). It looks for the terms of the vocabularies that
// [question.FocusOf] the query names, and is 0 throughout if there are none.
//
// Each term counts once, at the highest of three levels that it reaches.
type Focus struct {
	Terms Terms
	// Adjacent is the points for a focus term that stands next to one of Terms, ignoring
	// stop words.
	Adjacent float64
	// Asked is the points for a focus term that is also in the query.
	Asked float64
	// Other is the points for any other focus term.
	Other float64
}

// WithDefaults returns f with each zero field set to its default.
func (f Focus) WithDefaults() Focus {
	return Focus{
		Terms:    f.Terms.WithDefaults(),
		Adjacent: cmp.Or(f.Adjacent, 1.3),
		Asked:    cmp.Or(f.Asked, 0.8),
		Other:    cmp.Or(f.Other, 0.3),
	}
}

// Score implements [score.Scorer].
func (f Focus) Score(ctx context.Context, topic *annotate.Topic, passages []annotate.Passage) ([]score.Score, error) {
	judge, err := f.judge(ctx, topic)
	if err != nil {
		return nil, err
	}
	return scoreEach(ctx, topic, passages, "focus", func(p annotate.Passage, earned *points) {
		for _, term := range judge.find(p) {
			earned.add(term.worth, term.level, term.text)
		}
	})
}

// focusJudge is Focus for one topic.
type focusJudge struct {
	Focus
	table   *termTable
	wanted  question.Focus
	isAsked map[string]bool
}

func (f Focus) judge(ctx context.Context, topic *annotate.Topic) (*focusJudge, error) {
	table, err := f.Terms.table(ctx, topic)
	judge := &focusJudge{Focus: f.WithDefaults(), table: table, isAsked: map[string]bool{}}
	for part := range topic.Query.Parts() {
		for _, term := range question.FocusTerms(part) {
			judge.wanted |= term.Focus
			judge.isAsked[term.Term] = true
		}
	}
	return judge, err
}

type focusTerm struct {
	text, level string
	worth       float64
}

func (j *focusJudge) find(p annotate.Passage) []focusTerm {
	found := j.wanted.Find(p)
	if len(found) == 0 {
		return nil
	}
	var terms []focusTerm
	hits := j.table.appendHits(nil, p)
	for _, f := range found {
		before, _ := slices.BinarySearchFunc(hits, f.Tokens.From, compareToken)
		after, _ := slices.BinarySearchFunc(hits, f.Tokens.To, compareToken)
		term := focusTerm{f.Term, "focus term: ", j.Other}
		if before > 0 && adjoin(p.Document, hits[before-1].token, f.Tokens.From) || after < len(hits) && adjoin(p.Document, f.Tokens.To-1, hits[after].token) {
			term = focusTerm{f.Term, "focus term beside a relevant one: ", j.Adjacent}
		} else if j.isAsked[f.Term] {
			term = focusTerm{f.Term, "focus term of the query: ", j.Asked}
		}
		if i := slices.IndexFunc(terms, func(t focusTerm) bool { return t.text == f.Term }); i < 0 {
			terms = append(terms, term)
		} else if term.worth > terms[i].worth {
			terms[i] = term
		}
	}
	return terms
}

func compareToken(h hit, token int) int { return cmp.Compare(h.token, token) }
