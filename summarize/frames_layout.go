package summarize

import (
	"cmp"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/frame"
)

// group is some picks of one document with their frames. They are shown together
// and in source order, so nothing comes between a passage and its frame.
type group struct {
	document *annotate.Document
	span     annotate.Span
	first    int // the place of its earliest pick in the summary
	picks    []annotate.Pick
	tags     []string
}

// surround returns ordered picks with their frames beside them.
func (f *framer) surround(picks []annotate.Pick) []annotate.Pick {
	if f == nil {
		return picks
	}
	var shown []annotate.Pick
	groups := f.groups(picks)
	for i := 0; i < len(groups); {
		start, tags := len(shown), []string(nil)
		for d := groups[i].document; i < len(groups) && groups[i].document == d; i++ {
			shown, tags = append(shown, groups[i].picks...), append(tags, groups[i].tags...)
		}
		f.mark(shown[start:], tags)
	}
	return shown
}

func (f *framer) groups(picks []annotate.Pick) []group {
	var taken sources
	for _, pick := range picks {
		taken.add(pick.Passage)
	}
	groups := make([]group, len(picks))
	for i, pick := range picks {
		needs := f.frameOf(pick.Passage)
		g := group{pick.Passage.Document, pick.Passage.Span, i, []annotate.Pick{pick}, slices.Clip(needs.tags)}
		for _, needed := range needs.parts {
			g.span = annotate.Span{Start: min(g.span.Start, needed.Span.Start), End: max(g.span.End, needed.Span.End)}
			if !taken.overlap(needed.Passage) {
				g.picks = append(g.picks, annotate.Pick{Passage: needed.Passage, Score: pick.Score, Group: pick.Group, IsFrame: true})
			}
		}
		groups[i] = g
	}
	slices.SortFunc(groups, func(a, b group) int {
		return cmp.Or(a.document.Index()-b.document.Index(), a.span.Start-b.span.Start, a.first-b.first)
	})
	merged := groups[:0]
	for _, g := range groups {
		if n := len(merged) - 1; n >= 0 && merged[n].document == g.document && g.span.Start < merged[n].span.End {
			last := &merged[n]
			last.span.End, last.first = max(last.span.End, g.span.End), min(last.first, g.first)
			last.picks, last.tags = append(last.picks, g.picks...), append(last.tags, g.tags...)
		} else {
			merged = append(merged, g)
		}
	}
	for i := range merged {
		merged[i].picks = withoutOverlaps(merged[i].picks)
	}
	slices.SortFunc(merged, func(a, b group) int { return a.first - b.first })
	return merged
}

// withoutOverlaps sorts the picks of a group. Where a label and its whole sentence
// are both needed, the sentence stays.
func withoutOverlaps(picks []annotate.Pick) []annotate.Pick {
	slices.SortStableFunc(picks, func(a, b annotate.Pick) int {
		return cmp.Or(a.Passage.Span.Start-b.Passage.Span.Start, b.Passage.Span.End-a.Passage.Span.End)
	})
	kept := picks[:1]
	for _, pick := range picks[1:] {
		if !pick.Passage.Overlaps(kept[len(kept)-1].Passage) {
			kept = append(kept, pick)
		}
	}
	return kept
}

// mark gives a run of one document's passages their quotation marks and colons,
// and puts the document's tags before the first.
func (f *framer) mark(run []annotate.Pick, tags []string) {
	for i := range run {
		p := run[i].Passage
		joinsBefore := i > 0 && run[i-1].Passage.Sentences.To == p.Sentences.From
		joinsAfter := i+1 < len(run) && run[i+1].Passage.Sentences.From == p.Sentences.To
		run[i].Passage = f.reader.Marked(p, joinsBefore, joinsAfter)
	}
	slices.Sort(tags)
	for _, tag := range slices.Compact(tags) {
		run[0].Passage = withPrefix(run[0].Passage, tag+" ")
	}
}

// withPrefix puts text before all of a passage, and before any other insertion there.
func withPrefix(p annotate.Passage, text string) annotate.Passage {
	edit := annotate.Edit{Span: annotate.Span{Start: p.Span.Start, End: p.Span.Start}, Text: text}
	if len(p.Edits) > 0 && p.Edits[0].Span == edit.Span {
		edit.Text += p.Edits[0].Text
	}
	return p.With(edit)
}

// separator returns what stands between two passages of a summary: a line end
// where the second does not go on under the same heading, list, speaker or date as
// the first or the first has no full stop, and otherwise a space.
func separator(a, b annotate.Passage) string {
	sameDocument := a.Document == b.Document
	if !sameDocument && (!a.Document.Date.Equal(b.Document.Date) || len(a.Document.Blocks) > 0 || a.Document.Title != b.Document.Title) {
		return "\n"
	}
	follows := sameDocument && a.Sentences.To >= b.Sentences.From
	if !follows && a.Span.End == a.Document.Sentences[a.Sentences.To-1].End && len(a.Edits) == 0 && !frame.IsLabel(a) && char.InWord(char.Last(a.Document.Text[:a.Span.End])) {
		return "\n"
	}
	for block := range a.Document.BlocksAt(a.Span.Start) {
		if !block.Contains(b.Span) {
			return "\n"
		}
	}
	for block := range b.Document.BlocksAt(b.Span.Start) {
		if !sameDocument || !block.Contains(a.Span) || block.Kind == annotate.CodeBlock || block.Kind == annotate.TableBlock && block.Head.Overlaps(a.Span) {
			return "\n"
		}
	}
	return " "
}
