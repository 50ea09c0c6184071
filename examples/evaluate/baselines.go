package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/epitome/epitome/summarize/experiment"
)

// baselines are what -baselines names: figures by corpus, and systems to run.
type baselines struct {
	figures map[string]float64
	systems []string
}

func (b *baselines) parse(list string) error {
	b.figures, b.systems = map[string]float64{}, nil
	for item := range strings.SplitSeq(list, ",") {
		name, figure, isFigure := strings.Cut(strings.TrimSpace(item), "=")
		if !isFigure {
			b.systems = append(b.systems, name)
			continue
		}
		score, err := strconv.ParseFloat(figure, 64)
		if err != nil || !(score > 0 && score <= 100) {
			return fmt.Errorf("write %q as corpus=score, with a score above 0 and up to 100", item)
		}
		b.figures[name] = score
	}
	return nil
}

func (b baselines) writeLeads(w io.Writer, report experiment.Report) error {
	if b.figures == nil {
		return nil
	}
	best, err := report.Best(b.systems...)
	if err != nil {
		return err
	}
	for _, result := range report {
		// "tdqfs" names tdqfs.dev too.
		short, _, _ := strings.Cut(result.Corpus, ".")
		if figure := max(b.figures[result.Corpus], b.figures[short]); figure > best[result.Corpus] {
			best[result.Corpus] = figure
		}
	}
	text := fmt.Sprintf("\nLead over baselines, on %d of %d corpora:\n", len(best), len(report))
	for _, system := range report[0].Systems {
		scores, err := report.Best(system.Name)
		if err != nil {
			continue // a system from a file may lack a corpus, and then has no lead
		}
		lead, err := experiment.Lead(scores, best)
		if err != nil {
			return fmt.Errorf("-baselines: %w", err)
		}
		text += fmt.Sprintf("- %s %.3f\n", system.Name, lead)
	}
	_, err = io.WriteString(w, text)
	return err
}
