package compress_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// A newswireCase with no want is left as it is.
type newswireCase struct{ text, want, query string }

func checkNewswire(t *testing.T, c compress.Compressor, cases []newswireCase) {
	t.Helper()
	kit := summarytest.Kit{Annotator: english.Annotator{}, Layers: annotate.NeedsOf(c)}
	for _, tc := range cases {
		if tc.want == "" {
			tc.want = tc.text
		}
		assert.Equal(t, []string{tc.want}, summarytest.Variants(t, c, kit.Topic(t, tc.query, tc.text), 0))
	}
}

func TestAdjuncts(t *testing.T) {
	checkNewswire(t, compress.Adjuncts{}, []newswireCase{
		{text: "Heavy selling gave the exchange a shock on Friday.", want: "Heavy selling gave the exchange a shock."},
		{text: "During the trial, the judge praised the police.", want: "The judge praised the police."},
		{text: "The mayor later withdrew the remark.", want: "The mayor withdrew the remark."},
		{text: "Nearly a week after storm waves scoured the coasts, aid is arriving."},
		{text: "The footage, taken by a street camera, was taken just nine days before the attack."},
		{text: "The following morning the group was flown to the capital."},
		{text: "Officials in coming years are expected to wield great influence."},
		{text: "Wardens held a fully grown 30 year old rhino."},
		{text: "The guide said now is the best time for gold."},
		{text: "The charges were packed in boxes then placed beside the road."},
		{text: "The campaign uses a mailer modeled after online jokes."},
		{text: "He was interviewed by police, during which he confirmed the visit."},
		{text: "The nurse never made it to work on Monday."},
		{text: "The couple married just under two months later in Windsor."},
		{text: "The office dealt with five cases, however, none was serious."},
		{text: "The summer gold rush could be the best in 20 years."},
		{text: "So are the governors of two other states."},
		{text: "On Monday, the council closed the bridge.", want: "The council closed the bridge."},
		{text: "However, the council closed the bridge.", want: "The council closed the bridge."},
		{text: "The council closed the bridge in 1932.", want: "The council closed the bridge.", query: "Who closed the bridge?"},
		{text: "The council closed the bridge in 1932.", query: "When was the bridge closed?"},
		{text: "The council closed the bridge in winter.", query: "winter closures"},
		{text: "The bridge opened in 1932.", query: "When did the bridge open?"},
		{text: "The trial took place in May."},
		{text: "The ferry will serve the island for months to come."},
		{text: "The team won the cup for the first time since 1932."},
		{text: "Call the flood hotline on 0800 123456."},
		{text: `The mayor said, "We closed the bridge on Monday."`},
		{text: "The drug rarely causes a rash."},
		{text: "The council never closed the bridge."},
		{text: "The mill will not pay wages until May."},
		{text: "The valve releases steam when the pressure rises."},
	})
}

func TestAdjunctsDistrustALabelThatTheWordsDoNotBearOut(t *testing.T) {
	for _, role := range []string{"ARGM-TMP", "ARGM-DIS"} {
		mislabel := annotate.Func(func(ctx context.Context, d *annotate.Document, _ annotate.Layer) error {
			err := english.Annotator{}.Annotate(ctx, d, annotate.Tags|annotate.Dates)
			if d.Layers |= annotate.Frames; len(d.Tokens) > 0 {
				d.Frames = []annotate.Frame{{Predicate: 3, Arguments: []annotate.Argument{{Tokens: annotate.Range{To: 3}, Role: role}}}}
			}
			return err
		})
		const text = "The council initially closed the old bridge."
		topic := summarytest.Kit{Annotator: mislabel, Layers: compress.Adjuncts{}.Needs()}.Topic(t, "", text)
		assert.Equal(t, []string{text}, summarytest.Variants(t, compress.Adjuncts{}, topic, 0))
	}
}

func TestParentheticals(t *testing.T) {
	checkNewswire(t, compress.Parentheticals{}, []newswireCase{
		{text: "The Water Board (WB) closed the weir.", want: "The Water Board closed the weir."},
		{text: "The weir (built in 1932 (by hand)), a landmark, fell.", want: "The weir, a landmark, fell."},
		{text: "The board closed the weir (see the map).", want: "The board closed the weir."},
		{text: "(Updated) the board closed the weir.", want: "The board closed the weir."},
		{text: "The weir - a local landmark - fell down.", want: "The weir fell down."},
		{text: "The weir—a local landmark—fell down.", want: "The weir fell down."},
		{text: "The drug did not (in any trial) reduce pain.", want: "The drug did not reduce pain."},
		{text: "The drug (not the placebo) reduced pain."},
		{text: "The Water Board (WB) closed the weir.", query: "What did the WB do?"},
		{text: "(The board closed the weir.)"},
		{text: "The value of f(x) is well-known and long-lived."},
		{text: "Take 5 - 10 drops for 2 - 3 days."},
		{text: "1882 - Hannah was born, one of nine children - of whom four survived."},
		{text: "One thing was left - the weir."},
	})
	checkNewswire(t, compress.Parentheticals{KeepDashes: true}, []newswireCase{{text: "The weir - a local landmark - fell down."}})
}

func TestSubHeaders(t *testing.T) {
	checkNewswire(t, compress.SubHeaders{}, []newswireCase{
		{text: "FLOOD WATCH: The river rose by two metres.", want: "The river rose by two metres."},
		{text: "OSLO, May 3 (Wire) - The river rose by two metres.", want: "The river rose by two metres."},
		{text: "RETRACTED - The river rose by two metres."},
		{text: "One thing is clear: The river rose by two metres."},
	})
	assert.Empty(t, summarytest.Variants(t, compress.SubHeaders{}, summarytest.Topic(t, "", "Harbour reopens\n\nShips returned on Monday."), 0))
}

func TestTitles(t *testing.T) {
	checkNewswire(t, compress.Titles{}, []newswireCase{
		{text: "Mr. Lund met Dr Ines Okafor.", want: "Lund met Ines Okafor."},
		{text: "Mr and Mrs Lund run the mill."},
		{text: "Mr Lund sued Mrs Lund."},
		{text: "Miss the ferry and you wait."},
		{text: "The MS Nordkapp sailed."},
	})
}

func TestReportingClauses(t *testing.T) {
	checkNewswire(t, compress.ReportingClauses{}, []newswireCase{
		{text: "The levee held, officials said.", want: "The levee held."},
		{text: "The levee, the mayor argued, was too low.", want: "The levee was too low."},
		{text: "The levee held, the chief engineer said yesterday.", want: "The levee held."},
		{text: "The road was shut until 3 p.m., officials said.", want: "The road was shut until 3 p.m."},
		{text: "The levee held, officials said, adding that the road is shut."},
		{text: "Continuing, the senator said, 'The levee is too low.'"},
		{text: "The levee held, the city's new chief water engineer said."},
		{text: `"The levee held," the mayor said.`},
		{text: "The levee held, said Ines Okafor, an engineer who lives there."},
		{text: "After the flood hit, the mill reported losses."},
		{text: "The levee held, the mayor did not say."},
		{text: "Police said the driver was drunk, but he denies it."},
		{text: "The plant will close if talks fail."},
	})
	checkNewswire(t, compress.ReportingClauses{Words: 2}, []newswireCase{{text: "The levee held, the mayor said."}})
}

func TestPronounOpeners(t *testing.T) {
	for text, kept := range map[string]int{
		"She closed the weir.": 0, "Their boats sank.": 0, `"We closed the weir."`: 0,
		"It rained all week.": 1, "US ships left.": 1, "The mayor said she would stay.": 1,
	} {
		assert.Len(t, summarytest.Variants(t, compress.PronounOpeners{}, summarytest.Topic(t, "", text), 0), kept, text)
	}
}

func TestNewswireStagesConform(t *testing.T) {
	kit := summarytest.Kit{Annotator: english.Annotator{}, Cases: 3}
	for _, c := range []compress.Compressor{compress.SubHeaders{}, compress.Titles{}, compress.PronounOpeners{}, compress.Parentheticals{}, compress.Adjuncts{}} {
		kit.CheckCompressor(t, c)
	}
	kit.CheckReviser(t, compress.Referents{})
	kit.CheckReviser(t, compress.Ellipses{})
	kit.RiskyEdits = true
	kit.CheckCompressor(t, compress.ReportingClauses{})
}

func ExampleParentheticals() {
	ctx := context.Background()
	documents, _ := annotate.Preparer{}.Prepare(ctx, annotate.Document{Text: "The weir - a local landmark - fell in the flood (see the map)."})
	topic, _ := annotate.NewTopic(ctx, annotate.Ask("flood damage"), documents, nil, 0)
	variants, _ := compress.Parentheticals{}.Compress(ctx, topic, documents.Passages()[0])
	fmt.Println(variants[0])
	// Output: The weir fell in the flood.
}
