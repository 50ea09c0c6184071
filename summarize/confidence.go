package summarize

import (
	"context"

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
	isOurs := ranker.Attached(ctx, topic) != nil
	if s.Confidence < least || least == 0 && isOurs && ranking.IsStray() {
		*s = Summary{Passages: []Citation{}, Missing: s.Missing, Skipped: s.Skipped}
		return nil
	}
	if isOurs {
		s.ReadAs = respellings(ranking.Query, shown)
	}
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

// respellings returns the words that stand for a keyword in the passages and their
// heads, unless those also have it as it was written.
func respellings(query *keyword.Query, shown []annotate.Passage) []Respelling {
	asWritten := make([]bool, len(query.Keywords))
	found := make([][]string, len(query.Keywords))
	seen := map[string]bool{}
	for _, p := range shown {
		for hit := range query.Around(p) {
			asWritten[hit.Keyword] = asWritten[hit.Keyword] || !hit.Respelt
			// "branch" and "branches" are one reading.
			key := query.Keywords[hit.Keyword].Word.Stem + " " + p.Document.Tokens[hit.From].Stem
			if hit.Respelt && hit.Counts() && !seen[key] {
				seen[key] = true
				found[hit.Keyword] = append(found[hit.Keyword], p.Document.TextOf(annotate.Range{From: int(hit.From), To: int(hit.To)}))
			}
		}
	}
	var all []Respelling
	for i, k := range query.Keywords {
		if found[i] == nil && !k.AsWritten && k.ReadAs != "" {
			// It may have guided the choice although no passage shows it.
			found[i] = []string{k.ReadAs}
		}
		for n := 0; n < len(found[i]) && !asWritten[i] && !k.Derived; n++ {
			all = append(all, Respelling{k.Word.Text, found[i][n]})
		}
	}
	return all
}
