package summarize_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

func update(t *testing.T, query, known string, texts ...string) summarize.Summary {
	t.Helper()
	return run(t, summarize.Request{Query: query, Known: documents(known), Documents: documents(texts...), Budget: summarize.Words(50)})
}

func TestAnUpdateKeepsWhatChanged(t *testing.T) {
	const old = "The levee burst on Monday. "
	for known, news := range map[string]string{
		"The flood left 12 dead.":                                       "The toll rose to 40.",
		"The flood killed 12 people. Some 40 homes were lost.":          "The flood killed 40 people.",
		"The bridge is safe for heavy traffic.":                         "The bridge is not safe for heavy traffic.",
		"A jury in the capital convicted the former mayor of bribery.":  "A jury in the capital acquitted the former mayor of bribery.",
		"Wheat prices were up at the market.":                           "Wheat prices were down at the market.",
		"The storm reached Oslo at night. Bergen waits for the storm.":  "The storm reached Bergen at night.",
		"The river rose. The sea fell. The lake rose by several yards.": "The river fell.",
	} {
		summary := update(t, "", old+known, old+news)
		assert.Equal(t, news, summary.Text)
		assert.False(t, summary.NothingNew)
	}
}

func TestNothingIsNew(t *testing.T) {
	const known = "The levee burst on Monday. Twelve people died in the flood. Schools closed."
	for _, c := range []struct{ query, text string }{
		{"", known},
		{"", "On Monday, the levee burst. In the flood, twelve people died."},
	} {
		summary := update(t, c.query, known, c.text)
		assert.Empty(t, summary.Text)
		assert.True(t, summary.NothingNew)
		assert.True(t, summary.Matched)
	}
	assert.True(t, update(t, "levee", known, known, "Wheat prices rose at the market.").NothingNew, "news on another subject is none")
}

func TestNewsThatNeedsAKnownSentenceBringsIt(t *testing.T) {
	const text = "Ines Okafor runs the clinic. She resigned on Friday."
	assert.Equal(t, text, update(t, "", "Ines Okafor runs the clinic.", text).Text)
}

func TestNoRoomForNewsIsNotNoNews(t *testing.T) {
	_, err := summarize.Default().Summarize(t.Context(), summarize.Request{
		Known: documents("Schools closed."), Documents: documents("Schools closed. The toll rose to 40 overnight."), Budget: summarize.Words(3),
	})
	require.ErrorIs(t, err, summarize.ErrBudgetTooSmall)
}

func loadCorpus(t *testing.T, name string) experiment.Corpus {
	t.Helper()
	corpus, err := experiment.Load(shareddata.Path(t, "corpora/"+name+".dev.jsonl"))
	require.NoError(t, err)
	return corpus
}

func TestChainsOfQueries(t *testing.T) {
	result, err := experiment.Run(t.Context(), loadCorpus(t, "qcfs"), experiment.Named("default", summarize.Default()))
	require.NoError(t, err)
	updates := result.Only(func(topic experiment.Topic) bool { return len(topic.After) > 0 })
	t.Logf("ROUGE-2 F1 on %d updates: %.2f", len(updates.Topics), updates.Score("default"))
	assert.GreaterOrEqual(t, updates.Score("default"), 21.5)
}

// contentBigrams returns the pairs of neighbouring stems that are not both stop words.
func contentBigrams(t *testing.T, documents ...annotate.Document) map[[2]string]bool {
	t.Helper()
	collection, err := annotate.Preparer{}.Prepare(t.Context(), documents...)
	require.NoError(t, err)
	bigrams := map[[2]string]bool{}
	for _, p := range collection.Passages() {
		words := slices.DeleteFunc(slices.Clone(p.Document.TokensOf(p.Tokens())), func(t annotate.Token) bool { return !t.IsWord() })
		for i := 1; i < len(words); i++ {
			if !words[i-1].Stop || !words[i].Stop {
				bigrams[[2]string{words[i-1].Stem, words[i].Stem}] = true
			}
		}
	}
	return bigrams
}

func TestNewsSplitByDate(t *testing.T) {
	var inNews, inPlain int
	for _, cluster := range loadCorpus(t, "multiling").Clusters {
		byDate := slices.SortedStableFunc(slices.Values(cluster.Documents), func(a, b annotate.Document) int { return a.Date.Compare(b.Date) })
		earlier, later := byDate[:len(byDate)/2], byDate[len(byDate)/2:]
		known := contentBigrams(t, earlier...)
		shared := func(summary summarize.Summary) (n int) {
			for bigram := range contentBigrams(t, documents(summary.Text)...) {
				if known[bigram] {
					n++
				}
			}
			return n
		}
		plain := run(t, summarize.Request{Documents: later, Budget: summarize.Words(250)})
		news := run(t, summarize.Request{Documents: later, Known: earlier, Budget: summarize.Words(250)})
		words := annotate.CountWords(news.Text)
		t.Logf("%s: %d words, %d known bigrams against %d", cluster.ID, words, shared(news), shared(plain))
		assert.GreaterOrEqual(t, words, 225)
		inNews, inPlain = inNews+shared(news), inPlain+shared(plain)
	}
	// A later report's lead gives the news together with a reminder of the story.
	assert.LessOrEqual(t, 5*inNews, 4*inPlain)
}
