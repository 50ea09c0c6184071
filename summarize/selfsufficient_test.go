package summarize_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func ExampleSelfSufficient() {
	p := summarize.Pipeline{Annotator: english.Annotator{}, Splitter: summarize.SelfSufficient{}, Scorer: score.BM25{}, Selector: summarize.Top{}}
	summary, err := p.Summarize(context.Background(), summarize.Request{
		Query:     "What angered the farmers?",
		Documents: []annotate.Document{{Text: "Spring was dry. The council shut the canal. The move angered farmers."}},
		Budget:    summarize.Sentences(2),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary)
	// Output: The council shut the canal. The move angered farmers.
}

func TestSelfSufficient(t *testing.T) {
	kit := summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.Tags}
	// Each passage is given as the first sentence that it takes in, then its own.
	for text, want := range map[string][][2]int{
		"Ines Okafor runs the port. She shut it.":                      {{0, 0}, {0, 1}},
		"Rain fell hard. Ines Okafor said she would shut the port.":    {{0, 0}, {1, 1}},
		"A barge hit the pier. The barge sank at once.":                {{0, 0}, {0, 1}},
		"A barge hit the pier. The barge from Ghent sank at once.":     {{0, 0}, {1, 1}},
		"A barge hit the pier. The harbour was shut.":                  {{0, 0}, {1, 1}},
		"Fees will double. Owners oppose this increase.":               {{0, 0}, {0, 1}},
		"Fees will double. Owners paid more this year.":                {{0, 0}, {1, 1}},
		"Fees will double. Boats such as ferries pay most.":            {{0, 0}, {1, 1}},
		"She shut the port. She left town. Ships waited.":              {{2, 2}},
		"- higher fees for boats.\n\nThey start in spring.":            {{0, 0}},
		"Fees will double. Owners oppose those charges.":               {{0, 0}, {0, 1}},
		"Fees will double. Owners sold those boats that leaked.":       {{0, 0}, {1, 1}},
		"Who runs the port? She shut it.":                              {{0, 0}},
		"Ines Okafor spoke. She left town. She came back. She stayed.": {{0, 0}, {0, 1}, {0, 2}},
	} {
		passages, err := summarize.SelfSufficient{}.Split(t.Context(), kit.Topic(t, "", text))
		require.NoError(t, err)
		var got [][2]int
		for _, p := range passages {
			got = append(got, [2]int{p.Sentences.From, p.Sentences.To - 1})
		}
		assert.Equal(t, want, got, text)
	}
}
