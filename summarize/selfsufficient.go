package summarize

import (
	"cmp"
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/compress"
	"github.com/epitome/epitome/internal/style"
	"github.com/epitome/epitome/internal/wordset"
)

// SelfSufficient is a [Splitter] whose passages can be understood without their
// source (Soubbotin and Soubbotin, DUC 2005, section 1). A sentence that refers to
// the previous one, by a pronoun or by a noun, is joined to it. If that still does
// not resolve the reference, the sentence is left out. The rules are for English.
//
// Pronouns are found by rules, with no model. A noun refers back if
// it follows "this", "these", "those" or "such" and is new to its sentence. So does
// a bare opening subject with "the", if the sentence before introduced it with "a",
// or if it is as vague as "the move" or "the company".
type SelfSufficient struct {
	// Reach is the most sentences to attach. Zero means 2.
	Reach int
}

// Needs returns [annotate.Tags].
func (SelfSufficient) Needs() annotate.Layer { return annotate.Tags }

// Split implements [Splitter].
func (s SelfSufficient) Split(ctx context.Context, topic *annotate.Topic) ([]annotate.Passage, error) {
	styles, err := style.Of(ctx, topic.Documents)
	if err != nil {
		return nil, err
	}
	sentences := topic.Documents.Passages()
	passages := make([]annotate.Passage, 0, len(sentences))
	// start is the first sentence of the passage that the latest one ends, or -1.
	start := -1
	for i, p := range sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		byPronoun := styles[i].Has(style.Dependent)
		canAttach := false
		if p.Sentences.From > 0 && styles[i-1].Speaker == styles[i].Speaker && (byPronoun || refersByNoun(p, styles)) {
			whole, err := compress.Statements{}.Compress(ctx, topic, sentences[i-1])
			if err != nil {
				return nil, err
			}
			isScrap := styles[i-1].Has(style.Continuation) && !styles[i].Has(style.Continuation)
			canAttach = len(whole) > 0 && !isScrap && !styles[i-1].Has(style.Unfinished|style.Interrupted)
		}
		// A noun with no statement before it may well name what the heading did.
		if !canAttach && !byPronoun {
			start = i
		} else if !canAttach || i-start > cmp.Or(s.Reach, 2) {
			start = -1
		}
		if start >= 0 {
			p.Sentences.From, p.Span.Start = sentences[start].Sentences.From, sentences[start].Span.Start
			passages = append(passages, p)
		}
	}
	return passages, nil
}

var (
	vagueNouns = wordset.Of(`move decision announcement statement proposal plan deal agreement incident accident event
		change changes measure measures result results findings figure figures problem issue idea approach process procedure method case report study
		man woman boy girl pair couple suspect victim company firm group agency organization organisation team`)
	// presentNouns after "this" point to the time or the text, not back.
	presentNouns = wordset.Of(`year month week weekend morning afternoon evening time day days season summer winter
		spring autumn fall century article page paper story country`)
)

// refersByNoun reports whether a sentence, not the first of its document, has a
// noun that needs the one before.
func refersByNoun(p annotate.Passage, styles []style.Sentence) bool {
	d, claim, end := p.Document, styles[p.Position()].Claim, p.Tokens().To
	for i := claim; i < end; i++ {
		word := d.Tokens[i].Fold
		points := word == "this" || word == "these" || word == "those" || word == "such" && i+1 < end && d.Tokens[i+1].Fold != "as"
		if !points && (word != "the" || i > claim) {
			continue
		}
		head := headAfter(d, i, end)
		switch {
		case head < 0:
		case word == "those" && head+1 < end && d.Tokens[head+1].IsWord() && d.Tags[head+1].Universal != annotate.Auxiliary:
			// "Those boats that sank" says itself which are meant.
		case points:
			sameNoun := func(t annotate.Token) bool { return t.Stem == d.Tokens[head].Stem }
			if !presentNouns[d.Tokens[head].Fold] && !slices.ContainsFunc(d.Tokens[claim:i], sameNoun) {
				return true
			}
		case head+1 < end && startsPredicate(d.Tags[head+1]):
			if head == i+1 && vagueNouns[d.Tokens[head].Fold] || introduces(d, d.Sentences[p.Sentences.From-1].Tokens, d.Tokens[head].Stem) {
				return true
			}
		}
	}
	return false
}

// headAfter returns the common noun that ends the phrase after a determiner, or -1.
func headAfter(d *annotate.Document, determiner, end int) int {
	head := -1
	for i := determiner + 1; i < min(end, determiner+6); i++ {
		switch tag := d.Tags[i].Universal; {
		case tag == annotate.Noun:
			head = i
		case head >= 0 || tag != annotate.Adjective && tag != annotate.Numeral && d.Tokens[i].Fold != "a":
			return head
		}
	}
	return head
}

func startsPredicate(tag annotate.Tag) bool {
	return tag.Universal == annotate.Auxiliary || tag.Universal == annotate.Adverb || tag.Universal == annotate.Verb && tag.Penn != "VBG" && tag.Penn != "VBN"
}

func introduces(d *annotate.Document, sentence annotate.Range, stem string) bool {
	for i := sentence.From; i < sentence.To; i++ {
		if word := d.Tokens[i].Fold; word == "a" || word == "an" {
			if head := headAfter(d, i, sentence.To); head >= 0 && d.Tokens[head].Stem == stem {
				return true
			}
		}
	}
	return false
}
