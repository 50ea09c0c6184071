// Package systems names the summarizers that the example programs offer.
//
// Each family has a file with a function that returns its entries, and a place
// in [All].
package systems

import (
	"fmt"
	"slices"
	"strings"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/experiment"
)

// Answer names the system for list questions. It is no summarizer, and has no entry.
const Answer = "answer"

// Entry is one system. It has New or FromReferences.
type Entry struct {
	Name string
	// About is one line for a program's help.
	About string
	New   func() summarize.Pipeline
	// FromReferences builds a system that sees a topic's reference summaries.
	FromReferences func(references ...string) summarize.Pipeline
}

// All returns every system.
func All() []Entry {
	return slices.Concat(
		own(),
		baselines(),
		squashAndPeking(),
		freeText(),
		learned(),
	)
}

// Names returns the name of every system.
func Names() []string {
	var names []string
	for _, entry := range All() {
		names = append(names, entry.Name)
	}
	return names
}

// Help returns an indented line about each system.
func Help() string {
	var help strings.Builder
	for _, entry := range All() {
		fmt.Fprintf(&help, "  %-16s %s\n", entry.Name, entry.About)
	}
	return help.String()
}

// Find returns the named system, or an error that lists the names.
func Find(name string) (Entry, error) {
	for _, entry := range All() {
		if entry.Name == name {
			return entry, nil
		}
	}
	if name == Answer {
		return Entry{}, fmt.Errorf("the system %q answers list questions; ask it one with examples/answer", name)
	}
	return Entry{}, fmt.Errorf("no system is named %q; choose from %s", name, strings.Join(Names(), ", "))
}

// Pipeline returns the named system, for a caller who has no references.
func Pipeline(name string) (summarize.Pipeline, error) {
	entry, err := Find(name)
	if err != nil {
		return summarize.Pipeline{}, err
	}
	if entry.New == nil {
		return summarize.Pipeline{}, fmt.Errorf("the system %q needs reference summaries; run it on a corpus with examples/evaluate", name)
	}
	return entry.New(), nil
}

// System returns the entry as an experiment takes it.
func (e Entry) System() experiment.System {
	if e.New != nil {
		return experiment.Named(e.Name, e.New())
	}
	return experiment.System{Name: e.Name, Oracle: true, ForTopic: func(t experiment.Topic) summarize.Summarizer {
		// A question's evidence stands in for references. With no answer, it aims at an empty one.
		references := slices.Concat(t.References, t.Evidence)
		if len(references) == 0 {
			return e.FromReferences("")
		}
		return e.FromReferences(references...)
	}}
}
