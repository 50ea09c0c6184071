package summarize_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/seeded"
	"github.com/epitome/epitome/summarize"
)

func TestFramesOfAnyLayoutKeepThePromises(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"\n", "\n", "\n\n", " ", "- ", "1. ", "# ", "> ", "```\n", " | ", ":", "? ", ". ", ". ", `"`, "'", "*", "(", ")", "Ann: ", "Bob Ray: ", "[10:01] <bob> ", "Q. ", "A. ",
		"Never", "Myths", "The dam burst. ", "The dam held 5 m. ", "She said it was 9 m. ", "The company denied this. ", "False. ", "No. ", "But ", "However, ", "If it rains, stop. ",
		"Correction: ", "Mr Ray said so on Friday. ", "the following", "um ", "the ", "dam", "Ray", "was a joke", "(pictured)", "2024",
	})
	text := rapid.Custom(func(r *rapid.T) string { return strings.Join(rapid.SliceOfN(pieces, 1, 40).Draw(r, "pieces"), "") })
	seeded.Check(t, func(r *rapid.T) {
		limit := rapid.IntRange(1, 60).Draw(r, "limit")
		request := summarize.Request{
			Query:  rapid.SampledFrom([]string{"", "dam", "Did the dam burst?"}).Draw(r, "query"),
			Budget: rapid.SampledFrom([]summarize.Budget{summarize.Words(limit), summarize.Bytes(5 * limit), summarize.Sentences(1 + limit/10)}).Draw(r, "budget"),
			Documents: []annotate.Document{
				{Text: text.Draw(r, "first") + " Rain fell."},
				{Text: text.Draw(r, "second"), Title: "Dam", Date: time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)},
			},
		}
		summary, err := summarize.Default().Summarize(t.Context(), request)
		if errors.Is(err, summarize.ErrBudgetTooSmall) {
			return
		}
		require.NoError(r, err)
		var shown []annotate.Passage
		for _, c := range summary.Passages {
			require.NoError(r, c.Source.Validate())
			for _, earlier := range shown {
				require.False(r, earlier.Overlaps(c.Source), "%q is shown twice", c.Text)
			}
			shown = append(shown, c.Source)
		}
		require.LessOrEqual(r, request.Budget.Used(shown...), request.Budget.Limit())
	})
}
