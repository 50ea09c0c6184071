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
		"OSLO, May 3 (Reuters) - Ships returned to port.":     "Ships returned to port.",
		"PORT AVERLY — The levee burst at dawn.":              "The levee burst at dawn.",
		"Leeds, England — The levee burst at dawn.":           "The levee burst at dawn.",
		"However, the levee did not hold.":                    "The levee did not hold.",
		"But, for example, iPhones were sold out.":            "iPhones were sold out.",
		"The levee failed in March.[12]":                      "The levee failed in March.",
		"The levee failed [citation needed] in March.":        "The levee failed in March.",
		"The room was clean , and it 's quiet .":              "The room was clean, and it's quiet.",
		"Bring these:\n\n- Sandbags keep the water out.":      "Sandbags keep the water out.",
		"Do this:\n\n1. Fill the bags.\n2. Stack them again.": "Stack them again.",
	} {
		assert.Equal(t, want, offeredLast(t, compress.Trim{}, text))
	}
	for _, text := range []string{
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

func TestSentencesThatTouchAreSpaced(t *testing.T) {
	chain := compress.Chain{compress.Antecedents{}, compress.Trim{}}
	assert.Equal(t, "The dam held. It is old.", offeredLast(t, chain, "The dam held.It is old."))
	assert.Equal(t, "Other nerves are spared.", offeredLast(t, chain, "It hurts at the wrist.2Other nerves are spared."))
}

func TestSpeechIsTidiedAndKeepsItsSpeaker(t *testing.T) {
	chain := compress.Chain{compress.Trim{}, compress.Attribution{}}
	for said, want := range map[string]string{
		"So , um , the the case is {disfmarker} is made of uh rubber .": "Ana: The case is made of rubber.",
		"Well the screen is , you know , 5 mm thick .":                  "Ana: The screen is 5 mm thick.",
		"We took th the model to the ER .":                              "Ana: We took the model to the ER.",
		"The price is twenty twenty , not not less .":                   "Ana: The price is twenty twenty, not not less.",
	} {
		assert.Equal(t, want, offeredLast(t, chain, meeting+said))
	}
}

func TestASpeakerIsNamedOnceForARun(t *testing.T) {
	topic := summarytest.Topic(t, "", meeting+"Rubber is best.")
	variants, err := compress.Sentences(t.Context(), compress.Attribution{}, topic)
	require.NoError(t, err)
	picks, err := compress.Attribution{}.Revise(t.Context(), topic, []annotate.Pick{{Passage: variants[3]}, {Passage: variants[2]}, {Passage: variants[4]}, {Passage: variants[5]}})
	require.NoError(t, err)
	assert.Equal(t, []string{"Ben: Yes.", "Ana: Good.", "The case comes first.", "Rubber is best."}, summarytest.Texts(picks))
}

func TestAttributionClosesQuotations(t *testing.T) {
	assert.Equal(t,
		[]string{"The mayor said: “The levee is safe.”", "“Nobody need leave.”", "“Stay at home.”", "Few believed it."},
		offered(t, compress.Attribution{}, "The mayor said: “The levee is safe. Nobody need leave. Stay at home.” Few believed it."))
	assert.Equal(t, `He won in 5h 34' 28".`, offeredLast(t, compress.Attribution{}, `He won in 5h 34' 28".`))
}

func TestStatements(t *testing.T) {
	text := "Flood news\n\nThe levee burst. Who is to blame? Crews came at noon. Schools closed. Homes were lost. Roads shut.\n\n" +
		"Residents should bring:\n\nRead more\n\nThe levee at dawn Image: Ana Ruiz.\n\nNotes on the Spring Flood.\n\nThe water rose and."
	assert.Equal(t, []string{"The levee burst.", "Crews came at noon.", "Schools closed.", "Homes were lost.", "Roads shut."},
		offered(t, compress.Statements{}, text))
	assert.Equal(t, []string{"battery lasts all day"}, offered(t, compress.Statements{}, "battery lasts all day"))
}

func TestListsBecomeStatements(t *testing.T) {
	chain := compress.Chain{compress.Lists{}, compress.Statements{}, compress.Trim{}}
	const before, after = "Flu is common. It spreads fast. Most get well.\n\nIts signs include:\n\n", "\n\nRest usually helps. Few need a doctor."
	for _, items := range []string{"- a fever\n- a dry cough", "1. a fever,\n2. a dry cough.", "    a fever\n    a dry cough"} {
		assert.Contains(t, offered(t, chain, before+items+after), "Its signs include: a fever; a dry cough.", items)
	}
	tooLong := strings.Repeat("- a very high and lasting fever\n", 20)
	assert.NotContains(t, strings.Join(offered(t, chain, before+tooLong+after), " "), "signs", "a list is never cut short")
}

func TestAntecedents(t *testing.T) {
	const before = "Ines Okafor runs the clinic. "
	for sentence, leans := range map[string]bool{
		"She opened it in May.":                       true,
		"On Monday, she hired a nurse.":               true,
		`"We are ready," she said.`:                   true,
		"But they want more money.":                   true,
		"It treats only adults.":                      true,
		"It is not helpful for children.":             true,
		"It may be used if beds run out.":             true,
		"It is expected that queues grow.":            false,
		"It is easy to find.":                         true,
		"It is easy to book a visit.":                 false,
		"It is expected to grow.":                     true,
		"These visits are free.":                      true,
		"Otherwise, patients would have to travel.":   true,
		"Jaw set, she signed the lease.":              true,
		"At first, this caused queues.":               true,
		"Instead of waiting, patients call.":          false,
		"Okafor said that she hired a nurse.":         false,
		"In her speech, Okafor thanked the staff.":    false,
		"Nurses say that they want more money.":       false,
		"It is hard to find nurses.":                  false,
		"This year the budget doubled.":               false,
		"Those who are ill should call first.":        false,
		"The clinic closes when it runs out of beds.": false,
		"US officials paid for the roof.":             false,
	} {
		want := sentence
		if leans {
			want = before + sentence
		}
		assert.Equal(t, want, offeredLast(t, compress.Antecedents{}, before+sentence))
	}
	const more = " Doctors like the method. Patients heal fast. Costs are low."
	assert.NotContains(t, offered(t, compress.Antecedents{}, "This therapy is new."+more), "This therapy is new.")
	assert.Contains(t, offered(t, compress.Antecedents{}, "This study is new."+more), "This study is new.")
	const far = before + "The roof leaked. She fixed it."
	assert.Equal(t, far, offeredLast(t, compress.Antecedents{}, far), "a roof is no she")
	assert.Empty(t, offered(t, compress.Antecedents{}, "She opened the clinic. She hired a nurse."))
}

func TestFullNames(t *testing.T) {
	const text = "Ferry captain Jane Taylor saw the fire. Ms Taylor called for help. Taylor said that nobody was hurt."
	assert.Equal(t, []string{"Ferry captain Jane Taylor saw the fire.", "Ms Jane Taylor called for help.", "Jane Taylor said that nobody was hurt."},
		offered(t, compress.FullNames{}, text))

	topic := summarytest.Topic(t, "", text)
	variants, err := compress.Sentences(t.Context(), compress.FullNames{}, topic)
	require.NoError(t, err)
	picks, err := compress.FullNames{}.Revise(t.Context(), topic, []annotate.Pick{{Passage: variants[1]}, {Passage: variants[2]}})
	require.NoError(t, err)
	assert.Equal(t, []string{"Ms Jane Taylor called for help.", "Taylor said that nobody was hurt."}, summarytest.Texts(picks))

	for _, twoPeople := range []string{
		"Jane Taylor met Tom Taylor. Taylor said that it rained.",
		"Tom Taylor sails. Mr Taylor was out. Mrs Taylor said that it rained.",
	} {
		assert.NotContains(t, strings.Join(offered(t, compress.FullNames{}, twoPeople), " "), "rained", "no guess is made")
	}
}

func TestPunctuate(t *testing.T) {
	topic := summarytest.Topic(t, "", "battery lasts all day", "the screen is dim,", "Sound is fine.")
	picks, err := compress.Punctuate{}.Revise(t.Context(), topic, summarytest.Picks(t, topic, 0, 1, 2))
	require.NoError(t, err)
	assert.Equal(t, []string{"Battery lasts all day.", "The screen is dim.", "Sound is fine."}, summarytest.Texts(picks))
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
	for _, c := range []compress.Compressor{compress.Lists{}, compress.Statements{}, compress.Antecedents{}, compress.Trim{}, compress.FullNames{}, compress.Attribution{}} {
		summarytest.Kit{}.CheckCompressor(t, c)
	}
	for _, r := range []compress.Reviser{compress.FullNames{}, compress.Punctuate{}, compress.Afterwards{Compressor: compress.Trim{}}} {
		summarytest.Kit{}.CheckReviser(t, r)
	}
}
