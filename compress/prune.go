package compress

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress/internal/optional"
	"github.com/epitome/epitome/internal/style"
)

// Prune offers a passage as it is, and then without parts that its parse shows to
// be optional, so that the selector can spend the budget on what matters. It is
// for English, and goes last in a [Chain].
//
// No cut holds a negation, a modal or hedge, a condition, a contrast, a number, a
// verb of saying, quoted words, or something that a later pronoun may stand for.
// Nor does one hold what the query asks about: its keywords, times for "when",
// places for "where", people for "who", reasons for "why", examples for a list.
type Prune struct {
	// Keep names kinds of part that are never cut.
	Keep Parts
	// Variants is the most forms to offer of one passage, itself included. Zero means 5.
	Variants int
}

// Parts is a set of the kinds of optional part, combined with |.
type Parts uint8

// The kinds of part that [Prune] cuts.
const (
	Asides        = Parts(optional.Aside)        // "bracken (a kind of fern)"
	Descriptions  = Parts(optional.Description)  // "Okafor, who runs the clinic,", "Okafor, a nurse,"
	Examples      = Parts(optional.Example)      // "several towns, including Leeds"
	Circumstances = Parts(optional.Circumstance) // "After dinner, Lund left, slamming the door"
	Conjuncts     = Parts(optional.Conjunct)     // either side of "Lund left, and Okafor locked the door"
	Fillers       = Parts(optional.Filler)       // "actually", "really", ", of course,"
)

// Needs returns the layers of a parse.
func (Prune) Needs() annotate.Layer { return optional.Layers }

// Compress implements [Compressor]. The passage comes first, then its shortest
// form, then forms that lack one part each.
func (c Prune) Compress(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]annotate.Passage, error) {
	if missing := c.Needs() &^ p.Document.Layers; missing != 0 {
		return nil, &annotate.LayerError{Missing: missing}
	}
	variants := []annotate.Passage{p}
	parts, err := c.parts(ctx, topic, p)
	if err != nil || len(parts) == 0 {
		return variants, err
	}
	// A word or two is not worth a variant of its own, and goes with each larger cut.
	const slight = 3
	small := len(parts)
	for small > 0 && parts[small-1].Tokens.Len() < slight {
		small--
	}
	offer := func(parts []optional.Part) {
		if v := without(p, parts); len(variants) < cmp.Or(c.Variants, 5) && !slices.ContainsFunc(variants, v.Equal) {
			variants = append(variants, v)
		}
	}
	offer(parts)
	for n := range small {
		offer(slices.Concat(parts[n:n+1], parts[small:]))
	}
	return variants, nil
}

// parts returns those that this passage can do without for this query, longest first.
func (c Prune) parts(ctx context.Context, topic *annotate.Topic, p annotate.Passage) ([]optional.Part, error) {
	all, err := optionalParts(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	var parts []optional.Part
	d, tokens := p.Document, p.Tokens()
	for n := p.Sentences.Len() - 1; n >= 0; n-- {
		sentence := d.Sentences[p.Sentences.From+n].Tokens
		for _, part := range all[p.Position()+n] {
			if tokens.Contains(sentence) && Parts(part.Kind)&c.Keep == 0 && !isEdited(p, part.Tokens) &&
				!part.Supports(d, annotate.Range{From: part.Tokens.To, To: tokens.To}) {
				parts = append(parts, part)
			}
		}
		// "This" or "Otherwise" may take up any part of the sentence before.
		if first := d.Tokens[sentence.From].Fold; first != "he" && first != "she" && first != "his" && first != "her" {
			break
		}
	}
	if len(parts) == 0 {
		return nil, nil
	}
	asked, err := interestOf(ctx, topic)
	if err != nil {
		return nil, err
	}
	parts = slices.DeleteFunc(parts, func(part optional.Part) bool { return asked.isIn(d, part) })
	slices.SortStableFunc(parts, func(a, b optional.Part) int { return b.Tokens.Len() - a.Tokens.Len() })
	return parts, nil
}

type optionalPartsKey struct{}

// optionalParts returns those of each sentence, by position.
func optionalParts(ctx context.Context, c *annotate.Collection) ([][]optional.Part, error) {
	return annotate.Remember(ctx, c.Memo(), optionalPartsKey{}, func() ([][]optional.Part, error) {
		styles, err := style.Of(ctx, c)
		if err != nil {
			return nil, err
		}
		parts := make([][]optional.Part, 0, len(styles))
		for d := range c.All() {
			for _, sentence := range d.Sentences {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				parts = append(parts, optional.Find(d, sentence.Tokens, &styles[len(parts)]))
			}
		}
		return parts, nil
	})
}

// isEdited reports whether an earlier stage has cut all the words of a stretch
// already, or has added words there on which the rest may count, as FullNames does.
func isEdited(p annotate.Passage, tokens annotate.Range) bool {
	span := p.Document.SpanOf(tokens)
	addsWords := func(e annotate.Edit) bool {
		isSpeaker := e.Start == p.Span.Start && strings.HasSuffix(e.Text, ": ")
		return e.Start >= span.Start && e.Start < span.End && len(e.Text) > e.Len()+1 && !isSpeaker
	}
	for i := tokens.From; i < tokens.To; i++ {
		if p.Document.Tokens[i].IsWord() && p.Keeps(i) {
			return slices.ContainsFunc(p.Edits, addsWords)
		}
	}
	return true
}

// without cuts each part in turn, unless it meets an earlier one or leaves too little.
func without(p annotate.Passage, parts []optional.Part) annotate.Passage {
	var made []annotate.Range
	for _, part := range parts {
		if slices.ContainsFunc(made, func(r annotate.Range) bool { return r.From <= part.Tokens.To && part.Tokens.From <= r.To }) {
			continue
		}
		sentence := p.Document.Sentences[p.Document.SentenceOf(part.Tokens.From)].Tokens
		shorter := p.Cut(part.Tokens)
		if part.Opens {
			shorter = capitalize(shorter, annotate.Range{From: part.Tokens.To, To: sentence.To})
		} else if next := part.Tokens.To; sentence.Has(next) && isPause(p.Document.Tokens[next].Fold) {
			// The source may have a space before the mark, which Trim had closed up.
			shorter = shorter.With(annotate.Edit{Span: annotate.Span{Start: p.Document.Tokens[part.Tokens.From-1].End, End: p.Document.Tokens[next].Start}})
		}
		if saysEnough(shorter, sentence) {
			p, made = shorter, append(made, part.Tokens)
		}
	}
	return p
}

// saysEnough reports whether what a passage keeps of a sentence is worth reading alone.
func saysEnough(p annotate.Passage, sentence annotate.Range) bool {
	const fewestWords, fewestContent = 5, 3
	words, content := 0, 0
	for i := range p.Kept() {
		if token := p.Document.Tokens[i]; sentence.Has(i) && token.IsWord() {
			words++
			if token.IsContent() {
				content++
			}
		}
	}
	return words >= fewestWords && content >= fewestContent
}
