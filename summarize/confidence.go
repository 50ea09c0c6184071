package summarize

import (
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/ranker"
)

// Respelling is a word of the query that was read as another.
type Respelling struct {
	// Asked is the word as the query has it, and Found as the documents do.
	Asked string `json:"asked"`
	Found string `json:"found"`
}

// assess fills in what a summary says about its own worth. It empties a summary
// that is too unlikely to answer.
func (s *Summary) assess(ctx context.Context, topic *annotate.Topic, least float64) error {
	ranking, err := ranker.Of(ctx, topic)
	if err != nil || len(s.Passages) == 0 {
		return err
	}
	shown := make([]annotate.Passage, len(s.Passages))
	for i, c := range s.Passages {
		shown[i] = c.Source
	}
	s.Confidence = ranking.Confidence(shown)
	// A caller's own scorer may know better than the ranker, so it is not overruled.
	isStray := least == 0 && ranker.Attached(ctx, topic) != nil && ranking.IsStray()
	if s.Confidence < least || isStray {
		*s = Summary{Passages: []Citation{}, Missing: s.Missing, Skipped: s.Skipped}
		return nil
	}
	s.ReadAs = respellings(ranking.Query, shown)
	return nil
}

// missingKeywords returns the keywords that the documents lack in every form.
func missingKeywords(ctx context.Context, topic *annotate.Topic) ([]string, error) {
	query, err := keyword.Of(ctx, topic)
	if err != nil {
		return nil, err
	}
	missing := []string{}
	for _, k := range query.Keywords {
		// Only the ranker reads a word as another.
		if !k.Derived && (!k.Found || !k.AsWritten && ranker.Attached(ctx, topic) == nil) {
			missing = append(missing, k.Word.Text)
		}
	}
	return missing, nil
}

// respellings returns the words of the passages and their heads that stand for a
// keyword which those do not have as it was written.
func respellings(query *keyword.Query, shown []annotate.Passage) []Respelling {
	var others []Respelling
	asWritten := map[string]bool{}
	for _, p := range shown {
		for hit := range query.Around(p) {
			k := &query.Keywords[hit.Keyword]
			if !hit.Respelt {
				asWritten[k.Word.Text] = true
			} else if hit.Counts() && !k.Derived {
				other := Respelling{k.Word.Text, p.Document.TextOf(annotate.Range{From: int(hit.From), To: int(hit.To)})}
				if !slices.ContainsFunc(others, func(r Respelling) bool { return r.Asked == other.Asked && strings.EqualFold(r.Found, other.Found) }) {
					others = append(others, other)
				}
			}
		}
	}
	others = slices.DeleteFunc(others, func(r Respelling) bool { return asWritten[r.Asked] })
	// A keyword that was only found as another word is reported wherever that is.
	for _, k := range query.Keywords {
		if k.ReadAs != "" && !k.AsWritten && !k.Derived && !slices.ContainsFunc(others, func(r Respelling) bool { return r.Asked == k.Word.Text }) {
			others = append(others, Respelling{k.Word.Text, k.ReadAs})
		}
	}
	if len(others) == 0 {
		return nil
	}
	return others
}
