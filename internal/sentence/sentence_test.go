package sentence_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/internal/sentence"
	"github.com/epitome/epitome/internal/shareddata"
)

func split(text string) []string {
	var texts []string
	for _, s := range sentence.Split(text) {
		texts = append(texts, strings.Join(strings.Fields(text[s.Start:s.End]), " "))
	}
	return texts
}

func TestGoldenRules(t *testing.T) {
	data, err := os.ReadFile(shareddata.Path(t, "nlp/measure/golden-rules/english.jsonl"))
	require.NoError(t, err)
	passed := 0
	for line := range bytes.Lines(data) {
		var rule struct {
			Text      string
			Sentences []string
		}
		require.NoError(t, json.Unmarshal(line, &rule))
		if got := split(rule.Text); slices.Equal(got, rule.Sentences) {
			passed++
		} else {
			t.Logf("got %q, want %q", got, rule.Sentences)
		}
	}
	t.Logf("%d rules pass", passed)
	assert.GreaterOrEqual(t, passed, 47)
}

// marked returns the text with '|' before each sentence but the first, and '^'
// before each heading.
func marked(text string) string {
	var out strings.Builder
	done := 0
	for i, s := range sentence.Split(text) {
		out.WriteString(text[done:s.Start])
		if done = s.Start; i > 0 {
			out.WriteByte('|')
		}
		if s.Kind == sentence.Heading {
			out.WriteByte('^')
		}
	}
	return out.String() + text[done:]
}

func assertMarks(t *testing.T, cases ...string) {
	t.Helper()
	for _, want := range cases {
		assert.Equal(t, want, marked(strings.NewReplacer("|", "", "^", "").Replace(want)))
	}
}

func TestPunctuation(t *testing.T) {
	assertMarks(t,
		"Pack tools, e.g. Allen keys. |Then leave.",
		"Gov. Reyes met U.S. Navy staff at 3 p.m. Monday. |They left.",
		"Ruiz et al. [2011] measured the tide.",
		"She runs Mktg. & Ops. for the mill.",
		"Still waiting......",
		"It lacks vitamin D. |Patients get pills. |See No. 5. |He said no. |Crews left.",
		"It is in Boston, Mass. Route 2 leads there. |They attend mass. |Priests lead it.",
		"Bring rope, tar, etc. |Crews need them. |He has MS. |Doctors agree.",
		"A. A. Hale wrote it. |It was 30°C. |Nobody swam.",
		"The dam held.|Crews went home to example.com or ASP.NET with Jane.Doe and fmt.Println(x).",
		"It is rare.[1] |It is mild. [2] [3] |It passes.12 |It recurs.(4) |Rest helps.",
		"We won! :) |We sang.",
		"He left (it was late. Very late.) and slept. |(She stayed. |It rained.) |They met.",
		"The controls work . |the seats do not . |i sold it ? |yes",
		"the room was big. |staff were rude. |never again",
		"He asked , \" Where is it ? \" |And they knew .",
		"\"The idiot!\" I yelped. |\"Where?\" Mr. Hale asked. |\"Here!\" |She ran. |\"Why?\" he said.",
		"I thought... maybe not... |The boat left.",
		"Avoid dust and dry air |When washing, use cool water. |^MEDICINES |These are rarely needed.",
		"She writes for The Times and sang a song called The long road.",
	)
}

func TestLines(t *testing.T) {
	assertMarks(t,
		"^Harbour reopens\n\n|Ships returned on Monday.",
		"^Harbour reopens\n|^By Ana Hale\n|Ships returned.\n|^Fees\n|They are unchanged.",
		"^# Why did it flood? |^A review\n|Rain fell.\n|^-----\n|It stopped.",
		"The ferry left at\nnoon today. |It was full.",
		"The ferry left for\nOslo with Dr.\nReyes.",
		"The ferry that left the harbour on Monday morning carried President\nReyes and her staff.",
		"^Flood\n\n|^# a\n\n|^# b\n\n|^# c\n\n|^# d\n\n|^# e\n\n|Rain fell.",
		"You can get a copy of the full report at https://example.com/a\n\n|It is free.",
		"Great hotel",
		"Great hotel\n\n|Would stay again",
		"Rain fell\n|The river rose\n|Schools closed",
		"are you coming\n|yes in a bit\n|bring rope",
		"Signs include:\n\n|Apathy\n|Loss of interest\n|Isolation\n|See a doctor.",
		"Signs include:\n|memory loss (mild)\n|poor sleep\n\n|See a doctor.",
		"Bring:\n|- rope that is\n  long enough\n|- tar\n\n|1. Go to step 2. |Then stop.\n|2. Rest",
		"The tide rose through the night and the whole of the next day\n- or so they said - and it was the highest in the port since\n1932. |Nobody was hurt.",
		"Ana: {laugh}\n\n|Grad B: Okay . |So we start\n\n|Ana: Right .",
		"Dear Ines,\n|Thanks for the rope.",
		"The water reached the steps of the\n\ntown hall.",
	)
}

func TestOtherLanguages(t *testing.T) {
	assertMarks(t,
		"В 1998 г. река вышла из берегов, т. е. затопила ул. Ленина. |Жители уехали! |А. С. Пушкин писал об этом.",
		"Am 3. Oktober kam z. B. Dr. Weber. |„Wir bleiben.“ |Er ging.",
		"M. Dupont dit : « Nous restons. » |Vraiment ? |Oui !",
		"¿Dónde está? |¡Aquí! |El Sr. Ruiz lo vio.",
		"河水上涨了。|他说：“快走！”|大家都走了吗？|是的。",
		"「行こう。急げ。」と彼は言った。|川があふれた。",
		"فاض النهر. |هل غادر السكان؟ |نعم.",
		"नदी बढ़ गई। |लोग चले गए।",
		"강이 넘쳤다. |사람들이 떠났다.",
		"เมื่อคืนนี้ฝนตกหนักทั่วทั้งจังหวัดเชียงใหม่ |ชาวบ้านต้องอพยพออกจากพื้นที่ 200 คน",
	)
}

func TestParagraphs(t *testing.T) {
	for text, want := range map[string][]int{
		"One fell. Two fell.\n \nThree fell.": {0, 0, 1},
		"One fell. Two fell.\nThree fell.":    {0, 0, 1},
		"One fell.\nTwo fell.\n\nThree fell.": {0, 0, 1},
		"The river rose in the night and\nflooded all the lower streets.\nCrews came.\nThe port was shut.": {0, 0, 1},
	} {
		var got []int
		for _, s := range sentence.Split(text) {
			got = append(got, s.Paragraph)
		}
		assert.Equal(t, want, got, text)
	}
}

func TestLongRunsAreCut(t *testing.T) {
	assert.Len(t, split(strings.Repeat("tide ", 150)), 1)
	for _, text := range []string{strings.Repeat("tide ", 1000), strings.Repeat("x", 9000), strings.Repeat("水", 900)} {
		pieces := split(text)
		assert.Greater(t, len(pieces), 5)
		assert.Equal(t, strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(strings.Join(pieces, ""), " ", ""))
		for _, piece := range pieces {
			assert.LessOrEqual(t, len(strings.Fields(piece))+strings.Count(piece, "水"), 61)
			assert.LessOrEqual(t, len(piece), 1000)
		}
	}
	clause := strings.Repeat("tide ", 40) + "falls;"
	assert.Equal(t, slices.Repeat([]string{clause}, 5), split(strings.Repeat(clause+" ", 5)))
}
