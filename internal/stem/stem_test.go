package stem_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/internal/stem"
)

func TestVariants(t *testing.T) {
	for word, want := range map[string][3]string{ // Plain, ROUGE155, NLTK
		"caresses":     {"caress", "caress", "caress"},
		"hopping":      {"hop", "hop", "hop"},
		"filing":       {"file", "file", "file"},
		"relational":   {"relat", "relat", "relat"},
		"controlling":  {"control", "control", "control"},
		"dying":        {"dy", "dy", "die"},
		"ties":         {"ti", "ti", "tie"},
		"enjoy":        {"enjoi", "enjoi", "enjoy"},
		"geology":      {"geologi", "geologi", "geolog"},
		"hopefully":    {"hopefulli", "hopefulli", "hope"},
		"agreement":    {"agreement", "agreem", "agreement"},
		"professional": {"profession", "profess", "profession"},
		"as":           {"as", "as", "as"},
		"cafés":        {"cafés", "cafés", "cafés"},
		"":             {"", "", ""},
	} {
		for v, want := range want {
			assert.Equal(t, want, string(stem.Variant(v).Stem([]byte(word))), "variant %d", v)
		}
		assert.Equal(t, want[stem.NLTK], stem.Porter(word))
	}
}

func TestPorterEqualsNLTK(t *testing.T) {
	data, err := os.ReadFile(shareddata.Path(t, "rouge/stems-nltk.tsv"))
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		// The list is rouge-score's, which does not stem short words.
		if word, want, _ := strings.Cut(strings.TrimSpace(line), "\t"); len(word) > 3 {
			require.Equal(t, want, stem.Porter(word), word)
		}
	}
}

func TestNoAllocation(t *testing.T) {
	buffer := make([]byte, 0, 16)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		stem.ROUGE155.Stem(append(buffer, "generalizations"...))
		stem.Porter("flooding")
	}))
}

func FuzzStemIsNeverLongerOrEmpty(f *testing.F) {
	for _, word := range []string{"ies", "eed", "sses", "yyyying", "aed", "ied", "ing", "{{{", "alli"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		for v := range stem.NLTK + 1 {
			got := v.Stem([]byte(word))
			assert.LessOrEqual(t, len(got), len(word))
			assert.Equal(t, word == "", len(got) == 0)
		}
	})
}

func BenchmarkPorter(b *testing.B) {
	words := strings.Fields("the river flooded several towns while engineers were strengthening national defences")
	for i := 0; b.Loop(); i++ {
		stem.Porter(words[i%len(words)])
	}
}
