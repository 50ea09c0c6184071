package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/examples/sample"
)

func TestTheWholePromptFits(t *testing.T) {
	for limit := 130; limit < 700; limit += 37 {
		prompt, err := buildPrompt(t.Context(), "Why did the sirens fail?", sample.Documents(), limit)
		require.NoError(t, err, limit)
		assert.LessOrEqual(t, countTokens(prompt), limit)
		assert.Regexp(t, `(?s) \[1\]\n.*Sources:\n\[1\] .*Question: Why did the sirens fail\?`, prompt)
	}
}

func TestTheModelIsToldThatNothingMatched(t *testing.T) {
	prompt, err := buildPrompt(t.Context(), "zebras", sample.Documents(), 200)
	require.NoError(t, err)
	assert.Contains(t, prompt, "Nothing in the documents matched")
}

func TestTooFewTokens(t *testing.T) {
	for _, limit := range []int{-1, 0, 40} {
		_, err := buildPrompt(t.Context(), "Why did the sirens fail?", sample.Documents(), limit)
		require.ErrorContains(t, err, "raise -tokens")
	}
}
