package question_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/concept/wordnet"
	"github.com/epitome/epitome/internal/seeded"
)

func ask(tb testing.TB, text string) annotate.Query {
	tb.Helper()
	topic, err := annotate.NewTopic(tb.Context(), annotate.Ask(text), nil, nil, annotate.Basic)
	require.NoError(tb, err)
	return topic.Query
}

func TestSplit(t *testing.T) {
	for query, want := range map[string][]string{
		"":                                     nil,
		"?!":                                   nil,
		"river floods":                         {"river floods"},
		"Who built the dam? What did it cost?": {"Who built the dam?", "What did it cost?"},
		"Who built the dam, and what did it cost?":   {"Who built the dam?", "What did it cost?"},
		"who built the dam and how long did it take": {"who built the dam", "how long did it take"},
		"When, where and why was the dam built?":     {"When was the dam built?", "Where was the dam built?", "Why was the dam built?"},
		"Which towns are flooding, and why?":         {"Which towns are flooding?", "Why are towns flooding?"},
		"When did the dam fail? Why?":                {"When did the dam fail?", "Why did the dam fail?"},
		"Who resigned, and why?":                     {"Who resigned?", "Who resigned, and why?"},
		"What is gout and is it curable?":            {"What is gout?", "Is it curable?"},
		"Describe the plan and list its critics.":    {"Describe the plan.", "List its critics."},
		"What are the causes, symptoms and treatments of gout?": {
			"What are the causes of gout?", "What are the symptoms of gout?", "What are the treatments of gout?",
		},
		"Compare wind and solar power.":                      {"Compare wind and solar power."},
		"What is the difference between frogs and toads?":    {"What is the difference between frogs and toads?"},
		"What did the mayor, who resigned, say?":             {"What did the mayor, who resigned, say?"},
		"After the flood, what did the town's council do?":   {"After the flood, what did the town's council do?"},
		"What did the research and review of the plan cost?": {"What did the research and review of the plan cost?"},
	} {
		var got []string
		for _, q := range question.Split(ask(t, query)) {
			got = append(got, q.Text)
		}
		assert.Equal(t, want, got, query)
	}
}

func TestSplitKeepsEachQuestionsTokens(t *testing.T) {
	questions := question.Split(ask(t, "Describe the causes and effects of the flood."))
	require.Len(t, questions, 2)
	assert.Equal(t, "Describe the causes of the flood", questions[0].Passage.Text())
	assert.Equal(t, "Describe the effects of the flood", questions[1].Passage.Text())
}

func TestSplitFallsBackOnTheTitle(t *testing.T) {
	questions := question.Split(annotate.Query{Title: ask(t, "Dam safety").Narrative})
	require.Len(t, questions, 1)
	assert.Equal(t, "Dam safety", questions[0].Text)
}

func TestAnyQuerySplitsIntoValidPassages(t *testing.T) {
	words := strings.Fields(`what which who when why how and or , ; ? . is did the of name kind causes effects list
		river's rivers Nile many - " 's one to by it`)
	seeded.Check(t, func(rt *rapid.T) {
		query := ask(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 14).Draw(rt, "words"), " "))
		for _, q := range question.Split(query) {
			require.NoError(rt, q.Passage.Validate())
			require.NotEmpty(rt, q.Text)
			for _, want := range []question.AnswerType{q.AnswerType(nil), q.AnswerType(wordnet.Lexicon{})} {
				require.Equal(rt, want.Head == "", want.HeadTokens.Len() == 0)
				require.LessOrEqual(rt, want.HeadTokens.To, len(query.Narrative.Tokens))
			}
		}
	})
}
