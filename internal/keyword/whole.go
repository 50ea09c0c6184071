package keyword

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/ranking"
)

// Whole is what matching needs to know of a large collection, when it reads only
// the documents that a search found there.
type Whole struct {
	Sentences int
	// Holding has the number of sentences with each keyword, by its stem.
	Holding map[string]int
}

type wholeKey struct{}

// Note records that a new collection is a part of the whole, for one query.
func (w *Whole) Note(ctx context.Context, part *annotate.Collection) error {
	_, err := annotate.Remember(ctx, part.Memo(), wholeKey{}, func() (*Whole, error) { return w, nil })
	return err
}

// WholeOf returns what a collection is a part of, or nil if it is all there is.
func WholeOf(ctx context.Context, c *annotate.Collection) (*Whole, error) {
	return annotate.Remember(ctx, c.Memo(), wholeKey{}, func() (*Whole, error) { return nil, nil })
}

// weigh sets each keyword's IDF. Among the documents that a search found, the
// rarest keyword is often the commonest, so the whole collection decides.
func (r *reader) weigh(ctx context.Context) error {
	whole, err := WholeOf(ctx, r.documents)
	if err != nil {
		return err
	}
	if whole == nil {
		whole = &Whole{Sentences: r.Terms.Distinct()}
	}
	r.RarestIDF = ranking.IDF(1, whole.Sentences)
	for i := range r.Keywords {
		k := &r.Keywords[i]
		k.IDF = ranking.IDF(max(int(k.sentences+0.5), whole.Holding[k.Word.Stem]), whole.Sentences)
	}
	return nil
}

// Asked returns the groups of synonyms with a member whose words are all in the
// query, and the words of each of their members.
func Asked(ctx context.Context, topic *annotate.Topic, synonyms [][]string) (asked [][]string, members [][]*annotate.Word, err error) {
	if len(synonyms) == 0 {
		return nil, nil, nil
	}
	groups, err := groupsOf(ctx, topic.Documents, synonyms)
	stems := map[string]bool{}
	for part := range topic.Query.Parts() {
		for _, t := range part.Tokens {
			stems[t.Stem] = true
		}
	}
	isAsked := func(p phrase) bool {
		return len(p) > 0 && !slices.ContainsFunc(p, func(w *annotate.Word) bool { return !stems[w.Stem] })
	}
	for i, group := range groups {
		if slices.ContainsFunc(group, isAsked) {
			asked = append(asked, synonyms[i])
			for _, member := range group {
				members = append(members, member)
			}
		}
	}
	return asked, members, err
}
