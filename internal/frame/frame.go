// Package frame works out what a passage needs beside it to be read rightly: its
// lead-in, heading, table header or speaker, the source of its quotation, the
// sentence that its pronoun points to, and the denial or correction after it.
package frame

import (
	"context"
	"slices"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/internal/keyword"
	"github.com/epitome/epitome/internal/style"
)

// Depth says how much of its surroundings a passage is given.
type Depth uint8

// The depths. Each includes those before it.
const (
	// Claims is what decides whether the passage is asserted, and by whom.
	Claims Depth = iota
	// Subjects adds what says whom or what it is about, and when.
	Subjects
	// References adds the sentence that "it", "this" or "therefore" points to.
	References
	// Completions adds what a reader would like, but is not misled without: the rest
	// of a short list, and the listing that a sentence introduces.
	Completions
	// Introductions adds the sentence that introduces a surname or "the attack".
	Introductions
)

// Frame is what one passage needs.
type Frame struct {
	// Parts are other passages of the same document, in no particular order.
	Parts []annotate.Passage
	// Title and Date are set if the reader needs them, as they should be shown.
	Title, Date string
	// Dangles is true if the passage points to something that could not be found.
	Dangles bool
}

// Reader finds the frames of one collection's passages. It is for one goroutine.
type Reader struct {
	ctx        context.Context
	collection *annotate.Collection
	styles     []style.Sentence
	variety    variety
	// isPart is true if the collection is only what a search found in a large one.
	isPart bool
}

// NewReader returns a reader of c, or the error of a ctx that ends first.
func NewReader(ctx context.Context, c *annotate.Collection) (*Reader, error) {
	styles, err := style.Of(ctx, c)
	if err != nil {
		return nil, err
	}
	whole, err := keyword.WholeOf(ctx, c)
	if err != nil {
		return nil, err
	}
	variety, err := varietyOf(ctx, c)
	variety.titles = variety.titles || whole != nil
	return &Reader{ctx, c, styles, variety, whole != nil}, err
}

// search is the work on one frame. Sentences are named by their index in d.
type search struct {
	*Reader
	Frame
	d     *annotate.Document
	cues  []style.Sentence
	own   annotate.Passage
	depth Depth
	// steps counts the antecedents that have been brought in.
	steps int
	// unnamed is true if something points back past the start of its section.
	unnamed bool
}

// A frame that would be larger than this cannot be followed by a reader either.
const mostParts, mostSteps = 24, 3

func (r *Reader) search(p annotate.Passage, depth Depth) search {
	first := p.Position() - p.Sentences.From
	return search{Reader: r, d: p.Document, cues: r.styles[first:][:len(p.Document.Sentences)], own: p, depth: depth}
}

// Of returns the frame of a passage.
func (r *Reader) Of(p annotate.Passage, depth Depth) Frame {
	s := r.search(p, depth)
	for i := p.Sentences.From; i < min(p.Sentences.To, p.Sentences.From+mostParts); i++ {
		s.read(i)
	}
	s.addBody(p.Sentences.To - 1)
	named := s.addHeadings(p.Sentences.From)
	if depth >= Subjects {
		named = s.addFirstField() || named
		s.addTitleAndDate(named)
		s.Dangles = s.Dangles || s.unnamed && !named && s.Title == ""
	}
	return s.Frame
}

// read adds what one sentence that will be shown needs.
func (s *search) read(i int) {
	s.addHeads(i)
	s.addFootnote(i)
	if kind := s.d.Sentences[i].Kind; kind == annotate.Heading || kind == annotate.Verbatim || kind == annotate.TableRow {
		return
	}
	s.addSource(i)
	s.addRebuttals(i)
	s.addScope(i)
	if s.depth >= Subjects {
		s.addAntecedent(i)
		s.addOwner(i)
	}
}

// shows reports whether the passage or its frame has any of a span.
func (s *search) shows(span annotate.Span) bool {
	return s.own.Span.Overlaps(span) || slices.ContainsFunc(s.Parts, func(p annotate.Passage) bool { return p.Span.Overlaps(span) })
}

// addSentence adds a whole sentence, and all that it needs in turn.
func (s *search) addSentence(i int) {
	p := s.d.Passage(i)
	// It takes the place of a label that was brought from it.
	s.Parts = slices.DeleteFunc(s.Parts, func(label annotate.Passage) bool { return label.Span != p.Span && p.Span.Contains(label.Span) })
	switch {
	case s.shows(p.Span):
	case len(s.Parts) >= mostParts:
		s.Dangles = true
	default:
		s.Parts = append(s.Parts, p)
		s.read(i)
	}
}

// addLabel adds a few words that need nothing themselves, such as a speaker's name.
func (s *search) addLabel(label annotate.Span) {
	if tokens := s.d.TokensIn(label); tokens.Len() > 0 && !s.shows(label) {
		s.Parts = append(s.Parts, s.d.Excerpt(tokens))
	}
}

// body returns the tokens of a sentence after any bullet, speaker or dateline.
func (s *search) body(i int) []annotate.Token {
	return s.d.Tokens[s.cues[i].Body:s.d.Sentences[i].Tokens.To]
}

// words returns body without the marks that open it.
func (s *search) words(i int) []annotate.Token {
	tokens := s.body(i)
	for len(tokens) > 1 && !tokens[0].IsWord() {
		tokens = tokens[1:]
	}
	return tokens
}

// neighbour returns the sentence before or after one, passing over the line that
// names a speaker. It returns -1 where the section, or the document, ends.
func (s *search) neighbour(i, step int) int {
	for i += step; 0 <= i && i < len(s.cues); i += step {
		if s.d.Sentences[i].Kind != annotate.Heading {
			return i
		}
		if turn := s.d.Enclosing(s.d.Sentences[i].Start, annotate.TurnBlock); turn == nil || !turn.Head.Overlaps(s.d.Sentences[i].Span) {
			break
		}
	}
	return -1
}

func (s *search) inCaption(i int) bool {
	return s.d.Enclosing(s.d.Sentences[i].Start, annotate.CaptionBlock) != nil
}

func hasWord(tokens []annotate.Token, folds ...string) bool {
	return hasAny(tokens, func(fold string) bool { return slices.Contains(folds, fold) })
}

func hasAny(tokens []annotate.Token, test func(fold string) bool) bool {
	return slices.ContainsFunc(tokens, func(t annotate.Token) bool { return test(t.Fold) })
}

// firstFew returns at most n tokens.
func firstFew(tokens []annotate.Token, n int) []annotate.Token { return tokens[:min(n, len(tokens))] }

// foldAt returns a token's Fold, or "" past either end.
func foldAt(tokens []annotate.Token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].Fold
}
