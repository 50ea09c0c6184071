package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachDayCitesItsOwnStoriesAndARepeatSaysNothing(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), &out))
	days := regexp.MustCompile(`== .* ==\n`).Split(out.String(), -1)[1:]
	require.Len(t, days, 4)
	for i, date := range []string{"2024-03-04", "2024-03-07", "2024-03-15"} {
		assert.Regexp(t, `Sources:\n(\[\d\] .*`+date+`\)\n)+\n$`, days[i])
	}
	assert.Regexp(t, `^Nothing new`, days[3])
}
