package shareddata

import (
	"encoding/json"
	"os"
	"testing"
)

// SpeedQuery is the query that the speed peer is asked.
const SpeedQuery = "What caused the damage, and how did the government respond?"

// Small returns the small input of the speed benchmarks: 50 news articles, 17,000 words.
func Small(tb testing.TB) []string { return Texts(tb, "multiling.dev.jsonl") }

// Large returns the large input of the speed benchmarks: 34 stories, 171,000 words.
func Large(tb testing.TB) []string { return Texts(tb, "squality.train.jsonl")[:34] }

// Texts returns the text of every document in a corpus.
func Texts(tb testing.TB, corpus string) []string {
	tb.Helper()
	file, err := os.Open(Path(tb, "corpora/"+corpus))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	var texts []string
	for decoder := json.NewDecoder(file); decoder.More(); {
		var cluster struct{ Documents []struct{ Text string } }
		if err := decoder.Decode(&cluster); err != nil {
			tb.Fatal(err)
		}
		for _, d := range cluster.Documents {
			texts = append(texts, d.Text)
		}
	}
	return texts
}
