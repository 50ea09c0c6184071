package systems_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/examples/systems"
)

func TestEachEntryIsWholeAndHasItsOwnName(t *testing.T) {
	for _, entry := range systems.All() {
		assert.NotEmpty(t, entry.About, entry.Name)
		assert.NotEqual(t, entry.New == nil, entry.FromReferences == nil, entry.Name)
	}
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(systems.Names()))), len(systems.All()))
}

func TestErrorsSayWhatToChoose(t *testing.T) {
	_, err := systems.Pipeline("lexrnak")
	require.ErrorContains(t, err, "lexrank-generic")
	_, err = systems.Pipeline("oracle")
	require.ErrorContains(t, err, "needs reference summaries")
}
