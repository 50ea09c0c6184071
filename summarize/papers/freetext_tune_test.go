package papers_test

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/score/factor"
	"github.com/epitome/epitome/score/learn"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/papers"
)

var tuneFreeText = flag.String("tune-freetext", "", `hill-climb FreeText's points on "all" corpora, or with "each" left out in turn`)

// TestTuneFreeText climbs from the defaults of package factor, and prints where it
// stops. With a corpus left out it starts from plain guesses instead, since the
// defaults have seen every corpus.
func TestTuneFreeText(t *testing.T) {
	if *tuneFreeText == "" {
		t.Skip("run with -tune-freetext all or -tune-freetext each")
	}
	var corpora []experiment.Corpus
	for _, c := range []struct {
		name  string
		every int
	}{{"tdqfs", 1}, {"mediqa", 1}, {"squality", 3}, {"qmsum", 5}, {"opinosis", 1}, {"multiling", 1}} {
		corpus, err := experiment.Load(shareddata.Path(t, "corpora/"+c.name+".dev.jsonl"))
		require.NoError(t, err)
		all := corpus.Clusters
		corpus.Clusters = nil
		for i := 0; i < len(all); i += c.every {
			corpus.Clusters = append(corpus.Clusters, all[i])
		}
		corpora = append(corpora, corpus)
	}

	// The narrative's 1 is the unit. The bounds keep every feature alive, and the
	// three levels of focus in the paper's order.
	q := factor.New(papers.Lexicon())
	askedMore, adjacentMore := q.Focus.Asked-q.Focus.Other, q.Focus.Adjacent-q.Focus.Asked
	leaveOut := *tuneFreeText == "each"
	from := func(guess float64, name string, value *float64, lowest, highest float64) experiment.Setting {
		if leaveOut {
			*value = guess
		}
		return experiment.Vary(name, value, lowest, highest)
	}
	whole := func(guess int, name string, value *int, lowest, highest float64) experiment.Setting {
		if leaveOut {
			*value = guess
		}
		parameter := learn.Parameter{Name: name, Start: float64(*value), Min: lowest, Max: highest, Whole: true}
		return experiment.Setting{Parameter: parameter, Set: func(v float64) { *value = int(v) }}
	}
	tuner := experiment.Tuner{
		Settings: []experiment.Setting{
			whole(20, "Terms.Cooccurring", &q.Terms.Cooccurring, 5, 85),
			whole(70, "Genre.MaxWords", &q.Genre.MaxWords, 40, 120),
			from(0.5, "Genre.Indirect", &q.Genre.Indirect, 0.1, 1.7),
			from(0.75, "Relevance.Derivative", &q.Relevance.Derivative, 0.2, 1),
			from(0.25, "Relevance.Cooccurring", &q.Relevance.Cooccurring, 0.05, 0.85),
			from(2, "Relevance.Rare", &q.Relevance.Rare, 1.25, 5.25),
			from(1.5, "Relevance.Contrast", &q.Relevance.Contrast, 1.1, 2.7),
			from(1, "Relevance.Phrase", &q.Relevance.Phrase, 0.25, 4.25),
			from(0.5, "Relevance.Groups", &q.Relevance.Groups, 0.1, 3.3),
			from(0.5, "Relevance.Incompatible", &q.Relevance.Incompatible, 0.1, 1.7),
			from(0.5, "Relevance.LengthPower", &q.Relevance.LengthPower, 0.2, 1),
			from(0.5, "Focus.Other", &q.Focus.Other, 0.1, 1.7),
			from(0.5, "Focus.Asked - Other", &askedMore, 0.1, 1.7),
			from(0.5, "Focus.Adjacent - Asked", &adjacentMore, 0.1, 1.7),
			from(0.2, "Cohesion.Repeat", &q.Cohesion.Repeat, 0.05, 0.85),
			from(0.7, "Cohesion.MaxRepeated", &q.Cohesion.MaxRepeated, 0.4, 0.8),
			from(1, "Coverage.Asked", &q.Coverage.Asked, 0.25, 4.25),
			from(0.25, "Coverage.Cooccurring", &q.Coverage.Cooccurring, 0.05, 0.85),
		},
		Build: func() summarize.Summarizer {
			q.Focus.Asked = q.Focus.Other + askedMore
			q.Focus.Adjacent = q.Focus.Asked + adjacentMore
			return papers.FreeTextWith(q)
		},
		Climber: learn.Climber{Seed: 1, Rounds: 2, MaxEvaluations: 200, MinGain: 0.02},
	}
	if leaveOut {
		results, err := tuner.LeaveOneOut(t.Context(), corpora...)
		require.NoError(t, err)
		for _, tuned := range results {
			t.Logf("\n%v", tuned)
		}
		return
	}
	tuned, err := tuner.Tune(t.Context(), corpora...)
	require.NoError(t, err)
	t.Logf("\n%v", tuned)
}
