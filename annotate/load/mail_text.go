package load

import (
	"regexp"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// parseMailText reads a body in plain text. Lines quoted with '>' become
// quotations, and signatures are left out. Flowed text (RFC 3676) marks a line
// that goes on with a space at its end, which deleteSpace says is no part of it.
func parseMailText(text string, flowed, deleteSpace bool) annotate.Document {
	var (
		w         layout
		continues bool
		// signedAt is the depth of quotation of the signature that is being left out.
		signedAt = -1
	)
	for line := range strings.Lines(text) {
		depth, line := unquoteLine(strings.TrimSuffix(line, "\n"), len(w.open) > 0, flowed)
		if line == "-- " {
			signedAt = depth
		} else if depth != signedAt || startsHistory.MatchString(line) {
			signedAt = -1
		}
		if signedAt >= 0 {
			continue
		}
		w.endTo(min(depth, deepestPart))
		for len(w.open) < min(depth, deepestPart) {
			w.begin(annotate.QuotationBlock)
		}
		words := strings.TrimRight(line, " \t")
		switch {
		case words == "":
			w.endParagraph()
		case !continues:
			w.endLine()
		}
		w.writeVerbatim(words)
		continues = flowed && strings.HasSuffix(line, " ")
		if continues && (!deleteSpace || strings.HasSuffix(line, "  ")) {
			w.separate(spaceGap)
		}
	}
	return w.document()
}

// unquoteLine returns how deeply a line is quoted, and the rest of it.
func unquoteLine(line string, inQuotation, flowed bool) (int, string) {
	if strings.HasPrefix(line, ">From ") && !inQuotation {
		return 0, line[1:] // an mbox's escape
	}
	depth := 0
	for strings.HasPrefix(line, ">") {
		depth, line = depth+1, strings.TrimPrefix(line[1:], " ")
	}
	if flowed && depth == 0 {
		line = strings.TrimPrefix(line, " ")
	}
	return depth, line
}

const historyRule = `(?:-{2,} ?(?:Original|Forwarded) [Mm]essage ?-{2,}|Begin forwarded message:|_{10,})`

var (
	startsHistory = regexp.MustCompile(`^(?:` + historyRule + `|\*?From:)`)
	// Outlook, and any program that forwards, puts the earlier message's headers
	// above it and does not mark its lines.
	historyHeaders = regexp.MustCompile(`(?m)^(?:` + historyRule + `\s*\n)?\*?From:\*? *(.+)\n+` +
		`((?:\*?(?:Sent|Date|To|Cc|Reply-To|Subject|Importance):.*(?:\n[^:\n]*@[^:\n]*$)*\n*){2,})`)
	historyDate = regexp.MustCompile(`(?m)^\*?(?:Sent|Date):\*? *(.+)`)
)

// markHistory makes each earlier message that follows its own headers a
// quotation, which holds a turn of its sender.
func markHistory(body annotate.Document) annotate.Document {
	if !strings.Contains(body.Text, "From:") {
		return annotate.Document{Text: body.Text, Blocks: body.Blocks}
	}
	var (
		w     layout
		start int
		// earlier is the message that starts at start, or nil for the sender's own.
		earlier *turn
		rest    = cutter{Document: body}
	)
	flush := func(end int) {
		if piece := rest.cut(start, end); earlier == nil {
			w.embed(piece)
		} else {
			earlier.words = piece
			w.begin(annotate.QuotationBlock)
			w.turn(*earlier)
			w.end()
		}
	}
	for _, found := range historyHeaders.FindAllStringSubmatchIndex(body.Text, -1) {
		flush(found[0])
		start, earlier = found[1], &turn{speaker: senderName(body.Text[found[2]:found[3]])}
		if date := historyDate.FindStringSubmatch(body.Text[found[4]:found[5]]); date != nil {
			earlier.time = collapse(date[1])
		}
	}
	flush(len(body.Text))
	return w.document()
}

// cutter cuts a document into pieces, from its start to its end.
type cutter struct {
	annotate.Document
	// reaching holds the blocks that go on past the latest piece.
	reaching []annotate.Block
}

// cut returns some bytes of the text, with the parts of the blocks that lie in them.
func (c *cutter) cut(start, end int) annotate.Document {
	start = end - len(strings.TrimLeft(c.Text[start:end], " \t\n"))
	piece := annotate.Document{Text: strings.TrimRight(c.Text[start:end], " \t\n")}
	end = start + len(piece.Text)
	blocks := c.reaching
	for ; len(c.Blocks) > 0 && c.Blocks[0].Start < end; c.Blocks = c.Blocks[1:] {
		blocks = append(blocks, c.Blocks[0])
	}
	c.reaching = nil
	for _, b := range blocks {
		if b.End > end {
			c.reaching = append(c.reaching, b)
		}
		b.Span = annotate.Span{Start: max(b.Start, start) - start, End: min(b.End, end) - start}
		if b.Head = (annotate.Span{Start: b.Head.Start - start, End: b.Head.End - start}); b.Head.Start < 0 || b.Head.End > b.End {
			b.Head = annotate.Span{}
		}
		if b.Len() > 0 {
			piece.Blocks = append(piece.Blocks, b)
		}
	}
	return piece
}

// paragraphSet holds the paragraphs of a mailbox's messages so far.
type paragraphSet map[string]bool

var attribution = regexp.MustCompile(`(?:\A|\n\n)On .*(?:\n.*)?wrote:\s*\z`)

// withoutKnownHistory drops the quotation that ends a message if the mailbox has
// all of it already. Otherwise a thread's first message would count once for
// each reply. It also adds the message to the set.
func (s paragraphSet) withoutKnownHistory(d annotate.Document) annotate.Document {
	// The history is the run of quotations at the end.
	start, history := len(d.Text), len(d.Blocks)
	for i := len(d.Blocks) - 1; i >= 0; i-- {
		if b := d.Blocks[i]; b.Kind == annotate.QuotationBlock && b.End+len("\n\n") >= start {
			start, history = b.Start, i
		}
	}
	known := history < len(d.Blocks) && d.Blocks[0].Head.End+len(":\n\n") < start
	var labels []string
	for _, b := range d.Blocks {
		if b.Kind == annotate.TurnBlock && len(labels) < deepestPart {
			labels = append(labels, d.Text[b.Head.Start:b.Head.End]+":")
		}
	}
	var added []string
	at := 0
	for paragraph := range strings.SplitSeq(d.Text, "\n\n") {
		words := paragraph
		for _, label := range labels {
			words = strings.TrimPrefix(words, label)
		}
		if words = collapse(words); !s[words] && words != "" && !strings.HasSuffix(words, "wrote:") {
			known, added = known && at < start, append(added, words)
		}
		at += len(paragraph) + len("\n\n")
	}
	for _, words := range added {
		s[words] = true
	}
	if !known {
		return d
	}
	if found := attribution.FindStringIndex(d.Text[:start]); found != nil {
		start = found[0]
	}
	own := (&cutter{Document: d}).cut(0, start)
	d.Text, d.Blocks = own.Text, own.Blocks
	return d
}
