package answer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func classify(t *testing.T, request answer.Request) []answer.Question {
	t.Helper()
	questions, err := answer.System{}.Classify(t.Context(), request)
	require.NoError(t, err)
	return questions
}

func TestKindAndStance(t *testing.T) {
	for text, want := range map[string]string{
		"Which rivers flooded?":                                  "rigid",
		"Who wrote I Love Lucy?":                                 "rigid",
		"Which cities are like Paris?":                           "rigid",
		"Who criticized the plan?":                               "rigid dislikes",
		"Which hotels did guests like?":                          "rigid likes",
		"Why did the levee fail?":                                "squishy",
		"Who was Galileo?":                                       "squishy",
		"What does the new model look like?":                     "squishy",
		"What do people think of the plan?":                      "squishy",
		"What did people like about the screen?":                 "squishy likes",
		"what do people like about windows 7":                    "squishy likes",
		"What did voters admire about the mayor?":                "squishy likes",
		"What is good about the hotel?":                          "squishy likes",
		"Why do people like the hotel?":                          "squishy likes",
		"What didn't people like about the screen?":              "squishy dislikes",
		"What did people like least about the screen?":           "squishy dislikes",
		"What qualities did not endear the mayor to voters?":     "squishy dislikes",
		"What are the main complaints about the service?":        "squishy dislikes",
		"What reasons did people give for disliking the camera?": "squishy dislikes",
	} {
		q := classify(t, answer.Request{Question: text})[0]
		assert.Equal(t, want, strings.TrimSpace(string(q.Kind)+" "+q.Stance), text)
	}
}

func TestNormalFormsAndSplits(t *testing.T) {
	for _, c := range [][3]string{
		{"", "What's the capital of Peru?", "What is the capital of Peru?"},
		{"", "Who’s been arrested?", "Who has been arrested?"},
		{"", "Name the rivers that flooded.", "What rivers flooded?"},
		{"", "What are the names of the players who scored?", "What players scored?"},
		{"", "Who built the dam, and what did it cost?", "Who built the dam?|What did the dam cost?"},
		{"", "What did people like and dislike about the screen?", "What did people like about the screen?|What did people dislike about the screen?"},
		{"Maria Lopez", "Who married her?", "Who married Maria Lopez?"},
		{"Maria Lopez", "Who are her children?", "Who are Maria Lopez's children?"},
		{"Maria Lopez", "Where did she sell her house?", "Where did Maria Lopez sell her house?"},
		{"the Oswen dam", "Who built it?", "Who built the Oswen dam?"},
		{"the Oswen dam", "Which towns lost their bridges?", "Which towns lost their bridges?"},
		{"the Oswen dam", "How long did it take to build?", "How long did it take to build?"},
	} {
		var texts []string
		for _, q := range classify(t, answer.Request{Target: c[0], Question: c[1]}) {
			texts = append(texts, q.Text)
		}
		assert.Equal(t, c[2], strings.Join(texts, "|"))
	}
}

func TestASeriesRefersToItsTargetAndEarlierAnswers(t *testing.T) {
	request := answer.Request{Target: "Norvik", Documents: summarytest.Documents(
		"Maria Lopez founded Norvik in 1998. Lopez was born in Lima. Norvik employs John Baker, who was born in Leeds.")}
	lists, err := answer.System{}.Series(t.Context(), request, "Who founded it?", "Where was she born?")
	require.NoError(t, err)
	assert.Equal(t, "Where was Maria Lopez born?", lists[1].Question.Text)
	assert.Equal(t, []string{"Lima"}, lists[1].Texts())

	request.Question, request.Earlier = "Where was she born?", lists[:1]
	again, err := answer.System{}.Answer(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, lists[1:], again)
}

func TestLikesAndDislikes(t *testing.T) {
	likes := []string{"The battery is excellent.", "I love how long the battery lasts.", "Battery life is great and charging is quick."}
	dislikes := []string{"The battery is terrible.", "My battery failed after a week, which was very disappointing.", "The battery is not good at all."}
	others := []string{"The battery weighs 200 grams.", "The screen is wonderful.", "The keyboard is awful.", "Is the battery any good?", "The battery is excellent."}
	request := answer.Request{Documents: summarytest.Documents(append(append(others, likes...), dislikes...)...)}
	lists, err := answer.System{}.Series(t.Context(), request, "What did people like about the battery?", "What did they dislike?")
	require.NoError(t, err)
	assert.ElementsMatch(t, likes, lists[0].Texts())
	assert.ElementsMatch(t, dislikes, lists[1].Texts())

	assert.Equal(t, []string{"It is painfully slow."}, ask(t, "What did people dislike about the speed?", "It is painfully slow.", "The case is ugly.").Texts())

	request.Target = "Norvik laptop"
	lists, err = answer.System{}.Series(t.Context(), request, "What did people like about its screen?", "What did they dislike about the Norvik's keyboard?")
	require.NoError(t, err)
	assert.Equal(t, []string{"The screen is wonderful."}, lists[0].Texts())
	assert.Equal(t, []string{"The keyboard is awful."}, lists[1].Texts())
}

func TestThePapersPlainMethodIsAnOrdinarySummary(t *testing.T) {
	texts := []string{"The battery is excellent and lasts for days.", "The battery failed after a week of use.", "The battery weighs about 200 grams."}
	request := answer.Request{Question: "What did people like and dislike about the battery?", Documents: summarytest.Documents(texts...)}
	lists, err := answer.System{IgnoreStance: true}.Answer(t.Context(), request)
	require.NoError(t, err)
	require.Len(t, lists, 1)
	assert.Equal(t, answer.Squishy, lists[0].Question.Kind)
	assert.Empty(t, lists[0].Question.Stance)
	assert.ElementsMatch(t, texts, lists[0].Texts())
}
