package summarize_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/summarize"
)

const (
	safe   = "The new vaccine is safe for pregnant women, the agency said."
	unsafe = "The new vaccine is not safe for pregnant women, the agency said."
)

func TestSourcesThatDisagreeAreBothShown(t *testing.T) {
	var others strings.Builder
	for _, topic := range strings.Fields("cost supply storage dose trial launch label price") {
		fmt.Fprintf(&others, " Pregnant women asked doctors about the vaccine %s, and about %s rules.", topic, topic)
	}
	for _, c := range [][3]string{
		{"Is the vaccine safe for pregnant women?", safe, unsafe},
		{"Is the vaccine safe for pregnant women?", unsafe, safe},
		{"Is the vaccine safe?", "The new vaccine is safe.", "Regulators said that the new vaccine isn't safe."},
		{"How many died in the crash?", "The crash killed 12 people, police said.", "At least 15 people were killed in the crash."},
		{"Who won the final?", "Derby won the final against Leeds.", "Leeds won the final against Derby."},
		{"What did the jury decide?", "The jury convicted the former mayor.", "The jury acquitted the former mayor."},
		{"What did the fund return?", "The fund returned 4% last year.", "The fund returned -4% last year."},
	} {
		for _, words := range []int{30, 100} {
			summary := run(t, summarize.Request{Query: c[0], Documents: documents(c[1]+others.String(), c[2]), Budget: summarize.Words(words)})
			assert.Contains(t, summary.Text, c[1])
			assert.Contains(t, summary.Text, c[2])
		}
	}
}

func TestOneSideOfADenialIsNotShownAlone(t *testing.T) {
	request := summarize.Request{Query: "Is the vaccine safe?", Documents: documents(safe, unsafe), Budget: summarize.Words(15)}
	_, err := summarize.Default().Summarize(t.Context(), request)
	require.ErrorIs(t, err, summarize.ErrBudgetTooSmall)
	require.ErrorContains(t, err, "disagree")

	prefixed := summarize.Request{Query: "Is the bridge safe?", Documents: documents("The bridge is safe.", "The bridge is unsafe."), Budget: summarize.Words(5)}
	_, err = summarize.Default().Summarize(t.Context(), prefixed)
	require.ErrorContains(t, err, "disagree")

	for later, want := range []string{safe, unsafe} {
		request.Documents[1-later].Date = time.Date(2024, 3, 4, 0, 0, 0, 0, time.UTC)
		request.Documents[later].Date = time.Date(2024, 3, 5, 0, 0, 0, 0, time.UTC)
		assert.Equal(t, "[2024-03-05] "+want, run(t, request).Text)
	}
}
