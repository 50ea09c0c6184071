package experiment

import (
	"context"
	"slices"
	"strings"
	"unicode"
)

const answeredLabel = "answered"

// answeredMetric returns the metric that gives 100 to a summary that holds a fragment
// of its topic's Evidence as whole words, and 0 to any other. Both sides are
// lower-cased and reduced to runs of letters and digits. Its mean is the
// percentage of the answerable questions that were answered.
//
// A corpus that has evidence gets this metric without asking for it.
func answeredMetric() Metric {
	return metric{answeredLabel, func(_ context.Context, topic Topic) (judge, error) {
		if len(topic.Evidence) == 0 {
			return nil, nil
		}
		fragments := make([]string, len(topic.Evidence))
		for i, fragment := range topic.Evidence {
			fragments[i] = spacedWords(fragment)
		}
		return func(summary string) (float64, error) {
			summary = spacedWords(summary)
			found := slices.ContainsFunc(fragments, func(fragment string) bool { return strings.Contains(summary, fragment) })
			return 100 * float64(count(found)), nil
		}, nil
	}}
}

// spacedWords returns a text's runs of letters and digits in lower case, with a
// space on both sides of each, so that a substring match is a match of whole words.
func spacedWords(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return " " + strings.Join(words, " ") + " "
}
