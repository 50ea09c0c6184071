package compress_test

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/score"
	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

func ExampleImpreciseDates() {
	p := summarize.Pipeline{
		Annotator:  english.Annotator{},
		Compressor: compress.Chain{compress.Connectives{}, compress.ImpreciseDates{}},
		Scorer:     score.Lead{},
		Selector:   summarize.Top{},
	}
	summary, err := p.Summarize(context.Background(), summarize.Request{
		Documents: []annotate.Document{{Text: "The bridge, however, reopened on Monday. It had been shut since last year."}},
		Budget:    summarize.Words(20),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary)
	// Output: The bridge reopened. It had been shut since last year.
}

func TestImpreciseDates(t *testing.T) {
	kit := summarytest.Kit{Annotator: english.Annotator{}, Layers: compress.ImpreciseDates{}.Needs()}
	// An empty result means that the sentence stays.
	for text, want := range map[string]string{
		"The bridge reopened this Monday.":                 "The bridge reopened.",
		"Last month, the bridge reopened.":                 "The bridge reopened.",
		"Yesterday the mayor resigned.":                    "The mayor resigned.",
		"The mayor said on Tuesday that the dam held.":     "The mayor said that the dam held.",
		"The dam burst early on Friday morning near Lyon.": "The dam burst near Lyon.",
		"The dam was repaired earlier this year.":          "The dam was repaired.",
		"Monday's vote was close.":                         "",
		"Six died in yesterday's storm.":                   "",
		"Okafor also won yesterday's stage.":               "",
		"The lawsuit, filed last week, seeks damages.":     "",
		"The band may perform on Super Bowl Sunday.":       "",
		"The bridge opened on 3 May 1932.":                 "",
		"The bridge has been shut since Monday.":           "",
		"Last year was the wettest on record.":             "",
		"The fair draws crowds in May.":                    "",
		"The fund was set up over 100 years ago.":          "",
		"A bus was attacked on this day last year.":        "",
		"Beginning Friday, students can apply.":            "",
		"The talks are expected to end on Friday.":         "",
		"She is as dated as last year's hat.":              "",
		"They serve pie, Sunday roast and cake.":           "",
		"The deadline is Friday.":                          "",
		"They held a Monday meeting.":                      "",
		"The bridge did not open on Monday.":               "",
		"Two died on Monday and five on Tuesday.":          "",
		"Prices are higher than last year.":                "",
		`"It fell on Monday," she said.`:                   "",
	} {
		assert.Equal(t, []string{cmp.Or(want, text)}, summarytest.Variants(t, compress.ImpreciseDates{}, kit.Topic(t, "", text), 0))
	}
	kit.CheckCompressor(t, compress.ImpreciseDates{})
}
