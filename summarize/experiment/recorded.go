package experiment

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/summarize"
)

// recorded stands for a system whose outputs already exist. It holds them by
// corpus name and topic id. Those under the empty name serve any corpus.
type recorded map[string]map[string]record

type record struct {
	summary    summarize.Summary
	confidence float64
	answers    []string
	took       time.Duration
	err        error
}

var errRecorded = errors.New("this system holds finished outputs and cannot write new ones; pass it to an experiment as it is")

func (recorded) Summarize(context.Context, summarize.Request) (summarize.Summary, error) {
	return summarize.Summary{}, errRecorded
}

func (recorded) Phrases(context.Context, string, string, []annotate.Document) ([]string, error) {
	return nil, errRecorded
}

func (r recorded) find(corpus, topic string) (record, bool) {
	for _, name := range []string{corpus, ""} {
		if found, ok := r[name][topic]; ok {
			return found, true
		}
	}
	return record{err: errors.New("the system's file has no line for this topic")}, false
}

func (r recorded) covers(corpus Corpus) bool {
	return slices.ContainsFunc(corpus.Topics(), func(t Topic) bool {
		_, found := r.find(corpus.Name, t.ID)
		return found
	})
}

// check makes sure that the outputs belong to the corpora, and none to two of them.
func (r recorded) check(system string, corpora ...Corpus) error {
	if !slices.ContainsFunc(corpora, r.covers) {
		return fmt.Errorf(`system %q has no output for any topic; its lines name the corpora %q, and each "corpus" and "topic" must match one that is run, such as %q and %q`,
			system, slices.Sorted(maps.Keys(r)), corpora[0].Name, corpora[0].Topics()[0].ID)
	}
	owner := map[string]string{}
	for _, corpus := range corpora {
		for _, topic := range corpus.Topics() {
			if _, unnamed := r[""][topic.ID]; !unnamed {
				continue
			}
			if other, taken := owner[topic.ID]; taken {
				return fmt.Errorf(`system %q: both %q and %q have a topic %q; add "corpus" to its lines`, system, other, corpus.Name, topic.ID)
			}
			owner[topic.ID] = corpus.Name
		}
	}
	return nil
}

// cutToBudget returns the longest start of a text that has at most so many words.
func cutToBudget(text string, words int) string {
	// CountWords never falls as a text grows, so a binary search finds the end.
	var ends []int
	for i := range text {
		ends = append(ends, i)
	}
	ends = append(ends, len(text))
	over := sort.Search(len(ends), func(i int) bool { return annotate.CountWords(text[:ends[i]]) > words })
	return strings.TrimSpace(text[:ends[over-1]])
}
