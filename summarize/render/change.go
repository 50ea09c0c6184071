package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/terminal"
	"github.com/epitome/epitome/summarize"
)

// change is one place where a passage differs from its source.
type change struct {
	annotate.Edit
	was    string
	isMend bool
}

// isTraceable is false for a citation that another summarizer made without a Source.
func isTraceable(c summarize.Citation) bool { return c.Source.Validate() == nil }

// changesOf returns a citation's cuts, substitutions and mends in text order.
func changesOf(c summarize.Citation) []change {
	if !isTraceable(c) {
		return nil
	}
	var changes []change
	add := func(e annotate.Edit, isMend bool) {
		changes = append(changes, change{e, c.Source.Document.Text[e.Start:e.End], isMend})
	}
	own := map[annotate.Edit]bool{}
	for _, e := range c.Source.Edits {
		own[e] = true
		add(e, false)
	}
	for _, e := range c.Source.Substitutions() {
		if !own[e] {
			add(e, true)
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return changes
}

// describe puts the changes that a reader could see into words.
func describe(changes []change) []string {
	var lines []string
	for _, c := range changes {
		was, now := terminal.Line(c.was), terminal.Line(c.Text)
		switch {
		case was == now:
		case c.isMend && now == "":
			lines = append(lines, fmt.Sprintf("Mended by dropping “%s”", was))
		case c.isMend:
			lines = append(lines, fmt.Sprintf("Mended “%s” to “%s”", was, now))
		case now == "":
			lines = append(lines, fmt.Sprintf("Cut “%s”", was))
		case was == "":
			lines = append(lines, fmt.Sprintf("Added “%s”", now))
		default:
			lines = append(lines, fmt.Sprintf("Replaced “%s” with “%s”", was, now))
		}
	}
	return lines
}
