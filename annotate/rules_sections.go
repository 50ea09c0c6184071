package annotate

import (
	"strings"

	"github.com/epitome/epitome/internal/char"
)

// sections returns a section for each heading that has none yet.
func (d *Document) sections() []Block {
	type openSection struct{ index, level int }
	var (
		blocks []Block
		open   []openSection
	)
	for i := 0; i < len(d.Sentences); i++ {
		if d.Sentences[i].Kind != Heading && !d.isNumberedHeading(i) && !d.isByline(i) {
			continue
		}
		first := i
		for i+1 < len(d.Sentences) && d.Sentences[i+1].Kind == Heading && d.lineEndsBefore(i+1) == 0 {
			i++
		}
		whole := Span{d.Sentences[first].Start, d.Sentences[i].End}
		title := strings.TrimLeft(d.textAt(whole), "# ")
		isSignature := first > 0 && d.lastFold(first-1) == ","
		isAside := title == d.textAt(whole) && (title[0] == '[' || title[0] == '(')
		if !strings.ContainsFunc(title, char.InWord) || isSignature || isAside || d.isHead(whole) {
			continue
		}
		level := d.headingLevel(whole, i)
		for ; len(open) > 0 && open[len(open)-1].level >= level; open = open[:len(open)-1] {
			blocks[open[len(open)-1].index].End = d.Sentences[first-1].End
		}
		open = append(open, openSection{len(blocks), level})
		end := d.Sentences[len(d.Sentences)-1].End
		blocks = append(blocks, Block{Span: Span{whole.Start, end}, Kind: SectionBlock, Head: Span{whole.End - len(title), whole.End}})
	}
	// A heading that the markup gives ends a section that was only guessed.
	next := 0
	for i := range blocks {
		for next < len(d.Blocks) && (d.Blocks[next].Start <= blocks[i].Start || d.Blocks[next].Kind != SectionBlock) {
			next++
		}
		if next < len(d.Blocks) {
			blocks[i].End = min(blocks[i].End, d.Blocks[next].Start)
		}
	}
	return blocks
}

// isHead reports whether a line overlaps the head of a block that holds it.
func (d *Document) isHead(line Span) bool {
	for b := range d.BlocksAt(line.Start) {
		if b.Head.Overlaps(line) {
			return true
		}
	}
	return false
}

// isNumberedHeading holds for a line such as "2. Guide dogs" that stands between
// blank lines with prose below it.
func (d *Document) isNumberedHeading(i int) bool {
	const mostTokens = 9
	s := &d.Sentences[i]
	if s.Kind != ListItem || !char.IsDigit(d.Text[s.Start]) || s.Tokens.Len() > mostTokens || i+1 == len(d.Sentences) {
		return false
	}
	last := d.Tokens[s.Tokens.To-1]
	if !last.IsWord() || d.Sentences[i+1].Kind == ListItem || d.lineEndsBefore(i) < 2 || d.Enclosing(s.Start, ItemBlock) != nil {
		return false
	}
	// The last item of a spaced list looks the same, but follows another like it.
	return d.lineEndsBefore(i+1) > 0 && (i == 0 || d.Sentences[i-1].Kind != ListItem || !char.IsDigit(d.Text[d.Sentences[i-1].Start]))
}

// isByline holds for a line such as "JUSTICE KEEL, dissenting." that opens a paragraph.
func (d *Document) isByline(i int) bool {
	const mostTokens = 9
	s := &d.Sentences[i]
	if s.Tokens.Len() > mostTokens || s.Tokens.Len() < 3 || i+1 == len(d.Sentences) || d.lineEndsBefore(i) < 2 {
		return false
	}
	name, role, found := strings.Cut(d.textAt(s.Span), ",")
	isMarked := name == strings.ToUpper(name) || isName(name) && strings.Count(role, " ") == 1 && strings.HasSuffix(role, "ing.")
	return found && isMarked && strings.Contains(name, " ") && d.lineEndsBefore(i+1) > 0 &&
		d.Enclosing(s.Start, TurnBlock, ItemBlock, TableBlock, CodeBlock) == nil
}

// headingLevel returns a smaller number for a heading that others nest under.
// The last sentence of the heading is given.
func (d *Document) headingLevel(heading Span, last int) int {
	// Headings with no mark of their rank come below those that have one.
	const unmarked = 10
	text, below := d.textAt(heading), ""
	if last+1 < len(d.Sentences) && d.Sentences[last+1].Kind == Heading {
		below = d.textAt(d.Sentences[last+1].Span)
	}
	number := strings.TrimRight(text[:len(text)-len(strings.TrimLeft(text, "0123456789."))], ".")
	switch {
	case text[0] == '#':
		return len(text) - len(strings.TrimLeft(text, "#"))
	case strings.HasPrefix(below, "==="):
		return 1
	case strings.HasPrefix(below, "---"):
		return 2
	case number != "" && len(number) < len("2024") || strings.Contains(number, "."):
		return 3 + strings.Count(number, ".")
	case below != "":
		return unmarked
	}
	return unmarked + 1
}
