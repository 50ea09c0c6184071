package question_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/question"
)

func TestKeywords(t *testing.T) {
	for query, want := range map[string]string{
		"Summarize the meeting":                        "",
		"Summarize the whole meeting.":                 "",
		"What is the plot of the story?":               "",
		"Describe the setting of the story.":           "",
		"Can you give me a short summary?":             "",
		"What are the key points of these articles?":   "",
		"What happened?":                               "",
		"What's new?":                                  "",
		"Sum up the report":                            "",
		"Summarize this in three sentences":            "",
		"Summarize the discussion about the budget":    "budget",
		"Describe the bomb plot":                       "bomb plot",
		"When is the meeting?":                         "meeting",
		"Who booked the meeting room?":                 "booked meeting room",
		"List the risks of surgery":                    "risks surgery",
		"list prices":                                  "list prices",
		"How long is the waiting list?":                "long waiting list",
		"What is a thread?":                            "thread",
		"How do I delete the file?":                    "delete file",
		"will":                                         "will",
		"Who is named in the will?":                    "named will",
		"Who will pay?":                                "pay",
		"What is DR?":                                  "dr",
		"What is AI?":                                  "ai",
		"What is a gist?":                              "gist",
		"TL;DR":                                        "",
		"tl;dr please":                                 "",
		"What is it about?":                            "",
		"plot":                                         "plot",
		"Where is the key?":                            "key",
		"State pension age rises in the coming decade": "state pension age rises coming decade",
		"What did the team say about overlaps?":        "overlaps",
	} {
		d, err := (*annotate.Collection)(nil).Analyze(t.Context(), annotate.Document{Text: query}, annotate.Basic)
		require.NoError(t, err)
		var keywords []string
		for _, i := range question.Keywords(d) {
			keywords = append(keywords, d.Tokens[i].Fold)
		}
		assert.Equal(t, want, strings.Join(keywords, " "), query)
	}
}

func TestTheDocumentsDecideWhatNamesThem(t *testing.T) {
	const (
		lease   = "The tenant pays rent monthly. The landlord repairs the roof. Either side may end the lease."
		policy  = "This policy covers floods. The policy excludes war. Claims are paid in a week."
		minutes = "The budget is tight. Ana will hire a cook. The budget goes to a vote."
	)
	for _, c := range []struct {
		query, text string
		generic     bool
	}{
		{"Summarize the contract", lease, true},
		{"Please summarise the lease in two sentences.", lease, true},
		{"What are the key points of the attached agreement?", lease, true},
		{"What is this tenancy agreement about?", lease, true},
		{"What does the ruling say?", lease, true},
		{"Give me an overview of the policy", policy, true},
		{"What does the policy cover?", policy, false},
		{"Summarize the budget", minutes, false},
		{"Summarize the dam failure", minutes, false},
		{"What does the contract say about the roof?", lease, false},
		{"Who signed the contract?", lease, false},
		{"What is the deposit?", lease, false},
	} {
		documents, err := annotate.Preparer{}.Prepare(t.Context(), annotate.Document{Text: c.text})
		require.NoError(t, err)
		topic, err := annotate.NewTopic(t.Context(), annotate.Ask(c.query), documents, nil, annotate.Basic)
		require.NoError(t, err)
		subject, err := question.SubjectOf(t.Context(), topic)
		require.NoError(t, err)
		assert.Equal(t, c.generic, subject.Generic, c.query)
	}
}
