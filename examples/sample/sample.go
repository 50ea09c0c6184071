// Package sample holds a small cluster of news stories to try a summarizer on.
//
// All of it is made up. A language model wrote the six stories and the
// reference summaries for this project; the town, its river, the newspapers and
// the people are fiction. Scores against these references show how to run an
// evaluation, and are no evidence of quality.
//
// The stories follow a flood over three dates, with what makes real news hard to
// summarize: repeated facts, datelines, pronouns, quotations, and figures that
// change. [Documents] returns them all and [Batches] returns them date by date.
// [Corpus] is the same cluster with its topics, for package summarize/experiment.
package sample

import (
	_ "embed"
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/epitome/epitome/annotate"
)

//go:embed flood.jsonl
var flood string

// Topic is a question about the documents, with model-written answers.
type Topic struct {
	ID string
	// Query is empty for the generic topic.
	Query string
	// Words is the budget, which each reference keeps to.
	Words      int
	References []string
}

// Corpus returns the documents and topics in JSON Lines, as package
// summarize/experiment reads them.
func Corpus() io.Reader { return strings.NewReader(flood) }

// Documents returns a new copy of the six stories, oldest first.
func Documents() []annotate.Document {
	var documents []annotate.Document
	for _, d := range decode().Documents {
		date, err := time.Parse(time.DateOnly, d.Date)
		mustBeSound(err)
		documents = append(documents, annotate.Document{ID: d.ID, Title: d.Title, Date: date, Text: d.Text})
	}
	return documents
}

// Batches returns the stories of each of the three dates, oldest first.
func Batches() [][]annotate.Document {
	var batches [][]annotate.Document
	for _, d := range Documents() {
		if last := len(batches) - 1; last >= 0 && batches[last][0].Date.Equal(d.Date) {
			batches[last] = append(batches[last], d)
		} else {
			batches = append(batches, []annotate.Document{d})
		}
	}
	return batches
}

// Topics returns the three topics, of which the first is generic.
func Topics() []Topic { return decode().Topics }

type cluster struct {
	Documents []struct{ ID, Title, Date, Text string }
	Topics    []Topic
}

func decode() cluster {
	var c cluster
	mustBeSound(json.Unmarshal([]byte(flood), &c))
	return c
}

// mustBeSound panics, since the file is compiled in and no caller can mend it.
func mustBeSound(err error) {
	if err != nil {
		panic("sample: flood.jsonl: " + err.Error())
	}
}
