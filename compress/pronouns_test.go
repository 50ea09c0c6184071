package compress_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func withReferents(t *testing.T, r compress.Referents, d annotate.Document, sentences ...int) string {
	t.Helper()
	topic := summarytest.Kit{Annotator: english.Annotator{}, Layers: r.Needs()}.TopicOf(t, annotate.Ask(""), d)
	picks, err := r.Revise(t.Context(), topic, summarytest.Picks(t, topic, sentences...))
	require.NoError(t, err)
	return strings.Join(summarytest.Texts(picks), " ")
}

func TestReferentsNamePeople(t *testing.T) {
	d := annotate.Document{Text: `Maria Okafor runs the clinic. She said that her staff are ready. The roof leaks.
		Her budget is small. Okafor wants a grant. "Nobody helps her," a nurse said.`}
	sure := compress.Referents{Confidence: 0.3}
	assert.Equal(t, "Maria Okafor said that her staff are ready.", withReferents(t, sure, d, 1))
	assert.Equal(t, "Maria Okafor runs the clinic. She said that her staff are ready.", withReferents(t, sure, d, 0, 1))
	assert.Equal(t, "Maria Okafor runs the clinic. Her budget is small.", withReferents(t, sure, d, 0, 3))
	assert.Equal(t, "The roof leaks. Maria Okafor's budget is small.", withReferents(t, sure, d, 2, 3))
	assert.Equal(t, "Maria Okafor wants a grant.", withReferents(t, sure, d, 4))
	assert.Equal(t, "Maria Okafor runs the clinic. Okafor wants a grant.", withReferents(t, sure, d, 0, 4))
	assert.Equal(t, `"Nobody helps [Maria Okafor]," a nurse said.`, withReferents(t, sure, d, 5))

	assert.Equal(t, "Maria Okafor said that her staff are ready.", withReferents(t, compress.Referents{}, d, 1))
	for _, r := range []compress.Referents{{Confidence: 1.1}, {KeepPeople: true}} {
		assert.Equal(t, "She said that her staff are ready.", withReferents(t, r, d, 1))
	}
}

func TestReferentsDoNotTakeARelativeForThePersonNamed(t *testing.T) {
	d := annotate.Document{Text: "The brother of Maria Okafor runs the clinic. He is a surgeon."}
	assert.Equal(t, "He is a surgeon.", withReferents(t, compress.Referents{Confidence: 0.01}, d, 1))
}

func TestReferentsLeaveWhatIsInDoubt(t *testing.T) {
	for _, second := range []string{"The Okafor family runs a farm.", "The Lund-Okafor plan failed.", "Before the vote, which she won, Okafor spoke."} {
		d := annotate.Document{Text: "Maria Okafor runs the clinic. " + second}
		assert.NotRegexp(t, "Maria Okafor (family|plan|won)", withReferents(t, compress.Referents{Confidence: 0.01}, d, 1))
	}
	aide := annotate.Document{Text: "An aide spoke. She said that she did not know Doug Lund. She also backed the plan."}
	assert.Equal(t, "She also backed the plan.", withReferents(t, compress.Referents{Confidence: 0.01}, aide, 2))
	rivals := annotate.Document{Text: "Maria Okafor met Ines Lund at the clinic. She wants a grant."}
	assert.Equal(t, "She wants a grant.", withReferents(t, compress.Referents{Confidence: 0.01}, rivals, 1))
}

func TestReferentsCanKeepSurnames(t *testing.T) {
	d := annotate.Document{Text: "Maria Okafor runs the clinic. She wants a grant. Okafor is a surgeon."}
	r := compress.Referents{Confidence: 0.3, KeepSurnames: true}
	assert.Equal(t, "Maria Okafor wants a grant.", withReferents(t, r, d, 1))
	assert.Equal(t, "Okafor is a surgeon.", withReferents(t, r, d, 2))
}

func TestReferentsPlaceDates(t *testing.T) {
	saturday := time.Date(2005, time.January, 8, 0, 0, 0, 0, time.UTC)
	for text, want := range map[string]string{
		"The dam failed yesterday.":                           "The dam failed on 7 January 2005.",
		"Yesterday, the dam failed.":                          "On 7 January 2005, the dam failed.",
		"The dam failed on Monday.":                           "The dam failed on 3 January 2005.",
		"The dam has leaked since yesterday.":                 "The dam has leaked since 7 January 2005.",
		"The dam failed last year.":                           "The dam failed in 2004.",
		"The dam failed last month.":                          "The dam failed in December 2004.",
		"The dam failed in November.":                         "The dam failed in November 2004.",
		"The dam failed late last year.":                      "The dam failed late last year (2004).",
		"The dam failed two years ago.":                       "The dam failed two years ago (2003).",
		"Yesterday's flood closed the port.":                  "Yesterday's (7 January 2005) flood closed the port.",
		"Yesterday evening the dam failed.":                   "Yesterday evening (7 January 2005) the dam failed.",
		"The dam failed on Friday evening.":                   "The dam failed on Friday evening (7 January 2005).",
		"The council will vote on Monday.":                    "The council will vote on 10 January 2005.",
		"The raid came on the eve of Monday's expected vote.": "The raid came on the eve of Monday's expected vote.",
		"The council hoped to vote on Monday.":                "The council hoped to vote on Monday.",
		"The dam failed in 1932.":                             "The dam failed in 1932.",
		"The dam failed on January 3.":                        "The dam failed on January 3.",
		"Today, most dams are concrete.":                      "Today, most dams are concrete.",
		"The market is shut on Monday.":                       "The market is shut on Monday.",
		"Today's cars are safer.":                             "Today's cars are safer.",
		"The market opens every Monday.":                      "The market opens every Monday.",
		`"The dam failed yesterday," the mayor said.`:         `"The dam failed yesterday," the mayor said.`,
	} {
		d := annotate.Document{Text: text, Date: saturday}
		assert.Equal(t, want, withReferents(t, compress.Referents{KeepPeople: true}, d, 0))
		assert.Equal(t, text, withReferents(t, compress.Referents{KeepDates: true}, d, 0))
		assert.Equal(t, text, withReferents(t, compress.Referents{}, annotate.Document{Text: text}, 0), "undated")
	}
}
