package compress_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/internal/shareddata"
)

// TestPruneAgreesWithPeople compares each sentence's shortest variant with the
// compression that a person wrote (Clarke and Lapata 2008), by content words.
func TestPruneAgreesWithPeople(t *testing.T) {
	file, err := os.Open(shareddata.Path(t, "nlp/measure/compression/bnc.jsonl"))
	require.NoError(t, err)
	defer file.Close()
	var texts, compressions []string
	for decoder := json.NewDecoder(file); decoder.More(); {
		var row struct {
			Text      string
			Summaries []string
		}
		require.NoError(t, decoder.Decode(&row))
		texts, compressions = append(texts, row.Text), append(compressions, row.Summaries[0])
	}
	topic, written := parsing.Topic(t, "", texts...), parsing.Topic(t, "", compressions...).Documents

	var shortened, mostlyAgreed, cut, agreed, words, dropped float64
	for d := range topic.Documents.All() {
		whole := d.Excerpt(annotate.Range{To: len(d.Tokens)})
		variants, err := compress.Prune{Variants: 2}.Compress(t.Context(), topic, whole)
		require.NoError(t, err)
		shortest, byPerson := variants[len(variants)-1], map[string]bool{}
		for _, token := range written.Document(d.Index()).Tokens {
			byPerson[token.Fold] = true
		}
		var cutHere, agreedHere float64
		for i, token := range d.Tokens {
			isDropped, isCut := token.IsContent() && !byPerson[token.Fold], token.IsContent() && !shortest.Keeps(i)
			words, dropped = words+one(token.IsContent()), dropped+one(isDropped)
			cutHere, agreedHere = cutHere+one(isCut), agreedHere+one(isCut && isDropped)
		}
		cut, agreed = cut+cutHere, agreed+agreedHere
		shortened, mostlyAgreed = shortened+one(cutHere > 0), mostlyAgreed+one(cutHere > 0 && 2*agreedHere >= cutHere)
	}
	t.Logf("shortened %.0f of %d sentences; in %.0f%% of them the person dropped at least half of the cut", shortened, len(texts), 100*mostlyAgreed/shortened)
	t.Logf("the person dropped %.0f%% of the words cut, and %.0f%% of all words", 100*agreed/cut, 100*dropped/words)
	assert.Greater(t, shortened, 30.0)
	assert.Greater(t, agreed/cut, dropped/words)
}

func one(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
