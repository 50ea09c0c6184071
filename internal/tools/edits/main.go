// Command edits lists every distinct edit that the default makes to the passages
// of its summaries, the commonest first and each with an example, for reading.
//
//	go run ./internal/tools/edits CORPUS...
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

// tally counts one edit, and keeps the source text around its first use.
type tally struct {
	count   int
	example string
}

func main() {
	tallies := map[string]*tally{}
	for _, path := range os.Args[1:] {
		if err := read(context.Background(), path, tallies); err != nil {
			log.Fatal(err)
		}
	}
	edits := slices.SortedFunc(maps.Keys(tallies), func(a, b string) int {
		return cmp.Or(tallies[b].count-tallies[a].count, strings.Compare(a, b))
	})
	for _, edit := range edits {
		fmt.Printf("%d\t%s\t%q\n", tallies[edit].count, edit, tallies[edit].example)
	}
}

func read(ctx context.Context, path string, tallies map[string]*tally) error {
	corpus, err := experiment.Load(path)
	if err != nil {
		return err
	}
	pipeline := summarize.Default()
	for _, cluster := range corpus.Clusters {
		prepared, err := pipeline.Prepare(ctx, cluster.Documents...)
		if err != nil {
			return err
		}
		for _, topic := range cluster.Topics {
			request := topic.Request()
			request.Prepared = prepared
			summary, err := pipeline.Summarize(ctx, request)
			if err != nil {
				log.Printf("%s: %v", topic.ID, err)
			}
			for _, c := range summary.Passages {
				count(c, tallies)
			}
		}
	}
	return nil
}

var (
	digits = regexp.MustCompile(`\d+`)
	tag    = regexp.MustCompile(`^\[.*\] `)
)

func count(c summarize.Citation, tallies map[string]*tally) {
	const margin = 24
	text := c.Source.Document.Text
	for _, e := range c.Source.Edits {
		was := strings.Join(strings.Fields(digits.ReplaceAllString(text[e.Start:e.End], "0")), " ")
		edit := fmt.Sprintf("%q -> %q", was, tag.ReplaceAllString(e.Text, "[tag] "))
		if was != "" && strings.EqualFold(was, e.Text) {
			edit = "a capital"
		}
		if tallies[edit] == nil {
			tallies[edit] = &tally{example: text[max(0, e.Start-margin):min(e.End+margin, len(text))]}
		}
		tallies[edit].count++
	}
}
