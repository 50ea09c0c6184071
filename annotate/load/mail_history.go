package load

import (
	"regexp"
	"strings"

	"github.com/epitome/epitome/annotate"
)

const (
	historyRule = `(?:-{3,} ?\pL+(?: \pL+){1,2} ?-{3,}|Begin forwarded message:|_{10,})`
	// A long list of addresses is wrapped.
	headerValue = `:.*(?:\n[^:\n]*@[^:\n]*$)*`
	anyHeader   = `\*?\p{Lu}[\pL-]{0,12}(?: \pL{1,3})?\pZ?`
)

var (
	startsHistory = regexp.MustCompile(`^(?:` + historyRule + `|\*?From:)`)
	// Outlook, and any program that forwards, puts the earlier message's headers
	// above it and does not mark its lines. In other languages they are told by the
	// rule above them, or by an address in brackets.
	historyHeaders = regexp.MustCompile(`(?m)\A(?:` + strings.Join([]string{
		`(?:` + historyRule + `\s*\n)?\*?From:\*? *(.+)\n+(?:\*?(?:Sent|Date|To|Cc|Reply-To|Subject|Importance)` + headerValue + `\n*){2,}`,
		historyRule + `\s*\n` + anyHeader + `:\*? *(.+)(?:\n` + anyHeader + headerValue + `){3,}`,
		anyHeader + `:\*? *(.*[<\[].+@.+)(?:\n` + anyHeader + headerValue + `){3,}`,
	}, "|") + `)`)
	historyDate = regexp.MustCompile(`(?m)^\*?(?:Sent|Date):\*? *(.+)`)
	datedWrote  = regexp.MustCompile(`(?m)\AOn .*\d:\d\d.*?(?:\n.*)??wrote: *$`)
)

// markHistory makes a quotation of the earlier messages that a body holds with
// no mark on their lines. One that follows its own headers is its sender's turn.
func markHistory(body annotate.Document) annotate.Document {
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
	// isQuoted is asked about offsets in their order.
	blocks, quotedTo := body.Blocks, 0
	isQuoted := func(offset int) bool {
		for ; len(blocks) > 0 && blocks[0].Start <= offset; blocks = blocks[1:] {
			if blocks[0].Kind == annotate.QuotationBlock {
				quotedTo = max(quotedTo, blocks[0].End)
			}
		}
		return offset < quotedTo
	}
	for at := 0; at < len(body.Text); {
		line, _, _ := strings.Cut(body.Text[at:], "\n")
		next := at + len(line) + 1
		// Only a line with a colon or a rule is worth the regular expressions.
		if !isQuoted(at) && (strings.Contains(line, ":") || strings.HasPrefix(line, "On ") || startsHistory.MatchString(line)) {
			const longestHeaders = 2000
			window := body.Text[at:min(len(body.Text), at+longestHeaders)]
			if found := historyHeaders.FindStringSubmatch(window); found != nil {
				flush(at)
				start, earlier = lineEnd(body.Text, at+len(strings.TrimRight(found[0], "\n"))), &turn{speaker: senderName(found[1] + found[2] + found[3])}
				if date := historyDate.FindStringSubmatch(found[0]); date != nil {
					earlier.time = collapse(date[1])
				}
				next = start + 1
			} else if wrote := datedWrote.FindString(window); wrote != "" {
				end := lineEnd(body.Text, at+len(wrote))
				if next = len(body.Text) - len(strings.TrimLeft(body.Text[end:], " \n")); !isQuoted(next) {
					flush(end)
					start, earlier = end, &turn{}
				}
			}
		}
		at = next
	}
	flush(len(body.Text))
	return w.document()
}

func lineEnd(text string, at int) int {
	line, _, _ := strings.Cut(text[at:], "\n")
	return at + len(line)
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
