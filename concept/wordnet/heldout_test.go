package wordnet

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept/wordnet/internal/corpus"
	"github.com/epitome/epitome/internal/shareddata"
)

var wordnetFolder = flag.String("wordnet", "", "the folder of WordNet's database files, for the measure on held-out SemCor")

// TestHeldOutSemCor is the measure by which settings are chosen. It is inside the
// package because it must take each held-out text's uses off WordNet's counts.
func TestHeldOutSemCor(t *testing.T) {
	if *wordnetFolder == "" {
		t.Skip("trains a model: pass -wordnet /usr/share/wordnet")
	}
	keys, err := corpus.ReadKeys(*wordnetFolder)
	require.NoError(t, err)
	documents, err := corpus.ReadSemCor(shareddata.Path(t, "nlp/train/semcor/semcor.tsv"), keys)
	require.NoError(t, err)
	var train, held []annotate.Document
	for i, d := range documents {
		// Those with fewer senses have only their verbs tagged.
		if i%5 == 2 && len(d.Senses) > 600 {
			held = append(held, d)
		} else {
			train = append(train, d)
		}
	}
	m, err := Training{Seed: 1}.Train(t.Context(), train...)
	require.NoError(t, err)
	c, err := annotate.Preparer{}.Prepare(t.Context(), held...)
	require.NoError(t, err)

	var words, frequent, right float64
	for r := range readings(c, m.apart) {
		examples := r.examples()
		r.discount = map[int]int{}
		for _, x := range examples {
			r.discount[r.spots[x.spot].place(x.right)]++
		}
		senses := r.firstSenses()
		m.choose(r, senses)
		for _, x := range examples {
			e, best := extractor{reading: r, spot: &r.spots[x.spot]}, 0
			for c := range e.spot.candidates() {
				if e.prior(c) > e.prior(best) {
					best = c
				}
			}
			if words++; best == x.right {
				frequent++
			}
			if uint32(senses[x.spot].ID) == e.spot.candidate(x.right).Synset() {
				right++
			}
		}
	}
	t.Logf("%d texts, %.0f words: most frequent sense %.1f, tagger %.1f", len(held), words, 100*frequent/words, 100*right/words)
	assert.Greater(t, right, frequent+words/100)
}
