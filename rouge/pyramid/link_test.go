package pyramid_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/shareddata"
	"github.com/epitome/epitome/rouge/pyramid"
)

func corpusOf(lines ...string) *pyramid.Corpus {
	var d pyramid.Document
	for _, line := range lines {
		d.Lines = append(d.Lines, pyramid.Line{Text: line})
	}
	return &pyramid.Corpus{Documents: []pyramid.Document{d}}
}

func TestLinkByApproximateThenPartialMatch(t *testing.T) {
	sources := corpusOf(
		"The river rose two metres in one night.",
		"Engineers had warned the council for years that the old spillway was too small for such a storm.",
		"The river rose three metres in one night.",
		"THE RIVER ROSE TWO METRES IN ONE NIGHT",
	)
	for _, c := range []struct {
		sentence string
		match    pyramid.Match
		lines    []int
	}{
		{"The river rose two metres, in one night.", pyramid.Exact, []int{0, 3}},
		{"The Lerne rose three metres in a night.", pyramid.Approximate, []int{2}},
		{"The Lerne climbed three metres in a night.", pyramid.Unlinked, nil},
		{"Engineers had warned the council", pyramid.Partial, []int{1}},
		{"Engineers warned that the spillway was too small.", pyramid.Partial, []int{1}},
		{"According to the weather service, the river rose three metres in one night.", pyramid.Partial, []int{2}},
		{"Engineers had warned", pyramid.Unlinked, nil},
		{"...", pyramid.Unlinked, nil},
	} {
		links, err := pyramid.Linker{}.Link(t.Context(), sources, &pyramid.Peer{Text: c.sentence})
		require.NoError(t, err)
		require.Len(t, links, 1)
		var lines []int
		for _, place := range links[0].Sources {
			lines = append(lines, place.Line)
		}
		assert.Equal(t, c.match, links[0].Match, c.sentence)
		assert.Equal(t, c.lines, lines, c.sentence)
	}
}

func TestMarkMergesPeersAndIsRepeatable(t *testing.T) {
	first, second := floodPeer(), floodPeer()
	second.Name = "24"
	sources := corpusOf("All schools in the valley were closed, officials said.")
	for range 2 {
		_, err := pyramid.Linker{}.Mark(t.Context(), sources, first, second)
		require.NoError(t, err)
		assert.Equal(t, []string{"15", "24"}, sources.Documents[0].Lines[0].Summaries)
		assert.Equal(t, []pyramid.SCU{{UID: 5, Label: "Schools closed", Weight: 1}}, sources.Documents[0].Lines[0].SCUs)
	}
	_, err := pyramid.Linker{}.Mark(t.Context(), sources, &pyramid.Peer{})
	require.ErrorContains(t, err, "set Peer.Name")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = pyramid.Linker{}.Mark(ctx, sources, first)
	require.ErrorIs(t, err, context.Canceled)
}

func TestEditedNewsSentencesFindTheirSources(t *testing.T) {
	var documents []annotate.Document
	for _, text := range shareddata.Small(t) {
		documents = append(documents, annotate.Document{Text: text})
	}
	collection, err := annotate.Preparer{}.Prepare(t.Context(), documents...)
	require.NoError(t, err)
	corpus, random := pyramid.NewCorpus("news", collection), rand.New(rand.NewPCG(1, 2))
	var (
		peers  []*pyramid.Peer
		places []pyramid.Place
	)
	for i, d := range corpus.Documents {
		for j, line := range d.Lines {
			if words := strings.Fields(line.Text); len(words) >= 10 {
				words = words[:len(words)-random.IntN(len(words)/2)]
				words[random.IntN(len(words))] = "changed"
				peers, places = append(peers, &pyramid.Peer{Text: strings.Join(words, " ")}), append(places, pyramid.Place{Document: i, Line: j})
			}
		}
	}
	links, err := pyramid.Linker{}.Link(t.Context(), corpus, peers...)
	require.NoError(t, err)
	right, unlinked := 0, 0
	for _, link := range links {
		if slices.Contains(link.Sources, places[link.Peer]) {
			right++
		} else if link.Match == pyramid.Unlinked {
			unlinked++
		}
	}
	t.Logf("%d sentences: %d right, %d unlinked, %d wrong", len(links), right, unlinked, len(links)-right-unlinked)
	assert.Greater(t, float64(right)/float64(len(links)), 0.95)
}
