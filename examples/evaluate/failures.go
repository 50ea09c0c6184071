package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/epitome/epitome/summarize/experiment"
	"github.com/epitome/epitome/summarize/render"
)

// reportFailures names the first few topics on which a system failed. Those score
// 0 and the run goes on, so it is an error only if the system failed on them all.
func reportFailures(w io.Writer, corpus, system string, topics []experiment.Topic, errorOf func(topic int) error) error {
	const mostShown = 3
	failed := 0
	for i, topic := range topics {
		if err := errorOf(i); err != nil {
			if failed++; failed <= mostShown {
				fmt.Fprintf(w, "evaluate: system %q scores 0 on topic %q of %q: %s\n", system, topic.ID, corpus, render.Printable(strings.TrimSpace(err.Error())))
			}
		}
	}
	if failed == len(topics) {
		return fmt.Errorf("system %q failed on every topic of %q", system, corpus)
	}
	if failed > mostShown {
		fmt.Fprintf(w, "evaluate: system %q failed on %d more; -out writes every error\n", system, failed-mostShown)
	}
	return nil
}
