package compress_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// offered returns the text of every variant that a compressor offers for a document.
func offered(t *testing.T, c compress.Compressor, text string) []string {
	t.Helper()
	variants, err := compress.Sentences(t.Context(), c, summarytest.Topic(t, "", text))
	require.NoError(t, err)
	texts := []string{}
	for _, variant := range variants {
		texts = append(texts, variant.Text())
	}
	return texts
}

func offeredLast(t *testing.T, c compress.Compressor, text string) string {
	t.Helper()
	texts := offered(t, c, text)
	require.NotEmpty(t, texts, text)
	return texts[len(texts)-1]
}

func TestTrim(t *testing.T) {
	for text, want := range map[string]string{
		"Ana Ruiz (pictured left) built the levee.": "Ana Ruiz built the levee.",
		"The room was clean , and it 's quiet .":    "The room was clean, and it's quiet.",
		"- Sandbags keep the water out.":            "Sandbags keep the water out.",
	} {
		assert.Equal(t, want, offeredLast(t, compress.Trim{}, text))
	}
	for _, text := range []string{
		"OSLO, May 3 (Reuters) - Ships returned to port.",
		"The levee failed [citation needed] in March.",
		"The levee failed in March.[12]",
		"To cancel your order, press [2].",
		"Ana Ruiz (pictured with her accuser) built the levee.",
		"However hard they tried, the levee failed.",
		"In addition to sand, they used gravel.",
		"So many homes were lost that spring.",
		"But for the levee, the town would have flooded.",
		"NASA - the space agency - mapped the flood.",
		"Otherwise, the plant will close.",
		"Elsewhere, the levees held.",
		"FALSE — The levee was bombed.",
		"And Then It Rained is a novel.",
		"The method in [12] maps floods.",
		"Der Hafen schloss um acht Uhr.",
		"-5 degrees was the lowest reading.",
		"The gauge rose by about .5 metres.",
	} {
		assert.Equal(t, text, offeredLast(t, compress.Trim{}, text))
	}
}

const meeting = "Ana: We need a cheap remote control for the new line.\n\nBen: I agree with that plan for the buttons.\n\n" +
	"Ana: Good.\n\nBen: Yes.\n\nAna: The case comes first. "

func TestTrimTidiesSpeech(t *testing.T) {
	for said, want := range map[string]string{
		"So , um , the the case is made of uh rubber .":      "So, the case is made of rubber.",
		"The film is 5 um thick , uh-huh .":                  "The film is 5 um thick, uh-huh.",
		"We took vitamin d drops to the ER .":                "We took vitamin d drops to the ER.",
		"The price is twenty twenty , not not less .":        "The price is twenty twenty, not not less.",
		"The film is ten um thick .":                         "The film is ten um thick.",
		"Set it to {username} now .":                         "Set it to {username} now.",
		strings.Repeat("It is {pause} made of rubber . ", 8): "It is made of rubber.",
	} {
		assert.Equal(t, want, offeredLast(t, compress.Trim{}, meeting+said))
	}
}

func TestTrimCutsALinkThatLostItsSentence(t *testing.T) {
	revised := func(second string, sentences ...int) string {
		topic := summarytest.Topic(t, "", "Rain fell. "+second)
		picks, err := compress.Trim{}.Revise(t.Context(), topic, summarytest.Picks(t, topic, sentences...))
		require.NoError(t, err)
		return strings.Join(summarytest.Texts(picks), " ")
	}
	assert.Equal(t, "The levee held.", revised("However, the levee held.", 1))
	assert.Equal(t, "Rain fell. However, the levee held.", revised("However, the levee held.", 0, 1))
	for _, kept := range []string{"However hard they tried, it fell.", "But for the levee, we would drown.", "AND gates output one.", "Indeed, Monster and Reed list jobs.", "And Co. makes the boots.", "And Then It Rained is a novel.", "Next, Tesco and Boots lost sales."} {
		assert.Equal(t, kept, revised(kept, 1))
	}
}

func TestStatements(t *testing.T) {
	text := "Flood news\n\nThe levee burst. Who is to blame? Crews came at noon. Schools closed. Homes were lost. Roads shut.\n\n" +
		"Thank you all.\n\nRead more\n\nThe levee at dawn Image: Ana Ruiz.\n\nNotes on the Spring Flood.\n\nThe water rose and."
	assert.Equal(t, []string{"The levee burst.", "Crews came at noon.", "Schools closed.", "Homes were lost.", "Roads shut."},
		offered(t, compress.Statements{}, text))
	assert.Equal(t, []string{"battery lasts all day"}, offered(t, compress.Statements{}, "battery lasts all day"))
}

func TestPunctuate(t *testing.T) {
	topic := summarytest.Topic(t, "", "battery lasts all day", "the screen is dim,", "Sound is fine.")
	picks, err := compress.Punctuate{}.Revise(t.Context(), topic, summarytest.Picks(t, topic, 0, 1, 2))
	require.NoError(t, err)
	assert.Equal(t, []string{"battery lasts all day.", "The screen is dim.", "Sound is fine."}, summarytest.Texts(picks))
}

func TestRemoveRepairsPunctuation(t *testing.T) {
	// The words to remove are between bars.
	for marked, want := range map[string]string{
		"|On Monday|, the dam burst.":                   "The dam burst.",
		"The dam, |built in 1932|, burst.":              "The dam burst.",
		"The dam burst, |flooding the town|.":           "The dam burst.",
		"The dam (|built in 1932|) burst.":              "The dam burst.",
		"If it rains, |as forecast|, the dam may fail.": "If it rains, the dam may fail.",
		"The dam burst, |sadly|, but nobody died.":      "The dam burst, but nobody died.",
		`"|Frankly|, the dam is old," he said.`:         `"The dam is old," he said.`,
	} {
		parts := strings.Split(marked, "|")
		d := summarytest.Topic(t, "", strings.Join(parts, "")).Documents.Document(0)
		words := annotate.Passage{Document: d, Span: annotate.Span{Start: len(parts[0]), End: len(parts[0] + parts[1])}, Sentences: annotate.Range{To: 1}}
		assert.Equal(t, want, compress.Remove(d.Passage(0), words.Tokens()).Text())
	}
}

func TestModelFreeStagesConform(t *testing.T) {
	for _, c := range []compress.Compressor{compress.Statements{}, compress.Trim{}} {
		summarytest.Kit{}.CheckCompressor(t, c)
	}
	for _, r := range []compress.Reviser{compress.Trim{}, compress.Punctuate{}} {
		summarytest.Kit{}.CheckReviser(t, r)
	}
}
