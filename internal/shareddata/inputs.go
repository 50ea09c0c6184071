package shareddata

import (
	"strings"
	"testing"
)

// SpeedQuery is the query that the speed peer is asked.
const SpeedQuery = "What caused the damage, and how did the government respond?"

// The small input is all of one corpus, and the large one the start of another.
const (
	SmallCorpus    = "multiling.dev.jsonl"
	LargeCorpus    = "squality.train.jsonl"
	LargeDocuments = 34
)

// Small returns the small input of the speed benchmarks: 50 news articles, 17,000 words.
func Small(tb testing.TB) []string { return Texts(tb, SmallCorpus) }

// Large returns the large input of the speed benchmarks: 34 stories, 171,000 words.
func Large(tb testing.TB) []string { return Texts(tb, LargeCorpus)[:LargeDocuments] }

// Texts returns the text of every document in a corpus.
func Texts(tb testing.TB, corpus string) []string {
	tb.Helper()
	texts, err := ReadTexts(Path(tb, "corpora/"+corpus))
	if err != nil {
		tb.Fatal(err)
	}
	return texts
}

// ReadTexts is [Texts] for a program, which knows the path.
func ReadTexts(path string) ([]string, error) {
	clusters, err := readClusters(path)
	var texts []string
	for _, c := range clusters {
		for _, d := range c.Documents {
			texts = append(texts, d.Text)
		}
	}
	return texts, err
}

// Passages cuts the distinct texts into pieces of so many words, with a sentence
// on each line.
func Passages(texts []string, length int) (passages []string) {
	seen := map[string]bool{}
	var passage strings.Builder
	words := 0
	for _, text := range texts {
		if seen[text] {
			continue
		}
		seen[text] = true
		for word := range strings.FieldsSeq(text) {
			passage.WriteString(word)
			if strings.ContainsAny(word[len(word)-1:], ".?!") {
				passage.WriteByte('\n')
			} else {
				passage.WriteByte(' ')
			}
			if words++; words%length == 0 {
				passages = append(passages, passage.String())
				passage.Reset()
			}
		}
	}
	return passages
}
