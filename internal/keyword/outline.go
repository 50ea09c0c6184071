package keyword

import (
	"context"
	"sort"

	"github.com/epitome/epitome/annotate"
)

// Outline says which heads each sentence of a collection is read under:
// headings, defined terms, lead-ins, table headers, questions and speakers.
type Outline struct {
	Heads []Head
	// Nearest has the index of each sentence's innermost head, or -1.
	Nearest []int32
	// Section has a number for each sentence, which changes wherever a document,
	// section, definition or answer starts or ends.
	Section []int32
}

// Head is the head of one block.
type Head struct {
	Kind annotate.BlockKind
	// Tokens are the document's, and Sentences are positions.
	Tokens, Sentences annotate.Range
	// Body is the position of the block's first sentence that is not all head.
	Body int
	// Parent is the index of the next head outwards, or -1.
	Parent int32
}

type outlineKey struct{}

func outlineOf(ctx context.Context, c *annotate.Collection) (*Outline, error) {
	return annotate.Remember(ctx, c.Memo(), outlineKey{}, func() (*Outline, error) {
		o := &Outline{Nearest: make([]int32, 0, c.SentenceCount()), Section: make([]int32, 0, c.SentenceCount())}
		for d := range c.All() {
			if err := o.add(ctx, d); err != nil {
				return nil, err
			}
		}
		return o, nil
	})
}

func (o *Outline) add(ctx context.Context, d *annotate.Document) error {
	type open struct {
		end           int
		head, section int32
	}
	// A section is numbered by the position at which it starts.
	first := len(o.Nearest)
	stack, blocks := []open{{len(d.Text) + 1, -1, -int32(first) - 1}}, d.Blocks
	closeBefore := func(offset int) open {
		for stack[len(stack)-1].end <= offset {
			stack = stack[:len(stack)-1]
		}
		return stack[len(stack)-1]
	}
	for i, s := range d.Sentences {
		if i%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		for ; len(blocks) > 0 && blocks[0].Start < s.End; blocks = blocks[1:] {
			b := &blocks[0]
			inner := closeBefore(b.Start)
			inner.end = b.End
			if b.Kind == annotate.SectionBlock || b.Kind == annotate.DefinitionBlock || b.Kind == annotate.AnswerBlock {
				inner.section = int32(first + i)
			}
			if head, found := headOf(d, b, first, i); found {
				head.Parent, inner.head = inner.head, int32(len(o.Heads))
				o.Heads = append(o.Heads, head)
			}
			stack = append(stack, inner)
		}
		inner := closeBefore(s.Start)
		o.Nearest, o.Section = append(o.Nearest, inner.head), append(o.Section, inner.section)
	}
	return nil
}

// headOf describes the head of a block that starts in a given sentence. first is
// the position of the document's first sentence.
func headOf(d *annotate.Document, b *annotate.Block, first, sentence int) (Head, bool) {
	if b.Head.Len() == 0 {
		return Head{}, false
	}
	from := sort.Search(len(d.Tokens), func(i int) bool { return d.Tokens[i].End > b.Head.Start })
	to := from
	for to < len(d.Tokens) && d.Tokens[to].Start < b.Head.End {
		to++
	}
	if from == to {
		return Head{}, false
	}
	last := d.SentenceOf(to - 1)
	body := last
	if d.Sentences[last].Tokens.To == to {
		body++
	}
	return Head{
		Kind:      b.Kind,
		Tokens:    annotate.Range{From: from, To: to},
		Sentences: annotate.Range{From: first + d.SentenceOf(from), To: first + last + 1},
		Body:      first + max(body, sentence),
	}, true
}
