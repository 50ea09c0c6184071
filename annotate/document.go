package annotate

import (
	"cmp"
	"slices"
	"sort"
	"time"
)

// Document is a text and its annotation. A caller fills in Text and whatever
// else is known about it; annotators fill in the rest. A caller with annotation
// of their own sets those fields too, and names them in Layers.
//
// A document that belongs to a [Collection] must not be changed.
type Document struct {
	// ID names the document in citations. A missing one is assigned.
	ID    string
	Title string
	URL   string
	// Text is UTF-8, and is never changed. Every Span refers to it.
	Text string
	// Date is when the document was written, or zero if that is unknown.
	Date time.Time
	// Weight is how much the document counts beside the others. Zero means 1.
	Weight float64
	// Metadata is the caller's own. A [Filter] chooses documents by it, and it
	// comes back on citations. It has no effect on a summary.
	Metadata map[string]string

	// Blocks are the document's structure, in text order, each before the blocks
	// inside it. A loader or a caller gives those that the markup shows, and
	// [Rules] adds those that it finds in the plain text. If Layers has [Blocks],
	// they are complete and none is added.
	Blocks []Block
	// Pages holds the offset at which each page starts, if there are pages.
	Pages []int

	// Layers says which of the fields below have been computed. An empty field whose
	// layer is named here means that nothing was found.
	Layers Layer

	// Sentences and Tokens are in text order and do not overlap. Each token is
	// in exactly one sentence, and each sentence has a token.
	Sentences []Sentence
	Tokens    []Token
	// Mends are edits that undo accidents of how the text was saved, such as a word
	// hyphenated across lines, a ligature or a control character. A passage applies
	// those that lie inside it. They are in text order, and none crosses the edge of a
	// token.
	Mends []Edit

	// These hold one element for each token.
	Tags   []Tag
	Lemmas []string
	Arcs   []Arc

	// These are sorted by first token (a Frame by its predicate), and no
	// element reaches across the end of a sentence.
	Chunks   []Range
	Entities []Entity
	Frames   []Frame
	Mentions []Mention
	Dates    []DateMention
	Senses   []Sense

	// Where the document stands in its collection.
	index, firstSentence int
	// parents has the index of each block's parent, or -1.
	parents []int32
}

// Span is the bytes [Start, End) of a document's text.
type Span struct{ Start, End int }

// Len returns the number of bytes.
func (s Span) Len() int { return s.End - s.Start }

// Contains reports whether all of inner lies within s.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Overlaps reports whether the spans share a byte.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// Range is the elements [From, To) of a document's tokens or sentences.
type Range struct{ From, To int }

// Len returns the number of elements.
func (r Range) Len() int { return r.To - r.From }

// Has reports whether element i is in the range.
func (r Range) Has(i int) bool { return r.From <= i && i < r.To }

// Contains reports whether all of inner lies within r.
func (r Range) Contains(inner Range) bool { return r.From <= inner.From && inner.To <= r.To }

// Overlaps reports whether the ranges share an element.
func (r Range) Overlaps(other Range) bool { return r.From < other.To && other.From < r.To }

// Sentence runs from the start of its first token to the end of its last.
type Sentence struct {
	Span
	Tokens Range
	// Paragraph counts from 0 within the document.
	Paragraph int
	Kind      SentenceKind
}

// SentenceKind tells running text from headings, list items, table rows and code.
type SentenceKind uint8

// The kinds of sentence.
const (
	Prose    SentenceKind = iota
	Heading               // a title, headline or sub-header
	ListItem              // the first sentence of an item; its bullet or number is its first token
	TableRow              // a short row of a table, or its header row, whole
	Verbatim              // lines of code, whose line ends a summary keeps
)

// Token is a word, number or mark, split as the English treebanks split them:
// "don't" is "do" and "n't", while "U.S." and "example.com" are whole.
type Token struct {
	Span
	// Word is nil until the Stems layer is computed.
	*Word
}

// Word holds the properties of a token that do not depend on its context. Tokens
// that are spelled alike share one Word, so it must not be changed.
type Word struct {
	// Text is the token with the document's mends applied, in Unicode form NFC and in
	// its original case.
	Text string
	// Fold is Text for matching: case-folded, in NFKC, with plain quotes.
	Fold string
	// Stem is Fold without its inflection and derivation.
	Stem string
	Kind WordKind
	// Stop is true for a stop word: one such as "the" that is too common to say what a
	// text is about.
	Stop bool
	// Capitalized is true if the first character is upper or title case.
	Capitalized bool
}

// WordKind is what a token is made of.
type WordKind uint8

// The kinds of word.
const (
	Letters     WordKind = iota // any token with a letter or ideograph that is not an Address
	Number                      // digits, perhaps with separators: 1,200 or 3.5
	Punctuation                 // also brackets, quotes and bullets
	Symbol                      // $, %, emoji and the like
	Address                     // a URL or an e-mail address
)

// IsWord reports whether a reader would call the token a word or a number.
func (w *Word) IsWord() bool { return w.Kind == Letters || w.Kind == Number }

// IsContent reports whether the token is a word and not a stop word.
func (w *Word) IsContent() bool { return w.IsWord() && !w.Stop }

// Index returns the document's place in its collection, from 0.
func (d *Document) Index() int { return d.index }

// Importance returns Weight, with zero read as 1.
func (d *Document) Importance() float64 { return cmp.Or(d.Weight, 1) }

// TokensOf returns the tokens of a range, which may be a sentence's.
func (d *Document) TokensOf(r Range) []Token { return d.Tokens[r.From:r.To] }

// TokensIn returns the tokens that overlap a span.
func (d *Document) TokensIn(s Span) Range {
	from := sort.Search(len(d.Tokens), func(i int) bool { return d.Tokens[i].End > s.Start })
	if s.Len() == 0 {
		return Range{from, from}
	}
	return Range{from, from + sort.Search(len(d.Tokens)-from, func(i int) bool { return d.Tokens[from+i].Start >= s.End })}
}

// SpanOf returns the bytes from the first token of a range to its last. The
// range must not be empty.
func (d *Document) SpanOf(r Range) Span { return Span{d.Tokens[r.From].Start, d.Tokens[r.To-1].End} }

// TextOf returns a range of tokens as a summary would print it.
func (d *Document) TextOf(r Range) string {
	if r.Len() == 0 {
		return ""
	}
	return Passage{Document: d, Span: d.SpanOf(r)}.Text()
}

// SentenceOf returns the index of the sentence that holds a token.
func (d *Document) SentenceOf(token int) int {
	i, _ := slices.BinarySearchFunc(d.Sentences, token, func(s Sentence, token int) int {
		return cmp.Compare(s.Tokens.To-1, token)
	})
	return i
}
