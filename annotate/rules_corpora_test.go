package annotate_test

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/conllu"
	"github.com/epitome/epitome/internal/shareddata"
)

// spanMatches counts exact matches between two sets of spans.
type spanMatches struct{ right, got, want int }

func (m *spanMatches) add(got, want []annotate.Span) {
	gold := map[annotate.Span]bool{}
	for _, s := range want {
		gold[s] = true
	}
	for _, s := range got {
		if gold[s] {
			m.right++
		}
	}
	m.got, m.want = m.got+len(got), m.want+len(want)
}

func (m spanMatches) f1() float64 { return 200 * float64(m.right) / float64(m.got+m.want) }

func tokenAndSentenceSpans(d *annotate.Document) (tokens, sentences []annotate.Span) {
	for _, token := range d.Tokens {
		tokens = append(tokens, token.Span)
	}
	for _, s := range d.Sentences {
		sentences = append(sentences, s.Span)
	}
	return tokens, sentences
}

func TestRulesAgainstTreebanks(t *testing.T) {
	for _, treebank := range []struct {
		file              string
		tokens, sentences float64
	}{
		{"ewt/en_ewt-ud-dev.conllu", 99, 85},
		{"gum/open-dev.conllu", 99.8, 95},
	} {
		gold, err := conllu.ReadFile(shareddata.Path(t, "nlp/train/"+treebank.file))
		require.NoError(t, err)
		var tokens, sentences spanMatches
		for i := range gold {
			gotTokens, gotSentences := tokenAndSentenceSpans(ruled(t, gold[i].Text))
			wantTokens, wantSentences := tokenAndSentenceSpans(&gold[i])
			tokens.add(gotTokens, wantTokens)
			sentences.add(gotSentences, wantSentences)
		}
		t.Logf("%s: token F1 %.2f, sentence F1 %.2f", treebank.file, tokens.f1(), sentences.f1())
		assert.Greater(t, tokens.f1(), treebank.tokens)
		assert.Greater(t, sentences.f1(), treebank.sentences)
	}
}

func corpusTexts(tb testing.TB, name string) []string {
	file, err := os.Open(shareddata.Path(tb, "corpora/"+name+".jsonl"))
	require.NoError(tb, err)
	defer file.Close()
	var texts []string
	for decoder := json.NewDecoder(file); decoder.More(); {
		var cluster struct{ Documents []struct{ Text string } }
		require.NoError(tb, decoder.Decode(&cluster))
		for _, d := range cluster.Documents {
			texts = append(texts, d.Text)
		}
	}
	return texts
}

func TestRulesOnWrappedNews(t *testing.T) {
	texts := corpusTexts(t, "multiling.dev")
	for _, width := range []int{40, 72, 100} {
		same, all := 0, 0
		for _, text := range texts {
			wrapped := map[string]bool{}
			for _, s := range sentenceTexts(ruled(t, hardWrap(text, width))) {
				wrapped[s] = true
			}
			for _, s := range sentenceTexts(ruled(t, text)) {
				if all++; wrapped[s] {
					same++
				}
			}
		}
		t.Logf("width %d: %d of %d sentences are the same", width, same, all)
		assert.Greater(t, float64(same), 0.98*float64(all))
	}
}

func benchmarkRules(b *testing.B, texts ...string) {
	b.SetBytes(int64(len(strings.Join(texts, ""))))
	b.ReportAllocs()
	for b.Loop() {
		rules := &annotate.Rules{}
		for _, text := range texts {
			if err := rules.Annotate(context.Background(), &annotate.Document{Text: text}, annotate.Basic); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func BenchmarkRules(b *testing.B) {
	b.Run("small", func(b *testing.B) { benchmarkRules(b, corpusTexts(b, "multiling.dev")...) })
	b.Run("large", func(b *testing.B) { benchmarkRules(b, corpusTexts(b, "squality.train")[:34]...) })
}

func BenchmarkRulesOnExtremes(b *testing.B) {
	const size = 5 << 20
	for _, extreme := range [][2]string{
		{"no punctuation", "the tide came in and "}, {"one token", "x"}, {"copies", "The dam burst. "}, {"dots", "."}, {"spaced dots", ". "},
		{"dotted", "a."}, {"brackets", "("}, {"blank", " "}, {"line ends", "\r\n"}, {"short lines", "A\n"}, {"broken words", "ab-\n"},
		{"accents", "\u0301"}, {"escapes", "\x1b]"}, {"ideographs", "水"}, {"Thai", "น้ำ"}, {"Russian", "река течёт. "}, {"quotes", `a. " `},
		{"hyphens", "a-"}, {"numbers", "1-"}, {"items", "1. a "}, {"rule", "-"}, {"apostrophes", "a'"},
	} {
		b.Run(extreme[0], func(b *testing.B) { benchmarkRules(b, strings.Repeat(extreme[1], size/len(extreme[1]))) })
	}
	b.Run("one-line documents", func(b *testing.B) {
		benchmarkRules(b, strings.SplitAfter(strings.Repeat("The gauge rose overnight.", 100_000), ".")...)
	})
}
