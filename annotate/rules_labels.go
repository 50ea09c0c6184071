package annotate

import (
	"context"
	"strings"
	"unicode"

	"github.com/epitome/epitome/internal/anycase"
	"github.com/epitome/epitome/internal/char"
	"github.com/epitome/epitome/internal/lexis"
)

var (
	// editorialLabels name a kind of text, never a speaker.
	editorialLabels = anycase.Of(`q a question answer note warning caution important tip example myth fact claim verdict
		correction update summary abstract background methods results conclusion conclusions date subject from to cc re
		title source description step problem solution cause pros cons`)
	personalWords = anycase.Of(`i we you my our your me yes yeah okay thanks`)
)

// labelled is a line that starts with a label.
type labelled struct {
	line  int
	label Span
	// value is where the words after the label start.
	value int
	// dashed is true for "ADULTS - Take two", which is never a turn.
	dashed bool
}

// labelledBlocks finds the lines of the form "label: words". They are turns where
// the text is a conversation, and otherwise fields.
func (d *Document) labelledBlocks(ctx context.Context, lines []line) []Block {
	var found []labelled
	for i, l := range lines {
		if stopped(ctx, i) {
			return nil
		}
		// Wrapping can bring any colon near the start of a line.
		follows := len(found) > 0 && found[len(found)-1].line == i-1
		if at, ok := d.labelOf(l); ok && (l.afterBlank || follows || d.endsSentence(lines[max(i-1, 0)].End) || d.startsSentence(l.Start)) {
			at.line = i
			found = append(found, at)
		}
	}
	if len(found) == 0 {
		return nil
	}
	conversation := d.isConversation(lines, found)
	blocks := make([]Block, 0, len(found))
	for n, at := range found {
		if stopped(ctx, n) {
			return nil
		}
		label, limit := d.textAt(at.label), len(lines)
		if n+1 < len(found) {
			limit = found[n+1].line
		}
		b := Block{Span: lines[at.line].Span, Kind: FieldBlock, Head: at.label}
		if conversation && !at.dashed && !editorialLabels.Has(strings.TrimRight(label, "0123456789 ")) {
			b.Kind = TurnBlock
		} else if at.value == b.End || !isFieldLabel(label) || b.Start == 0 && strings.HasPrefix(d.Title, label+":") {
			continue
		}
		if given := d.Enclosing(b.Start, TurnBlock, FieldBlock, SectionBlock, DefinitionBlock); given != nil && given.Head.Overlaps(at.label) {
			continue
		}
		for i := at.line + 1; i < limit && d.continuesBlock(b, lines[i-1], lines[i]); i++ {
			b.End = lines[i].End
		}
		// The label of a long paragraph is a headline run into its first sentence.
		const longestField = 5
		if first := d.SentenceAt(b.Start); b.Kind == FieldBlock && d.SentenceAt(b.End-1)-first >= longestField && !lexis.Reversing.Has(strings.ToLower(label)) {
			b.End = d.Sentences[first].End
		}
		blocks = append(blocks, b)
	}
	return blocks
}

func (d *Document) endsSentence(offset int) bool {
	i := d.SentenceAt(offset - 1)
	return i < len(d.Sentences) && d.Sentences[i].End == offset
}

func (d *Document) startsSentence(offset int) bool {
	i := d.SentenceAt(offset)
	return i < len(d.Sentences) && d.Sentences[i].Start == offset
}

// continuesBlock reports whether a line belongs to the turn or field above it.
func (d *Document) continuesBlock(b Block, above, next line) bool {
	const narrowestWrap, widestWrap, longestLabel = 58, 100, 64
	switch text := d.textAt(next.Span); {
	case next.afterBlank || next.Start-above.End > narrowestWrap:
		return false
	case !d.endsSentence(above.End):
		return true
	case strings.Contains(text[:min(len(text), longestLabel)], ": "), text[0] == '[', text[0] == '(':
		// This may be a speaker whose name we could not read, or a stage direction.
		return false
	}
	return b.Kind == TurnBlock || above.Len() >= narrowestWrap && above.Len() <= widestWrap && !d.isUnfinished(d.SentenceAt(above.End-1))
}

// labelOf reads a few words, perhaps with a role in brackets, before a colon. Words
// in capitals may also come before a dash, and testimony has "Q." and "A.".
func (d *Document) labelOf(l line) (labelled, bool) {
	const longest, mostWords = 72, 6
	text := d.textAt(l.Span)
	near := text[:min(len(text), longest)]
	end, mark := strings.IndexByte(near, ':'), ":"
	if (strings.HasPrefix(text, "Q. ") || strings.HasPrefix(text, "A. ")) && (text[0] == 'Q' || strings.Contains(d.Text[max(0, l.Start-4096):l.Start], "Q. ")) {
		return labelled{label: Span{l.Start, l.Start + len("Q.")}, value: l.Start + len("Q. "), dashed: true}, true
	}
	if end < 0 || end+1 < len(text) && !char.IsSpace(text[end+1]) && text[end+1] != '\t' {
		if !char.IsUpper(text[0]) || !char.IsUpper(char.At(text, 1)) {
			return labelled{}, false
		}
		if end = strings.IndexAny(near, "-–—"); end < 2 || near[end-1] != ' ' || strings.ContainsFunc(near[:end], unicode.IsLower) {
			return labelled{}, false
		}
		if mark, _, _ = strings.Cut(text[end:], " "); !unicode.IsUpper(char.First(strings.TrimLeft(text[end:], "-–— "))) {
			return labelled{}, false
		}
	}
	label := strings.TrimSpace(text[:end])
	name, role, _ := strings.Cut(label, "(")
	if !unicode.IsLetter(char.First(label)) || strings.ContainsAny(name, `!?;"“”|=)`) || strings.Count(strings.TrimSpace(name), " ") >= mostWords ||
		role != "" && !strings.HasSuffix(role, ")") || d.SentenceAt(l.Start) != d.SentenceAt(l.Start+len(label)-1) && strings.Contains(label, ". ") {
		return labelled{}, false
	}
	value := l.End - len(strings.TrimSpace(text[end+len(mark):]))
	return labelled{label: Span{l.Start, l.Start + len(label)}, value: value, dashed: mark != ":"}, true
}

// isFieldLabel tells "Invoice total" from the clause in "There is one catch: it is slow."
func isFieldLabel(label string) bool {
	const mostWords = 4
	name, _, _ := strings.Cut(label, " (")
	return strings.Count(name, " ") < mostWords || isName(name)
}

// isName reports whether the first and last words of a label have capitals, or
// it is one word or two.
func isName(label string) bool {
	name, _, _ := strings.Cut(label, " (")
	last := char.First(name[strings.LastIndexByte(name, ' ')+1:])
	return !strings.Contains(name, " ") || !unicode.IsLower(char.First(name)) && !unicode.IsLower(last)
}

// isConversation reports whether the labels are speakers: they are names, they
// take up much of the text, and what follows them is talk.
func (d *Document) isConversation(lines []line, found []labelled) bool {
	const sample = 200
	names, sentences, personal, paragraphs := 0, 0, 0, 0
	seen := map[string]bool{}
	for _, at := range found[:min(len(found), sample)] {
		label := d.textAt(at.label)
		if at.dashed || !isName(label) || editorialLabels.Has(label) {
			continue
		}
		names, seen[label] = names+1, true
		words := Span{at.value, lines[at.line].End}
		if words.Len() == 0 && at.line+1 < len(lines) {
			words = lines[at.line+1].Span
		}
		if strings.ContainsAny(d.Text[max(words.Start, words.End-1):words.End], ".?!") {
			sentences++
		}
		// Deep in a paragraph, or in a quotation, such words show nothing.
		const opening = 120
		start, _, _ := strings.Cut(strings.ReplaceAll(d.Text[words.Start:min(words.End, words.Start+opening)], " '", ` "`), ` "`)
		for word := range strings.FieldsFuncSeq(start, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if personalWords.Has(word) {
				personal++
				break
			}
		}
	}
	for _, l := range lines[:found[min(len(found), sample)-1].line+1] {
		if l.afterBlank {
			paragraphs++
		}
	}
	takesTurns := len(seen) > 1 && 4*len(seen) <= 3*names
	return names > 0 && 4*names >= paragraphs && (2*personal >= names || takesTurns && (2*sentences > names || 5*personal >= names))
}
