package annotate

import (
	"errors"
	"slices"
	"sort"
	"strings"
	"time"
)

// Tag is a token's part of speech.
type Tag struct {
	// Universal is a Universal Dependencies tag, such as NOUN.
	Universal POS
	// Penn is a Penn Treebank tag, such as NNS. Other languages' annotation may
	// hold another tag set here, or none.
	Penn string
}

// POS is a universal part of speech.
type POS uint8

// The universal parts of speech. Other is the tag X.
const (
	Other POS = iota
	Adjective
	Adposition
	Adverb
	Auxiliary
	Coordinator
	Determiner
	Interjection
	Noun
	Numeral
	Particle
	Pronoun
	ProperNoun
	PunctuationMark
	Subordinator
	SymbolMark
	Verb
)

var posNames = [...]string{"X", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB"}

// String returns the tag as CoNLL-U spells it.
func (p POS) String() string {
	if int(p) >= len(posNames) {
		p = Other
	}
	return posNames[p]
}

// Set reads a tag as CoNLL-U spells it. For an unknown tag it sets [Other] and
// returns an error. With String, it implements [flag.Value].
func (p *POS) Set(name string) error {
	i := slices.Index(posNames[:], name)
	if *p = POS(max(i, 0)); i < 0 {
		return errUnknownPOS
	}
	return nil
}

var errUnknownPOS = errors.New("not a Universal Dependencies part of speech, such as NOUN")

// Root is the Head of a token that depends on no other.
const Root = -1

// Arc links a token to its head, the word that it depends on, in a Universal
// Dependencies parse tree.
type Arc struct {
	// Head is the index in the document of a token of the same sentence, or Root.
	Head int
	// Relation may have a subtype, as in "nsubj:pass".
	Relation string
}

// Base returns the relation without its subtype.
func (a Arc) Base() string {
	base, _, _ := strings.Cut(a.Relation, ":")
	return base
}

// Entity is a name, date or quantity. Entities do not overlap.
type Entity struct {
	Tokens Range
	Type   EntityType
}

// EntityType says what an entity is. A caller's annotation may add other types.
type EntityType string

// The types that the English annotator finds.
const (
	Person       EntityType = "PERSON"
	Organization EntityType = "ORGANIZATION"
	Location     EntityType = "LOCATION"
	Date         EntityType = "DATE"
	Quantity     EntityType = "NUMBER"
	Money        EntityType = "MONEY"
)

// IsName reports whether the type is a person, an organization or a location.
func (t EntityType) IsName() bool { return t == Person || t == Organization || t == Location }

// Frame is a predicate, usually a verb, with the phrases that say who did what to
// whom, as PropBank labels them.
type Frame struct {
	// Predicate is a token index.
	Predicate int
	// Arguments are in text order.
	Arguments []Argument
}

// Argument is a phrase that has a semantic role in a [Frame], such as its agent.
type Argument struct {
	Tokens Range
	// Role is a PropBank label: ARG0, ARGM-TMP, R-ARG1, C-ARG1 and so on.
	Role string
}

// Mention is a name, noun phrase or pronoun that refers to some thing. The mentions
// of one thing form a coreference chain.
type Mention struct {
	Tokens Range
	// Chain is the same number for all the mentions of one thing in a document.
	Chain int
	// Confidence, from 0 to 1, is how sure the link to the chain's earlier
	// mentions is. The first mention has 1.
	Confidence float64
}

// DateMention is a date in the text, placed on the calendar.
type DateMention struct {
	Tokens Range
	// Time is the start of the period meant. It is zero for a relative date in
	// a document with no Date.
	Time time.Time
	Unit DateUnit
	// Relative is true for a date such as "yesterday", whose meaning depends on the date
	// of the document.
	Relative bool
}

// DateUnit is the length of the period that a date names.
type DateUnit uint8

// The periods that a date can name.
const (
	Day DateUnit = iota
	Week
	Month
	Year
)

// Sense is the meaning of a word or a multi-word entry. Senses do not overlap.
type Sense struct {
	Tokens Range
	ID     SenseID
}

// SenseID names a meaning in a lexicon, such as a WordNet synset. Zero is none.
type SenseID uint32

// EntitiesIn returns the entities that start within a range of tokens.
func (d *Document) EntitiesIn(r Range) []Entity {
	return startingIn(d.Entities, r, func(e Entity) int { return e.Tokens.From })
}

// ChunksIn returns the noun chunks that start within a range of tokens.
func (d *Document) ChunksIn(r Range) []Range {
	return startingIn(d.Chunks, r, func(c Range) int { return c.From })
}

// FramesIn returns the frames whose predicate is within a range of tokens.
func (d *Document) FramesIn(r Range) []Frame {
	return startingIn(d.Frames, r, func(f Frame) int { return f.Predicate })
}

// MentionsIn returns the mentions that start within a range of tokens.
func (d *Document) MentionsIn(r Range) []Mention {
	return startingIn(d.Mentions, r, func(m Mention) int { return m.Tokens.From })
}

// DatesIn returns the dates that start within a range of tokens.
func (d *Document) DatesIn(r Range) []DateMention {
	return startingIn(d.Dates, r, func(m DateMention) int { return m.Tokens.From })
}

// SensesIn returns the senses that start within a range of tokens.
func (d *Document) SensesIn(r Range) []Sense {
	return startingIn(d.Senses, r, func(s Sense) int { return s.Tokens.From })
}

func startingIn[E any](sorted []E, r Range, start func(E) int) []E {
	from := sort.Search(len(sorted), func(i int) bool { return start(sorted[i]) >= r.From })
	sorted = sorted[from:]
	to := sort.Search(len(sorted), func(i int) bool { return start(sorted[i]) >= r.To })
	return sorted[:to:to]
}
