package annotate_test

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
)

func ruledBy(t *testing.T, rules *annotate.Rules, text string) *annotate.Document {
	t.Helper()
	d := &annotate.Document{Text: text}
	require.NoError(t, rules.Annotate(context.Background(), d, annotate.Basic))
	require.NoError(t, d.Validate())
	return d
}

func ruled(t *testing.T, text string) *annotate.Document {
	t.Helper()
	return ruledBy(t, &annotate.Rules{}, text)
}

func sentenceTexts(d *annotate.Document) []string {
	var texts []string
	for i := range d.Sentences {
		texts = append(texts, d.Passage(i).Text())
	}
	return texts
}

// hardWrap breaks each line at spaces, as a mail program does.
func hardWrap(text string, width int) string {
	var wrapped strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for word := range strings.FieldsSeq(line) {
			n := utf8.RuneCountInString(word)
			switch {
			case column == 0:
			case column+1+n > width:
				wrapped.WriteByte('\n')
				column = 0
			default:
				wrapped.WriteByte(' ')
				column++
			}
			wrapped.WriteString(word)
			column += n
		}
		wrapped.WriteByte('\n')
	}
	return wrapped.String()
}

func tokenTexts(d *annotate.Document) string {
	var texts []string
	for _, token := range d.Tokens {
		texts = append(texts, token.Text)
	}
	return strings.Join(texts, " ")
}

func TestRulesTokens(t *testing.T) {
	for text, want := range map[string]string{
		"I don't know, and she can’t go.":                    "I do n't know , and she ca n’t go .",
		"We cannot say it's Ana's; they'd've gone.":          "We can not say it 's Ana 's ; they 'd 've gone .",
		"They dont wanna see the Joneses' dog":               "They do nt wan na see the Joneses ' dog",
		"O'Brien came at five o'clock in the '90s":           "O'Brien came at five o'clock in the '90s",
		"there 's no need , is n't there ?":                  "there 's no need , is n't there ?",
		"Dr. Reyes of Hale Inc. left the U.S. in Sept. 2001": "Dr. Reyes of Hale Inc. left the U.S. in Sept. 2001",
		"She has a Ph.D. and lives in the U.K.":              "She has a Ph.D. and lives in the U.K .",
		"Dr.Reyes saw J.R. Hale":                             "Dr. Reyes saw J.R. Hale",
		"A well-known co-author's anti-war e-mail":           "A well - known co-author 's anti-war e-mail",
		"an over-the-counter drug":                           "an over - the - counter drug",
		"It cost $1,200.50, up 3.5% at 10:30 on 1/2/2024":    "It cost $ 1,200.50 , up 3.5 % at 10:30 on 1/2/2024",
		"Call 555-867-5309 on 2024-01-31 for 10-20 of 5kg":   "Call 555-867-5309 on 2024-01-31 for 10 - 20 of 5 kg",
		"Wait... no -- really?! ok :)":                       "Wait ... no -- really ?! ok :)",
		"See (https://example.com/a_(b)?q=1), then stop":     "See ( https://example.com/a_(b)?q=1 ) , then stop",
		"Write to ana-maria+x@mail.example.org.":             "Write to ana-maria+x@mail.example.org .",
		"Try example.com, www.example.net/a and/or AT&T":     "Try example.com , www.example.net/a and / or AT&T",
		"1) Use C++ as @ana said":                            "1) Use C++ as @ana said",
		"L'eau qu'il boit à Besançon":                        "L' eau qu' il boit à Besançon",
		"Река течёт, кто-то ждёт.":                           "Река течёт , кто - то ждёт .",
		"東京でコーヒーをiPhoneで買う。":                                 "東 京 で コーヒー を iPhone で 買 う 。",
		"नदी बहती है।":                                       "नदी बहती है ।",
		"Go 👩🏽\u200d🚀🇳🇴 now":                                 "Go 👩🏽\u200d🚀 🇳🇴 now",
		"می\u200cرود":                                        "می\u200cرود",
	} {
		assert.Equal(t, want, tokenTexts(ruled(t, text)))
	}
}

func TestRulesSpans(t *testing.T) {
	_, sentences := tokenAndSentenceSpans(ruled(t, "Ice melts. Ice melts."))
	assert.Equal(t, []annotate.Span{{Start: 0, End: 10}, {Start: 11, End: 21}}, sentences)
	assert.Equal(t, annotate.Span{Start: 9, End: 13}, ruled(t, "Café in Oslo").Tokens[2].Span)
	assert.Equal(t, annotate.Span{Start: 3, End: 9}, ruled(t, "\ufeffCafe\u0301\u200b in").Tokens[0].Span)
	assert.Empty(t, ruled(t, " \r\n\u200b").Sentences)
}

func TestRulesKindsAndParagraphs(t *testing.T) {
	d := ruled(t, "Harbour reopens\n\nShips returned. Bring:\n(a) rope. It is wet.\n(b) tar")
	var kinds []annotate.SentenceKind
	var paragraphs []int
	for _, s := range d.Sentences {
		kinds, paragraphs = append(kinds, s.Kind), append(paragraphs, s.Paragraph)
	}
	assert.Equal(t, []annotate.SentenceKind{annotate.Heading, annotate.Prose, annotate.Prose, annotate.ListItem, annotate.Prose, annotate.ListItem}, kinds)
	assert.Equal(t, []int{0, 1, 1, 2, 2, 3}, paragraphs)
	assert.Equal(t, "(a)", d.Tokens[d.Sentences[3].Tokens.From].Text)
}

func TestRulesWords(t *testing.T) {
	for _, want := range []annotate.Word{
		{Text: "Flooding", Fold: "flooding", Stem: "flood", Capitalized: true},
		{Text: "went", Fold: "went", Stem: "go"},
		{Text: "The", Fold: "the", Stem: "the", Stop: true, Capitalized: true},
		{Text: "n’t", Fold: "n't", Stem: "not", Stop: true},
		{Text: "WHO", Fold: "who", Stem: "who", Capitalized: true},
		{Text: "Straße", Fold: "strasse", Stem: "strass", Capitalized: true},
		{Text: "РЕКА", Fold: "река", Stem: "река", Capitalized: true},
		{Text: "ＡＢＣ", Fold: "abc", Stem: "abc", Capitalized: true},
		{Text: "1,200", Fold: "1,200", Stem: "1,200", Kind: annotate.Number},
		{Text: "“", Fold: `"`, Stem: `"`, Kind: annotate.Punctuation},
		{Text: "%", Fold: "%", Stem: "%", Kind: annotate.Symbol},
		{Text: "a@b.org", Fold: "a@b.org", Stem: "a@b.org", Kind: annotate.Address},
	} {
		assert.Equal(t, want, *ruled(t, want.Text).Tokens[0].Word)
	}
	d := ruled(t, "rain and international rain and international")
	for i := range 3 {
		assert.Same(t, d.Tokens[i].Word, d.Tokens[i+3].Word)
	}
}

func TestEnglishStem(t *testing.T) {
	for _, same := range [][2]string{{"mice", "mouse"}, {"u.s.", "us"}, {"e-mails", "email"}, {"wound", "wounds"}, {"dive", "diving"}, {"best", "good"}} {
		assert.Equal(t, annotate.EnglishStem(same[0]), annotate.EnglishStem(same[1]), same)
	}
	for _, apart := range [][2]string{{"ground", "grind"}, {"cola", "colon"}, {"best", "well"}, {"news", "new"}} {
		assert.NotEqual(t, annotate.EnglishStem(apart[0]), annotate.EnglishStem(apart[1]), apart)
	}
}

func TestRulesOptions(t *testing.T) {
	const text = "She runs Mktg. & Ops. Reyes runs the mill."
	assert.Len(t, ruled(t, text).Sentences, 2)
	added := &annotate.Rules{Abbreviations: []string{"Mktg.", "ops"}}
	assert.Len(t, ruledBy(t, added, text).Sentences, 1)
	assert.Equal(t, "She runs Mktg. & Ops. for the mill .", tokenTexts(ruledBy(t, added, "She runs Mktg. & Ops. for the mill.")))
	assert.Len(t, ruledBy(t, added, "Ask Gov. Reyes.").Sentences, 1)
	assert.Len(t, ruledBy(t, &annotate.Rules{ReplaceAbbreviations: true}, "Ask Gov. Reyes.").Sentences, 2)

	stops := func(rules *annotate.Rules) [2]bool {
		d := ruledBy(t, rules, "the daß")
		return [2]bool{d.Tokens[0].Stop, d.Tokens[1].Stop}
	}
	assert.Equal(t, [2]bool{true, true}, stops(&annotate.Rules{StopWords: []string{"Daß"}}))
	assert.Equal(t, [2]bool{false, true}, stops(&annotate.Rules{StopWords: []string{"Daß"}, ReplaceStopWords: true}))
	assert.Equal(t, "WENT", ruledBy(t, &annotate.Rules{Stemmer: strings.ToUpper}, "Went").Tokens[0].Stem)
}

func TestRulesKeepACallersTokens(t *testing.T) {
	own := []annotate.Token{{Span: annotate.Span{End: 14}}, {Span: annotate.Span{Start: 15, End: 16}, Word: &annotate.Word{Text: "Mice"}}}
	d := annotate.Document{
		Text: "ﬁeld-working m", Layers: annotate.Tokens, Tokens: own,
		Sentences: []annotate.Sentence{{Span: annotate.Span{End: 16}, Tokens: annotate.Range{To: 2}}},
	}
	require.NoError(t, (&annotate.Rules{}).Annotate(t.Context(), &d, annotate.Stems))
	assert.Equal(t, "field-working Mice", tokenTexts(&d))
	assert.Equal(t, annotate.EnglishStem("mouse"), d.Tokens[1].Stem)
	assert.Nil(t, own[0].Word)
	assert.Empty(t, own[1].Stem)
}

// reading is all that a summarizer sees of a document.
func reading(d *annotate.Document) (lines []string) {
	for i, s := range d.Sentences {
		lines = append(lines, fmt.Sprint(s.Paragraph, s.Kind, d.Passage(i).Text()))
		for _, token := range d.TokensOf(s.Tokens) {
			lines = append(lines, fmt.Sprint(*token.Word))
		}
	}
	return lines
}

const cleanReport = "Flood report\n\n" +
	"The international office confirmed on Friday that the well-known café near the Harbour Bridge had flooded. " +
	"Dr. Reyes said that the first floor stood under 1.5 metres of water by noon, and that the staff were safe.\n\n" +
	"Engineers from the U.S. Navy inspected the long-term damage at 3 p.m. Monday. " +
	"\"It is difficult to say when we can reopen,\" the manager told Radio Oslo on the following morning.\n"

func TestRulesReadASavedTextAsTheCleanOne(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanReport) }
	saved := map[string]string{
		"CRLF": replace("\n", "\r\n"), "CR": replace("\n", "\r"), "CRCRLF": replace("\n", "\r\r\n"), "NEL": replace("\n", "\u0085"),
		"separators":  replace("\n\n", "\u2029", "first ", "first\u2028"),
		"page break":  replace("first ", "first\n\f", "\n\n", "\n\n\f"),
		"spaces":      replace(". ", ".  ", "\n", " \t\n", "that ", "that\u00a0", "1.5 ", "1.5\u202f"),
		"mark":        "\ufeff" + cleanReport + "\x1a",
		"ligatures":   replace("ffi", "ﬃ", "fi", "ﬁ", "fl", "ﬂ"),
		"decomposed":  replace("é", "e\u0301"),
		"invisible":   replace("inter", "in\u00adter\u00ad", "Bri", "B\u200bri\u200d", "Dr", "\u202eDr\u202c", "noon", "no\x00\aon", "-", "\u2011"),
		"escapes":     replace("Flood", "\x1b[1;31mFlood\x1b[0m", "Navy", "\x1b]8;;https://example.com\x1b\\Navy\x1b]8;;\a"),
		"hyphenated":  replace("international", "inter-\nnational", "well-", "well-\r\n", "long-", "long-\n  ", "difficult", "diﬃ-\ncult"),
		"soft breaks": replace("international", "inter\u00ad\nnational", "manager", "man\u00ad\r\nager"),
		"title above": strings.Replace(hardWrap(cleanReport, 60), "\n\n", "\n", 1),
		"indented":    strings.ReplaceAll(hardWrap(cleanReport, 60), "\n", "\r\n    "),
	}
	for width := 30; width <= 110; width++ {
		saved[fmt.Sprint("wrapped at ", width)] = hardWrap(cleanReport, width)
	}
	want := reading(ruled(t, cleanReport))
	for name, text := range saved {
		assert.Equal(t, want, reading(ruled(t, text)), name)
	}
}

func TestRulesJoinBrokenWords(t *testing.T) {
	for text, want := range map[string]string{
		"They re-\ncover it, as we re-cover ours.":       "They re-cover it, as we re-cover ours.",
		"They re-\ncover as we recover.":                 "They recover as we recover.",
		"A river-\nbank by the river and its bank.":      "A river-bank by the river and its bank.",
		"It went with-\nout us, with or out of it.":      "It went without us, with or out of it.",
		"Both pre-\nand post-war years.":                 "Both pre- and post-war years.",
		"A thous-\nand years.":                           "A thousand years.",
		"An anti-\nAmerican COVID-\n19 film.":            "An anti-American COVID-19 film.",
		"A state-of-the-\nart mill.":                     "A state-of-the-art mill.",
		"The so-\ncalled so-\nldiers high-\nlighted it.": "The so-called soldiers highlighted it.",
		"Она пере-\nшла реку.":                           "Она перешла реку.",
		"河水淹没了城镇的街道和港口附近的所有\n房屋，居民连夜撤离。":                 "河水淹没了城镇的街道和港口附近的所有房屋，居民连夜撤离。",
	} {
		assert.Equal(t, []string{want}, sentenceTexts(ruled(t, text)))
	}
}

func TestRulesGiveALongDocumentWhatTheyGiveItsParts(t *testing.T) {
	const copies = 800
	part := strings.ReplaceAll(cleanReport, "fi", "ﬁ") + "\n"
	one, all := ruled(t, part), ruled(t, strings.Repeat(part, copies))
	require.Len(t, all.Tokens, copies*len(one.Tokens))
	require.Len(t, all.Sentences, copies*len(one.Sentences))
	for i, token := range all.Tokens {
		want, shift := one.Tokens[i%len(one.Tokens)], i/len(one.Tokens)*len(part)
		if *token.Word != *want.Word || token.Start != want.Start+shift || token.End != want.End+shift {
			require.Failf(t, "wrong token", "token %d is %v", i, token)
		}
	}
}

func TestRulesOutgrowTheirWordTable(t *testing.T) {
	var words []string
	for i := range 70_000 {
		words = append(words, "w"+strconv.FormatInt(int64(i)*int64(i), 10))
	}
	text := strings.Join(words, " ")
	assert.Equal(t, text, tokenTexts(ruled(t, text)))
}

func TestRulesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	rules := &annotate.Rules{Stemmer: func(word string) string { cancel(); return word }}
	d := &annotate.Document{Text: strings.Repeat("The dam burst. ", 50_000)}
	require.ErrorIs(t, rules.Annotate(ctx, d, annotate.Basic), context.Canceled)
	assert.Zero(t, d.Layers)
}

// A long text takes another path, on which its sentences are dealt to the cores.
func TestALongTextReadsAsItsPartsDo(t *testing.T) {
	const part = "# 1. Dams\n\nThe dam burst on Monday. Crews ﬁxed it.\n\nWhat to bring\n\n• Water.\n• A torch.\n\nВода ушла. 水退了。\n\n"
	const copies = 4000
	short, long := annotate.Document{Text: part}, annotate.Document{Text: strings.Repeat(part, copies)}
	var rules annotate.Rules
	require.NoError(t, rules.Annotate(t.Context(), &short, annotate.Basic))
	require.NoError(t, rules.Annotate(t.Context(), &long, annotate.Basic))
	require.NoError(t, long.Validate())
	require.Len(t, long.Sentences, copies*len(short.Sentences))
	for i, got := range long.Sentences {
		want := short.Sentences[i%len(short.Sentences)]
		require.Equal(t, want.Kind, got.Kind, i)
		require.Equal(t, want.Tokens.Len(), got.Tokens.Len(), i)
		require.Equal(t, short.TextOf(want.Tokens), long.TextOf(got.Tokens), i)
	}
}
