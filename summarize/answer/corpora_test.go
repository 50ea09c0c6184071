package answer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func corpus(t *testing.T, name string) experiment.Corpus {
	t.Helper()
	c, err := experiment.Load(shareddata.Path(t, "corpora/"+name))
	require.NoError(t, err)
	return c
}

func TestMultiSpanQA(t *testing.T) {
	result, err := experiment.RunLists(t.Context(), corpus(t, "multispanqa.dev.jsonl"), experiment.ListSystem{Name: "answer", Answerer: answer.System{}})
	require.NoError(t, err)
	summarytest.Keeps(t, result, "answer", 35)
	named := func(topic experiment.Topic) bool { return topic.Type == "HUM" || topic.Type == "LOC" }
	summarytest.Keeps(t, result.Only(named), "answer", 45)

	unseen := map[string]bool{}
	for i, topic := range result.Topics {
		unseen[topic.ID] = i%2 == 1
	}
	for _, kind := range []string{"", "HUM", "LOC"} {
		of := result.Only(func(topic experiment.Topic) bool { return kind == "" || topic.Type == kind })
		t.Logf("%-3s all %.1f, tuning half %.1f, other half %.1f", kind, of.Score("answer"),
			of.Only(func(topic experiment.Topic) bool { return !unseen[topic.ID] }).Score("answer"),
			of.Only(func(topic experiment.Topic) bool { return unseen[topic.ID] }).Score("answer"))
	}
}

// With -v, this prints the lists for reading.
func TestOpinosis(t *testing.T) {
	for _, cluster := range corpus(t, "opinosis.dev.jsonl").Clusters {
		question := "What did people like about " + cluster.Topics[0].Query + "?"
		lists, err := answer.System{}.Series(t.Context(), answer.Request{Documents: cluster.Documents}, question, "What did they dislike?")
		require.NoError(t, err)
		likes, dislikes := lists[0].Texts(), lists[1].Texts()
		t.Logf("%s: %d likes, %d dislikes\n+ %s\n- %s", cluster.ID, len(likes), len(dislikes), strings.Join(likes, "\n+ "), strings.Join(dislikes, "\n- "))
		assert.GreaterOrEqual(t, len(likes), 3, cluster.ID)
		// A small cluster may hold hardly any complaints.
		if len(cluster.Documents) > 100 {
			assert.GreaterOrEqual(t, len(dislikes), 3, cluster.ID)
		}
		for _, text := range dislikes {
			assert.NotContains(t, likes, text)
		}
	}
}

// BenchmarkMillionWords asks single questions of stories, meetings, news and reviews.
func BenchmarkMillionWords(b *testing.B) {
	var documents []annotate.Document
	words := 0
	for _, name := range []string{"multiling.dev", "opinosis.dev", "squality.train", "squality.dev", "qmsum.train"} {
		for _, text := range shareddata.Texts(b, name+".jsonl") {
			if words < 1_000_000 {
				documents, words = append(documents, annotate.Document{Text: text}), words+annotate.CountWords(text)
			}
		}
	}
	require.GreaterOrEqual(b, words, 1_000_000)
	prepared, err := answer.System{}.Prepare(b.Context(), documents...)
	require.NoError(b, err)
	for _, c := range [][2]string{
		{"who", "Who commanded the ship?"},
		{"which", "Which countries were hit by the tsunami?"},
		{"why", "Why did the government respond slowly?"},
		{"dislike", "What did people dislike about the rooms?"},
	} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				lists, err := answer.System{}.Answer(b.Context(), answer.Request{Question: c[1], Prepared: prepared})
				require.NoError(b, err)
				require.NotEmpty(b, lists[0].Answers, lists[0].Question.Text)
			}
		})
	}
}
