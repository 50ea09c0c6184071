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
