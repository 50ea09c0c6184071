// Evaluate runs summarizers over corpora and prints their scores.
//
//	evaluate [-system S,S...] [-out FILE] CORPUS...
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/epitome/epitome/internal/systems"
	"github.com/epitome/epitome/summarize/experiment"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "evaluate:", err)
		os.Exit(1)
	}
}

func run() error {
	names := flag.String("system", "default", "the systems to run, separated by commas")
	out := flag.String("out", "", "write each summary to this JSON Lines file")
	flag.Parse()
	var e experiment.Experiment
	for name := range strings.SplitSeq(*names, ",") {
		entry, err := systems.Find(name)
		if err != nil {
			return err
		}
		e.Systems = append(e.Systems, entry.System())
	}
	var corpora []experiment.Corpus
	for _, path := range flag.Args() {
		corpus, err := experiment.Load(path)
		if err != nil {
			return err
		}
		corpora = append(corpora, corpus)
	}
	report, err := e.Run(context.Background(), corpora...)
	if err != nil {
		return err
	}
	lines := json.NewEncoder(io.Discard)
	if *out != "" {
		file, err := os.Create(*out)
		if err != nil {
			return err
		}
		defer file.Close()
		lines = json.NewEncoder(file)
	}
	for _, result := range report {
		for _, s := range result.Systems {
			empty, seconds := 0, 0.0
			for i, o := range s.Outcomes {
				if o.Summary == "" {
					empty++
				}
				seconds += (o.Annotating + o.Summarizing).Seconds()
				if err := lines.Encode(map[string]string{"system": s.Name, "topic": result.Topics[i].ID, "summary": o.Summary}); err != nil {
					return err
				}
			}
			fmt.Printf("%-16s %-16s ROUGE-2 %5.2f  %6.2fs  %d empty\n", result.Corpus, s.Name, result.Score(s.Name), seconds, empty)
		}
	}
	return report.Err()
}
