package main

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func answerTo(t *testing.T, stdin string, args ...string) (string, error) {
	var stdout strings.Builder
	err := run(t.Context(), args, strings.NewReader(stdin), &stdout, io.Discard)
	return stdout.String(), err
}

func TestAsksTheSample(t *testing.T) {
	stdout, err := answerTo(t, "")
	require.NoError(t, err)
	assert.Contains(t, stdout, "Who resigned?\n- Anselm Drey [")
}

func TestReadsStandardInput(t *testing.T) {
	const text = "Maria Lopez repaired the pump \x1b[2J."
	stdout, err := answerTo(t, text, "-", "-target", "the pump", "-question", "Who repaired it?", "-question", "Who sold the farm?", "-explain")
	require.NoError(t, err)
	assert.Contains(t, stdout, "Who repaired the pump?\n- Maria Lopez [-, bytes 0-11]\n")
	assert.Contains(t, stdout, "plays the part asked for")
	assert.Contains(t, stdout, "Who sold the farm?\n  The documents do not say.")
	assert.NotContains(t, stdout, "\x1b")

	stdout, err = answerTo(t, text, "-json", "-question", "Who repaired the pump?", "-")
	require.NoError(t, err)
	var lists []struct{ Answers []struct{ Text string } }
	require.NoError(t, json.Unmarshal([]byte(stdout), &lists))
	assert.Equal(t, "Maria Lopez", lists[0].Answers[0].Text)
}

func TestBadArguments(t *testing.T) {
	for want, args := range map[string][]string{"give a -question": {"-"}, "-h lists": {"-bogus"}, `use "rigid"`: {"-kind", "soft"}, "absent": {"-question", "Who?", "absent"}} {
		_, err := answerTo(t, "", args...)
		require.ErrorContains(t, err, want)
	}
}
